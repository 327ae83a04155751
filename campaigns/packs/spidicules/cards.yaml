version: 2
resources:
  - {name: Arachnid Heart, deck: Spidicules, keywords: [organ]}
  - {name: Chitin, deck: Spidicules, keywords: [hide]}
  - {name: Exoskeleton, deck: Spidicules, keywords: [hide]}
  - {name: Eyeballs, deck: Spidicules, keywords: [organ]}
  - {name: Large Appendage, deck: Spidicules, keywords: [bone], copies: 2}
  - {name: Serrated Fangs, deck: Spidicules, keywords: [bone]}
  - {name: Small Appendages, deck: Spidicules, keywords: [hide], copies: 2}
  - {name: Spinnerets, deck: Spidicules, keywords: [organ, scrap]}
  - {name: Stomach, deck: Spidicules, keywords: [organ]}
  - {name: Thick Web Silk, deck: Spidicules, keywords: [silk, hide]}
  - {name: Unlaid Eggs, deck: Spidicules, keywords: [organ, consumable]}
  - {name: Venom Sac, deck: Spidicules, keywords: [organ, consumable]}
  - {name: Silken Nervous System, deck: strange, keywords: [organ]}
  - {name: Web Silk, deck: strange, keywords: [silk], copies: 6}

innovations:
  - {name: Choreia, category: music, endeavors: [{name: Spider Dance}]}
  - name: Silk-Refining
    category: other
    endeavors: [{name: Silk Surgery}, {name: Silk Refining}, {name: Build the Silk Mill}]
    modifiers: [{add: {survival_limit: 1}}]
  - name: Legless Ball
    category: other
    endeavors: [{name: Legless Ball}]
    triggers: [{when: depart, steps: [+2 insanity]}]

locations:
  - {name: Silk Mill}

events:
  - {name: Season of the Spiderling, kind: settlement_event}
  - {name: Silk Storm, kind: settlement_event}
  - {name: Young Rivals}
  - {name: The Forest Wants What It Wants (Spidicules), aliases: [spid_forest_wants_what_it_wants]}
  - {name: Spidisisyphus}
  - {name: Puppet's Embalming}
  - {name: Silk Surgery}
  - {name: Taken}

monsters:
  - name: Spidicules
    size: 2
    hunt_track: MMHHMFHMMHH
    levels:
      - name: Level 1
        level: 1
        basic: 5
        advanced: 4
        movement: 11
        toughness: 8
        traits: [Frantic Spinning, Twitching Leg Pile, Spawn, Spiderling Action]
        hunt_space: 4
      - name: Level 2
        level: 2
        basic: 8
        advanced: 4
        movement: 14
        toughness: 10
        speed: 1
        damage: 1
        traits: [Feeding Time, Twitching Leg Pile, Spawn, Spiderling Action, Hivemind]
        hunt_space: 7
      - name: Level 3
        level: 3
        basic: 12
        advanced: 7
        legendary: 2
        movement: 16
        toughness: 12
        speed: 2
        damage: 2
        traits: [Necrotoxins, Twitching Leg Pile, Spawn, Spiderling Action, Hivemind, '10,000 Teeth']
        hunt_space: 10

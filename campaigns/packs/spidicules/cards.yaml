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
  - name: Choreia
    category: music
    endeavors:
      - name: Spider Dance
        endeavors: 2
        steps: [{do: nominate, where: female}, {do: nominate, where: male}, {do: roll_rows, rows: {1+: [unknown row]}}]
  - name: Silk-Refining
    category: other
    modifiers: [{add: {survival_limit: 1}}]
    endeavors:
      - {name: Silk Surgery, steps: [trigger Silk Surgery]}
      - {name: Silk Refining, cost: {silk: 1}, steps: [gain Monster Hide]}
      - name: Build the Silk Mill
        cost: {silk: 2, bone: 1, organ: 1}
        requires: [not settlement has Silk Mill]
        steps: [gain Silk Mill]
  - name: Legless Ball
    category: other
    triggers: [{when: depart, steps: [+2 insanity]}]
    endeavors:
      - name: Legless Ball
        once_per_phase: true
        steps:
          - spender
          - do: choose
            needs: {Grinning Visage: insanity >= 10}
            options: {Web Silk: [gain Web Silk], Grinning Visage: [gain Grinning Visage, lose Legless Ball]}

locations:
  - {name: Silk Mill, recipes: [{cost: {silk: 2, bone: 1, organ: 1}, needs: [Silk-Refining]}]}

events:
  - {name: Season of the Spiderling, kind: settlement_event}
  - {name: Silk Storm, kind: settlement_event}
  - name: Young Rivals
    steps:
      - gain Spidicules
      - {do: nominate, where: [male, hunt_xp >= 1], role: scarred rival, or_end: true}
      - gain Rival's Scar
      - {do: nominate, where: [male, hunt_xp >= 1], role: other rival, besides: scarred rival, or_end: true}
      - do: choose
        prompt: Which of them dies?
        options:
          The scarred rival:
            - {who: the scarred rival, steps: [die]}
            - {who: the other rival, steps: [play The Surviving Rival]}
          The other rival:
            - {who: the other rival, steps: [die]}
            - {who: the scarred rival, steps: [play The Surviving Rival]}
  - {name: The Forest Wants What It Wants (Spidicules), aliases: [spid_forest_wants_what_it_wants]}
  - name: Spidisisyphus
    steps:
      - do: by_hand
        text: Read the event in your book, and apply it. It can give Legless Ball, or Grinning Visage if you have that
  - {name: Puppet's Embalming}
  - {name: Silk Surgery}
  - {name: Taken}
  - name: The Surviving Rival
    steps:
      - {do: nominate, unless_named: true}
      - {if: settlement has Cannibalize, then: [gain Revenge]}
      - {if: settlement has Graves, then: [gain Vengeance]}
      - do: lasting
        them: true
        until: campaign
        triggers:
          - when: stay_home
            if: against Spidicules
            steps: [{do: remind, text: You must depart on every hunt for Spidicules.}]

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
        victory:
          - {do: rewards, decks: {basic: 4, Spidicules: 4}, ruling: These rewards rest on one source.}
          - gain Silk-Refining
        defeat:
          - {do: die, cause: Spidicules}
          - {do: remind, text: Take back what the Death principle gave for the last to die.}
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
        victory:
          - {do: rewards, decks: {basic: 4, Spidicules: 6}, ruling: These rewards rest on one source.}
          - gain Silk-Refining
        defeat:
          - {do: die, cause: Spidicules}
          - {do: remind, text: Take back what the Death principle gave for the last to die.}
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
        victory:
          - {do: rewards, decks: {basic: 4, Spidicules: 8}, ruling: These rewards rest on one source.}
          - gain Silken Nervous System
          - gain Silk-Refining
          - if: settlement has Scarification
            then:
              - {do: nominate, role: killer, among: victors, unless_named: true}
              - {do: by_hand, text: The killer gains the ability that your book names}
        defeat:
          - {do: die, cause: Spidicules}
          - {do: remind, text: Take back what the Death principle gave for the last to die.}

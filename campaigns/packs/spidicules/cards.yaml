version: 2
gear:
  - name: Grinning Visage
    source: Rare Gear
    keywords: [weapon, melee, shield]
    rules: [Unique, Block 1]
    speed: 2
    accuracy: 7
    strength: 4
    affinities: {top: green, bottom: red}
  - name: Amber Edge
    source: Silk Mill
    keywords: [weapon, melee, scimitar, amber]
    rules: [Slow]
    speed: 1
    accuracy: 6
    strength: 4
  - name: Amber Poleaxe
    source: Silk Mill
    keywords: [weapon, melee, axe, spear, two-handed, amber]
    rules: [Reach 2]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {bottom: green}
  - name: Blue Ring
    source: Silk Mill
    keywords: [item, jewelry, amber]
    rules: [Unique, Accessory]
    armor: {arms: 2}
    affinities: {left: blue, right: blue, bottom: blue}
    bonus_needs: {puzzle: {blue: 3}}
  - name: Green Ring
    source: Silk Mill
    keywords: [item, jewelry, amber]
    rules: [Unique, Accessory]
    armor: {arms: 2}
    affinities: {top: green, right: green, bottom: green}
    bonus_needs: {puzzle: {green: 3}}
  - name: Hooded Scrap Katar
    source: Silk Mill
    keywords: [weapon, melee, katar, metal]
    rules: [Paired]
    speed: 2
    accuracy: 7
    strength: 4
    affinities: {left: blue}
  - name: Red Ring
    source: Silk Mill
    keywords: [item, jewelry, amber]
    rules: [Unique, Accessory]
    armor: {arms: 2}
    affinities: {top: red, left: red, bottom: red}
    bonus_needs: {puzzle: {red: 3}}
  - name: Silk Body Suit
    source: Silk Mill
    keywords: [item, silk, flammable]
    rules: [Unique]
  - {name: Silk Bomb, source: Silk Mill, keywords: [item, thrown, silk, amber, fragile]}
  - name: Silk Boots
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {legs: 3}
    affinities: {top: green, right: green}
    bonus_needs: {puzzle: {green: 2}}
  - name: Silk Robes
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {body: 3}
    affinities: {top: red, right: blue, bottom: red}
    bonus_needs: {puzzle: {red: 2, blue: 1}}
  - name: Silk Sash
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {waist: 3}
    affinities: {left: green, bottom: green}
    bonus_needs: {puzzle: {green: 2}}
  - name: Silk Turban
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {head: 3}
    affinities: {left: blue, right: green}
    bonus_needs: {puzzle: {green: 1, blue: 1}}
  - name: Silk Whip
    source: Silk Mill
    keywords: [weapon, melee, whip, silk]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {right: blue, bottom: green}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
  - name: Silk Wraps
    source: Silk Mill
    keywords: [armor, set, silk, flammable]
    armor: {arms: 3}
    affinities: {left: green, bottom: red}
  - name: Throwing Knife
    source: Silk Mill
    keywords: [weapon, ranged, thrown]
    rules: [Range 4]
    speed: 4
    accuracy: 9
    strength: 2
    affinities: {right: red}
  - name: The Weaver
    source: Rare Gear
    keywords: [weapon, melee, sword, amber]
    rules: [Unique]
    speed: 3
    accuracy: 6
    strength: 2
    affinities: {top: red, left: red}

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
  - {name: Legless Ball, category: other, endeavors: [{name: Legless Ball}]}

locations:
  - {name: Silk Mill}

fighting_arts:
  - {name: Harvestman}
  - {name: Vengeance}
  - {name: Death Touch, secret: true}
  - {name: Silk Surgeon, secret: true}

disorders:
  - {name: Controlophobia}
  - {name: Revenge}
  - {name: Tiny Arachnophobia}

abilities:
  - name: Rival's Scar
    triggers:
      - when: gained
        steps: [{do: change, what: strength, by: 1}, {do: change, what: evasion, by: -1}]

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

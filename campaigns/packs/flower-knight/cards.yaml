version: 2
gear:
  - name: Flower Knight Helm
    source: Rare Gear
    keywords: [armor, heavy]
    armor: {head: 3}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}, complete: {green: 3}}
    modifiers: [{add: {accuracy: 1}}]
  - name: Replica Flower Sword
    source: Rare Gear
    keywords: [weapon, melee, grand weapon, sword]
    rules: [Devastating 1]
    speed: 2
    accuracy: 6
    strength: 6
    affinities: {left: green, top: red, right: red}
    bonus_needs: {puzzle: {green: 1}, complete: {red: 1, green: 2}}
  - name: Flower Knight Badge
    source: Sense Memory
    keywords: [item, jewelry, badge]
    rules: [Unique]
    affinities: {top: blue}
  - name: Satchel
    source: Sense Memory
    keywords: [item, heavy, stinky]
    affinities: {top: green, left: green, bottom: green}
  - name: Sleeping Virus Flower
    source: Rare Gear
    keywords: [item, flammable]
    rules: [Cursed]
    affinities: {left: blue, right: blue, top: blue, bottom: blue}
    modifiers: [{add: {luck: 1}}]
  - name: Vespertine Arrow
    source: Sense Memory
    keywords: [item, ammunition, arrow]
    rules: [Ammo - Bow, Deadly 4]
    speed: 2
    accuracy: 6
    strength: 0
  - name: Vespertine Bow
    source: Sense Memory
    keywords: [weapon, ranged, bow, two-handed, other]
    rules: [Range 5, Deadly]
    speed: 3
    accuracy: 6
    strength: 6
    affinities: {left: blue, right: green}
  - name: Vespertine Cello
    source: Sense Memory
    keywords: [item, instrument, noisy, other]
    rules: [Unique]
    affinities: {bottom: blue}
  - name: Vespertine Foil
    source: Sense Memory
    keywords: [weapon, melee, sword, fragile]
    speed: 4
    accuracy: 5
    strength: 1
    affinities: {left: red, right: blue}
    bonus_needs: {puzzle: {blue: 1, red: 1}}

resources:
  - {name: Lantern Bloom, deck: Flower Knight, keywords: [flower, hide], copies: 3}
  - {name: Lantern Bud, deck: Flower Knight, keywords: [flower, scrap]}
  - {name: Osseous Bloom, deck: Flower Knight, keywords: [flower, bone], copies: 5}
  - {name: Sighing Bloom, deck: Flower Knight, keywords: [flower, organ], copies: 3}
  - {name: Warbling Bloom, deck: Flower Knight, keywords: [flower, hide], copies: 2}

innovations:
  - {name: Petal Spiral, category: music, endeavors: [{name: Trace Petals}]}

fighting_arts:
  - {name: Otherworldly Luck}
  - {name: Acanthus Doctor, secret: true}
  - {name: Fencing, secret: true}
  - {name: True Blade, secret: true}

disorders:
  - {name: Flower Addiction}
  - {name: Ghostly Beauty}
  - {name: Narcissistic}

abilities:
  - name: Sleeping Virus Flower
    triggers: [{when: gained, steps: [{do: change, what: luck, by: 1}]}]

events:
  - {name: A Crone's Tale, aliases: [fk_crones_tale]}
  - {name: The Forest Wants What It Wants, aliases: [fk_forest_wants_what_it_wants]}
  - {name: Breakthrough}
  - {name: Sense Memory}
  - {name: A Warm Virus, aliases: [fk_warm_virus]}
  - {name: Necrotoxic Mistletoe}

monsters:
  - name: Flower Knight
    size: 2
    hunt_track: HHHHHFMMMMM
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 4
        movement: 7
        toughness: 6
        traits: [Bloom, Set Roots]
        hunt_space: 8
      - name: Level 2
        level: 2
        basic: 8
        advanced: 4
        legendary: 1
        movement: 8
        toughness: 8
        damage: 1
        traits: [Bloom, Set Roots, Razor Bulbs]
        hunt_space: 9
      - name: Level 3
        level: 3
        basic: 9
        advanced: 5
        legendary: 2
        movement: 9
        toughness: 11
        speed: 1
        damage: 2
        traits: [Bloom, Set Roots, Razor Bulbs, Perfect Aim, Heart of the Woods]
        hunt_space: 10

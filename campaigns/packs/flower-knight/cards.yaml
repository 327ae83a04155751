version: 2
resources:
  - {name: Lantern Bloom, deck: Flower Knight, keywords: [flower, hide], copies: 3}
  - {name: Lantern Bud, deck: Flower Knight, keywords: [flower, scrap]}
  - {name: Osseous Bloom, deck: Flower Knight, keywords: [flower, bone], copies: 5}
  - {name: Sighing Bloom, deck: Flower Knight, keywords: [flower, organ], copies: 3}
  - {name: Warbling Bloom, deck: Flower Knight, keywords: [flower, hide], copies: 2}

innovations:
  - {name: Petal Spiral, category: music, endeavors: [{name: Trace Petals}]}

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

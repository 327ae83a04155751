version: 2
resources:
  - {name: Acid Gland, deck: Gorm, keywords: [organ]}
  - {name: Dense Bone, deck: Gorm, keywords: [bone], copies: 2}
  - {name: Gorm Brain, deck: Gorm, keywords: [organ]}
  - {name: Handed Skull, deck: Gorm, keywords: [bone]}
  - {name: Jiggling Lard, deck: Gorm, keywords: [organ, hide], copies: 2}
  - {name: Mammoth Hand, deck: Gorm, keywords: [bone, hide, organ], copies: 2}
  - {name: Meaty Rib, deck: Gorm, keywords: [bone, organ], copies: 2}
  - {name: Milky Eye, deck: Gorm, keywords: [organ]}
  - {name: Stout Heart, deck: Gorm, keywords: [organ], copies: 2}
  - {name: Stout Hide, deck: Gorm, keywords: [hide], copies: 4}
  - {name: Stout Kidney, deck: Gorm, keywords: [organ], copies: 2}
  - {name: Stout Vertebrae, deck: Gorm, keywords: [bone], copies: 2}
  - {name: Active Thyroid, deck: strange, keywords: [organ, consumable]}
  - {name: Gormite, deck: strange, keywords: [scrap, iron]}
  - {name: Pure Bulb, deck: strange, keywords: [organ]}
  - {name: Stomach Lining, deck: strange, keywords: [organ]}

innovations:
  - name: Nigredo
    category: science
    consequences: [Albedo]
    endeavors: [{name: Nigredo}]
    modifiers: [{add: {survival_limit: 1}}]
  - {name: Albedo, category: science, consequences: [Citrinitas], endeavors: [{name: Albedo}]}
  - name: Citrinitas
    category: science
    consequences: [Rubedo]
    endeavors: [{name: Citrinitas}]
    modifiers: [{add: {survival_limit: 1}}]
  - {name: Rubedo, category: science, endeavors: [{name: Rubedo}]}

locations:
  - {name: Gormchymist}
  - {name: Gormery}

events:
  - {name: Gorm Climate, kind: settlement_event, in_deck: false}
  - {name: The Approaching Storm, aliases: [gorm_approaching_storm]}
  - {name: Fetid Grotto}
  - {name: Final March}
  - {name: Melting Horror}

monsters:
  - name: Gorm
    size: 3
    hunt_track: MMHHMOHHMMH
    levels:
      - {name: Level 1, level: 1, basic: 8, advanced: 2, movement: 6, toughness: 8, hunt_space: 4}
      - name: Level 2
        level: 2
        basic: 9
        advanced: 5
        movement: 9
        toughness: 11
        speed: 1
        damage: 1
        traits: [Gorm's Den, Musth]
        hunt_space: 7
      - name: Level 3
        level: 3
        basic: 10
        advanced: 8
        legendary: 2
        movement: 8
        toughness: 15
        speed: 2
        damage: 2
        luck: 1
        traits: [Ancient Tusks, Gormyard]
        hunt_space: 11

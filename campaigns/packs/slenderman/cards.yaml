version: 2
resources:
  - {name: Crystal Sword Mold, deck: strange, keywords: [scrap, iron]}
  - {name: Dark Water, deck: strange, keywords: [other, consumable], copies: 5}

innovations:
  - name: Dark Water Research
    category: science
    endeavors: [{name: Light Forging}, {name: Dark Water Research}]
    triggers: [{when: depart, steps: [+2 insanity]}]

events:
  - {name: Phantom, kind: settlement_event}
  - {name: Slender Blight, kind: settlement_event}
  - {name: It's Already Here}
  - {name: Dark Place}
  - {name: Light-Forging}
  - {name: Forgotten Fear}

monsters:
  - name: Slenderman
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 5
        movement: 6
        toughness: 11
        traits: [Ensnare, Gloom]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 6
        legendary: 1
        movement: 6
        toughness: 13
        speed: 1
        damage: 1
        accuracy: 1
        traits: [Ensnare, Gloom]
      - name: Level 3
        level: 3
        basic: 10
        advanced: 8
        legendary: 2
        movement: 6
        toughness: 17
        speed: 2
        damage: 2
        accuracy: 2
        luck: 1
        traits: [Ensnare, Gloom, Hounds]

version: 2
events:
  - {name: The Fiend}

monsters:
  - name: Pariah
    nemesis: true
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 5
        movement: 7
        toughness: 10
        traits: [Somatic Empathy, Somatic Static]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 7
        legendary: 1
        movement: 8
        toughness: 13
        speed: 1
        damage: 1
        traits: [Cyclopean Cruelty, Somatic Empathy, Somatic Static]
      - name: Level 3
        level: 3
        basic: 6
        advanced: 10
        legendary: 2
        movement: 8
        toughness: 17
        speed: 2
        damage: 2
        evasion: 1
        luck: 1
        traits: [Cyclopean Cruelty, Inverted, Jagged Grotto, Somatic Empathy, Indomitable, Somatic Static]
    text: Its size is unknown.

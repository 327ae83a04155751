version: 2
events:
  - {name: Challenger At the Gates}

monsters:
  - name: Red Witches
    nemesis: true
    levels:
      - name: 'Level 1: Braal'
        level: 1
        basic: 7
        advanced: 3
        legendary: 2
        life: 10
        movement: 7
        toughness: 11
        traits: [Boiling Blood, Discouraging Presence]
      - name: 'Level 2: Braal'
        level: 2
        basic: 7
        advanced: 3
        legendary: 2
        life: 10
        movement: 7
        toughness: 11
        traits: [Discouraging Presence]
      - name: 'Level 2: Nico'
        level: 2
        basic: 6
        advanced: 4
        legendary: 2
        life: 8
        movement: 7
        toughness: 13
        traits: [Red Initiate, Witching Cloak]
      - name: 'Level 3: Braal'
        level: 3
        basic: 7
        advanced: 3
        legendary: 2
        life: 10
        movement: 7
        toughness: 11
        speed: 2
        damage: 2
        traits: [Discouraging Presence, Indomitable]
      - name: 'Level 3: Nico'
        level: 3
        basic: 6
        advanced: 4
        legendary: 2
        life: 8
        movement: 7
        toughness: 13
        speed: 2
        damage: 2
        traits: [Red Initiate, Witching Cloak, Indomitable]
      - name: 'Level 3: Seer'
        level: 3
        basic: 6
        advanced: 2
        legendary: 4
        life: 6
        movement: 7
        toughness: 17
        traits: [Red Secret, Indomitable]
    text: Its size is unknown. All that are named at one level are fought together.

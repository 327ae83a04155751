version: 2
monsters:
  - name: Killennium Butcher
    nemesis: true
    levels:
      - name: Level 2
        level: 2
        basic: 9
        advanced: 6
        movement: 5
        toughness: 13
        speed: 1
        damage: 1
        accuracy: 1
        traits: [Scorn, Self-Aware]
      - name: Level 3
        level: 3
        basic: 11
        advanced: 10
        movement: 5
        toughness: 16
        speed: 2
        damage: 2
        accuracy: 2
        evasion: 1
        traits: [Berzerker, Invincible, Scorn, Self-Aware, Indomitable, Infectious Lunacy]
    text: Its size is unknown.

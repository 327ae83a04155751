version: 2
locations:
  - {name: Stone Circle Hot Zone, source: the Screaming Nukalope, incomplete: true}

monsters:
  - name: Screaming Nukalope
    hunt_track: HHMHHOMHHMH
    levels:
      - name: Level 2
        level: 2
        basic: 9
        advanced: 7
        movement: 9
        toughness: 11
        speed: 2
        accuracy: 1
        hunt_space: 9
        traits: [Atomic Vigor - Inert, Critical Mass - Inert, Prehensile Tail - Inert]
      - name: Level 3
        level: 3
        basic: 12
        advanced: 8
        legendary: 2
        movement: 9
        toughness: 12
        speed: 3
        damage: 1
        accuracy: 1
        evasion: 2
        hunt_space: 11
        traits: [Atomic Vigor - Inert, Critical Mass - Inert, Exponential Yield, Legendary Horns, Prehensile Tail - Inert, Indomitable]
    text: Its size is unknown.

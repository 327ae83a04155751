version: 2
resources:
  - {name: Hooked Claw, deck: strange, keywords: [bone]}

locations:
  - {name: Giga-Catarium, source: the White Gigalion, incomplete: true}

abilities:
  - {name: Gigaslayer, incomplete: true}

monsters:
  - name: White Gigalion
    hunt_track: HHHHMOMHMMH
    levels:
      - name: Level 2
        level: 2
        basic: 10
        advanced: 5
        movement: 8
        toughness: 10
        speed: 1
        damage: 1
        hunt_space: 8
        traits: [Giga Claws, Smart Cat, Vicious]
      - name: Level 3
        level: 3
        basic: 11
        advanced: 8
        legendary: 1
        movement: 10
        toughness: 16
        speed: 2
        damage: 2
        luck: 1
        hunt_space: 11
        traits: [Giga Claws, Golden Eyes, Merciless, Smart Cat, Vicious, Indomitable]
    text: Its size is unknown.

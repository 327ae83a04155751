version: 2
innovations:
  - {name: Bell of Challenge, incomplete: true}
  - {name: Black Guard Code, incomplete: true}
  - {name: Toppled Bell, incomplete: true}

fighting_arts:
  - {name: Escape Artist, incomplete: true}
  - {name: Feral Strength, incomplete: true}
  - {name: Piercer, incomplete: true}

disorders:
  - {name: Dishonorable, incomplete: true}
  - {name: Maladroit, incomplete: true}
  - {name: Ptophobia, incomplete: true}

events:
  - {name: Waiting Bell}

monsters:
  - name: Black Knight
    nemesis: true
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 4
        movement: 6
        toughness: 14
        traits: [Red Preference, Sheer Cliffs, Smash, Spry]
      - name: Level 2
        level: 2
        basic: 9
        advanced: 6
        legendary: 1
        movement: 7
        toughness: 16
        damage: 1
        accuracy: 1
        traits: [Red Preference, Sheer Cliffs, Smash, Spry, Unsteady]
      - name: Level 3
        level: 3
        basic: 11
        advanced: 8
        legendary: 3
        movement: 8
        toughness: 18
        speed: 1
        damage: 1
        accuracy: 1
        traits: [Red Preference, Seasoned Duelist, Sheer Cliffs, Smash, Spry, Unsteady, Indomitable]
    text: Its size is unknown. Its toughness includes its starting tokens.

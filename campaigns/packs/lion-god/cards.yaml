version: 2
resources:
  - {name: Canopic Jar, deck: strange, keywords: [organ, scrap]}
  - {name: Old Blue Box, deck: strange, keywords: [scrap]}
  - {name: Sarcophagus, deck: strange, keywords: [iron]}
  - {name: Silver Urn, deck: strange, keywords: [bone, scrap]}
  - {name: Triptych, deck: strange, keywords: [hide, scrap]}

innovations:
  - name: The Knowledge Worm
    category: other
    triggers:
      - {when: phase, steps: [{do: gain, card: Broken Lantern, ruling: The card gives 1 scrap.}]}
      - when: depart
        of: party
        steps:
          - +3 survival
          - +3 insanity
          - {who: a random survivor, where: insanity >= 10, steps: [{do: trigger, event: A Gracious Host}]}

events:
  - name: The Silver City
    aliases: [lgod_silver_city]
    steps: [gain Lion God, {do: nominate, where: [male, hunt_xp < 3]}, gain Stark Raving]
  - {name: Necropolis}
  - {name: The Knowledge Worm, aliases: [lgod_knowledge_worm]}
  - {name: A Gracious Host, aliases: [lgod_gracious_host]}
  - {name: Death Reading}

monsters:
  - name: Lion God
    size: 3
    hunt_track: HMHMHOHMHMH
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 7
        legendary: 1
        movement: 8
        toughness: 14
        traits: [Whiplash, Hollow Earth, Heft]
        hunt_space: 7
      - name: Level 2
        level: 2
        basic: 11
        advanced: 8
        legendary: 1
        movement: 9
        toughness: 16
        speed: 1
        damage: 1
        luck: 1
        traits: [Whiplash, Hollow Earth, Heft, Divine Prowess]
        hunt_space: 9
      - name: Level 3
        level: 3
        basic: 14
        advanced: 9
        legendary: 2
        movement: 10
        toughness: 21
        speed: 2
        damage: 3
        evasion: 1
        luck: 2
        traits: [Whiplash, Hollow Earth, Heft, Divine Prowess, Immaculate Intuition]
        hunt_space: 11

version: 2
monsters:
  - name: Dung Beetle Knight
    size: 2
    hunt_track: HMMHHOMHHMH
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 3
        movement: 7
        toughness: 12
        traits: [Baller, Power Forward, Separation Anxiety, Prepared Tunnels]
        victory: [{do: play, event: Dung Beetle Knight Rewards, rank: 1}]
        defeat: [{do: play, event: Dung Beetle Knight Defeat}]
      - name: Level 2
        level: 2
        basic: 7
        advanced: 6
        legendary: 1
        movement: 7
        toughness: 14
        speed: 1
        damage: 1
        traits: [Baller, Power Forward, Separation Anxiety, Prepared Tunnels, Heavy Load]
        victory: [{do: play, event: Dung Beetle Knight Rewards, rank: 2}]
        defeat: [{do: play, event: Dung Beetle Knight Defeat}]
      - name: Level 3
        level: 3
        basic: 8
        advanced: 9
        legendary: 2
        movement: 8
        toughness: 18
        speed: 2
        damage: 2
        accuracy: 1
        evasion: 1
        traits: [Baller, Power Forward, Separation Anxiety, Prepared Tunnels, Heavy Load, Burrow]
        victory: [{do: play, event: Dung Beetle Knight Rewards, rank: 3}]
        defeat: [{do: play, event: Dung Beetle Knight Defeat}]
  - name: Old Master
    levels:
      - name: Level 4
        level: 4
        life: 25
        movement: 9
        toughness: 25
        speed: 2
        damage: 5
        accuracy: 1
        luck: 3
        named_ai_cards:
          - Backspin Shot
          - Smash Shot
          - Feculent Drumming
          - Resin Plated Right
          - Resin Hilt Bash
          - Resin Sword Slash
        traits: [Heavy Load, Sword Master, Burrow, Baller, Power Forward, Berserker]
        proficiency: 3
        proficiency_needs_wound: false
        victory:
          - {do: gain, card: Elytra, count: 4}
          - {do: lose, card: Old Master}
          - {do: play, event: Dung Beetle Knight Rewards, rank: 3}
        defeat: [{do: archive_gear}, {do: die, cause: Never returned from the Old Master}]

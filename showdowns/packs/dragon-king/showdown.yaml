version: 2
terrain:
  - {name: Obsidian Tower, width: 2, height: 2, copies: 1, text: Read its card.}
  - {name: Lava Pool, width: 2, height: 2, copies: 1, text: Read its card.}
  - {name: Gate, width: 2, height: 2, text: Read its card.}

set_ups:
  - name: Dragon King
    monster: Dragon King
    unconfirmed: true
    monster_at: [[10, 7]]
    survivors_at: [[10, 16], [11, 16], [12, 16], [13, 16]]
    terrain:
      - {name: Toppled Pillar, at: [3, 3], turned: true}
      - {name: Toppled Pillar, at: [17, 14], turned: true}
      - {name: Stone Column, at: [15, 2], turned: true}
      - {name: Stone Column, at: [5, 11]}
      - {name: Stone Column, at: [8, 15], turned: true}
    levels:
      Death of the Dragon King:
        monster_at: [[10, 2]]
        survivors_first: true
        terrain:
          - {name: Toppled Pillar, at: [4, 2]}
          - {name: Toppled Pillar, at: [19, 2]}
          - {name: Stone Column, at: [7, 5]}
          - {name: Stone Column, at: [5, 11], turned: true}
          - {name: Stone Column, at: [9, 14], turned: true}
          - {name: Stone Column, at: [16, 5]}
          - {name: Stone Column, at: [17, 11], turned: true}
          - {name: Stone Column, at: [13, 14], turned: true}
    instinct_name: Core Countdown
    instinct:
      - {do: each, who: closest threat, steps: [move]}
      - perform Irradiate
      - end the turn
    ai_names: [
      Gnash, Lordly Roar, Molten Strike, Nuclear Blast, Nuclear Blast, One-Two Punch, Overheat, Rough Smack,
      Tooth and Tail, Ashen Return, Countdown, Crisis Crater, Crisis Crater, Glowing Fist, Heated Strike,
      Mournful Swipe, Stuff of Nightmares, Atomic Conclusion, Death Descending, Rend Asunder
    ]
    special_names: [
      Irradiate, Smolder, Starward, Unseen Agony
    ]
    location_names: [
      Bony Chest Sphincter, Cosmic Uppercut, Engulf in Light, Heartface, Microwave Heart, Microwave Heart,
      Microwave Heart, Microwave Heart, Serpent Abdomen, Serpent Chest, Serpent Foot, Serpent Horns, Serpent Tail,
      Serpent Tail Vertebra, Serpent Talon, Serpent Thigh, Serpent Throat, Serpent Wing Talon, Serpent Wings,
      Serpent Wings, Serpent Wings, Serpent Wings, The King's Mouth
    ]
  - name: The Tyrant
    monster: The Tyrant
    unconfirmed: true
    monster_at: [[11, 8]]
    survivors_at: [[8, 5], [15, 5], [8, 11], [15, 11]]
    random_terrain: 1
    survivors_first: true
    instinct_name: Advance
    instinct:
      - perform Crooked Step
      - {do: each, who: closest survivor, steps: [{do: move, gap: 2}]}
      - end the turn
    ai_names: [
      Air Slam, Enshrine, Enshrine, Gaze of Sorrow, Mercury Eyes, Obsidian Barricade, Obsidian Barricade, Pain Wave,
      Posture, Resonance Shatter, Unseen Blow, Unseen Horror, Unseen Slice, Blistering Star, Quaking Incantation,
      Reaching Incantation, Repelling Incantation, Salve Incantation, Slicing Quake, Smashing Incantation,
      Smashing Star, Virulent Incantation, Harvester Incantation, Mighty Incantation
    ]
    special_names: [
      Crooked Step, Destiny's Marrow, Quickened, Spectral Blast
    ]
    location_names: [
      Celestial Breastplate, Celestial Challenge, Celestial Challenge, Celestial Diadem, Celestial Diadem,
      Celestial Gauntlet, Celestial Gauntlet, Celestial Resonator, Celestial Resonator, Celestial Resonator,
      Celestial Robes, Celestial Robes, Celestial Scarred Heart, Celestial Sleeves, Celestial Sleeves, Celestial Test,
      Celestial Test, Celestial Test, Celestial Trial, Celestial Trial, Resonance Cascade
    ]

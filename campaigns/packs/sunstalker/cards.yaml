version: 2
resources:
  - {name: Black Lens, deck: Sunstalker, keywords: [organ]}
  - {name: Brain Root, deck: Sunstalker, keywords: [organ]}
  - {name: Cycloid Scales, deck: Sunstalker, keywords: [hide], copies: 5}
  - {name: Fertility Tentacle, deck: Sunstalker, keywords: [organ]}
  - {name: Huge Sunteeth, deck: Sunstalker, keywords: [bone], copies: 3}
  - {name: Inner Shadow Skin, deck: Sunstalker, keywords: [hide]}
  - {name: Prismatic Gills, deck: Sunstalker, keywords: [organ]}
  - {name: Shadow Ink Gland, deck: Sunstalker, keywords: [organ]}
  - {name: Shadow Tentacles, deck: Sunstalker, keywords: [organ, hide], copies: 2}
  - {name: Shark Tongue, deck: Sunstalker, keywords: [organ]}
  - {name: Small Sunteeth, deck: Sunstalker, keywords: [bone], copies: 3}
  - {name: Stink Lung, deck: Sunstalker, keywords: [organ]}
  - {name: Sunshark Blubber, deck: Sunstalker, keywords: [organ]}
  - {name: Sunshark Bone, deck: Sunstalker, keywords: [bone]}
  - {name: Sunshark Fin, deck: Sunstalker, keywords: [bone, hide]}
  - {name: '1,000 Year Sunspot', deck: strange, keywords: [bone, organ]}
  - {name: '3,000 Year Sunspot', deck: strange, keywords: [bone, organ, scrap]}
  - {name: Bugfish, deck: strange, keywords: [fish, organ]}
  - {name: Salt, deck: strange, copies: 2}
  - {name: Sunstones, deck: strange, keywords: [bone]}
  - {name: Hagfish, deck: strange, keywords: [bone, hide]}
  - {name: Jowls, deck: strange, keywords: [fish, iron]}
  - {name: Life String, deck: strange, keywords: [organ], edition: '1.6'}

innovations:
  - name: Sun Language
    category: starting innovation
    consequences: [Ammonia, Drums, Hovel, Paint, Symposium, Hands of the Sun]
    modifiers: [{add: {survival_limit: 1}}, {survival_action: embolden}]
    triggers: [{when: knocked_down, steps: [{do: lose_tokens, what: strength, which: positive}]}]
    actions:
      - name: Embolden
        if: [strength_tokens < 1, standing]
        cost: 1 survival
        limit: round
        steps: [+1 strength token]
  - name: Hands of the Sun
    category: faith
    consequences: [Aquarobics, Sauna Shrine]
    modifiers: [{survival_action: overcharge}]
    actions:
      - name: Overcharge
        if: [strength_tokens >= 1, standing]
        cost: 1 survival
        limit: round
        steps:
          - {do: lose_tokens, what: strength, which: positive}
          - {do: boost, modifiers: [{rules: Devastating 1}], until: attack}
  - {name: Aquarobics, category: faith, endeavors: [{name: Underwater Train}], modifiers: [{add: {survival_limit: 1}}]}
  - name: Sauna Shrine
    category: faith
    endeavors: [{name: Tribute}]
    triggers: [{when: depart, if: nemesis or special showdown, steps: [+10 survival]}]
  - name: Umbilical Bank
    category: science
    consequences: [Pottery]
    endeavors: [{name: Umbilical Symbiosis}, {name: Special Innovate}]
    triggers: [{when: born, optional: true, steps: [gain Life String]}]
  - name: Filleting Table
    category: science
    endeavors: [{name: Advanced Cutting}]
    triggers: [{when: return, of: party, if: victory, limit: year, steps: [{do: draw_resources, deck: basic}]}]
  - {name: Shadow Dancing, category: home, endeavors: [{name: Final Dance}]}
  - {name: Katana Mastery, category: weapon mastery, mastery_of: Katana}

locations:
  - {name: The Sun, modifiers: [{forbid: wear, if: with heavy}]}
  - {name: Sacred Pool}
  - {name: Skyreef Sanctuary}

events:
  - {name: The Pool and the Sun, aliases: [ss_pool_and_sun]}
  - {name: Sun Dipping}
  - {name: The Great Sky Gift, aliases: [ss_great_sky_gift]}
  - {name: Promise Under the Sun}
  - {name: Birth of Color}
  - {name: Final Gift}
  - {name: The Great Devourer, aliases: [ss_great_devourer]}
  - {name: Edged Tonometry}

monsters:
  - name: Sunstalker
    size: 4
    hunt_track: HMMHHOMHHMH
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 2
        legendary: 1
        movement: 16
        toughness: 10
        traits: [Solar Energy, Sun Dial, Light & Shadow, Shade, Shadows of Darkness]
        hunt_space: 4
      - name: Level 2
        level: 2
        basic: 9
        advanced: 5
        legendary: 1
        movement: 16
        toughness: 12
        speed: 1
        damage: 1
        traits: [Solar Energy, Sun Dial, Light & Shadow, Shade, Shadows of Darkness, Living Shadows]
        hunt_space: 8
      - name: Level 3
        level: 3
        basic: 12
        advanced: 6
        legendary: 2
        movement: 16
        toughness: 16
        speed: 2
        damage: 2
        accuracy: 1
        luck: 1
        traits: [Solar Energy, Sun Dial, Light & Shadow, Shade, Shadows of Darkness, Living Shadows, Monochrome]
        hunt_space: 11
      - name: The Great Devourer
        level: 3
        basic: 12
        advanced: 6
        legendary: 2
        movement: 16
        toughness: 18
        speed: 2
        damage: 2
        accuracy: 1
        luck: 2
        traits: [Solar Energy, Sun Dial, Light & Shadow, Shade, Shadows of Darkness, Living Shadows, Monochrome]

version: 2
resources:
  - {name: Black Lens, deck: Sunstalker, keywords: [organ]}
  - {name: Brain Root, deck: Sunstalker, keywords: [organ]}
  - {name: Cycloid Scales, deck: Sunstalker, keywords: [hide], copies: 5}
  - {name: Fertility Tentacle, deck: Sunstalker, keywords: [organ]}
  - {name: Huge Sunteeth, deck: Sunstalker, keywords: [bone], copies: 3}
  - {name: Inner Shadow Skin, aliases: [innerShadowScale], deck: Sunstalker, keywords: [hide]}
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
  - name: Aquarobics
    category: faith
    modifiers: [{add: {survival_limit: 1}}]
    endeavors: [{name: Underwater Train, steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]}]
  - name: Sauna Shrine
    category: faith
    triggers: [{when: depart, if: nemesis or special showdown, steps: [+10 survival]}]
    unconfirmed: The rows of its endeavor rest on one source, which has house rules.
    endeavors:
      - name: Tribute
        cost: {organ: 1}
        steps:
          - do: roll_rows
            rows:
              1-4: [{do: later, when: depart, steps: [+2 insanity]}]
              5+: [{do: later, when: depart, steps: [+2 strength tokens, {do: armor}]}]
  - name: Umbilical Bank
    category: science
    consequences: [Pottery]
    triggers: [{when: born, optional: true, steps: [gain Life String]}]
    endeavors:
      - {name: Umbilical Symbiosis, steps: [{do: by_hand, text: 'Read Umbilical Symbiosis in your book, and apply it'}]}
      - {name: Special Innovate, cost: {organ: 3}, requires: [not settlement has Pottery], steps: [gain Pottery]}
  - name: Filleting Table
    category: science
    triggers: [{when: return, of: party, if: victory, limit: year, steps: [{do: draw_resources, deck: basic}]}]
    unconfirmed: The rows of its endeavor rest on one source, which has house rules.
    endeavors:
      - name: Advanced Cutting
        steps: [spender, {do: roll_rows, rows: {1-5: [suffer Dismembered Arm], 6+: [gain Trick Attack]}}]
  - name: Shadow Dancing
    category: home
    unconfirmed: The rows of its endeavor rest on one source, which has house rules.
    endeavors:
      - name: Final Dance
        once_per_phase: true
        steps:
          - spender
          - do: roll_rows
            ruling: It needs someone to have died on the last hunt or in its showdown.
            rows: {1-5: [+3 insanity, random fighting art], 6+: [gain Sneak Attack]}
  - {name: Katana Mastery, category: weapon mastery, mastery_of: Katana}

locations:
  - name: The Sun
    modifiers: [{forbid: wear, if: with heavy}]
    source: the start of People of the Sun
    provides: [Lantern Hoard]
    endeavors:
      - name: Innovate
        cost: {bone: 1, organ: 1, hide: 1}
        once_per_phase: true
        steps: [{do: draw_card, kind: innovation, count: 2}]
  - {name: Sacred Pool, source: The Pool and the Sun}
  - {name: Skyreef Sanctuary, source: a first victory over the Sunstalker}

events:
  - {name: The Pool and the Sun, aliases: [ss_pool_and_sun]}
  - {name: Sun Dipping}
  - {name: The Great Sky Gift, aliases: [ss_great_sky_gift]}
  - {name: Promise Under the Sun, steps: [gain Sunstalker, nominate, gain Burning Ambition]}
  - {name: Birth of Color}
  - {name: Final Gift}
  - {name: The Great Devourer, aliases: [ss_great_devourer]}
  - {name: Edged Tonometry, aliases: [edgedTonomotry]}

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
        victory:
          - {do: rewards, decks: {basic: 4, Sunstalker: 4}, ruling: These rewards rest on one source.}
          - gain Sunstones
          - gain Skyreef Sanctuary
        defeat: [{do: die, cause: Sunstalker}, {if: settlement has Graves, then: [gain Shadow Dancing]}]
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
        victory:
          - {do: rewards, decks: {basic: 4, Sunstalker: 6}, ruling: These rewards rest on one source.}
          - {do: gain, card: '1,000 Year Sunspot'}
          - gain Skyreef Sanctuary
        defeat: [{do: die, cause: Sunstalker}, {if: settlement has Graves, then: [gain Shadow Dancing]}]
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
        victory:
          - {do: rewards, decks: {basic: 7, Sunstalker: 8}, ruling: These rewards rest on one source.}
          - {do: gain, card: '3,000 Year Sunspot'}
          - gain Skyreef Sanctuary
          - {if: [settlement has Storytelling, not scheduled Edged Tonometry], then: [schedule Edged Tonometry in 1]}
        defeat: [{do: die, cause: Sunstalker}, {if: settlement has Graves, then: [gain Shadow Dancing]}]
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

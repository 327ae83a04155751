version: 2
resources:
  - {name: Acid Gland, deck: Gorm, keywords: [organ]}
  - {name: Dense Bone, deck: Gorm, keywords: [bone], copies: 2}
  - {name: Gorm Brain, deck: Gorm, keywords: [organ]}
  - {name: Handed Skull, deck: Gorm, keywords: [bone]}
  - {name: Jiggling Lard, deck: Gorm, keywords: [organ, hide], copies: 2}
  - {name: Mammoth Hand, deck: Gorm, keywords: [bone, hide, organ], copies: 2}
  - {name: Meaty Rib, deck: Gorm, keywords: [bone, organ], copies: 2}
  - {name: Milky Eye, deck: Gorm, keywords: [organ]}
  - {name: Stout Heart, deck: Gorm, keywords: [organ], copies: 2}
  - {name: Stout Hide, deck: Gorm, keywords: [hide], copies: 4}
  - {name: Stout Kidney, deck: Gorm, keywords: [organ], copies: 2}
  - {name: Stout Vertebrae, deck: Gorm, keywords: [bone], copies: 2}
  - {name: Active Thyroid, deck: strange, keywords: [organ, consumable]}
  - {name: Gormite, deck: strange, keywords: [scrap, iron]}
  - {name: Pure Bulb, deck: strange, keywords: [organ]}
  - {name: Stomach Lining, deck: strange, keywords: [organ]}

innovations:
  - name: Nigredo
    category: science
    consequences: [Albedo]
    modifiers: [{add: {survival_limit: 1}}]
    endeavors:
      - name: Nigredo
        once_per_phase: true
        steps:
          - do: roll_rows
            rows:
              1-2: [{do: pay_resources, cost: {bone: 1}, partly: true}]
              3+: [{do: pay_resources, cost: {bone: 3}, optional: true, then: [gain Dense Bone]}]
  - name: Albedo
    category: science
    consequences: [Citrinitas]
    endeavors:
      - name: Albedo
        endeavors: 2
        once_per_phase: true
        steps:
          - do: roll_rows
            rows:
              1-2: [{who: every returning survivor, steps: [-1 weapon proficiency]}]
              3-9: [{do: pay_resources, cost: {organ: 4}, optional: true, then: [gain Gorm Brain]}]
              10+:
                - who: every returning survivor
                  steps:
                    - if: accuracy < 0 or strength < 0 or evasion < 0 or luck < 0 or speed < 0
                      then:
                        - do: choose
                          prompt: Set 1 negative attribute to 0.
                          needs:
                            Accuracy: accuracy < 0
                            Strength: strength < 0
                            Evasion: evasion < 0
                            Luck: luck < 0
                            Speed: speed < 0
                          options:
                            Accuracy: [{do: change, what: accuracy, by: -accuracy}]
                            Strength: [{do: change, what: strength, by: -strength}]
                            Evasion: [{do: change, what: evasion, by: -evasion}]
                            Luck: [{do: change, what: luck, by: -luck}]
                            Speed: [{do: change, what: speed, by: -speed}]
  - name: Citrinitas
    category: science
    consequences: [Rubedo]
    modifiers: [{add: {survival_limit: 1}}]
    endeavors:
      - name: Citrinitas
        endeavors: 3
        once_per_phase: true
        steps:
          - do: roll_rows
            rows:
              1-2: [{who: every returning survivor, steps: [-1 evasion]}]
              3+:
                - who: every returning survivor
                  steps: [{do: lose_card, cards: [Broken Arm, Broken Hip, Broken Leg, Broken Rib], optional: true}]
  - name: Rubedo
    category: science
    endeavors:
      - name: Rubedo
        endeavors: 4
        once_per_phase: true
        steps:
          - do: roll_rows
            rows:
              1-2: [{who: every returning survivor, steps: [gain Hemophobia]}]
              3-8: [{who: every returning survivor, steps: [+1 courage, {do: mark, box: skip_next_hunt}]}]
              9+:
                - who: every returning survivor
                  steps:
                    - {if: accuracy < 0, then: [{do: change, what: accuracy, by: -2 * accuracy}]}
                    - {if: strength < 0, then: [{do: change, what: strength, by: -2 * strength}]}
                    - {if: evasion < 0, then: [{do: change, what: evasion, by: -2 * evasion}]}
                    - {if: luck < 0, then: [{do: change, what: luck, by: -2 * luck}]}
                    - {if: speed < 0, then: [{do: change, what: speed, by: -2 * speed}]}

locations:
  - name: Gormchymist
    source: a first victory over the Gorm
    unconfirmed: Archiving one of its potions rerolls one die of Transmute. Do that by hand.
    endeavors:
      - name: Special Innovate
        cost: {strange: 1, Gorm Brain: 1}
        requires: [not settlement has Rubedo]
        steps:
          - if: settlement has Nigredo
            then:
              - if: settlement has Albedo
                then: [{if: settlement has Citrinitas, then: [gain Rubedo], otherwise: [gain Citrinitas]}]
                otherwise: [gain Albedo]
            otherwise: [gain Nigredo]
      - name: Transmute
        endeavors: 0
        cost: {organ: 2}
        steps:
          - {do: remember, name: sum, value: 1d10, add: true}
          - {if: settlement has Nigredo, then: [{do: remember, name: sum, value: 1d10, add: true}]}
          - {if: settlement has Albedo, then: [{do: remember, name: sum, value: 1d10, add: true}]}
          - {if: settlement has Citrinitas, then: [{do: remember, name: sum, value: 1d10, add: true}]}
          - {if: settlement has Rubedo, then: [{do: remember, name: sum, value: 1d10, add: true}]}
          - do: roll_rows
            dice: 0
            add: remembered sum
            rows:
              1-6: [unknown row]
              7-12: [gain Healing Potion]
              13-18: [gain Wisdom Potion]
              19-24: [gain Steadfast Potion]
              25-30: [gain Power Potion]
              31-36: [gain Life Elixir]
              37+: [unknown row]
  - {name: Gormery, source: a first victory over the Gorm}

events:
  - name: Gorm Climate
    kind: settlement_event
    in_deck: false
    steps: [schedule Gorm Climate in 1, {do: roll_rows, rows: {1+: [unknown row]}}]
  - name: The Approaching Storm
    aliases: [gorm_approaching_storm]
    steps: [gain Gorm, schedule Gorm Climate in 1, nominate, +1 insanity, {do: roll_rows, rows: {1+: [unknown row]}}]
  - {name: Fetid Grotto}
  - {name: Final March}
  - {name: Melting Horror}

monsters:
  - name: Gorm
    size: 3
    hunt_track: MMHHMOHHMMH
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 2
        movement: 6
        toughness: 8
        hunt_space: 4
        victory:
          - {do: rewards, decks: {basic: 4, Gorm: 4}, ruling: These rewards rest on one source.}
          - gain Gormery
          - gain Gormchymist
          - gain Nigredo
        defeat: [archive consumable, {do: die, cause: Gorm}]
      - name: Level 2
        level: 2
        basic: 9
        advanced: 5
        movement: 9
        toughness: 11
        speed: 1
        damage: 1
        traits: [Gorm's Den, Musth]
        hunt_space: 7
        victory:
          - {do: rewards, decks: {basic: 4, Gorm: 6}, ruling: These rewards rest on one source.}
          - gain Gormery
          - gain Gormchymist
          - gain Nigredo
        defeat: [archive consumable, {do: die, cause: Gorm}]
      - name: Level 3
        level: 3
        basic: 10
        advanced: 8
        legendary: 2
        movement: 8
        toughness: 15
        speed: 2
        damage: 2
        luck: 1
        traits: [Ancient Tusks, Gormyard]
        hunt_space: 11
        victory:
          - {do: rewards, decks: {basic: 4, Gorm: 8}, ruling: These rewards rest on one source.}
          - gain Stomach Lining
          - gain Gormery
          - gain Gormchymist
          - gain Nigredo
        defeat: [archive consumable, {do: die, cause: Gorm}]

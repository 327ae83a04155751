version: 2
resources:
  - {name: Crimson Vial, deck: strange, keywords: [iron, consumable]}
  - {name: Red Vial, deck: strange, keywords: [consumable], copies: 4}

innovations:
  - name: Settlement Watch
    category: home
    triggers: [{when: depart, if: nemesis or special showdown, steps: [+2 survival]}]
    endeavors:
      - name: New Recruits
        steps:
          - spender
          - do: roll_rows
            rows:
              1-7: [{if: fighting arts = 0, then: [random fighting art]}]
              8+: [{if: [strength <= 0, not marked New Recruits], then: [tick New Recruits, +1 strength]}]
  - name: War Room
    category: education
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - when: hunt
        of: party
        steps:
          - do: remind
            text: The quarry cannot leave the hunt board. Whenever the party would move back, it stays on a roll of 4+.
    endeavors:
      - name: Make a plan
        steps:
          - do: lasting
            until: return
            triggers: [{when: rolled, if: rolling hunt event, unless: rolling Harvester, steps: [reroll]}]
  - name: Crimson Candy
    category: science
    triggers: [{when: arrival, steps: [{do: change, what: survival, by: level}]}]
    endeavors:
      - name: Crimson Cannibalism
        steps:
          - spender
          - do: roll_rows
            rows:
              1: [-1 accuracy]
              2-6: [{do: mark, box: skip_next_hunt}]
              7+: [{do: lose_card, cards: [Intracranial Hemorrhage, Gaping Chest Wound], how_many: all}]

events:
  - name: The Hanged Man
    aliases: [mh_hanged_man]
    unconfirmed: No source gives the levels of the later showdowns. The app takes them in order.
    steps:
      - {who: every living survivor, steps: [{do: change, what: survival, by: -survival}]}
      - nominate
      - gain Abyssal Sadist
      - gain Manhunter
      - {do: special_showdown, monster: Manhunter}
      - {do: special_showdown, monster: Manhunter, level: 2, years: 10 - year}
      - {do: special_showdown, monster: Manhunter, level: 3, years: 16 - year}
      - {do: special_showdown, monster: Manhunter, level: 4, years: 22 - year}
  - {name: Lottery}
  - {name: Death Pit}
  - {name: Sonorous Rest, aliases: [sonerousRest]}
  - {name: Bleeding Heart}
  - {name: Tools of War}

monsters:
  - name: Manhunter
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 7
        advanced: 3
        movement: 6
        toughness: 8
        traits: [Short Stride, Tombstone, Gun Action, Gritty Armament]
      - name: Level 2
        level: 2
        basic: 7
        advanced: 6
        movement: 7
        toughness: 11
        speed: 1
        damage: 1
        traits: [Full Stride, Tombstone, Gun Action, Gritty Armament]
      - name: Level 3
        level: 3
        basic: 8
        advanced: 7
        legendary: 1
        movement: 8
        toughness: 11
        speed: 1
        damage: 1
        traits: [Full Stride, Tombstone, Gun Action, Gritty Armament]
      - name: Level 4
        level: 4
        basic: 8
        advanced: 8
        legendary: 2
        movement: 9
        toughness: 13
        speed: 2
        damage: 2
        accuracy: 2
        traits: [Full Stride, Tombstone, Gun Action, Gritty Armament]

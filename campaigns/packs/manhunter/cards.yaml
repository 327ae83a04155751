version: 2
resources:
  - {name: Crimson Vial, deck: strange, keywords: [iron, consumable]}
  - {name: Red Vial, deck: strange, keywords: [consumable], copies: 4}

innovations:
  - name: Settlement Watch
    category: home
    endeavors: [{name: New Recruits}]
    triggers: [{when: depart, if: nemesis or special showdown, steps: [+2 survival]}]
  - name: War Room
    category: education
    endeavors: [{name: Make a plan}]
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - when: hunt
        of: party
        steps:
          - do: remind
            text: The quarry cannot leave the hunt board. Whenever the party would move back, it stays on a roll of 4+.
  - name: Crimson Candy
    category: science
    endeavors: [{name: Crimson Cannibalism}]
    triggers: [{when: arrival, steps: [{do: change, what: survival, by: level}]}]

events:
  - {name: The Hanged Man, aliases: [mh_hanged_man]}
  - {name: Lottery}
  - {name: Death Pit}
  - {name: Sonorous Rest}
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

version: 2
innovations:
  - name: Stoic Statue
    category: other
    consequences: [Black Mask, White Mask]
    unconfirmed: The rows of its endeavor rest on one source, which has house rules.
    endeavors:
      - name: Worship the monster
        steps:
          - spender
          - {do: lasting, them: true, modifiers: [{forbid: [depart, endeavor]}]}
          - do: roll_rows
            rows:
              1-6: [+1 understanding]
              7+:
                - if: any living marked a first worship
                  then:
                    - if: not any living marked a second worship
                      then:
                        - {do: tick, what: a second worship, yearly: true}
                        - {do: later, when: depart, steps: [+9 survival]}
                  otherwise:
                    - {do: tick, what: a first worship, yearly: true}
                    - {do: later, when: depart, steps: [+1 survival]}
  - name: Black Mask
    category: other
    consequences: [White Mask]
    triggers:
      - when: arrival
        of: party
        if: [against Lion Knight, level >= 2]
        steps: [{do: monster_token, what: speed, by: 1}]
    unconfirmed: The rows of its endeavor rest on one source, which has house rules.
    endeavors:
      - name: Face the Monster
        endeavors: 2
        steps:
          - spender
          - do: roll_rows
            rows:
              1-5:
                - do: choose
                  options:
                    Fight: [{do: by_hand, text: 'Fight the Lion Knight at once, as your card says'}]
                    Die: [die, gain Skull]
              6-9: [{do: change, what: survival, by: -survival}, {do: mark, box: skip_next_hunt}]
              10+: [gain Legendary Lungs]
      - {name: Visit the retinue, steps: [trigger Strange Caravan]}
  - name: White Mask
    category: other
    consequences: [Black Mask]
    triggers:
      - when: arrival
        of: party
        if: [against Lion Knight, level >= 2]
        steps: [{do: monster_token, what: damage, by: 1}]
    unconfirmed: The rows of its endeavor rest on one source, which has house rules.
    endeavors:
      - {name: Visit the retinue, steps: [trigger Strange Caravan]}
      - name: Leave the monster an offering
        cost: {any: 1}
        steps:
          - spender
          - do: roll_rows
            rows:
              1-6: [+2 survival]
              7-9: [{do: later, when: depart, steps: [+1 strength token]}]
              10+: [gain Red Fist]

events:
  - name: An Uninvited Guest
    aliases: [lk_uninvited_guest]
    steps:
      - gain Stoic Statue
      - {if: 'not coming Places, Everyone!', then: [{do: schedule, event: 'Places, Everyone!', years: 2}]}
      - {do: nominate, least: 1, most: 6, ruling: Each player nominates one survivor.}
      - do: roll_rows
        rows: {1+: [unknown row]}
        riders:
          - {rows: 2-3, if: settlement has Drums, steps: [{who: a random nominees, steps: [gain Coprolalia]}]}
          - {rows: 5-7, if: settlement has Face Painting, steps: [+4 insanity]}
          - rows: 9+
            if: settlement has Symposium
            steps: [gain Nightmare Training, {do: by_hand, text: Your book gives 3 more of something here. Apply that}]
  - name: Places, Everyone!
    steps:
      - tally acts of the Lion Knight
      - if: tally acts of the Lion Knight = 1
        then: [gain Lion Knight, {do: special_showdown, monster: Lion Knight, level: 1}]
      - if: tally acts of the Lion Knight = 2
        then: [gain Lion Knight, {do: special_showdown, monster: Lion Knight, level: 2}]
      - if: tally acts of the Lion Knight >= 3
        then: [gain Lion Knight, {do: special_showdown, monster: Lion Knight, level: 3}]
      - {do: by_hand, text: 'Roll for the party in your book, and apply it'}
  - name: Intermission
    steps:
      - lose Stoic Statue
      - do: choose
        prompt: How did the showdown end?
        options: {We won: [lose White Mask, gain Black Mask], We lost: [lose Black Mask, gain White Mask]}
      - {if: 'not coming Places, Everyone!', then: [{do: schedule, event: 'Places, Everyone!', years: 4}]}
      - {do: by_hand, text: 'Read the rest in your book, and apply it'}
  - {name: Strange Caravan}
  - name: Finale
    steps: [lose Black Mask, lose White Mask, {do: by_hand, text: 'Read the rest in your book, and apply it'}]

monsters:
  - name: Lion Knight
    nemesis: true
    size: 2
    levels:
      - {name: Level 1, level: 1, basic: 10, advanced: 2, movement: 7, toughness: 10, traits: [Zeal, Outburst]}
      - name: Level 2
        level: 2
        basic: 10
        advanced: 5
        movement: 8
        toughness: 12
        traits: [Zeal, Outburst, Drama Lessons]
      - name: Level 3
        level: 3
        basic: 12
        advanced: 9
        movement: 9
        toughness: 15
        speed: 1
        damage: 1
        traits: [Zeal, Outburst, Drama Lessons, Last Act]

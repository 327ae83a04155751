version: 2
fighting_arts:
  - {name: Burning Focus, triggers: [{when: act_start, if: survival = 0, steps: [+1 survival]}]}
  - name: Heroic
    actions:
      - if: [standing, adjacent, survival >= 3, can spend_survival]
        limit: showdown
        steps: [{do: change, what: survival, by: -survival}, {do: auto_hit, critical: true}]
  - name: Ruthless
    triggers: [{when: died, of: other, during: showdown, steps: [{do: chance, needs: 7, then: [gain Skull]}]}]
  - name: Unrelenting
    triggers: [{when: attack_roll, if: amount = 0, cost: 1 survival, limit: attack, steps: [{do: reroll, dice: all}]}]
  - name: Necromancer
    secret: true
    triggers:
      - {when: depart, if: carries symbol, steps: [{do: armor, by: symbol gear}]}
      - when: severe_injury
        name: Worm Trauma
        steps:
          - {do: prevent}
          - do: roll_rows
            rows:
              1-3: [{do: die, cause: Worm Trauma}]
              4-5: [+2 bleeding, -1 evasion token]
              6-8: [+1 bleeding, +1d5 insanity]
              9: [+1 bleeding, +1 strength token]
              10+: [{do: knock_down}, gain Iron]
      - {when: died, steps: [{do: gain, card: The Knowledge Worm, kind: innovation}]}
      - {when: lost, steps: [{do: gain, card: The Knowledge Worm, kind: innovation}]}

disorders:
  - {name: Delicious, modifiers: [{is: threat, unless: standing}]}
  - {name: Enfeebled, modifiers: [{add: {bleeding_limit: -1}}]}
  - {name: Stark Raving, modifiers: [{is: insane}]}
  - {name: Tunnel Vision, modifiers: [{forbid: activate, unless: with weapon}]}

impairments:
  - name: Death Mehndi
    modifiers: [{add: {roll: -4}, if: rolling brain trauma}]
    triggers: [{when: perfect_hit, steps: [+1d10 insanity]}]

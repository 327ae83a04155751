version: 2
fighting_arts:
  - name: Otherworldly Luck
    modifiers: [{add: {roll: 1}, unless: in showdown}]
    unconfirmed: The +1 is optional, and the app always adds it. To go without, enter the die as 1 lower.
  - name: Acanthus Doctor
    secret: true
    triggers:
      - {when: depart, unless: carries armor, steps: [{do: token, what: strength, by: green}, {do: armor, by: green}]}
    actions:
      - cost: activation
        steps:
          - do: remind
            text: >-
              Spend 1 flower or Fresh Acanthus. You or an adjacent survivor lose 1 permanent injury suffered in this
              showdown.
    unconfirmed: It also allows up to 3 Satchels in the grid. Overrule the objection to the second.
  - name: Fencing
    secret: true
    modifiers: [{immune: parry}]
    triggers: [{when: is_hit, limit: round, steps: [{do: chance, needs: 6, then: [{do: prevent}]}]}]
  - name: True Blade
    secret: true
    modifiers:
      - {rules: Deadly, if: with sword}
      - {add: {luck: 3}, if: [with sword, has Ghostly Beauty, has Narcissistic]}

disorders:
  - name: Flower Addiction
    modifiers: [{forbid: depart, unless: against Flower Knight}]
    triggers: [{when: depart, if: against Flower Knight, steps: [lose Flower Addiction]}]
  - name: Ghostly Beauty
    modifiers: [{add: {survival_cost: 1}}]
    triggers: [{when: gains_insanity, steps: [{do: change, what: insanity, by: amount}]}]
    unconfirmed: >-
      The app doubles the cost of Dodge, Dash, Surge and Encourage. Pay the second half of any other cost by hand.
  - name: Narcissistic
    modifiers: [{forbid: wear, if: with head armor}]
    triggers: [{when: gained, steps: [archive head armor]}]

abilities:
  - name: Sleeping Virus Flower
    triggers: [{when: gained, steps: [+1 luck]}, {when: died, steps: [{do: schedule, event: A Warm Virus, years: 1}]}]

version: 2
fighting_arts:
  - name: Carapace of Will
    triggers:
      - when: arrival
        steps:
          - do: remind
            text: >-
              Take the Steadfast status card. When attacked with 2 or more steadfast tokens, ignore 1 hit and lose them
              all.
    unconfirmed: No source says how its status card gains tokens.
  - name: Propulsion Drive
    triggers:
      - when: arrival
        steps:
          - do: remind
            text: >-
              Take the Momentum status card. When you attack with 5 or more momentum tokens, lose them all and add one
              d10 to both luck and strength on the first hit location.
            about: [luck, strength]
    unconfirmed: No source says how its status card gains tokens.
  - name: Beetle Strength
    secret: true
    actions: [{cost: activation, limit: showdown, steps: [{do: shove}, {do: knock_down}, +1 hunt XP]}]

disorders:
  - {name: Motion Sickness, triggers: [{when: knockback, steps: [+1 bleeding]}]}
  - {name: Vermin Obsession, modifiers: [{is: doomed, if: Bug Patch on the board}]}

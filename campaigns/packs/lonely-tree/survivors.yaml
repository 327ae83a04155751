version: 2
abilities:
  - {name: Nightmare Blood, triggers: [{when: gains_bleeding, during: any time, steps: [{do: armor, by: amount}]}]}
  - name: Nightmare Membrane
    actions:
      - if: tokens >= 1
        cost: movement + activation
        steps: [{do: remind, text: Remove any 1 of your tokens.}, +1 strength token]
  - name: Nightmare Spurs
    actions:
      - if: [survival >= 1, strength_tokens >= 1, can spend_survival]
        limit: showdown
        steps:
          - {do: change, what: survival, by: -survival}
          - {do: token, what: luck, by: strength_tokens}
          - {do: lose_tokens, what: strength, which: positive}
  - name: Super Hair
    actions:
      - {cost: activation, steps: [{do: remind, text: Trade any tokens with adjacent survivors who have Super Hair.}]}

version: 2
statuses:
  - name: Frenzy
    keywords: [brain trauma]
    modifiers:
      - {forbid: [spend_survival, use_fighting_arts, use_proficiency], if: in showdown}
      - {without_rules: Slow, if: with melee}
    triggers: [{when: gained, during: any time, steps: [+1 strength token, +1 speed token, +1d5 insanity]}]
  - name: Concentrated
    triggers:
      - {when: moved, steps: [lose Concentrated]}
      - {when: attack, steps: [lose Concentrated]}
      - {when: blocks, steps: [lose Concentrated]}
      - {when: survival_action, steps: [lose Concentrated]}
      - {when: damage, steps: [lose Concentrated]}
      - {when: knocked_down, steps: [lose Concentrated]}
      - {when: gains_bleeding, during: showdown, steps: [lose Concentrated]}
    unconfirmed: A negative token or any other action breaks it too. Take it away by hand then.

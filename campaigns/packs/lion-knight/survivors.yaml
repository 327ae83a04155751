version: 2
fighting_arts:
  - name: Headliner
    triggers:
      - when: singled_out
        steps:
          - {do: choose, optional: true, options: {+1 survival: [+1 survival], +1 strength token: [+1 strength token]}}
  - name: Tenacious
    triggers:
      - when: failed_wound
        optional: true
        limit: round
        steps: [{do: remind, text: Put that hit location on top of its deck.}]
  - name: Wardrobe Expert
    triggers:
      - when: severe_injury
        if: [at head, carries head armor]
        optional: true
        steps: [{do: prevent}, archive head armor, +1 survival]
      - when: severe_injury
        if: [at arms, carries arms armor]
        optional: true
        steps: [{do: prevent}, archive arms armor, +1 survival]
      - when: severe_injury
        if: [at body, carries body armor]
        optional: true
        steps: [{do: prevent}, archive body armor, +1 survival]
      - when: severe_injury
        if: [at waist, carries waist armor]
        optional: true
        steps: [{do: prevent}, archive waist armor, +1 survival]
      - when: severe_injury
        if: [at legs, carries legs armor]
        optional: true
        steps: [{do: prevent}, archive legs armor, +1 survival]
  - name: Ageless Apprentice
    secret: true
    triggers:
      - when: gains_hunt_xp
        name: Decline the hunt XP
        optional: true
        steps:
          - {do: change, what: hunt_xp, by: -amount, ruling: 'If this hunt XP reached a milestone, skip that event.'}
      - when: depart
        steps:
          - do: remind
            text: You may rotate up to 3 gear cards, and their affinities with them.
            about: [red, green, blue]
  - name: Courtly Screenwriter
    secret: true
    triggers:
      - when: arrival
        steps: [{do: remind, text: 'Secretly write down who will live, and who will deal the killing blow.'}]
      - when: aftermath
        steps:
          - do: choose
            prompt: Was the prediction right?
            options: {'Yes': [{do: change_settlement, what: survival_limit, by: 1}], 'No': []}

disorders:
  - name: Prima Donna
    aliases: [primma_donna]
    triggers:
      - when: survivors_turn
        if: standing
        steps: [{do: remind, text: 'You act first. If several survivors have this disorder, they roll for it.'}]
  - {name: Shallow Lungs, triggers: [{when: survival_action, if: for encourage, steps: [{do: knock_down}]}]}
  - {name: Stage Fright, triggers: [{when: singled_out, steps: [-1 survival]}]}
  - {name: Unlucky, modifiers: [{forbid: critical}]}

abilities:
  - name: Hideous Disguise
    triggers: [{when: arrival, if: against Lion Knight, steps: [{do: remind, text: Pick your own role card.}]}]

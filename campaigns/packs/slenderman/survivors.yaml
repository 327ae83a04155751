version: 2
fighting_arts:
  - {name: Blotted Out, triggers: [{when: brain_trauma, steps: [+1 bleeding]}]}
  - name: Phantom Friend
    actions:
      - unless: deaf
        limit: showdown
        steps: [+1 evasion token, {do: remind, text: Archive the first resource that you gained in this showdown.}]
    unconfirmed: One of two sources has the token lost on becoming deaf.
  - name: Clarity of Darkness
    secret: true
    triggers:
      - when: arrival
        steps:
          - do: remind
            text: >-
              Take the Path of Gloom status card: you are insane only at 5 insanity or more, and it then flips to Gloom
              Man. Others cannot choose to end a move adjacent to you.
    unconfirmed: No source gives the Gloom Man status.

disorders:
  - name: Hyper-Sensitivity
    modifiers: [{add: {dodges: 1}}]
    triggers:
      - when: is_hit
        if: [can dodge, survival >= 1]
        steps: [{do: remind, text: 'You must dodge at least once, if you can.'}]
  - name: Spiral Ganglia
    triggers:
      - when: arrival
        steps:
          - do: remind
            text: >-
              Take the Darkness Awareness status card. Whenever anyone gains a disorder, gain 1 survival and 1 synapse
              token. At 3 tokens everyone loses Spiral Ganglia, another survivor gains Clarity of Darkness, and the
              status ends.

abilities:
  - {name: Forgettable, modifiers: [{forbid: be_encouraged}], triggers: [{when: gained, steps: [+2 evasion]}]}

version: 2
# What is known of the settlement event cards. An unknown row asks for its roll, and then hands over.
events:
  - name: Acid Storm
    kind: settlement_event
    steps:
      - do: lasting
        modifiers: [{forbid: endeavor, if: spent on music}, {add: {roll: 2}, if: [rolling endeavor, rolling art]}]
        endeavors:
          - name: Exercise
            requires: settlement has Nightmare Training
            steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]
          - name: Distillation
            requires: settlement has Cooking
            steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]
      - {do: roll_rows, rows: {1+: [unknown row]}}

  - {name: Clinging Mist, kind: settlement_event, steps: [{do: roll_rows, rows: {1+: [unknown row]}}]}

  - name: Cracks in the Ground
    kind: settlement_event
    unconfirmed: Our source may lack a table.
    steps:
      - do: lasting
        modifiers: [{forbid: endeavor, if: spent on home}, {add: {roll: 1}, if: rolling Nightmare Training}]
        endeavors:
          - name: Vapor Visions
            cost: {organ: 3}
            requires: settlement has Shrine
            steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]
          - name: Vapor Scar
            cost: {any: 3}
            requires: settlement has Scarification
            steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]
      - {do: by_hand, text: 'If your card has more that happens when it is drawn, apply it'}

  - name: Dark Dentist
    kind: settlement_event
    unconfirmed: >-
      No source says whether each purchase also takes an endeavor, and the price of the Metal Jaw is in doubt.
    steps:
      - do: lasting
        endeavors:
          - name: Mend Bones, for bone
            endeavors: 0
            cost: {bone: 3}
            requires: any living has Shattered Jaw
            steps: [{do: nominate, where: has Shattered Jaw}, lose Shattered Jaw]
          - name: Mend Bones, for a Skull
            endeavors: 0
            cost: {Skull: 1}
            requires: any living has Shattered Jaw
            steps: [{do: nominate, where: has Shattered Jaw}, lose Shattered Jaw]
          - name: Monster Tooth Dentures, for bone
            endeavors: 0
            cost: {bone: 4}
            steps:
              - {do: nominate, where: not marked Monster Tooth Dentures}
              - do: roll_rows
                rows:
                  1+:
                    - do: choose
                      prompt: Does your card say that this roll succeeds?
                      options: {'Yes': [tick Monster Tooth Dentures, +1 strength], 'No': [unknown row]}
          - name: Monster Tooth Dentures, for a tooth
            endeavors: 0
            cost: {Large Flat Tooth: 1}
            steps:
              - {do: nominate, where: not marked Monster Tooth Dentures}
              - do: roll_rows
                rows:
                  1+:
                    - do: choose
                      prompt: Does your card say that this roll succeeds?
                      options: {'Yes': [tick Monster Tooth Dentures, +1 strength], 'No': [unknown row]}
          - name: Metal Jaw, for bone
            endeavors: 0
            cost: {bone: 4}
            steps:
              - nominate
              - do: roll_rows
                rows:
                  1+:
                    - do: choose
                      prompt: Does your card say that this roll succeeds?
                      options: {'Yes': [gain Metal Maw], 'No': [unknown row]}
          - name: Metal Jaw, for a tooth
            endeavors: 0
            cost: {Large Flat Tooth: 1}
            steps:
              - nominate
              - do: roll_rows
                rows:
                  1+:
                    - do: choose
                      prompt: Does your card say that this roll succeeds?
                      options: {'Yes': [gain Metal Maw], 'No': [unknown row]}

  - name: Dark Trader
    kind: settlement_event
    unconfirmed: No source says whether each purchase also takes an endeavor.
    steps:
      - do: lasting
        endeavors:
          - name: Trade 6 resources
            endeavors: 0
            cost: {any: 6}
            once_per_phase: true
            steps: [{do: nominate, where: can consume}, {do: roll_rows, rows: {1+: [unknown row]}}]
          - name: Trade 2 resources
            endeavors: 0
            cost: {any: 2}
            once_per_phase: true
            steps: [nominate, {do: roll_rows, rows: {1+: [unknown row]}}]
          - name: Trade 7 resources
            endeavors: 0
            cost: {any: 7}
            once_per_phase: true
            steps: [nominate, {do: roll_rows, rows: {1+: [unknown row]}}]

  - name: Elder Council
    kind: settlement_event
    steps:
      - {who: every living survivor, steps: [{do: remember, name: total, value: hunt_xp, add: true}]}
      - {if: settlement has Saga, then: [{do: remember, name: total, value: 1d10, add: true}]}
      - {if: settlement has Scarification, then: [{do: remember, name: total, value: 1d10, add: true}]}
      - {if: settlement has Records, then: [{do: remember, name: total, value: 1d10, add: true}]}
      - {do: roll_rows, dice: 0, add: remembered total, rows: {0+: [unknown row]}}

  - name: Glossolalia
    kind: settlement_event
    steps:
      - do: lasting
        modifiers: [{forbid: endeavor, if: spent on science or spent on education}]
        endeavors:
          - name: Automatic Writing
            requires: settlement has Pictograph
            steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]
          - name: Deep Listen
            cost: {any: 2}
            once_per_phase: true
            steps: [{do: later, when: depart, steps: [+1 movement token]}]
      - nominate
      - {do: by_hand, text: 'Read what it does on your card, and apply it'}

  - name: Haunted
    kind: settlement_event
    steps: [{do: nominate, lowest: hunt_xp}, {do: roll_rows, rows: {1+: [unknown row]}}]

  - name: Heat Wave
    kind: settlement_event
    unconfirmed: No source says whether the beverage also takes an endeavor.
    steps:
      - who: every returning survivor
        where: carries heavy or carries fur
        steps: [{do: lasting, them: true, modifiers: [{forbid: depart}]}]
      - do: lasting
        modifiers: [{forbid: endeavor, if: spent on science or spent on education}]
        triggers:
          - when: departed
            if: carries heavy
            unless: marked Find Fluid
            steps: [{do: change, what: survival, by: -survival}]
        endeavors:
          - name: Find Fluid
            steps:
              - spender
              - do: roll_rows
                rows:
                  1-5: [unknown row]
                  6-7: [{do: tick, what: Find Fluid, yearly: true}, {do: say, text: Heavy gear costs you no survival.}]
                  8+: [unknown row]
          - {name: Breathe Fumes, steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]}
          - name: Superheated Beverage
            endeavors: 0
            cost: {Fresh Acanthus: 1, organ: 5, bone: 4}
            requires: settlement has Cooking
            steps: [{do: nominate, where: can consume}, +1 strength]

  - name: Lights in the Sky
    kind: settlement_event
    steps:
      - do: lasting
        endeavors:
          - name: With Graves
            requires: settlement has Graves
            once_per_phase: true
            steps: [spender, {do: by_hand, text: 'Read what it does on your card, and apply it'}]
          - name: With Face Painting
            requires: settlement has Face Painting
            once_per_phase: true
            steps: [spender, {do: by_hand, text: 'Read what it does on your card, and apply it'}]
          - name: With Inner Lantern
            requires: settlement has Inner Lantern
            once_per_phase: true
            steps: [spender, {do: by_hand, text: 'Read what it does on your card, and apply it'}]
      - {do: bonus, gives: note, name: 'After any endeavor roll, you may add 1 or 2: tap that face instead'}

  - name: Hunt Reenactment
    kind: settlement_event
    steps:
      - {do: nominate, role: hunter}
      - {do: nominate, role: monster, besides: hunter}
      - {do: by_hand, text: 'Pick a monster that you have defeated, and apply what your card says'}

  - name: Murder
    kind: settlement_event
    steps:
      - if: any living has Marrow Hunger
        then:
          - {who: one living survivor, where: has Marrow Hunger, role: murderer}
          - {who: the murderer, steps: [{who: one other living survivor, highest: hunt_xp, role: victim}]}
        otherwise:
          - {who: one living survivor, highest: hunt_xp, role: victim}
          - {who: the victim, steps: [{who: one other living survivor, highest: insanity, role: murderer}]}
      - {who: the victim, steps: [{do: die, cause: Murdered}]}
      - who: the murderer
        steps:
          - if: settlement has Collective Toil
            then: [roll on Collective Toil]
            otherwise:
              - if: settlement has Accept Darkness
                then: [roll on Accept Darkness]
                otherwise: [roll on No Society principle]
    tables:
      Collective Toil:
        1-6: [exiled, schedule Stranger in the Dark in 3, {do: later, when: depart, steps: [random fighting art]}]
        7+: [gain Iron, gain Immortal]
      Accept Darkness:
        1-3: [die, {do: later, when: depart, steps: [+2 survival, {do: armor}]}]
        4+:
          - +3 hunt XP
          - remove all fighting arts
          - remove all disorders
          - {do: pick_card, kind: fighting_art, up_to: 6, hint: one from each player}
          - {do: pick_card, kind: disorder, up_to: 6, hint: one from each player}
      No Society principle:
        1-3: [die]
        4-7: [{do: later, when: depart, steps: [+5 insanity, -2 survival]}]
        8+: [+1 strength, +1 courage, +1 understanding, gain Skull Helm, schedule Murder in 1d5]

  - name: Nickname
    kind: settlement_event
    unconfirmed: One source ties Rename to the Bone Smith.
    steps:
      - do: lasting
        endeavors:
          - name: Rename
            cost: {organ: 1}
            requires: settlement has Pictograph
            steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]
      - who: every returning survivor
        where: not marked Nickname
        steps:
          - tick Nickname
          - {do: by_hand, text: 'Roll 1d10 on each of the card’s three tables, and apply the results'}

  - name: Open Maw
    kind: settlement_event
    steps:
      - do: lasting
        endeavors:
          - name: Brave the Maw
            steps:
              - spender
              - do: roll_many
                then: [unknown row]
                alike: [die, {do: lasting, modifiers: [{forbid: endeavor, if: spent on Brave the Maw}]}]

  - name: Plague
    kind: settlement_event
    steps:
      - do: lasting
        endeavors:
          - name: Treatment
            requires: settlement has Ammonia
            steps: [spender, {do: roll_rows, rows: {1+: [unknown row]}}]
      - {do: nominate, where: hunt_xp >= 1, least: 4, most: 4}
      - {who: nominees, steps: [{do: roll_rows, rows: {1+: [unknown row]}}]}

  - name: Rivalry
    kind: settlement_event
    steps:
      - {who: every returning survivor, steps: [{do: remember, name: number who returned, value: 1, add: true}]}
      - if: remembered number who returned < 2
        then: [{do: say, text: 'With fewer than 2 returning survivors, draw another settlement event.'}, end]
      - {do: lasting, endeavors: [{name: Duel, endeavors: 2, steps: [{do: roll_rows, rows: {1+: [unknown row]}}]}]}
      - {who: a random returning survivor, role: first rival}
      - {who: the first rival, steps: [{who: a random other returning survivor, role: second rival}]}
      - {do: by_hand, text: 'Read what it does on your card, and apply it'}

  - name: Skull Eater
    kind: settlement_event
    steps:
      - if: any living has Marrow Hunger
        then: [{who: one living survivor, where: has Marrow Hunger, role: eater}]
        otherwise:
          - if: any living returning
            then: [{who: a random returning survivor, role: eater}]
            otherwise: [{do: nominate, role: eater}]
      - who: the eater
        steps:
          - +3 insanity
          - {if: not has Marrow Hunger, then: [gain Marrow Hunger]}
          - {do: roll_rows, rows: {1+: [unknown row]}}

  - name: Stranger in the Dark
    kind: settlement_event
    steps:
      - do: roll_rows
        rows:
          1-6: [unknown row]
          7-8: [{do: newcomers, steps: [gain Zero Presence]}]
          9+: [+1 population, gain Founding Stone]

  - name: Triathlon of Death
    kind: settlement_event
    aliases: [core_triathalon_of_death]
    steps:
      - if: population = 1
        then: [{who: every living survivor, steps: [+3 insanity, random disorder, gain Last Man Standing]}, end]
      - {do: nominate, role: contestant, least: 2, most: 6, ruling: Each player nominates a different survivor.}
      - {do: contest, among: nominees, pick: highest, role: fastest, add: movement}
      - {do: contest, among: nominees, pick: highest, role: wisest, add: understanding}
      - {do: contest, among: nominees, pick: highest, role: strongest, add: strength}
      - {do: by_hand, text: 'Give the prizes on your card. One who came 4th in all three is exiled, and counts as dead'}

  - name: Weird Dream
    kind: settlement_event
    steps:
      - do: choose
        prompt: How many are playing?
        options:
          Several players:
            - {do: nominate, role: dreamer}
            - do: choose
              prompt: Roll on the card’s tables, and tell the dream. How do the other players vote?
              options:
                For: [+1d5 endeavors]
                Against:
                  - schedule Nickname in 1
                  - {do: say, text: The dreamer is the nominee of that Nickname.}
                  - {do: nominate, role: listener, least: 3, most: 3, besides: dreamer}
                  - {do: later, when: depart, them: true, steps: [{do: change, what: survival, by: survival_limit}]}
                  - {do: say, text: The teller may not play these three in the next hunt and showdown.}
          One player: [{do: later, when: depart, steps: [+3 insanity]}]

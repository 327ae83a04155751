version: 2
# The story events that endeavors, cards and showdowns bring.
events:
  - name: Intimacy
    page_1_6: 133
    unconfirmed: &old The rows are from an earlier printing. No source shows a change to them.
    steps:
      - {do: nominate, role: parent, couple: true, unless_named: true, or_end: true}
      - do: roll
        table: Intimacy
        ruling: A modified 11 or more counts as a 10, so it can bring a savior.
        riders:
          - {rows: 7-8, if: settlement has Bed, also: true, steps: [{who: the newborn, steps: [+1 strength]}]}
          - rows: 10+
            if: [settlement has Hovel, edition 1.3 or not any living savior]
            steps: [1 birth, {do: trigger, event: Birth of a Savior, about: newborn}]
    tables:
      Intimacy:
        1: [{do: die, cause: Intimacy}]
        2-3:
          - {who: female nominees, steps: [{do: die, cause: Childbirth}]}
          - {who: male nominees, steps: [random disorder, +3 insanity]}
        4-6: [1 birth]
        7-8: [1 birth, +10 survival]
        9+: [2 births]

  - name: Birth of a Savior
    page_1_6: 111
    steps:
      - &them {do: nominate, unless_named: true}
      - do: choose
        options:
          Red: [permanent red affinity, +1 strength, gain Caratosis]
          Green: [permanent green affinity, +1 evasion, gain Dormenatus]
          Blue: [permanent blue affinity, +1 luck, gain Lucernae]
      - gain Life Exchange

  - name: Cooking
    page_1_6: 117
    steps:
      - do: choose
        prompt: Choose a recipe. Each takes 1 Fresh Acanthus too.
        optional: true
        needs:
          Evasion: [owns Nightmare Tick, owns Shank Bone, owns Beast Steak, &herb owns Fresh Acanthus]
          Accuracy: [owns Cyclops Fly, owns Eye of Cat, owns Phoenix Eye, *herb]
          Strength: [owns Sword Beetle, owns Bladder, owns Lion Testes, *herb]
          Disorders: [owns Hissing Cockroach, owns Beast Steak, owns Pustules, *herb]
        options:
          Evasion:
            - do: pay_resources
              cost: {Nightmare Tick: 1, Shank Bone: 1, Beast Steak: 1, Fresh Acanthus: 1}
              then: [&diner {do: nominate, where: can consume}, +10 survival, +1 evasion]
          Accuracy:
            - do: pay_resources
              cost: {Cyclops Fly: 1, Eye of Cat: 1, Phoenix Eye: 1, Fresh Acanthus: 1}
              then: [*diner, +10 survival, +1 accuracy]
          Strength:
            - do: pay_resources
              cost: {Sword Beetle: 1, Bladder: 1, Lion Testes: 1, Fresh Acanthus: 1}
              then: [*diner, +10 survival, +1 strength]
          Disorders:
            - do: pay_resources
              cost: {Hissing Cockroach: 1, Beast Steak: 1, Pustules: 1, Fresh Acanthus: 1}
              then: [*diner, +10 survival, remove all disorders]

  - name: White Speaker
    page_1_6: 183
    unconfirmed: *old
    steps:
      - do: choose
        needs: {Story of the Forsaker: not owns Forsaker Mask, Story of the Young Hero: year >= 13}
        options:
          Story of the Goblin:
            - {do: nominate, where: [not deaf, understanding < 9, &first not marked White Speaker], or_end: true}
            - tick White Speaker
            - roll on Goblin
          Story of the Forsaker:
            - {do: nominate, where: [not deaf, courage < 9, *first], or_end: true}
            - tick White Speaker
            - roll on Forsaker
          Story of the Young Hero:
            - {do: nominate, where: [hunt_xp = 0, *first], ruling: One with no hunt XP counts as never having hunted.}
            - if: nominees = 0
              then: [{who: a random living survivor, where: *first, steps: &hero [tick White Speaker, roll on Young Hero]}]
              otherwise: *hero
    tables:
      Goblin:
        1-3: [suffer Blind, -endeavors endeavors]
        4-6: [+5 insanity, {do: nominate, role: listener, least: 3, most: 3, besides: survivor}, +5 insanity]
        7-9: [gain Story of the Goblin, suffer Deaf]
        10+: [gain Story of the Goblin]
      Forsaker:
        1-5: [suffer Shattered Jaw]
        6-8: [+2 strength, suffer Broken Arm, suffer Broken Arm]
        9: [die, gain Forsaker Mask]
        10+: [gain Story of the Forsaker]
      Young Hero:
        1-3: [die]
        4-5: [suffer Shattered Jaw]
        6-9: [gain Story of the Young Hero]
        10+: [gain Story of the Young Hero, +1 accuracy, +1 strength, +1 evasion, +1 speed, +1 luck]

  - name: Lantern Research
    page_1_6: 139
    steps:
      - if: tally research level = 0 or remembered payment > 0
        then: [&deeper tally research level]
        otherwise:
          - if: tally research level < 5
            then: [{do: pay_resources, cost: {bone: 2, hide: 2, organ: 2}, then: [*deeper], otherwise: [end]}]
            otherwise: [{do: say, text: The research is already at its last level.}, end]
      - if: tally research level = 1
        then:
          - do: lasting
            until: campaign
            triggers:
              - when: set_up
                if: carries Final Lantern
                steps:
                  - do: remind
                    text: >-
                      Everyone gains Horripilation. The Death Die starts with you and passes left each round, in place
                      of the monster controller tile. In each round its holder may use one unlocked level.
                  - {do: remind, text: 'Level 1, Aggression Overload: +1 attack die.'}
      - if: tally research level = 2
        then:
          - do: lasting
            until: campaign
            triggers:
              - when: set_up
                if: carries Final Lantern
                steps:
                  - do: remind
                    text: 'Level 2, Acceleration: +1d10 movement for one move.'
      - if: tally research level = 3
        then:
          - do: lasting
            until: campaign
            triggers:
              - when: set_up
                if: carries Final Lantern
                steps:
                  - do: remind
                    text: 'Level 3, Uninhibited Rage: +1d10 strength on one wound attempt.'
      - if: tally research level = 4
        then:
          - do: lasting
            until: campaign
            triggers:
              - when: set_up
                if: carries Final Lantern
                steps:
                  - do: remind
                    text: 'Level 4, Legs Locked: the holder stands, and cannot be knocked down.'
      - if: tally research level = 5
        then:
          - do: lasting
            until: campaign
            triggers:
              - when: set_up
                if: carries Final Lantern
                steps:
                  - do: remind
                    text: >-
                      Level 5, Metabolic Surrender: +2 × 1d10 survival. In this round the holder ignores their
                      injuries, impairments, disorders and negative attributes, and dies as it ends.

  - name: Oxidation
    page_1_6: 149
    unconfirmed: One source of three gives the shield 2 hide in place of 1.
    steps:
      - {if: population < 4, then: [{do: say, text: It takes three other survivors.}, end]}
      - do: choose
        prompt: Choose a piece.
        optional: true
        needs:
          Oxidized Lantern Sword: owns Lantern Sword
          Oxidized Beacon Shield: owns Beacon Shield
          Oxidized Lantern Dagger: owns Lantern Dagger
          Oxidized Lantern Glaive: owns Lantern Glaive
          Oxidized Ring Whip: owns Ring Whip
          Oxidized Lantern Helm: owns Lantern Helm
        options:
          Oxidized Lantern Sword:
            - do: pay_resources
              cost:
                {Lantern Sword: 1, Leather: 3, bone: 3, organ: 3, Black Lichen: 1, Cocoon Membrane: 1, Lantern Tube: 1}
              then: [gain Oxidized Lantern Sword]
          Oxidized Beacon Shield:
            - do: pay_resources
              cost:
                {Beacon Shield: 1, Leather: 3, bone: 3, organ: 3, Black Lichen: 1, Cocoon Membrane: 1, Iron: 2, hide: 1}
              then: [gain Oxidized Beacon Shield]
          Oxidized Lantern Dagger:
            - do: pay_resources
              cost:
                {Lantern Dagger: 1, Leather: 3, bone: 3, organ: 3, Black Lichen: 1, Cocoon Membrane: 1, Iron: 1, hide: 4}
              then: [gain Oxidized Lantern Dagger]
          Oxidized Lantern Glaive:
            - do: pay_resources
              cost:
                {Lantern Glaive: 1, Leather: 3, bone: 7, organ: 3, Black Lichen: 1, Cocoon Membrane: 1, Iron: 1}
              then: [gain Oxidized Lantern Glaive]
          Oxidized Ring Whip:
            - do: pay_resources
              cost:
                {Ring Whip: 1, Leather: 3, bone: 3, organ: 7, Black Lichen: 1, Cocoon Membrane: 1, Iron: 1}
              then: [gain Oxidized Ring Whip]
          Oxidized Lantern Helm:
            - do: pay_resources
              cost:
                {Lantern Helm: 1, Leather: 3, bone: 7, organ: 3, Black Lichen: 1, Cocoon Membrane: 1, Iron: 1}
              then: [gain Oxidized Lantern Helm]

  - name: King's Curse
    page_1_6: 135
    unconfirmed: *old
    steps:
      - do: nominate
        unless_named: true
        or_end: true
        ruling: It falls on whoever dealt the killing blow.
      - {if: marked a Regal piece, then: [{do: say, text: Nobody gains more than one Regal piece in a year.}, end]}
      - {do: tick, what: a Regal piece, yearly: true}
      - {if: not has King's Curse, then: [gain King's Curse]}
      - do: hit_location
        needs:
          head: not carries Regal Helm
          arms: not carries Regal Gauntlet
          body: not carries Regal Plackart
          waist: not carries Regal Faulds
          legs: not carries Regal Greaves
        rows:
          head: [wear Regal Helm, random disorder]
          arms: [wear Regal Gauntlet, {if: settlement has Nightmare Training, then: [+1 strength]}]
          body:
            - wear Regal Plackart
            - gain King's Step
            - {who: every other returning survivor, steps: [3 event damage to brain]}
          waist: [wear Regal Faulds, suffer Destroyed Genitals]
          legs: [wear Regal Greaves]
      - if:
          - carries Regal Helm
          - carries Regal Gauntlet
          - carries Regal Plackart
          - carries Regal Faulds
          - carries Regal Greaves
        then: [die]

  - name: Legendary Lungs
    page_1_6: 141
    unconfirmed: *old
    steps:
      - *them
      - {do: roll, table: Legendary Lungs, riders: [{rows: 4-7, if: settlement has Drums, as_row: 8}]}
    tables:
      Legendary Lungs: {1-2: [], 3-7: [+3 survival], 8+: [gain Legendary Lungs, +3 survival]}

  - name: Zero Presence
    page_1_6: 185
    unconfirmed: *old
    steps:
      - *them
      - {do: roll, table: Zero Presence, riders: [{rows: 4-7, if: settlement has Forbidden Dance, as_row: 8}]}
    tables:
      Zero Presence:
        1-2: [gain Fear of the Dark, +3 insanity]
        3-7: [{if: understanding >= 3, then: [gain Rhythm Chaser]}]
        8+: [gain Zero Presence, +3 insanity]

  - name: Run Away
    page_1_6: 165
    unconfirmed: *old
    steps:
      - *them
      - {if: [on hunt, in showdown], then: [roll on From a showdown], otherwise: [roll on From a hunt]}
    tables:
      From a hunt:
        1: [die]
        2-3: [{do: pay, then: [&onward {do: roll, table: From a hunt, add: 1}], otherwise: [die]}]
        4-5: [{do: remind, text: 'You sit out the hunt’s events, and rejoin at the showdown. If nobody gets there, you die.'}]
        6-7: [suffer Broken Leg, {who: nominees, steps: [*onward]}]
        8-9: [{do: leave_party}, {do: change, what: insanity, by: -insanity}]
        10+: [{do: leave_party}]
      From a showdown:
        1: [die]
        2-3: [{do: remind, text: 'Leave the board. In the next monster turn, come back next to the monster, knocked down.'}]
        4-5: [{do: remind, text: 'Leave the board. In the next monster turn, come back at any board edge.'}]
        6-7: [+2 bleeding, {who: nominees, steps: [{do: roll, table: From a showdown, add: 1}]}]
        8-9: [&home {do: remind, text: Leave the board for good. You are home.}, {do: mark, box: skip_next_hunt}]
        10+: [*home]

  - name: Legendary Monsters
    page_1_6: 143
    steps: [{do: say, text: 'Choose a legendary monster as a level of its quarry. Its aftermath plays by itself.'}]

  - name: Nightmare Training
    steps: [*them, roll on Training]
    tables:
      Training:
        1: [{do: pay, otherwise: [die]}]
        2-7: [{do: pay, optional: true, then: [roll on Training]}]
        8-9: [+1 weapon proficiency]
        10+: [{do: choose, options: {Accuracy: [+1 accuracy], Strength: [+1 strength]}}]

version: 2
# The story events that a survivor's or the settlement's milestones bring.
events:
  - name: Age
    page_1_6: 107
    ranks: 4
    unconfirmed: The second, third and fourth tables are from an earlier printing, and two of their rows are in doubt.
    steps:
      - &them {do: nominate, unless_named: true}
      - {if: rank = 1, then: [{do: roll, table: Age 1, dice: 2}, {do: train}]}
      - {if: rank = 2, then: [{do: roll, table: Age 2, dice: 2}]}
      - {if: rank = 3, then: [{do: roll, table: Age 3, dice: 2}]}
      - {if: rank = 4, then: [{do: roll, table: Age 4, dice: 2}]}
    tables:
      Age 1: {2: [+1 evasion], 3-6: [+1 strength], 7-15: [random fighting art], 16-19: [+1 accuracy], 20+: [+1 luck]}
      Age 2:
        2: [+1 movement]
        3-6: [random fighting art]
        7-15: [+1 strength]
        16-19: [random fighting art]
        20+: [+1 speed]
      Age 3:
        2: [+1 speed]
        3-6: [+1 movement]
        7-15: [random fighting art]
        16-19: [{do: draw_card, kind: fighting_art, count: 2}]
        20+: [+3 strength]
      Age 4:
        2: [{do: draw_card, kind: fighting_art, count: 5}]
        3-6: [+1 evasion]
        7-15: [+1 luck]
        16-19: [+1 speed]
        20+:
          - do: choose
            options:
              Movement: [+1 movement]
              Accuracy: [+1 accuracy]
              Strength: [+1 strength]
              Evasion: [+1 evasion]
              Luck: [+1 luck]
              Speed: [+1 speed]

  - name: Bold
    page_1_6: 113
    unconfirmed: &old The rows are from an earlier printing. No source shows a change to them.
    steps:
      - *them
      - if: [on hunt, in showdown]
        then: [gain Stalwart, roll on In a showdown]
        otherwise:
          - if: on hunt
            then: [gain Prepared, roll on On a hunt]
            otherwise: [gain Matchmaker, roll on In the settlement]
    tables:
      In a showdown: {1-3: [+1 strength token], 4-7: [+3 survival, +3 insanity], 8-9: [+1 strength], 10+: [+1 speed]}
      On a hunt: {1-3: [+1 speed token], 4-7: [+1 understanding], 8-9: [+1 strength], 10+: [+1 movement]}
      In the settlement:
        1-3: [{do: lasting, triggers: [{when: rolled, if: rolling endeavor, steps: [reroll]}]}]
        4-7: [+1 endeavors]
        8-9: [+1 strength]
        10+: [+1 accuracy]

  - name: Insight
    page_1_6: 131
    unconfirmed: *old
    steps:
      - *them
      - if: [on hunt, in showdown]
        then: [gain Analyze, roll on In a showdown]
        otherwise:
          - if: on hunt
            then: [gain Explore, roll on On a hunt]
            otherwise: [gain Tinker, roll on In the settlement]
    tables:
      In a showdown:
        1-3:
          - do: lasting
            them: true
            until: return
            triggers: [{when: severe_injury, limit: showdown, steps: [{do: prevent}]}]
        4-7: [+3 survival, +3 insanity]
        8-9: [+1 accuracy]
        10+: [+1 movement]
      On a hunt:
        1-3:
          - do: lasting
            until: return
            triggers: [{when: rolled, if: on hunt, unless: rolling Harvester, steps: [reroll]}]
        4-7: [+3 survival, +3 insanity]
        8-9: [+1 accuracy]
        10+: [+1 evasion]
      In the settlement:
        1-3: [{do: lasting, modifiers: [{add: {innovation_draws: 1}}]}]
        4-7: [+1 endeavors]
        8-9: [+1 accuracy]
        10+: [+1 strength]

  - name: See the Truth
    page_1_6: 167
    unconfirmed: *old
    steps:
      - *them
      - {if: not blind, then: [suffer Blind]}
      - do: roll
        table: See the Truth
        riders:
          - {rows: 3-4, if: settlement has Graves, as_row: 1}
          - {rows: 7-8, if: settlement has Cannibalize, as_row: 9}
    tables:
      See the Truth:
        1-2: [gain Weak Spot, gain Sweet Battle]
        3-8: [gain Berserker, gain Bitter Frenzy]
        9+: [gain Sour Death]

  - name: White Secret
    page_1_6: 181
    unconfirmed: *old
    steps:
      - *them
      - suffer Lunacy
      - do: roll
        table: White Secret
        riders:
          - {rows: 3-4, if: settlement has Romantic, as_row: 1}
          - {rows: 7-8, if: settlement has Barbaric, as_row: 9}
    tables:
      White Secret:
        1-2: [+1 accuracy, +1 strength, gain Ageless]
        3-8: [gain Quixotic, gain Peerless]
        9+: [gain Leyline Walker]

  - name: 'Principle: Conviction'
    aliases: [core_conviction]
    page: 141
    page_1_6: 153
    steps:
      - {do: pick_card, kind: principle, category: Conviction}
      - {if: settlement has Barbaric, then: [schedule Hands of Heat in 1, roll on Barbaric]}
      - {if: settlement has Romantic, then: [schedule Bone Witch in 1, roll on Romantic]}
    tables:
      Barbaric:
        1-5:
          - &all {do: pay_resources, cost: {any: resources}, partly: true}
          - {if: result >= 10, then: [{do: later, when: depart, steps: [+1 speed, gain Honorable]}]}
        6+: [nominate, +4 courage, gain Thundercaller]
      Romantic:
        1-5: [*all, {if: result >= 10, then: [{do: later, when: depart, steps: [+1 luck, gain Prey]}]}]
        6+: [nominate, +4 understanding, gain Legendcaller]

  - name: 'Principle: Death'
    aliases: [core_death]
    page_1_6: 155
    steps:
      - {do: pick_card, kind: principle, category: Death}
      - {if: settlement has Cannibalize, then: [roll on Cannibalize]}
      - {if: settlement has Graves, then: [roll on Graves]}
    tables:
      Cannibalize:
        1-5: [gain Founding Stone, {do: later, when: depart, steps: [+3 insanity]}]
        6+: [nominate, +1 speed]
      Graves:
        1-5: [{do: later, when: depart, steps: [+1 survival, +1 understanding]}]
        6+: [nominate, +1 luck]

  - name: 'Principle: New Life'
    aliases: [core_new_life]
    page_1_6: 157
    unconfirmed: *old
    steps:
      - {do: pick_card, kind: principle, category: New Life}
      - {if: settlement has Survival of the Fittest, then: [roll on Survival of the Fittest]}
      - {if: settlement has Protect the Young, then: [roll on Protect the Young]}
    tables:
      Survival of the Fittest:
        1-5: [{who: the parents, steps: [+1 strength, +2 insanity, {do: mark, box: skip_next_hunt}]}]
        6+: [{who: the newborn, steps: [+2 courage, gain Tough, random disorder]}]
      Protect the Young:
        1-5: [{who: the parents, steps: [+2 survival, +1 evasion]}]
        6+: [{who: the newborn, steps: [+2 understanding, gain Strategist]}]

  - name: 'Principle: Society'
    aliases: [core_society]
    page_1_6: 159
    unconfirmed: *old
    steps:
      - {do: pick_card, kind: principle, category: Society}
      - if: settlement has Collective Toil
        then:
          - {do: nominate, role: exile}
          - exiled
          - schedule Bone Witch in 3
      - {if: settlement has Collective Toil, then: [roll on Collective Toil]}
      - {if: settlement has Accept Darkness, then: [roll on Accept Darkness]}
    tables:
      Collective Toil:
        1-5: [&four {do: nominate, least: 0, most: 4}, +5 survival]
        6+: [nominate, gain Secretive, {do: record, card: Secretive, note: permanent}, gain Timeless Eye]
      Accept Darkness:
        1-5: [*four, +10 insanity]
        6+:
          - if: any living female
            then:
              - {do: nominate, where: female}
              - &oracle
                who: nominees
                steps:
                  - gain Quixotic
                  - {do: record, card: Quixotic, note: permanent}
                  - gain Leader
                  - gain Orator of Death
            otherwise: [nominate, *oracle]

  - name: Hooded Knight
    page_1_6: 129
    unconfirmed: The rows are from an earlier printing. The rider for Records is known only from that printing.
    steps:
      - if: any living carries Twilight Sword
        then:
          - who: one living survivor
            where: carries Twilight Sword
            steps:
              - if: trains with Twilight Sword
                then: [{do: roll, table: With the sword, add: weapon_proficiency}]
                otherwise: [roll on With the sword]
        otherwise:
          - &again schedule Hooded Knight in 4
          - do: roll
            table: Without the sword
            riders: [{rows: 10+, if: settlement has Records, steps: [roll on With Records]}]
    tables:
      With the sword:
        1-3: [die]
        4-7: [suffer Gaping Chest Wound, *again]
        8-9:
          - &lesson {if: trains with Twilight Sword, then: [+1 weapon proficiency]}
          - {do: change, what: survival, by: -survival}
          - {do: lasting, them: true, modifiers: [{forbid: gain_survival}]}
          - *again
        10: [*lesson, *again]
        11+: [{if: trains with Twilight Sword, then: [+2 weapon proficiency]}, +1 insanity, +1 survival, *again]
      Without the sword:
        1-2: [{do: nominate, role: victim, least: 2, most: 2}, die]
        3-6:
          - {do: nominate, least: 0, most: 2}
          - who: nominees
            steps: [{do: pay_resources, cost: {any: 3}, then: [gain Mighty Strike]}]
        7+:
          - who: a random returning survivor
            highest: hunt_xp
            steps:
              - wear Twilight Sword
              - do: choose
                optional: true
                options: {Twilight Sword: [{do: train, weapon_type: Twilight Sword}]}
                prompt: Take it as your weapon type?
      With Records:
        1-3: [{do: into_deck, card: Records}]
        4+: [{do: reschedule, event: Watcher, years: 5}]

version: 2
# The story events that the timeline brings, and those that they schedule.
events:
  - name: First Story
    page_1_6: 123
    steps:
      - {do: roll, table: Skipping the fight}
      - draw 4 basic
      - draw 4 White Lion
      - {do: reschedule, event: White Lion, years: never}
      - {do: reschedule, event: First Day, years: never}
      - {do: go_home}
    tables:
      Skipping the fight:
        1-3:
          - {do: newcomers, count: 6 - population}
          - &stone {who: a random living survivor, where: carries Founding Stone, steps: [archive Founding Stone]}
          - *stone
        4-7: [{do: newcomers, count: 8 - population}, *stone]
        8+: [{do: newcomers, count: 10 - population}]

  - name: First Day
    kind: settlement_event
    in_deck: false
    unconfirmed: The rows are those of the skipped First Story. Only the top one has a source for this card.
    steps: [roll on Population]
    tables:
      Population: {1-3: [+6 population], 4-7: [+8 population], 8+: [+10 population]}

  - name: Returning Survivors
    page: 151
    page_1_6: 163
    steps:
      - nominate
      - +1 courage
      - +1 understanding
      - {do: mark, box: skip_next_hunt}
      - gain White Lion
      - gain Language
      - gain Lantern Hoard
      - if: lost settlements >= 2
        then: [gain Skull, {do: change_settlement, what: survival_limit, by: 1}]
      - if: lost settlements >= 3
        then:
          - {who: every living survivor, steps: [+1 accuracy]}
          - {do: lasting, until: campaign, triggers: [{when: joined, steps: [+1 accuracy]}]}
      - if: lost settlements >= 4
        then:
          - {do: schedule, event: Acid Storm, years: 3 - year}
          - {do: schedule, event: Acid Storm, years: 7 - year}
          - {do: schedule, event: Acid Storm, years: 13 - year}
          - {do: schedule, event: Acid Storm, years: 19 - year}

  - name: Endless Screams
    page: 115
    page_1_6: 121
    unconfirmed: &old The rows are from an earlier printing. No source shows a change to them.
    steps: [gain Screaming Antelope, nominate, +1 courage, roll on Endless Screams]
    tables:
      Endless Screams:
        1-2: [-1 courage, suffer Shattered Jaw]
        3-6: [+1 understanding, {who: every returning survivor, steps: [+1 insanity]}]
        7+: [gain Orator of Death, {who: every returning survivor, steps: [+2 insanity]}]

  - name: Hands of Heat
    page: 117
    page_1_6: 125
    steps:
      - if: settlement has Lantern Oven
        then: [&half {do: pay_resources, cost: {any: resources / 2}, partly: true}, nominate, roll on With the oven]
        otherwise: [nominate, +1 courage, gain Lantern Oven, roll on Without the oven]
    tables:
      Without the oven:
        1-3: [exiled, schedule Bone Witch in 3]
        4-6: [+1 strength, gain Red Fist]
        7+: [gain Red Fist, *half, roll on With the oven]
      With the oven:
        1-3: [{do: later, when: depart, steps: [+10 survival]}, schedule Hands of Heat in 1d10]
        4-7: [+1 speed]
        8-9: [+1 strength]
        10+: [suffer Blind, +1 luck]

  - name: Armored Strangers
    page: 103
    page_1_6: 109
    unconfirmed: *old
    steps:
      - gain King's Man
      - if: population <= 7
        then: [gain Guidepost, schedule Armored Strangers in 4, roll on A small settlement]
        otherwise: [roll on A large settlement]
    tables:
      A small settlement:
        1-3: [{who: a random returning survivor, steps: [random disorder]}]
        4-7: [draw 3 basic]
        8+: [draw 6 basic, {do: later, when: depart, steps: [+1 survival]}]
      A large settlement:
        1-4:
          - do: choose
            options:
              Submit: [{do: nominate, role: victim, least: 5, most: 5}, die]
              Resist: &resist [{do: special_showdown, monster: King's Man}]
        5-7:
          - do: choose
            options: {Submit: [{who: every living survivor, highest: courage, steps: [die]}], Resist: *resist}
        8-9: [{do: choose, options: {Submit: [{do: into_deck}], Resist: *resist}}]
        10+: [{do: nominate, role: victim}, die, gain Guidepost]

  - name: Phoenix Feather
    page: 139
    page_1_6: 151
    unconfirmed: *old
    steps:
      - gain Phoenix
      - nominate
      - +1 courage
      - do: roll
        table: Phoenix Feather
        riders: [{rows: 4-5, if: settlement has Survival of the Fittest, steps: [+1 evasion, gain Honorable]}]
    tables:
      Phoenix Feather:
        1: [die]
        2-5: [+1 understanding, gain Tail Feathers]
        6+: [gain Crazed, gain Hoarder, +1 courage, {who: every returning survivor, steps: [+2 insanity]}]

  - name: Regal Visit
    page: 149
    page_1_6: 161
    unconfirmed: *old
    steps:
      - gain The Hand
      - {if: not coming The Hand, then: [{do: schedule, event: The Hand, rank: 1, years: 2}]}
      - do: roll
        table: Regal Visit
        riders:
          - {rows: 2-3, if: settlement has Accept Darkness, steps: [+2 population]}
          - rows: 5-7
            if: settlement has Guidepost
            steps: [{do: pick_card, kind: innovation, category: weapon mastery}]
          - rows: 9-10
            if: settlement has Survival of the Fittest
            steps: [{do: lasting, modifiers: [{forbid: endeavor}]}, {who: every living survivor, steps: [+1 strength]}]
    tables:
      Regal Visit:
        1-3:
          - do: choose
            options:
              Submit:
                - {do: nominate, role: victim, least: 4, most: 4}
                - die
                - {if: settlement has Lantern Oven, then: [{do: into_deck, card: Lantern Oven}]}
              Resist: &defy [{do: special_showdown, monster: The Hand}]
        4-7:
          - do: choose
            options:
              Submit: [{do: pay_resources, cost: {any: resources}, partly: true}, {do: nominate, role: victim}, die]
              Resist: *defy
        8+:
          - do: choose
            options: {Submit: [{who: every living survivor, highest: hunt_xp, steps: [die]}], Resist: *defy}

  - name: Watched
    page: 175
    page_1_6: 187
    unconfirmed: *old
    steps:
      - do: lasting
        until: campaign
        endeavors:
          - name: Face the Watcher this year
            endeavors: 0
            requires: coming Watcher
            steps: [{do: reschedule, event: Watcher, years: now}]
      - {if: settlement has Barbaric, then: [gain Ultimate Weapon, nominate, roll on Barbaric]}
      - {if: settlement has Romantic, then: [gain Final Fighting Art, nominate, roll on Romantic]}
    tables:
      Barbaric: {1-5: [schedule Hands of Heat in 4], 6+: [+10 insanity, +1 strength, gain Quixotic]}
      Romantic: {1-5: [lost, schedule Bone Witch in 4], 6+: [+10 insanity, +1 strength, gain Immortal]}

  - name: Bone Witch
    page_1_6: 115
    unconfirmed: The rows are from edition 1.3, and are known to have changed since.
    steps:
      - {who: every non-deaf returning survivor, steps: [+3 insanity]}
      - do: lasting
        endeavors: [{name: Visit the Bone Witch, steps: [spender, play Bone Witch Visit]}]
      - if: edition 1.3
        then:
          - who: every insane returning survivor
            steps: &must [{if: endeavors >= 1, then: [-1 endeavors, play Bone Witch Visit]}]
        otherwise: [{who: every returning survivor, highest: insanity, steps: *must}]

  - name: Bone Witch Visit
    page_1_6: 115
    unconfirmed: The rows are from edition 1.3, and are known to have changed since.
    steps:
      - {do: nominate, unless_named: true}
      - do: roll
        table: Bone Witch
        from_1_3: true
        counts_as: endeavor
        riders:
          - rows: 9
            if: [settlement has Guidepost, edition 1.3]
            steps: &guidepost
              - lose Guidepost
              - do: spend
                what: bone
                optional: true
                then: [{do: nominate, least: 4, most: 4}, gain Monster Claw Style]
          - {rows: 10+, if: settlement has Guidepost, steps: *guidepost}
    tables:
      Bone Witch:
        1: [gain Bone Witch - Wounds, schedule Bone Witch in 3]
        2-4:
          - {if: has Bone Witch - Scarred Eyes, then: [die], otherwise: [gain Bone Witch - Scarred Eyes]}
          - schedule Bone Witch in 3
        5-7:
          - {do: remember, name: price, value: 1d5}
          - do: pay_resources
            cost: {bone: remembered price}
            optional: true
            then: [gain Extra Sense, +3 survival]
        8+: [+2 insanity, +1 understanding, gain Homing Instinct]

  - name: Blackout
    page_1_6: 191
    steps:
      - lose Ultimate Weapon
      - lose Final Fighting Art
      - gain Destiny
      - lose Lantern Hoard
      - gain Exhausted Lantern Hoard
      - gain Final Lantern
      - gain 3 Survivor's Lantern
      - trigger Lantern Research

  - name: Game Over
    page_1_6: 123
    steps:
      - do: remind
        text: >-
          On your next settlement’s sheet, count one more lost settlement than this one has. The app gives the bonuses
          with Returning Survivors. In the First Story, add a Survivor Corpse; from the third on, the lion also has a
          +1 damage token and a −1 movement token.

version: 2
# What all levels of a monster share. The levels in monsters.yaml play these.
events:
  - name: White Lion Victory
    page_1_6: 179
    steps:
      - gain Catarium
      - if: [★ >= 3, settlement has Saga]
        then:
          - +2 endeavors
          - if: tally White Lion sagas = 0
            then:
              - tally White Lion sagas
              - {do: nominate, role: killer, among: victors, unless_named: true}
              - +1 accuracy
              - +1 strength

  - name: White Lion Defeat
    page_1_6: 179
    steps:
      - {do: die, cause: White Lion}
      - {do: chance, needs: 6, then: [{do: own_gear, gear: jewelry, anywhere: true}]}

  - name: Screaming Antelope Victory
    page_1_6: 177
    steps:
      - {who: non-deaf nominees, where: insanity >= 20, steps: [lost]}
      - {if: [edition 1.5, ★ >= 2, settlement has Pottery], then: [gain Barber Surgeon]}
      - {if: edition 1.6, then: [gain Stone Circle]}
      - {if: [edition 1.6, ★ >= 3, settlement has Pottery], then: [{who: a random survivor, steps: [gain Astute]}]}

  - name: Phoenix Victory
    page_1_6: 175
    unconfirmed: Sources give level 3 either 1 or 2 hunt XP. The app gives 1.
    steps:
      - gain Plumery
      - if: [★ >= 3, settlement has Face Painting]
        then:
          - do: chance
            needs: 5
            then: [gain Timeless Eye, {do: lose_card, cards: Blind, how_many: all}]
      - {do: nominate, role: age token holder, among: victors, least: 0, most: 4}
      - +1 understanding

  - name: Phoenix Defeat
    page_1_6: 175
    steps:
      - {do: die, cause: Phoenix}
      - do: chance
        needs: 6
        then:
          - who: a random dead survivor
            steps:
              - {do: revive}
              - {do: change, what: courage, by: -courage}
              - {do: change, what: understanding, by: -understanding}
              - {do: new_lifetime}
              - {do: new_name}

  - name: Butcher Victory
    page_1_6: 169
    unconfirmed: &old The table is from an earlier printing. No source shows a change to it.
    steps:
      - {who: the trained, where: trains with Axe, steps: [{do: change, what: weapon_proficiency, by: ★ - 1}]}
      - do: choose
        prompt: Any victor may change to this weapon type now, losing their earlier levels.
        optional: true
        options:
          Axe:
            - {do: nominate, among: victors, where: not trains with Axe, least: 0, most: 4}
            - {do: train, weapon_type: Axe}
            - +★ weapon proficiency
      - {do: roll, table: Rewards, add: ★}
      - if: [★ >= 3, tally Forsaker Masks from the Butcher = 0]
        then:
          - if: settlement has Memento Mori
            then: &mask [tally Forsaker Masks from the Butcher, nominate, gain Forsaker Mask]
            otherwise: [{do: chance, needs: 4, then: *mask}]
    tables:
      Rewards:
        1-3: []
        4-6: [gain 1d5 Broken Lantern]
        7-9: [gain Butcher Cleaver, gain Broken Lantern]
        10-12:
          - gain Butcher Cleaver
          - gain 1d5 Broken Lantern
          - {do: nominate, where: has Dismembered Arm or has Dismembered Leg, least: 0}
          - {do: lose_card, cards: [Dismembered Arm, Dismembered Leg]}
        13+: [gain Forsaker Mask]

  - name: King's Man Victory
    page_1_6: 173
    unconfirmed: *old
    steps:
      - {who: the trained, where: trains with Spear, steps: [{do: change, what: weapon_proficiency, by: ★ - 1}]}
      - do: choose
        prompt: Any victor may change to this weapon type now, losing their earlier levels.
        optional: true
        options:
          Spear:
            - {do: nominate, among: victors, where: not trains with Spear, least: 0, most: 4}
            - {do: train, weapon_type: Spear}
            - +★ weapon proficiency
      - {do: trigger, event: King's Curse, about: killer}
      - {do: roll, table: Rewards, add: ★}
      - if: [★ >= 3, settlement has Nightmare Training]
        then:
          - who: nominees
            steps:
              - if: edition 1.3
                then: [{do: chance, needs: 8, then: [gain King's Step]}]
                otherwise: [{do: chance, needs: 3, then: [gain King's Step]}]
    tables:
      Rewards: {1-4: [], 5-8: [random fighting art], 9+: [gain Steel Sword, draw 1 basic]}

  - name: The Hand Victory
    page_1_6: 171
    unconfirmed: *old
    steps:
      - {who: the trained, where: trains with Fist & Tooth, steps: [{do: change, what: weapon_proficiency, by: ★ - 1}]}
      - do: choose
        prompt: Any victor may change to this weapon type now, losing their earlier levels.
        optional: true
        options:
          Fist & Tooth:
            - {do: nominate, among: victors, where: not trains with Fist & Tooth, least: 0, most: 4}
            - {do: train, weapon_type: Fist & Tooth}
            - +★ weapon proficiency
      - roll on Rewards
      - if: [★ >= 3, settlement has Sword Mastery]
        then:
          - who: nominees
            steps:
              - if: edition 1.3
                then: [{do: chance, needs: 6, then: [gain Swordsman's Promise]}]
                otherwise: [{do: chance, needs: 3, then: [gain Swordsman's Promise]}]
    tables:
      Rewards:
        1-4: [gain Broken Lantern, gain Skull, &victim {do: nominate, role: victim}, die]
        5-8: [{who: a random survivor, steps: [{do: suffer, location: head}]}, gain Broken Lantern]
        9+: [gain Leather, gain Skull, draw 5 basic, *victim, die]

  - name: The Hand Defeat
    page_1_6: 171
    steps:
      - {do: die, cause: The Hand}
      - if: not settlement has Guidepost
        then: [{who: every living survivor, where: retired, steps: [{do: die, cause: The Hand}]}]

version: 2
# The story events that happen only in a showdown. The engine plays them when a card calls for them.
events:
  - name: Crush and Devour
    page_1_6: 119
    ranks: 2  # for the survivor who is swallowed, and for all who come out again
    steps:
      - do: in_showdown
        steps:
          - if: rank = 1
            then:
              - do: roll_rows
                rows:
                  1-2: [die, heal 1, monster +1 speed]
                  3-4: [suffer Dismembered Leg, heal 1]
                  5-6: [suffer Dismembered Arm, heal 1]
                  7+:
                    - do: roll_rows
                      rows:
                        1-3: [★ damage to the brain]
                        4-7: [1 damage to every location]
                        8+:
                          - wound
                          - loot Second Heart
                          - 1 damage to the arms
                          - {do: call_event, name: Crush and Devour, rank: 2}
            otherwise:
              - do: each
                who: survivor off the board
                steps:
                  - place adjacent
                  - do: roll_rows
                    rows:
                      1-3: [knock down, 1 damage to the brain]
                      4-7: [knock down, +1 insanity]
                      8-9: [+1 understanding]
                      10+: [loot Large Flat Tooth, wound]

  - name: Hammer and Nail
    page_1_6: 195
    steps:
      - do: in_showdown
        steps:
          - do: roll_rows
            rows:
              1-4: [knock down, suffer Dismembered Leg, archive Thunder Maul]
              5-8: [suffer Broken Arm, &cancelled {do: say, text: The monster’s Blacken is cancelled.}]
              9+:
                - {do: repeat, times: 4, steps: [suffer Frenzy]}
                - {do: lose_armor}
                - gain Immortal
                - *cancelled

  - name: King's Step
    page_1_6: 137
    steps:
      - do: in_showdown
        steps:
          - end the attack
          - do: roll_rows
            add: tempo counters
            rows:
              1: [★ damage to the brain]
              2-3: [+1 tempo counter, {do: suffer, location: legs}]
              4-5: [+1 tempo counter, {do: pay, optional: true, otherwise: [{do: suffer, location: body}]}]
              6-7: [+1 tempo counter, knock down]
              8-9: [+1 tempo counter, 1 damage to the legs]
              10+: [{do: gain, card: King's Step, kind: fighting_art}]
            riders: [{rows: 9, if: settlement has Forbidden Dance, steps: [+2 tempo counters, knockback 3]}]

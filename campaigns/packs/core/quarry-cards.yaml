version: 2
# The quarries' own hunt cards. Each begins with the event revealer as its nominee.
events:
  - name: Aromatic Breeze
    kind: hunt_event
    quarry: White Lion
    steps: [{do: travel, piece: quarry, way: closer, if_met: [monster ambushes, end]}, trigger Hunt Event]

  - name: Lion in Heat
    kind: hunt_event
    quarry: White Lion
    steps: [{who: every survivor, steps: [1 event damage to brain]}]

  - name: Lion's Sculpture
    kind: hunt_event
    quarry: White Lion
    steps: [{who: every survivor, steps: [+1 understanding, +1 insanity]}, trigger Hunt Event]

  - name: Marked Territory
    kind: hunt_event
    quarry: White Lion
    steps: [{if: anyone understanding >= 3, then: [gain Ammonia]}, trigger Hunt Event]

  - name: Prowling Lion
    kind: hunt_event
    quarry: White Lion
    steps: [quarry 1 further, {do: later, when: set_up, once: true, steps: [{do: put_in_play, card: Ground Fighting}]}]

  - name: Scratching Grounds
    kind: hunt_event
    quarry: White Lion
    unconfirmed: The rows are from an earlier printing.
    steps:
      - {do: nominate, among: party, least: 0, most: null}
      - {if: nominees = 0, then: [trigger Hunt Event]}
      - who: nominees
        steps:
          - +1 courage
          - do: roll_rows
            counts_as: investigate
            rows: {1-3: [1 event damage to arms], 4-8: [], 9+: [gain Lion Claw]}

  - name: Sea of Golden Grass
    kind: hunt_event
    quarry: White Lion
    unconfirmed: The rows are from an earlier printing.
    steps:
      - may: Enter the grass
        then:
          - {who: every survivor, steps: [+1 courage]}
          - do: roll_rows
            rows:
              1-3: [monster ambushes, showdown now]
              4-7: [trigger Hunt Event]
              8+:
                - do: choose
                  prompt: Move the quarry 1 space.
                  options: {Closer: [quarry 1 closer], Further: [quarry 1 further]}
        otherwise: [trigger Hunt Event, trigger Hunt Event]

  - name: White Lion Cub
    kind: hunt_event
    quarry: White Lion
    unconfirmed: The rows are from an earlier printing.
    steps:
      - may: Slay it
        then:
          - {do: draw_resources, deck: basic, count: party}
          - do: roll_rows
            rows:
              1-3:
                - {do: later, when: set_up, once: true, steps: [{do: put_in_play, card: Enraged}]}
                - {if: edition 1.6, then: [showdown now]}
              4-7: [showdown now]
              8+: []
        otherwise: [trigger Hunt Event]

  - name: Carpet of Ticks
    kind: hunt_event
    quarry: Screaming Antelope
    unconfirmed: The rows are from an earlier printing.
    steps:
      - who: every survivor
        steps:
          - do: chance
            needs: 6
            add: hunt_xp
            otherwise: [{do: change, what: survival, by: -survival}, {do: chance, needs: 8, then: [-1 strength]}]

  - name: Dead Antelope
    kind: hunt_event
    quarry: Screaming Antelope
    unconfirmed: The rows are from an earlier printing.
    steps:
      - may: Search it
        then:
          - draw 1 vermin
          - draw 2 Screaming Antelope
          - do: chance
            needs: 7
            then:
              - {do: showdown_now, monster: White Lion, level: ★ + 1}
              - {do: later, when: set_up, once: true, steps: [{do: remind, text: Add the terrain Dead Monster.}]}
        otherwise: [trigger Hunt Event]

  - name: Devoured Grounds
    kind: hunt_event
    quarry: Screaming Antelope
    steps:
      - if: anyone understanding >= 3
        then: [{may: Pass over the next space, then: [{do: travel, piece: party, way: skip}]}]
        otherwise: [trigger Hunt Event]

  - name: Grazing Field
    kind: hunt_event
    quarry: Screaming Antelope
    steps:
      - {who: every survivor, steps: [{do: mend}]}
      - {if: anyone carries sickle, then: [gain Fresh Acanthus]}
      - trigger Hunt Event

  - {name: Migration, kind: hunt_event, quarry: Screaming Antelope, steps: [quarry 3 further]}

  - {name: Skittish, kind: hunt_event, quarry: Screaming Antelope, steps: [quarry 1 further, trigger Hunt Event]}

  - name: Stampede
    kind: hunt_event
    quarry: Screaming Antelope
    unconfirmed: The rows are from an earlier printing.
    steps:
      - may: Brave the stampede
        then:
          - {who: every survivor, steps: [+1 courage]}
          - do: roll_rows
            rows:
              1: [{who: every survivor, steps: [2 event damage to every]}]
              2-7: [{who: every survivor, steps: [2 event damage to brain]}]
              8+: [showdown now]
        otherwise: [quarry 1 further]

  - name: Teething
    kind: hunt_event
    quarry: Screaming Antelope
    unconfirmed: The rows are from an earlier printing. Edition 1.6 makes the tooth rarer.
    steps:
      - {do: nominate, among: party, least: 0, most: null}
      - {if: nominees = 0, then: [trigger Hunt Event]}
      - who: nominees
        steps: [{do: roll_rows, rows: {1: [1 event damage to arms], 2-6: [], 7+: [gain Large Flat Tooth]}}]

  - name: Vomit Pile
    kind: hunt_event
    quarry: Screaming Antelope
    unconfirmed: The rows are from an earlier printing.
    steps:
      - {do: nominate, among: party, least: 0, most: null}
      - {if: nominees = 0, then: [trigger Hunt Event]}
      - who: nominees
        steps:
          - +1 courage
          - do: roll_rows
            rows: {1-4: [archive consumable], 5-8: [+1 survival], 9+: [+1 understanding, draw 1 Screaming Antelope]}

  - name: Bird-Brained
    kind: hunt_event
    quarry: Phoenix
    unconfirmed: The rows are from an earlier printing.
    steps:
      - do: roll_rows
        rows:
          1: [{do: travel, piece: quarry, way: back, spaces: 2, if_met: [monster ambushes]}]
          2: [{do: travel, piece: quarry, way: forward, spaces: 2, if_met: [monster ambushes]}]
          3: [{do: travel, piece: quarry, way: back, spaces: 2, if_met: [monster ambushes]}]
          4: [{do: travel, piece: quarry, way: forward, spaces: 2, if_met: [monster ambushes]}]
          5: [{do: travel, piece: quarry, way: back, spaces: 2, if_met: [monster ambushes]}]
          6: [{do: travel, piece: quarry, way: forward, spaces: 2, if_met: [monster ambushes]}]
          7: [{do: travel, piece: quarry, way: back, spaces: 2, if_met: [monster ambushes]}]
          8: [{do: travel, piece: quarry, way: forward, spaces: 2, if_met: [monster ambushes]}]
          9: [{do: travel, piece: quarry, way: back, spaces: 2, if_met: [monster ambushes]}]
          10: [{do: travel, piece: quarry, way: forward, spaces: 2, if_met: [monster ambushes]}]

  - name: Fateful Feather
    kind: hunt_event
    quarry: Phoenix
    steps:
      - {who: every survivor, where: carries Hours Ring, steps: [{do: pay, survival: 2, optional: true, then: [end]}]}
      - do: contest
        break_ties: true
        steps:
          - {do: change, what: hunt_xp, by: -hunt_xp}
          - {do: new_lifetime, only_age: true}
          - {do: change, what: weapon_proficiency, by: -weapon_proficiency}
          - remove all disorders
          - remove all fighting arts
          - gain Tail Feathers

  - name: Fertile Field
    kind: hunt_event
    quarry: Phoenix
    steps:
      - {who: every survivor, steps: [3 event damage to brain, +1 understanding]}
      - {if: anyone carries sickle, then: [gain Fresh Acanthus]}
      - {if: anyone carries Scavenger Kit, then: [gain Muculent Droppings]}
      - trigger Hunt Event

  - name: Filth from the Sky
    kind: hunt_event
    quarry: Phoenix
    unconfirmed: The rows are from an earlier printing.
    steps:
      - do: contest
        steps:
          - do: roll_rows
            rows:
              1: [{do: strip_armor, location: random}]
              2-4: [2 event damage to random]
              5-7:
                - gain Muculent Droppings
                - {do: later, when: arrival, them: true, steps: [{do: status, status: priority}]}
              8+: [{do: lose_card, cards: [Dismembered Arm, Dismembered Leg]}]

  - name: Glimpse
    kind: hunt_event
    quarry: Phoenix
    unconfirmed: The rows are from an earlier printing.
    steps:
      - do: roll_rows
        rows:
          1-5: [{who: every survivor, steps: [+2 insanity]}, {do: repeat, times: 3, steps: [trigger Hunt Event]}]
          6+: [{who: every survivor, steps: [2 event damage to brain, +1 hunt XP]}]

  - name: Recurring Nightmare
    kind: hunt_event
    quarry: Phoenix
    steps: [{do: travel, piece: party, way: darkness, if_met: [monster ambushes]}]

  - name: Time Flows Backwards
    kind: hunt_event
    quarry: Phoenix
    steps:
      - {who: every survivor, steps: [-★ hunt XP]}
      - if: anyone hunt_xp = 0
        then: [{who: every survivor, where: hunt_xp = 0, steps: [die]}]
        otherwise: [trigger Hunt Event]

  - name: Unmake
    kind: hunt_event
    quarry: Phoenix
    unconfirmed: The rows are from an earlier printing.
    steps:
      - who: every survivor
        steps:
          - do: own_gear
            then:
              - do: roll_rows
                rows:
                  1-5: [{do: archive_picked, for_resources: true}]
                  6+:
                    - if: with other
                      then: [{do: archive_picked}]
                      otherwise:
                        - {if: with weapon, then: [+2 strength tokens]}
                        - if: with armor
                          then:
                            - {if: with head armor, then: [{do: armor, location: head, by: 2}]}
                            - {if: with arms armor, then: [{do: armor, location: arms, by: 2}]}
                            - {if: with body armor, then: [{do: armor, location: body, by: 2}]}
                            - {if: with waist armor, then: [{do: armor, location: waist, by: 2}]}
                            - {if: with legs armor, then: [{do: armor, location: legs, by: 2}]}

  - name: Wind Tunnel
    kind: hunt_event
    quarry: Phoenix
    unconfirmed: The rows are from an earlier printing.
    steps:
      - {who: every survivor, steps: [{do: remember, name: party’s strength, value: strength, add: true}]}
      - {do: chance, needs: 10, add: remembered party’s strength, otherwise: [party 2 back]}

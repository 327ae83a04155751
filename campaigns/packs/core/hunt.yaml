version: 2
# What lies on the hunt track.
events:
  - name: Hunt Event
    kind: hunt_event
    steps:
      - who: every survivor
        where: [has Legendcaller, not marked Legendcaller, past darkness]
        steps:
          - may: Take hunt event 53
            then: [tick Legendcaller, {who: the revealer, steps: [{do: hunt_event, number: 53}]}, end]
      - who: every survivor
        where: [has Thundercaller, not marked Thundercaller, past darkness]
        steps:
          - may: Take hunt event 100
            then: [tick Thundercaller, {who: the revealer, steps: [{do: hunt_event, number: 100}]}, end]
      - {do: hunt_event}

  - {name: Monster Hunt Event, kind: hunt_event, steps: [{do: monster_hunt_event}]}

  - name: Starvation
    steps:
      - if: can starve
        then:
          - {do: remember, name: loss, value: 1d5}
          - {do: pay_resources, cost: {any: remembered loss}, partly: true}

  - name: Overwhelming Darkness
    page_1_6: 147
    unconfirmed: &changed The rows are from edition 1.3, and are known to have changed since.
    steps:
      # Everyone rolls at once, so no result can move another survivor to another path.
      - {who: every insane survivor, role: insane}
      - {who: every non-insane survivor, role: sane}
      - who: the sane
        steps:
          - if: courage >= 3
            then: [&brave {do: roll, table: Brave, from_1_3: true}]
            otherwise:
              - if: [settlement has Song of the Brave, not deaf]
                then:
                  - {do: choose, options: {Brave: [*brave], Doomed: [&doomed {do: roll, table: Doomed, from_1_3: true}]}}
                otherwise: [*doomed]
      - who: the insane
        steps:
          - if: [courage >= 3, not edition 1.3]
            then:
              - &either
                do: choose
                options: {Insane: [&insane {do: roll, table: Insane, from_1_3: true}], Brave: [*brave]}
            otherwise: [{if: [settlement has Song of the Brave, not deaf], then: [*either], otherwise: [*insane]}]
    tables:
      Insane:
        1-3: [&all {do: pay, survival: survival, otherwise: [die]}]
        4: [{who: every non-deaf survivor, steps: [1 event damage to brain]}]
        5-6: [{who: every other survivor, steps: [1 event damage to random]}]
        7: [random disorder]
        8-9: [{do: change, what: insanity, by: -insanity}]
        10+: [suffer Frenzy]
      Doomed:
        1: [*all]
        2-3: [-3 luck tokens]
        4-6: [{do: repeat, times: 3, steps: [★ event damage to random]}]
        7: [-1 evasion token]
        8+: [+1 insanity, +1 courage]
      Brave:
        1: [*all]
        2-3: [-1 speed token]
        4-7: [-1 accuracy token]
        8-9: [+1 strength token, -1 evasion token]
        10+: [+1 survival, +1 evasion token]

  - name: Herb Gathering
    page_1_6: 127
    unconfirmed: *changed
    steps:
      - {if: not edition 1.3, then: [&fed {who: every survivor, steps: [+1 survival]}]}
      - who: every survivor
        steps: [{do: roll_many, then: [{do: remember, name: score, value: result, add: true}]}]
      - {do: roll, table: The harvest, dice: 0, add: remembered score, plus: {past darkness: 10}, from_1_3: true}
    tables:
      The harvest:
        0-11: [trigger Hunt Event]
        12-44: [gain Fresh Acanthus, &fed-in-1-3 {if: edition 1.3, then: [*fed]}]
        45-74: [gain Fresh Acanthus, *fed-in-1-3, {if: settlement has Cooking, then: [draw 1 vermin]}]
        75+:
          - {do: nominate, role: gatherer, among: party, where: carries sickle, least: 0, most: 4}
          - &each {who: nominees, steps: [&swamp {do: roll, table: With a sickle, from_1_3: true}]}
      With a sickle:
        1: [die]
        2-3:
          - do: pay
            then: [{if: courage >= 3, then: [{do: choose, optional: true, options: {Roll again: [*swamp]}}]}]
            otherwise: [die]
        4-5:
          - {do: roll, table: With a sickle, add: 1, from_1_3: true}
          - do: nominate
            role: follower
            among: party
            besides: gatherer
            least: 0
            most: 4
            ruling: Only those who have not yet rolled on this table may follow.
          - *each
        6-7: [remove all disorders, gain Apathetic]
        8: [+1 understanding, gain Fresh Acanthus]
        9: [{if: can consume, then: [{if: insane, then: [+1 speed], otherwise: [+1 survival]}]}]
        10+:
          - if: can consume
            then:
              - if: marked Herb Gathering
                then: [die]
                otherwise: [tick Herb Gathering, {do: roll, table: After consuming, from_1_3: true}]
      After consuming:
        1: [die]
        2-4: [permanent red affinity]
        5-7: [permanent green affinity]
        8+: [permanent blue affinity]

  - name: Mineral Gathering
    page_1_6: 145
    unconfirmed: *changed
    steps: [{who: every survivor, where: carries pickaxe, steps: [{do: roll, table: With a pickaxe, from_1_3: true}]}]
    tables:
      With a pickaxe:
        1-3: [archive tool]
        4-5: [gain Broken Lantern, {who: every survivor, steps: [2 event damage to random]}]
        6-7: [gain Iron, {do: own_gear, gear: pickaxe, then: [{if: with frail, then: [{do: archive_picked}]}]}]
        8+:
          - gain Broken Lantern
          - if: [past darkness, remembered number of descents = 0]
            then:
              - {do: remember, name: number of descents, value: 1, add: true}
              - who: every survivor
                steps:
                  - if: edition 1.3
                    then: [{do: roll, table: Second table, plus: {carries pickaxe: 1}}]
                    otherwise: [{do: roll, table: Second table, plus: {carries sickle: 2}, from_1_3: true}]
      Second table:
        1-3: [{do: travel, piece: quarry, way: closer, if_met: [monster ambushes]}]
        4-7: [-2 survival, +2 insanity, {if: deaf, then: [die]}]
        8+:
          - do: choose
            needs: {Go deeper: [survival >= 2, can spend_survival]}
            options:
              Iron: [gain Iron]
              Go deeper:
                - -2 survival
                - if: edition 1.3
                  then: [roll on Third table]
                  otherwise: [{do: roll, table: Third table, plus: {carries whip: 2}, from_1_3: true}]
      Third table:
        1-2: [{do: stow, gear: armor}, {do: armor, by: 2}, gain Crystal Skin]
        3-4: [-3 survival, +3 insanity]
        5-6: [gain Iron]
        7+:
          - do: choose
            needs: {Go deeper: [survival >= 4, can spend_survival]}
            options:
              Iron: [gain 2 Iron]
              Go deeper:
                - +3 insanity
                - -4 survival
                - if: edition 1.3
                  then: [roll on Fourth table]
                  otherwise: [{do: roll, table: Fourth table, plus: {carries Almanac: 2}, from_1_3: true}]
      Fourth table:
        1-4:
          - if: insane
            then: [die]
            otherwise: [{do: change, what: survival, by: -survival}, +6 insanity, random disorder]
        5-9: [gain 4 Iron, gain 3 Broken Lantern]
        10+: [{do: pick_card, kind: gear, category: Blacksmith, keyword: armor}]

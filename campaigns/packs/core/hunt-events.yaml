version: 2
# The d100 table. Each begins with the event revealer as its nominee.
events:
  - name: Broken Lanterns
    kind: hunt_event
    number: 1
    steps:
      - may: Investigate
        then:
          - +1 courage
          - do: roll_rows
            counts_as: investigate
            rows:
              1-5: [★ event damage to legs]
              6-8: [gain Broken Lantern]
              9+:
                - {who: every survivor, steps: [{do: change, what: insanity, by: -insanity}]}
                - {do: gain, card: Broken Lantern, count: party}
        otherwise: [trigger Hunt Event]

  - name: Corpse
    kind: hunt_event
    number: 2
    steps:
      - {who: every survivor, steps: [-★ survival]}
      - {if: settlement has Cannibalize, then: [draw 1 basic]}
      - {if: settlement has Graves, then: [+1 courage, +1 understanding]}
      - {if: settlement has Memento Mori, then: [random fighting art]}

  - name: Cancer Pigeons
    kind: hunt_event
    number: 3
    steps:
      - do: contest
        plus: {noisy: -2}
        steps:
          - do: roll_rows
            plus: {anyone carries whip: 4}
            rows:
              1-3: [gain Dead Inside]
              4-6: [{do: pay, otherwise: [gain Dead Inside]}]
              7-8: []
              9+: [draw 1 basic]

  - name: Famine
    kind: hunt_event
    number: 4
    steps:
      - may: Brave the famine
        then:
          - {who: every survivor, steps: [+1 courage, {do: remember, name: amount of food, value: consumable gear, add: true}]}
          - do: how_many
            most: 9
            prompt: How many consumable resources has the party found on this hunt?
            steps: [{do: remember, name: amount of food, value: 1, add: true}]
          - do: roll_rows
            add: 2 * remembered amount of food
            rows:
              1-8: [{who: every survivor, steps: [-1 speed token]}]
              9-14: []
              15+: [{who: every survivor, steps: [+1 survival]}]
        otherwise: [trigger Hunt Event]

  - name: Flesh Fields
    kind: hunt_event
    number: 5
    steps:
      - {who: every survivor, steps: [-1 survival]}
      - do: roll_rows
        plus: {anyone carries sickle: 4}
        rows:
          1: [{do: roll_rows, rows: {1-5: [suffer Dismembered Arm], 6+: [suffer Dismembered Leg]}}]
          2-3: [{who: every insane survivor, steps: [★ event damage to random]}]
          4-7: []
          8-9: [gain Monster Hide]
          10+: [{do: gain, card: Monster Hide, count: party}]

  - name: Faceless Statue
    kind: hunt_event
    number: 6
    steps:
      - {who: every survivor, steps: [+1 survival]}
      - {if: settlement has Sculpture, then: [{who: every survivor, steps: [+1d10 survival, +1 understanding]}]}
      - if: not everyone insane
        then:
          - may: Rest
            then:
              - {who: every survivor, steps: [{do: mend, then: [{if: result > 5, then: [random disorder]}]}]}
              - quarry 1 further

  - name: Hungry Ground
    kind: hunt_event
    number: 7
    steps:
      - do: roll_rows
        plus: {another carries whip: 4}
        rows:
          1: [{if: survival = 0, then: [die], otherwise: [{do: change, what: survival, by: -survival}]}]
          2-5: [2 event damage to legs]
          6-9: []
          10+: [gain Broken Lantern]

  - name: Wailing Smoke
    kind: hunt_event
    number: 8
    steps:
      - {if: everyone deaf, then: [end]}
      - if: [anyone noisy, settlement has Drums]
        then: [{who: every survivor, steps: [+2 insanity, +2 survival]}]
        otherwise:
          - do: contest
            where: not deaf
            steps:
              - do: roll_rows
                plus: {anyone noisy: 2}
                rows: {1-3: [random disorder], 4-6: [★ event damage to brain], 7-9: [], 10+: [+2 insanity]}

  - name: Golden Light
    kind: hunt_event
    number: 9
    steps:
      - if: blind
        then: [+3 insanity, trigger Hunt Event]
        otherwise:
          - +1 courage
          - do: roll_rows
            counts_as: investigate
            rows: {1-3: [random disorder], 4-8: [★ event damage to random], 9+: [+1 survival]}

  - name: Harvester
    kind: hunt_event
    number: 10
    steps:
      - {do: say, text: This event cannot be rerolled or avoided.}
      - who: every survivor
        steps: [{if: carries noisy, then: [die], otherwise: [random disorder, {do: pay, otherwise: [die]}]}]

  - name: Monster Droppings
    kind: hunt_event
    number: 11
    steps:
      - do: choose
        needs: {Consume: can consume}
        options:
          Investigate:
            - +1 understanding
            - do: roll_rows
              counts_as: investigate
              rows:
                1-3: [-1 survival, trigger Hunt Event]
                4-6: [+1 survival]
                7+:
                  - may: Pass over the next space
                    then: [{do: travel, piece: party, way: skip, if_met: [survivors ambush]}]
          Consume:
            - +1 courage
            - do: roll_rows
              rows:
                1-3:
                  - -1 evasion
                  - if: has Quixotic
                    then: [+10 insanity, gain Immortal, {do: record, card: Quixotic, note: permanent}]
                4-6: []
                7+: [+1 speed token, +1 strength token]

  - name: Destiny-Bound
    kind: hunt_event
    number: 12
    steps:
      - +1 courage
      - {may: Pass over the next space, then: [{do: travel, piece: party, way: skip, if_met: [survivors ambush]}]}

  - name: Overload
    kind: hunt_event
    number: 13
    steps:
      - -1d10 survival
      - random disorder
      - if: settlement has Accept Darkness
        then:
          - do: roll_rows
            rows:
              1-5:
                - {do: repeat, times: 3 - disorders, steps: [random disorder]}
                - {do: change, what: survival, by: -survival}
              6+: [+1 understanding, gain Rageholic]
      - if: settlement has Collective Toil
        then:
          - do: roll_rows
            rows:
              1-5: [+1 courage, +1d10 survival]
              6+: [{do: later, when: return, once: true, steps: [+2 endeavors]}]

  - name: Chance Encounter
    kind: hunt_event
    number: 14
    steps:
      - if: tally Chance Encounter > 0 or everyone insane
        then: [trigger Hunt Event]
        otherwise:
          - {who: every survivor, steps: [+1 courage, +1 understanding]}
          - if: settlement has Hovel
            then:
              - {who: every survivor, steps: [{do: mend, location: every}]}
              - {who: a random survivor, steps: [+1 accuracy token]}
      - tally Chance Encounter

  - name: Man-trap
    kind: hunt_event
    number: 15
    steps:
      - do: roll_rows
        rows:
          1-2: [suffer Dismembered Leg]
          3-6: [{do: strip_armor, location: legs}, 1 event damage to legs]
          7-9: [1 event damage to legs]
          10+: [draw 1 basic]

  - name: Night Terrors
    kind: hunt_event
    number: 16
    unconfirmed: Only one source says that saviors and holders of Extra Sense do not roll.
    steps:
      - who: every survivor
        steps:
          - if: savior or has Extra Sense
            then: [+4 hunt XP, draw 1 basic]
            otherwise:
              - {do: remember, name: roll, value: 1d10}
              - {if: remembered roll > insanity, then: [+1 understanding], otherwise: [random disorder]}

  - name: Face-to-Face
    kind: hunt_event
    number: 17
    steps:
      - +1 courage
      - do: roll_rows
        counts_as: investigate
        rows:
          1:
            - {do: remember, name: price, value: 1d5}
            - do: pay
              survival: remembered price
              optional: true
              otherwise: [{do: change, what: understanding, by: -understanding}]
          2-7: [{if: survival > insanity, then: [★ event damage to brain]}]
          8+: [+1 survival, +1 understanding]

  - name: Dead Weed
    kind: hunt_event
    number: 18
    steps:
      - do: roll_rows
        plus: {anyone carries sickle: 4}
        rows: {1-7: [], 8+: [{who: every survivor, steps: [{do: lose_card, kinds: injury, keyword: permanent}]}]}

  - name: Exhalation of Darkness
    kind: hunt_event
    number: 19
    steps:
      - if: not anyone has Leader
        then:
          - do: contest
            steps:
              - do: roll_rows
                rows:
                  1-2: [give up one gear]
                  3-5: [1 event damage to brain, 1 event damage to random]
                  6-8: [1 event damage to head]
                  9+: [draw 1 basic]

  - name: Dry Lands
    kind: hunt_event
    number: 20
    steps:
      - who: every survivor
        steps: [{if: carries fur or carries heavy, then: [-1d5 survival], otherwise: [-1 survival]}]
      - {if: anyone carries pickaxe, then: [gain Iron]}

  - name: Drawings
    kind: hunt_event
    number: 21
    steps:
      - if: settlement has Pictograph
        then:
          - {do: nominate, among: party, least: 0, most: null}
          - {who: nominees, steps: [{do: roll, table: Drawings, add: 4}]}
        otherwise:
          - {do: nominate, among: party, least: 0, most: null, where: understanding >= 3}
          - {who: nominees, steps: [roll on Drawings]}
    tables: {Drawings: {1-3: [★ event damage to brain], 4-7: [+1 insanity], 8+: [+2 survival, random fighting art]}}

  - name: Acid Rain
    kind: hunt_event
    number: 22
    steps:
      - {who: every survivor, steps: [★ event damage to every]}
      - {if: settlement has Sculpture, then: [{who: every survivor, steps: [+★ survival]}]}
      - {do: chance, needs: 6, then: [schedule Acid Storm in 1]}

  - name: Clean Water
    kind: hunt_event
    number: 23
    steps:
      - {who: every survivor, where: can consume, steps: [+1 survival, +1 courage]}
      - {do: nominate, among: party, least: 0, most: null, where: can consume}
      - who: nominees
        steps:
          - do: roll_rows
            rows:
              1-2: [random disorder]
              3-5: []
              6-8: [{do: choose, options: {Understanding: [+1 understanding], Lose a disorder: [remove one disorder]}}]
              9+: [{do: change, what: insanity, by: -insanity}, remove all disorders]

  - name: Food from the Mouths of Others
    kind: hunt_event
    number: 24
    steps:
      - +1 courage
      - do: roll_rows
        counts_as: investigate
        rows:
          1-2: [★ event damage to brain, ★ event damage to arms]
          3-5: []
          6-8: [gain Founding Stone]
          9+: [draw 1 basic, +2 insanity]

  - name: Titans in the Dark
    kind: hunt_event
    number: 25
    steps:
      - {who: every non-deaf survivor, steps: [★ event damage to brain]}
      - do: contest
        plus: {noisy: -2}
        steps:
          - do: roll_rows
            rows:
              1:
                - if: settlement has Survival of the Fittest
                  then: [suffer Broken Arm, suffer Broken Leg]
                  otherwise: [die]
              2-4: [{do: repeat, times: 1d5, steps: [1 event damage to random]}]
              5-6: [★ event damage to random]
              7-9: []
              10+: [+1 movement]

  - name: Pit
    kind: hunt_event
    number: 26
    steps:
      - {if: another carries whip, then: [end]}
      - if: has Tumble
        then: [+1 speed token]
        otherwise:
          - do: roll_rows
            rows:
              1: [suffer Broken Leg, suffer Broken Leg]
              2-3: [suffer Broken Leg]
              4-6: [2 event damage to random, archive fragile]
              7-9: [1 event damage to random]
              10+: []

  - name: Man-Stealers
    kind: hunt_event
    number: 27
    steps:
      - who: a random male survivor
        steps:
          - if: has Unconscious Fighter
            then: [draw 1 vermin]
            otherwise: [{do: roll_rows, rows: {1-5: [suffer Destroyed Genitals], 6+: [1 event damage to waist]}}]

  - name: Trollbird
    kind: hunt_event
    number: 28
    steps:
      - who: every survivor
        together: true
        steps:
          - if: anyone insane
            then: [{do: own_gear, gear: consumable, then: [{do: archive_picked}, end]}]
            otherwise: [{do: own_gear, gear: consumable, optional: true, then: [{do: archive_picked}, end]}]
      - do: roll_rows
        plus: {anyone has Coprolalia: 3}
        rows:
          1-5: [{who: every survivor, steps: [+1 understanding]}, monster ambushes]
          6+: [{who: every survivor, steps: [+1 insanity]}, survivors ambush]

  - name: Dark Blacksmith
    kind: hunt_event
    number: 29
    steps:
      - who: every survivor
        where: courage >= 3
        steps:
          - do: own_gear
            optional: true
            then:
              - do: roll_rows
                plus: {has Honorable: 3}
                rows:
                  1-2: [{do: archive_picked}]
                  3-6: [1d10 event damage to brain]
                  7-8: [{do: archive_picked}, wear Steel Shield]
                  9+: [{do: archive_picked}, wear Steel Sword]

  - name: Rotten Faces
    kind: hunt_event
    number: 30
    steps: [{who: every survivor, steps: [roll on Rotten Faces]}]
    tables:
      Rotten Faces:
        1: [{if: carries legs armor, then: [{do: pay, survival: 3, optional: true, otherwise: [archive legs armor]}]}]
        2-5: [{do: pay, optional: true, otherwise: [roll on Rotten Faces]}]
        6-9: []
        10+: [draw 1 basic]

  - name: Strange Path
    kind: hunt_event
    number: 31
    steps:
      - if: insane
        then: [+1 understanding, {do: roll, table: Strange Path, add: understanding}]
        otherwise:
          - may: Follow the path
            then: [+1 understanding, {do: roll, table: Strange Path, add: understanding}]
            otherwise: [trigger Hunt Event]
    tables:
      Strange Path:
        1: [{who: a random survivor, steps: [2 event damage to every]}]
        2-4: [{who: a random survivor, steps: [-1d10 survival]}]
        5-7:
          - {who: every survivor, steps: [1 event damage to brain]}
          - {do: roll, table: Strange Path, add: understanding + 2}
        8-9: [{do: draw_resources, deck: basic, count: party}]
        10+:
          - {who: every survivor, where: has Honorable, steps: [{may: Lose Honorable, then: [lose Honorable]}]}
          - {if: anyone has Honorable, then: [monster ambushes], otherwise: [survivors ambush]}
          - showdown now

  - name: Sudden Madness
    kind: hunt_event
    number: 32
    steps:
      - {do: remember, name: roll, value: 1d10}
      - {if: remembered roll <= insanity, then: [{who: every other survivor, steps: [1 event damage to random]}]}
      - {if: has Crazed, then: [+10 insanity, +2 understanding]}

  - name: It Whispers Your Name
    kind: hunt_event
    number: 33
    steps:
      - {if: not named, then: [end]}
      - if: insane
        then: [{who: every other survivor, steps: [1 event damage to brain]}]
        otherwise: [+1 understanding]
      - {who: every survivor, where: has Marrow Hunger, steps: [+1 strength]}
      - {if: anyone has Marrow Hunger, then: [schedule Murder in 1]}

  - name: Crippling Misery
    kind: hunt_event
    number: 34
    steps:
      - if: anyone has Anxiety
        then:
          - who: every survivor
            where: has Anxiety
            steps:
              - suffer Broken Leg
              - +1 understanding
              - {if: has Binge Eating, then: [{do: remind, text: 'Draw 1 vermin, and consume it.'}]}
        otherwise:
          - do: contest
            steps:
              - suffer Broken Leg
              - +1 understanding
              - {if: has Binge Eating, then: [{do: remind, text: 'Draw 1 vermin, and consume it.'}]}

  - name: Broken Lantern Oven
    kind: hunt_event
    number: 35
    steps:
      - do: roll_rows
        add: understanding
        rows:
          1-4: []
          5+: [{if: settlement has Lantern Oven, then: [gain Broken Lantern], otherwise: [gain Lantern Oven]}]
      - if: settlement has Song of the Brave
        then:
          - {do: nominate, among: party, least: 0}
          - who: nominees
            steps:
              - +1 courage
              - do: roll_rows
                counts_as: investigate
                rows:
                  1-5: [gain Apathetic]
                  6+: [{do: repeat, times: 2, steps: [{do: pick_card, kind: resource, category: vermin}]}]

  - name: On the Trail
    kind: hunt_event
    number: 36
    steps: [{do: travel, piece: party, way: skip, if_met: [{if: not anyone noisy, then: [survivors ambush]}]}]

  - {name: Lost, kind: hunt_event, number: 37, steps: [party 2 back]}

  - name: Gregalope
    kind: hunt_event
    number: 38
    steps:
      - if: anyone has Strategist
        then:
          - may: Fight it
            then:
              - {do: showdown_now, monster: Screaming Antelope, level: 2}
              - do: later
                when: set_up
                once: true
                steps:
                  - {do: add_terrain, name: Giant Stone Face}
                  - do: remind
                    text: The monster has the trait Berserker, and the Giant Stone Face stands next to it.
              - {do: later, when: aftermath, once: true, steps: [draw 3 Screaming Antelope]}
              - end
      - do: roll_rows
        add: movement
        rows:
          1-6: [party 1 further]
          7-14: []
          15-16:
            - &guided
              do: lasting
              until: return
              triggers: [{when: rolled, if: rolling hunt event, unless: rolling Harvester, steps: [reroll]}]
          17+: [+1 movement]

  - name: Heavy Mist
    kind: hunt_event
    number: 39
    steps:
      - do: roll_rows
        rows:
          1: [trigger Hunt Event]
          2: [{if: distance = 1, then: [monster ambushes]}]
          3: [trigger Hunt Event]
          4: [{if: distance = 1, then: [monster ambushes]}]
          5: [trigger Hunt Event]
          6: [{if: distance = 1, then: [monster ambushes]}]
          7: [trigger Hunt Event]
          8: [{if: distance = 1, then: [monster ambushes]}]
          9: [trigger Hunt Event]
          10: [{if: distance = 1, then: [monster ambushes]}]

  - name: Dream
    kind: hunt_event
    number: 40
    steps:
      - {if: courage >= 3 or anyone savior, then: [+1 evasion token], otherwise: [1 event damage to brain]}
      - {if: anyone carries Twilight Sword, then: [schedule Murder in 1d5]}

  - name: Nightmare
    kind: hunt_event
    number: 41
    steps:
      - +1d10 insanity
      - -1 evasion token
      - {if: any living savior, then: [+1d5 survival]}
      - if: not owns Twilight Sword
        then:
          - wear Twilight Sword
          - {may: Take it as weapon type, then: [{do: train, weapon_type: Twilight Sword}, +1 weapon proficiency]}

  - name: Surgeon
    kind: hunt_event
    number: 42
    steps:
      - {do: nominate, among: party, least: 0, where: courage >= 3}
      - {do: lose_card, kinds: [impairment, injury]}
      - random disorder

  - name: Fresh Kill
    kind: hunt_event
    number: 43
    steps:
      - do: contest
        role: finder
        pick: highest
        dice: 2
        add: hunt_xp
        break_ties: true
        steps: [draw 1 basic, draw 1 vermin]

  - name: Opportunists
    kind: hunt_event
    number: 44
    steps:
      - may: Attack the wounded monster
        then:
          - showdown now
          - {do: later, when: set_up, once: true, steps: [{do: wound, amount: 5}]}
          - {do: lasting, until: return, modifiers: [{forbid: full_rewards}]}

  - name: Jagged Valley
    kind: hunt_event
    number: 45
    steps:
      - {who: every survivor, steps: [1 event damage to body]}
      - {if: not anyone carries Bandages, then: [{who: every survivor, steps: [+2 bleeding]}]}
      - {do: nominate, among: party, least: 0, where: carries pickaxe}
      - who: nominees
        steps:
          - do: roll_rows
            counts_as: investigate
            rows:
              1: [{who: every survivor, steps: [{do: pay, otherwise: [die]}]}]
              2-5: [gain Hissing Cockroach, trigger Hunt Event]
              6+: [gain Iron, gain Hissing Cockroach, trigger Hunt Event]

  - name: River
    kind: hunt_event
    number: 46
    steps:
      - {who: every non-insane survivor, steps: [1 event damage to brain]}
      - who: every survivor
        steps:
          - do: roll_rows
            counts_as: investigate
            rows:
              1-2: [suffer Broken Rib]
              3-5: [1 event damage to random]
              6-8:
                - draw 1 basic
                - {if: [carries heavy, survival > 1], then: [{do: change, what: survival, by: 1 - survival}]}
              9+: [{do: remember, name: number of successes, value: 1, add: true}]
      - {if: remembered number of successes = 0, then: [trigger Hunt Event]}

  - name: Banquet Trees
    kind: hunt_event
    number: 47
    steps:
      - {if: anyone carries sickle, then: [end]}
      - who: every survivor
        where: can consume
        steps:
          - if: insane or has Binge Eating
            then: [roll on Banquet Trees]
            otherwise: [{do: pay, optional: true, otherwise: [roll on Banquet Trees]}]
    tables:
      Banquet Trees:
        1-5: [{if: survival = 0, then: [2 event damage to random], otherwise: [-1 survival, roll on Banquet Trees]}]
        6+: []

  - name: Death Wager
    kind: hunt_event
    number: 48
    steps:
      - {do: say, text: 'Until this event ends, a player other than the revealer who speaks loses their survivor.'}
      - {who: every survivor, steps: [roll on Death Wager]}
    tables: {Death Wager: {1: [die], 2-9: [{may: Roll again, then: [roll on Death Wager]}], 10+: [+1 luck]}}

  - name: Pus Fields
    kind: hunt_event
    number: 49
    steps:
      - may: Cross the fields
        then:
          - who: every survivor
            steps:
              - do: chance
                needs: 8
                add: evasion
                otherwise:
                  - 2 event damage to random
                  - {do: lasting, them: true, until: return, modifiers: [{is: stinky}]}
        otherwise: [trigger Hunt Event]

  - name: Gibbet
    kind: hunt_event
    number: 50
    steps:
      - may: Open it
        then:
          - do: roll_rows
            rows:
              1: [{who: every survivor, steps: [2 event damage to brain]}]
              2-7:
                - {do: remind, text: Each survivor loses 1 random resource of those that they have found on this hunt.}
              8+: [{do: later, when: return, once: true, steps: [+1 population]}]
        otherwise: [{who: every survivor, steps: [1 event damage to brain]}]

  - name: Refugees
    kind: hunt_event
    number: 51
    steps:
      - if: [settlement has Symposium, settlement has Language]
        then:
          - do: choose
            optional: true
            options:
              Give a resource:
                - do: spend
                  what: any
                  optional: true
                  then:
                    - {do: later, when: set_up, once: true, steps: [{do: peek, deck: ai, amount: 5}]}
                    - {if: anyone has Leader, then: [+1 population]}
              Give gear:
                - who: every survivor
                  together: true
                  steps:
                    - do: own_gear
                      then:
                        - {do: archive_picked}
                        - {do: later, when: set_up, once: true, steps: [{do: peek, deck: ai, amount: 5}]}
                        - {if: anyone has Leader, then: [+1 population]}

  - name: Madflies
    kind: hunt_event
    number: 52
    steps:
      - who: every survivor
        steps:
          - do: roll_rows
            rows:
              1-2: [-1 evasion token]
              3-7: [+1 insanity]
              8+: [suffer Frenzy, {if: has Rageholic or has Berserker, then: [suffer Frenzy]}]

  - name: Mask Salesman
    kind: hunt_event
    number: 53
    steps:
      - {do: draw_card, kind: gear, category: Mask Maker}
      - do: roll_rows
        rows:
          1-3: [give up one gear, {do: change, what: survival, by: -survival}]
          4-7: [give up one gear]
          8+: [{do: new_name}, +1 survival]

  - name: Bone Storm
    kind: hunt_event
    number: 54
    steps:
      - may: Brave the storm
        then:
          - who: every survivor
            steps: [+1 courage, {do: repeat, times: 3, steps: [1 event damage to random]}, archive fragile]
        otherwise: [trigger Hunt Event, trigger Hunt Event]

  - name: Mudslide
    kind: hunt_event
    number: 55
    steps: [{who: every survivor, where: not carries whip, steps: [roll on Mudslide]}]
    tables:
      Mudslide:
        1-2: [2 event damage to random, archive fragile, archive soluble, roll on Mudslide]
        3-7: [2 event damage to body, archive fragile, archive soluble]
        8-9: []
        10+: [+1 insanity]

  - name: Dead Monster
    kind: hunt_event
    number: 56
    steps:
      - if: anyone understanding >= 3
        then: [{if: not anyone has Squeamish, then: [survivors ambush]}]
        otherwise:
          - {who: every survivor, steps: [-1 survival]}
          - who: every survivor
            together: true
            steps: [{do: lasting, them: true, until: return, modifiers: [{forbid: consume}]}]

  - name: Gorm's Laughter
    kind: hunt_event
    number: 57
    steps: [{do: lay, event: Echo of the Gorm's Laughter, spaces: each space before the quarry}]

  - name: Scent on the Wind
    kind: hunt_event
    number: 58
    steps:
      - do: roll_rows
        rows:
          1-5: [{do: travel, piece: quarry, way: closer, if_met: [monster ambushes]}]
          6+:
            - {may: Pass over the next space, then: [{do: travel, piece: party, way: skip, if_met: [survivors ambush]}]}

  - name: Signs of Battle
    kind: hunt_event
    number: 59
    steps:
      - may: Investigate
        then:
          - +1 courage
          - do: roll_rows
            counts_as: investigate
            rows:
              1-2:
                - monster ambushes
                - showdown now
                - do: later
                  when: set_up
                  them: true
                  steps: [{do: remind, text: You are set up in front of the monster.}]
              3-7:
                - {who: every survivor, steps: [1 event damage to brain]}
                - {if: settlement has Graves, then: [{who: every survivor, steps: [+1 survival]}]}
                - {if: settlement has Cannibalize, then: [draw 1 basic]}
              8+: [draw 1 basic]
        otherwise: [trigger Hunt Event]

  - name: Wildfire
    kind: hunt_event
    number: 60
    steps: [{do: lay, event: Hunt Event, spaces: the next 2 spaces, replaces: true}]

  - name: Frozen Lightning
    kind: hunt_event
    number: 61
    steps: [{do: contest, steps: [{do: repeat, times: 2, steps: [1d5 event damage to random]}, archive fragile]}]

  - name: Space Between the Rocks
    kind: hunt_event
    number: 62
    steps:
      - if: anyone carries pickaxe
        then: [gain Iron]
        otherwise:
          - {do: contest, steps: [random disorder, {do: remember, name: number of stragglers, value: 1, add: true}]}
          - {if: remembered number of stragglers >= party, then: [{who: every survivor, steps: [die]}]}

  - name: Feet
    kind: hunt_event
    number: 63
    steps:
      - if: everyone insane
        then:
          - if: settlement has Survival of the Fittest
            then: [{who: every survivor, steps: [{do: change, what: insanity, by: -insanity}, suffer Shattered Jaw]}]
            otherwise: [{who: every survivor, steps: [die]}]
        otherwise:
          - {who: every insane survivor, steps: [trigger Hunt Event]}
          - {if: anyone insane, then: [{do: say, text: 'If one of these rolls is 63, undo it and roll again.'}]}

  - name: Stone Fountain
    kind: hunt_event
    number: 64
    steps:
      - {do: nominate, among: party, least: 0, most: null, where: can consume}
      - {if: nominees = 0, then: [trigger Hunt Event]}
      - who: nominees
        steps:
          - +1 courage
          - do: roll_rows
            rows:
              1-4: [★ event damage to brain, {if: has Hemophobia, then: [★ event damage to body]}]
              5-8: []
              9+: [+1 survival]

  - name: Statue
    kind: hunt_event
    number: 65
    steps:
      - if: anyone understanding >= 5
        then:
          - may: Approach it
            then: &statue
              - do: contest
                break_ties: true
                steps:
                  - if: settlement has Memento Mori
                    then:
                      - die
                      - do: by_hand
                        text: >-
                          One of the settlement’s dead takes the straggler’s place and gear, in a new lifetime, with no
                          severe injuries, 2 hunt XP, +1d10 survival, +1d10 insanity and, if you wish, proficiency 3 in
                          a random weapon type
                    otherwise:
                      - do: newcomers
                        sex: M
                        steps:
                          - {do: join_party}
                          - {do: take_gear, role: straggler}
                          - +2 hunt XP without Age
                          - random disorder
                          - random disorder
                          - {do: train, at_random: true}
                          - +3 weapon proficiency
                          - +1d10 survival
                          - +1d10 insanity
                      - die
        otherwise: *statue

  - name: Forbidden Word
    kind: hunt_event
    number: 66
    steps:
      - who: every non-deaf survivor
        steps: [+1 understanding, {if: insane, then: [random disorder]}, 1 event damage to brain]

  - name: Saliva Pools
    kind: hunt_event
    number: 67
    steps:
      - if: anyone carries sickle
        then: [{who: every survivor, steps: [+1 understanding]}]
        otherwise:
          - who: every survivor
            steps:
              - {do: remember, name: roll, value: 1d10}
              - {if: remembered roll >= survival, then: [1 event damage to body, +1 understanding]}
      - if: anyone understanding >= 3
        then:
          - who: every survivor
            steps: [{do: own_gear, optional: true, then: [{do: archive_picked, for_resources: true}]}]

  - name: A Familiar Face
    kind: hunt_event
    number: 68
    steps:
      - if: deaths = 0
        then: [trigger Hunt Event]
        otherwise: [{do: contest, steps: [{do: change, what: insanity, by: -insanity}, +1 understanding]}]

  - name: Time Lapse
    kind: hunt_event
    number: 69
    unconfirmed: The book prints both of the first two rows for a 3. The app takes the first.
    steps:
      - {if: fought Phoenix, then: [{who: every survivor, steps: [+1 understanding]}]}
      - do: roll_rows
        ruling: With an Hours Ring, tap the result of your choice.
        rows:
          1-3: [{who: every survivor, where: hunt_xp < 10, steps: [+3 hunt XP without Age]}]
          4-9:
            - who: every survivor
              steps: [{do: new_name}, +1 survival, +1 hunt XP, random disorder, {do: tick, what: Reroll, clear: true}]
          10+: [showdown now]

  - name: Tomb of Excellence
    kind: hunt_event
    number: 70
    steps:
      - do: roll_rows
        counts_as: investigate
        rows:
          1: [{who: every survivor, steps: [-1 survival]}]
          2-5: []
          6-9: [{who: every survivor, steps: [+1 courage]}]
          10+:
            - {who: every survivor, steps: [+1 understanding]}
            - if: settlement has Pictograph
              then:
                - do: later
                  when: set_up
                  once: true
                  steps: [{do: remind, text: You may put the trap at the bottom of the hit location deck.}]

  - name: Found Relic
    kind: hunt_event
    number: 71
    steps:
      - do: roll_rows
        counts_as: investigate
        plus: {settlement has Records: 6}
        rows:
          1-2: [gain Secretive, -1 movement token]
          3-4: []
          5-9: [+1 insanity]
          10+:
            - if: anyone carries Final Lantern
              then: [{who: every survivor, steps: [1 event damage to brain]}]
              otherwise:
                - do: later
                  when: return
                  once: true
                  steps: [{do: draw_card, kind: innovation, count: 3, exactly: true}]

  - name: Something to Pass the Time
    kind: hunt_event
    number: 72
    steps:
      - if: settlement has Symposium
        then:
          - do: roll_rows
            plus: {settlement has Song of the Brave: 4}
            rows:
              1-2: [monster ambushes, showdown now]
              3-7: [-1 courage]
              8-9: [{who: every survivor, steps: [+1 courage]}]
              10+:
                - who: every survivor
                  steps:
                    - do: chance
                      needs: 6
                      then: [{do: choose, options: {Survival: [+1 survival], Lose a disorder: [remove one disorder]}}]
        otherwise: [trigger Hunt Event]

  - name: Golden Ember
    kind: hunt_event
    number: 73
    steps:
      - {if: anyone carries Final Lantern, then: [end]}
      - may: Follow it
        then:
          - {who: every survivor, steps: [+1 courage]}
          - do: roll_rows
            rows:
              1-5: [{who: every survivor, steps: [1 event damage to head, 1 event damage to body, random disorder]}]
              6+:
                - may: Go on
                  then:
                    - {who: every survivor, steps: [1d10 event damage to brain, random disorder]}
                    - {do: nominate, among: party}
                    - do: roll_rows
                      counts_as: investigate
                      rows:
                        1:
                          - if: has Shattered Jaw
                            then: [suffer Dismembered Arm]
                            otherwise:
                              - if: settlement has Survival of the Fittest
                                then: [suffer Shattered Jaw]
                                otherwise: [die]
                        2-4: [gain Broken Lantern]
                        5-8: [{do: later, when: return, once: true, steps: [+2 endeavors]}]
                        9+:
                          - if: [not owns Twilight Sword, not anyone has Honorable]
                            then:
                              - {do: nominate, among: party, least: 0}
                              - who: nominees
                                steps:
                                  - wear Twilight Sword
                                  - {if: not coming Hooded Knight, then: [schedule Hooded Knight in 2]}
        otherwise: [trigger Hunt Event]

  - name: Antler-Gouged
    kind: hunt_event
    number: 74
    steps:
      - who: every survivor
        steps: [{do: roll_rows, rows: {1-2: [suffer Torn Muscle], 3-8: [], 9+: [gain Founding Stone]}}]

  - {name: Oops!, kind: hunt_event, number: 75, steps: [give up one gear]}

  - name: Dream the Way
    kind: hunt_event
    number: 76
    steps:
      - do: contest
        role: dreamer
        pick: matching
        ruling: With a savior in the party, each taps the number of their choice.
        steps: [+1 insanity]
      - if: result = 10
        then:
          - do: lasting
            until: return
            them: true
            triggers: [{when: rolled, if: on hunt, unless: rolling Harvester, steps: [reroll]}]

  - name: Sinkhole
    kind: hunt_event
    number: 77
    steps:
      - do: contest
        steps:
          - do: roll_rows
            plus: {another carries whip: 4}
            rows:
              1: [{do: archive_gear}]
              2-4: [give up one gear]
              5-9: []
              10+: [+1 population, {who: every survivor, steps: [1 event damage to brain]}]

  - name: Dead Great Game Hunter
    kind: hunt_event
    number: 78
    steps:
      - may: Investigate
        then:
          - +1 courage
          - do: roll_rows
            counts_as: investigate
            plus: {anyone carries whip: 4}
            rows:
              1: [suffer Dismembered Arm]
              2-4: [-1 accuracy token]
              5-9:
                - {if: settlement has Cannibalize, then: [draw 1 basic]}
                - {if: settlement has Graves, then: [+1 understanding]}
              10+: [gain Frenzy Drink]
        otherwise: [trigger Hunt Event]

  - name: Dying Small Prospector
    kind: hunt_event
    number: 79
    steps:
      - if: tally Portcullis Key > 0
        then: [trigger Hunt Event]
        otherwise: [tally Portcullis Key, {if: settlement has Graves, then: [+1 understanding]}]

  - name: Lovelorn Rock
    kind: hunt_event
    number: 80
    steps: [{do: contest, break_ties: true, steps: [{do: gain, card: Lovelorn Rock, kind: impairment}]}]

  - {name: Field of Arms, kind: hunt_event, number: 81, steps: [{if: anyone carries sickle, then: [gain Monster Hide]}]}

  - name: Consuming Grass
    kind: hunt_event
    number: 82
    steps:
      - do: contest
        steps:
          - do: roll_rows
            plus: {anyone carries whip: 4}
            rows:
              1: &grass
                - do: later
                  when: set_up
                  them: true
                  steps: [{do: remind, text: You are never a threat in this showdown.}]
                - {do: later, when: aftermath, them: true, steps: [{do: die, cause: Consuming Grass}]}
              2-9: [{do: own_gear, optional: true, otherwise: *grass}]
              10+: []

  - name: Flesh Monolith
    kind: hunt_event
    number: 83
    steps:
      - +1 courage
      - do: roll_rows
        counts_as: investigate
        rows:
          1: &monolith
            - if: settlement has Survival of the Fittest
              then: [suffer Dismembered Arm, +1 strength, {who: every other survivor, steps: [+3 insanity, +1 courage]}]
              otherwise:
                - die
                - {who: every other survivor, steps: [3 event damage to brain, gain Post-Traumatic Stress]}
          2-4: [{do: pay, otherwise: *monolith}]
          5-9: [{who: every survivor, steps: [★ event damage to brain]}]
          10+:
            - if: settlement has Graves
              then:
                - do: later
                  when: return
                  once: true
                  steps:
                    - do: newcomers
                      count: 3
                      steps:
                        - &rest {do: mark, box: skip_next_hunt}
                        - {do: later, when: stay_home, them: true, steps: [*rest]}
              otherwise: [gain 2 Monster Organ]

  - name: Scribe's Book
    kind: hunt_event
    number: 84
    steps:
      - if: settlement has Pictograph
        then:
          - who: every survivor
            where: courage >= 3
            steps:
              - if: insane
                then: &write
                  - {do: remember, name: number of readers, value: 1, add: true}
                  - do: roll_rows
                    add: understanding
                    rows:
                      1-4: [{do: archive_gear}, die]
                      5-8: []
                      9-10: [{do: mend, location: every}, +2 survival]
                      11-14:
                        - do: choose
                          options:
                            Courage and understanding: [+2 courage, +2 understanding]
                            Courage and survival: [+2 courage, +2 survival]
                            Understanding and survival: [+2 understanding, +2 survival]
                      15+: [+1 survival, +1 understanding, +1 courage, +1 speed, +1 strength]
                otherwise: [{may: Write in it, then: *write}]
      - {if: remembered number of readers = 0, then: [trigger Hunt Event]}

  - name: Test of Courage
    kind: hunt_event
    number: 85
    unconfirmed: >-
      Sources differ on whether the second part needs a survivor with courage 6. The app does not ask for one.
    steps:
      - if: owns Adventure Sword
        then:
          - if: settlement has Storytelling
            then:
              - {who: every survivor, steps: [+1 survival]}
              - {if: settlement has Saga, then: [{who: every survivor, steps: [+1 courage]}]}
        otherwise: [{who: one survivor, where: courage >= 6, steps: [gain Adventure Sword]}]

  - name: Putrid Tunnels
    kind: hunt_event
    number: 86
    steps: [{who: every survivor, steps: [{do: chance, needs: 9, then: [gain Leprosy]}]}]

  - name: Weeping Faces
    kind: hunt_event
    number: 87
    steps:
      - {do: nominate, among: party, least: 0, most: null, where: can consume}
      - who: nominees
        steps:
          - do: roll_rows
            plus: {understanding >= 3: 2}
            rows: {1-3: [1 event damage to brain], 4-6: [], 7-8: [{do: mend, armor: false}], 9+: [+1 speed token]}
      - {if: anyone insane, then: [trigger Hunt Event]}

  - name: The Sword and the Statue
    kind: hunt_event
    number: 88
    steps:
      - who: every survivor
        clockwise: true
        steps:
          - may: Pull at the sword
            then:
              - +1 courage
              - do: roll_rows
                add: hunt_xp
                rows: {1-2: [die], 3-8: [suffer Dismembered Arm], 9-13: [], 14+: [gain Muramasa, end]}

  - name: Cleaner Birds
    kind: hunt_event
    number: 89
    steps:
      - {do: contest, break_ties: true, steps: [+1 luck, -1 speed]}
      - {if: anyone carries whip, then: [draw 1 basic]}

  - name: Light on the Horizon
    kind: hunt_event
    number: 90
    steps:
      - if: everyone insane
        then: [party 2 back]
        otherwise: [*guided]
      - schedule Lights in the Sky in 1

  - name: The Beginning
    kind: hunt_event
    number: 91
    steps:
      - {who: every survivor, steps: [+1 survival]}
      - {if: settlement has Saga, then: [{who: every survivor, steps: [+1 courage]}]}
      - {if: settlement has Storytelling, then: [{who: every survivor, steps: [+1 understanding]}]}

  - name: Failed Start
    kind: hunt_event
    number: 92
    steps:
      - who: every survivor
        steps: [1 event damage to brain, gain Founding Stone, {if: understanding >= 3, then: [+1d10 insanity]}]

  - name: Lost Survivor
    kind: hunt_event
    number: 93
    steps:
      - if: settlement has Pictograph
        then:
          - may: Read it
            then:
              - do: roll_rows
                rows:
                  1-3: [{do: later, when: aftermath, them: true, steps: [lost]}]
                  4-6: [+1 speed, gain Anxiety, gain Traumatized]
                  7+: [+1 courage, gain Tough, gain Last Man Standing]

  - name: Sickening Mess
    kind: hunt_event
    number: 94
    steps:
      - who: every survivor
        where: not has Squeamish
        steps:
          - if: insane
            then: [{if: can consume, then: [-1 strength token]}]
            otherwise:
              - +1 courage
              - do: roll_rows
                counts_as: investigate
                add: understanding
                rows: {1-2: [-1 strength token], 3-8: [draw 1 basic, 1 event damage to random], 9+: [draw 1 basic]}

  - name: Grim and Frostbitten
    kind: hunt_event
    number: 95
    steps: [{who: every survivor, where: armored locations < 5, steps: [-★ survival]}]

  - name: Cloaked Stranger
    kind: hunt_event
    number: 96
    steps:
      - do: roll_rows
        rows:
          1-2: [suffer Ruptured Spleen, {who: every non-deaf survivor, steps: [2 event damage to brain]}]
          3-4: [+1 bleeding, remove one fighting art]
          5-6: [3 event damage to brain]
          7-8: [+1 survival, +1 understanding]
          9+:
            - {do: contest, role: winner, pick: highest, break_ties: true, steps: [gain Iron Will]}
            - {who: every survivor, steps: [-4 survival]}

  - name: Living Stone
    kind: hunt_event
    number: 97
    steps:
      - {do: nominate, among: party}
      - do: roll_rows
        rows:
          1: [{who: every survivor, steps: [1d5 event damage to random, archive fragile]}]
          2-7: [{do: change, what: insanity, by: -insanity}, showdown now]
          8+: [{do: gain, card: Founding Stone, count: party}, survivors ambush, showdown now]

  - name: Bloody Eyes
    kind: hunt_event
    number: 98
    steps:
      - may: Investigate
        then:
          - do: roll_rows
            counts_as: investigate
            rows:
              1-3:
                - {who: a random survivor, steps: [+3 bleeding]}
                - {who: every survivor, steps: [3 event damage to brain]}
              4-6: [+1 population, {who: every survivor, steps: [3 event damage to brain]}]
              7+: [showdown now, {do: later, when: set_up, once: true, steps: [{do: wound, amount: 1}]}]

  - name: Portcullis
    kind: hunt_event
    number: 99
    steps:
      - if: tally Portcullis Key > 0
        then:
          - may: Use the key
            then:
              - {do: tally, name: Portcullis Key, by: -1}
              - {who: every survivor, steps: [+1 courage]}
              - {do: roll_rows, rows: {1: [{who: every survivor, steps: [die]}], 2+: [gain Perfect Crucible]}}
            otherwise: [trigger Hunt Event]
        otherwise: [trigger Hunt Event]

  - name: The Finale
    kind: hunt_event
    number: 100
    steps:
      - {who: every survivor, steps: [2 event damage to brain]}
      - may: Go on
        then:
          - {who: every survivor, steps: [+1 courage]}
          - if: anyone understanding >= 3
            then:
              - do: roll_rows
                rows:
                  1: [{who: every survivor, where: courage < 3, steps: [die]}]
                  2-8: [{who: a random survivor, steps: [+1 bleeding]}, gain Steel Sword, gain Steel Shield]
                  9+: [{who: a random survivor, highest: courage, steps: [wear Thunder Maul]}]
            otherwise: [draw 3 basic]
        otherwise: [party 2 back]

  - name: Echo of the Gorm's Laughter
    kind: hunt_event
    steps: [{who: every non-deaf survivor, steps: [1 event damage to brain]}]

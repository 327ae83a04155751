version: 2
campaigns:
  - name: People of the Stars
    aliases: [Stars, PotStars]
    unconfirmed: No source lists First Day, without which the population would stay at four.
    plan:
      like: People of the Lantern
      sets: [Dragon King]
      not_automated: >-
        Dragon traits mark themselves, and the app plays the story events. For Intimacy, Awake and Unveil the Sky you
        roll on your book’s table and tap the result. You enter what a constellation does to attributes.
      starts_with: [Dragon Speech, Throne, White Lion, Butcher, King's Man, The Hand]
      nemeses: [Butcher, King's Man, The Hand]
      last_year: 25
      timeline:
        - {year: 0, name: White Lion, kind: showdown}
        - {year: 1, name: First Day, kind: settlement_event, editions: ['1.5', '1.6']}
        - {year: 1, name: Foundlings}
        - {year: 2, name: Endless Screams}
        - {year: 4, name: The Tyrant, kind: nemesis, level: 1}
        - {year: 5, name: Midnight's Children}
        - {year: 7, name: Phoenix Feather}
        - {year: 9, name: The Tyrant, kind: nemesis, level: 2}
        - {year: 10, name: Unveil the Sky}
        - {year: 12, name: 'Principle: Conviction'}
        - {year: 13, name: Butcher, kind: nemesis, level: 2}
        - {year: 16, name: Nemesis Encounter, kind: nemesis, level: 2}
        - {year: 19, name: The Tyrant, kind: nemesis, level: 3}
        - {year: 20, name: The Tomb}
        - {year: 23, name: Nemesis Encounter, kind: nemesis, level: 3}
        - {year: 25, name: Death of the Dragon King}
      milestones:
        - {key: first_child, text: First child is born, if: births > 0, event: 'Principle: New Life', principle: New Life}
        - {key: first_death, text: First death, if: deaths > 0, event: 'Principle: Death', principle: Death}
        - key: population_15
          text: Population reaches 15
          if: population >= 15
          event: 'Principle: Society'
          principle: Society
        - {key: population_0, text: Population reaches 0, if: [population = 0, roster > 0], event: Game Over}
      survivor_milestones:
        - {track: hunt_xp, at: 2, event: Age, rank: 1}
        - {track: hunt_xp, at: 6, event: Age, rank: 2}
        - {track: hunt_xp, at: 10, event: Age, rank: 3}
        - {track: hunt_xp, at: 15, event: Age, rank: 4}
        - {track: courage, at: 3, event: Awake, rank: 1}
        - {track: courage, at: 9, event: See the Truth}
        - {track: understanding, at: 3, event: Awake, rank: 2}
        - {track: understanding, at: 9, event: White Secret}
      replaces: {Returning Survivors: Foundlings, Intimacy: Intimacy (People of the Stars)}
      removes:
        - Language
        - Lantern Oven
        - Family
        - Clan of Death
        - Lantern Hoard
        - Exhausted Lantern Hoard
        - Dragon Armory
        - Hands of Heat
        - Regal Visit
        - Armored Strangers
        - Watched
        - Watcher
        - Glowing Crater
        - The Fiend
      consequences: {Hovel: Bloodline, Nightmare Training: Arena}
      fields:
        - name: Dragon traits
          type: ticks
          columns: [Witch, Rust, Storm, Reaper]
          rows: [Gambler, Absolute, Sculptor, Goblin]
          line: Faces in the Sky
          until: marked Constellation
          cells:
            - {name: 9 understanding, if: understanding >= 9}
            - {name: Destined, if: has Destined}
            - {name: Fated Blow, if: has Fated Blow}
            - {name: Pristine, if: has Pristine}
            - {name: Reincarnated surname, if: marked Reincarnated surname}
            - {name: Frozen Star, if: has Frozen Star}
            - {name: Iridescent Hide, if: has Iridescent Hide}
            - {name: Champion's Rite, if: has Champion's Rite}
            - {name: Scar, if: marked Scar}
            - {name: Noble surname, if: marked Noble surname}
            - {name: Weapon mastery, if: weapon_proficiency >= 8}
            - {name: 1+ accuracy, if: accuracy >= 1}
            - {name: Oracle's Eye, if: has Oracle's Eye}
            - {name: Unbreakable, if: has Unbreakable}
            - {name: 3+ strength, if: strength >= 3}
            - {name: 9 courage, if: courage >= 9}
        - {name: Constellation, type: text, options: [Witch, Rust, Storm, Reaper, Gambler, Absolute, Sculptor, Goblin]}
        - {name: Scar}
        - {name: Noble surname}
        - {name: Reincarnated surname}

events:
  - name: Foundlings
    aliases: [The Foundlings]
    steps:
      - gain White Lion
      - gain Dragon Speech
      - gain Throne
      - nominate
      - +1 understanding
      - gain Champion's Rite
      - {do: mark, box: skip_next_hunt}

  - name: Intimacy (People of the Stars)
    aliases: [dk_intimacy]
    unconfirmed: &illegible The ranges of its table are illegible in the source. Its results stand from low to high.
    steps:
      - {do: nominate, role: parent, couple: true, unless_named: true, or_end: true}
      - who: female nominees
        steps:
          - {do: remember, name: mother’s courage, value: courage}
          - {do: remember, name: mother’s understanding, value: understanding}
      - who: male nominees
        steps:
          - {do: remember, name: father’s courage, value: courage}
          - {do: remember, name: father’s understanding, value: understanding}
      - do: choose
        prompt: &tap Roll on your book’s table, and tap the result.
        options:
          Both parents die: [{do: die, cause: Intimacy}, end]
          No child, and the mother is hurt:
            - {who: female nominees, steps: [suffer Destroyed Genitals, tick Scar]}
            - end
          A child with +1 strength: [1 birth, {who: the newborn, steps: [+1 strength]}]
          A child with an inheritance: [1 birth, &inherit {who: the newborn, steps: [play Inheritance]}]
          Twins with an inheritance each: [2 births, *inherit]
      - {if: settlement has Protect the Young, then: [{who: the newborn, steps: [tick Noble surname]}]}
      - if: settlement has Survival of the Fittest
        then: [{do: choose, prompt: 'Did that result give an inheritance?', options: {'Yes': [*inherit], 'No': []}}]
      - if: settlement has Hovel
        then:
          - do: choose
            prompt: Does that result give a roll for the Hovel?
            options:
              'Yes':
                - who: the newborn
                  steps: [{do: roll_rows, rows: {1-5: [gain Iridescent Hide], 6+: [gain Oracle's Eye]}}]
              'No': []

  - name: Inheritance
    steps:
      - &them {do: nominate, unless_named: true}
      - do: choose
        prompt: Choose an inheritance.
        options:
          Half the mother’s courage: [{do: change, what: courage, by: remembered mother’s courage / 2}]
          Half the father’s courage: [{do: change, what: courage, by: remembered father’s courage / 2}]
          Half the mother’s understanding:
            - {do: change, what: understanding, by: remembered mother’s understanding / 2}
          Half the father’s understanding:
            - {do: change, what: understanding, by: remembered father’s understanding / 2}
          A parent’s fighting art: [{do: pick_card, kind: fighting_art, hint: one that a parent has}]
          All of a parent’s disorders: [{do: pick_card, kind: disorder, up_to: 3, hint: those of one parent}]
          A parent’s Noble surname: [tick Noble surname]
          A parent’s Reincarnated surname: [tick Reincarnated surname]

  - name: Midnight's Children
    unconfirmed: The source does not say who picks the half that dies, so the players do.
    steps:
      - gain Radiating Orb
      - who: every living survivor
        where: marked Dragon traits
        steps: [{do: remember, name: number with a trait, value: 1, add: true}]
      - {do: remember, name: number without a trait, value: population - remembered number with a trait}
      - {if: remembered number with a trait <= 3, then: [roll on Three or fewer], otherwise: [roll on Four or more]}
    tables:
      Three or fewer:
        1-2:
          - {do: newcomers, count: 4, steps: [gain Unbreakable, tick Reincarnated surname]}
          - {who: every living survivor, where: &plain not marked Dragon traits, steps: [die]}
        3-6:
          - &half
            do: repeat
            times: remembered number without a trait / 2
            steps: [{who: one living survivor, where: *plain, role: next to die, steps: [die]}]
          - who: every living survivor
            where: *plain
            steps: [{do: choose, options: {Strength: [+1 strength], Accuracy: [+1 accuracy]}}]
        7-9:
          - {who: every living survivor, where: injuries >= 1, steps: [die]}
          - {who: every living survivor, steps: [tick Scar]}
        10+: [{who: every living survivor, where: *plain, steps: [tick Noble surname]}]
      Four or more:
        1-3: [*half, gain Regal Edge]
        4-6:
          - {who: every living survivor, where: marked Dragon traits, steps: [+5 insanity, tick Reincarnated surname]}
        7-9: [{who: one living survivor, where: *plain, steps: [gain Red Fist, gain Pristine]}]
        10+:
          - {who: a random living survivor, steps: [wear Dragon Vestments]}
          - {who: every living survivor, where: marked Dragon traits, steps: [random fighting art]}

  - name: Awake
    ranks: 2
    unconfirmed: *illegible
    steps:
      - *them
      - if: rank = 1
        then:
          - do: choose
            prompt: Roll on your book’s table for courage, and tap the result.
            options:
              A bonus for this phase:
                - if: [on hunt, in showdown]
                  then: [+1 strength token, +1 accuracy token]
                  otherwise:
                    - if: on hunt
                      then: [{do: change, what: survival, by: survival_limit}]
                      otherwise: [trigger Intimacy, {do: say, text: Add 1 to the roll of that Intimacy.}]
              Strength, a fighting art and the Reincarnated surname:
                - +1 strength
                - random fighting art
                - tick Reincarnated surname
              Accuracy and Unbreakable: [+1 accuracy, gain Unbreakable]
        otherwise:
          - do: choose
            prompt: Roll on your book’s table for understanding, and tap the result.
            options:
              A bonus for this phase:
                - if: [on hunt, in showdown]
                  then: [{do: change, what: bleeding, by: -bleeding}, {do: lose_tokens, which: negative}]
                  otherwise:
                    - if: on hunt
                      then: [+1 strength token, +1 evasion token]
                      otherwise: [+2 endeavors, {do: say, text: Only this survivor may spend those two endeavors.}]
              Evasion, a fighting art and the Noble surname: [+1 evasion, random fighting art, tick Noble surname]
              Evasion and Champion’s Rite: [+1 evasion, gain Champion's Rite]

  - name: Unveil the Sky
    unconfirmed: *illegible
    steps:
      - {do: nominate, where: marked Dragon traits, least: 4, most: 4, or_end: true}
      - who: nominees
        steps:
          - +2 understanding
          - do: choose
            prompt: *tap
            options:
              Death: [die]
              Insanity and Destined: [+5 insanity, gain Destined]
              Courage and the Noble surname: [+3 courage, tick Noble surname]
              Proficiency and the Reincarnated surname: [+2 weapon proficiency, tick Reincarnated surname]
              Frozen Star: [gain Frozen Star]

  - name: Faces in the Sky
    unconfirmed: The source says Broken Jaw, which is taken to be Shattered Jaw. No source gives the Goblin’s ability.
    steps:
      - {do: nominate, unless_named: true, where: not marked Constellation, or_end: true}
      - {if: marked Constellation, then: [end]}
      - do: choose
        prompt: Choose a constellation whose row or column is full.
        needs:
          Witch: marked Witch
          Rust: marked Rust
          Storm: marked Storm
          Reaper: marked Reaper
          Gambler: marked Gambler
          Absolute: marked Absolute
          Sculptor: marked Sculptor
          Goblin: marked Goblin
        options:
          Witch: [{do: record, field: Constellation, note: Witch}, gain Presage]
          Rust: [{do: record, field: Constellation, note: Rust}, gain Way of the Rust]
          Storm: [{do: record, field: Constellation, note: Storm}, gain Heart of the Sword]
          Reaper: [{do: record, field: Constellation, note: Reaper}, gain Psychovore]
          Gambler: [{do: record, field: Constellation, note: Gambler}, gain Twelve Fingers]
          Absolute: [{do: record, field: Constellation, note: Absolute}, gain Rooted to All]
          Sculptor: [{do: record, field: Constellation, note: Sculptor}, gain Limb-maker]
          Goblin: [{do: record, field: Constellation, note: Goblin}]
      - {do: by_hand, text: 'Apply the rest of the constellation’s card, such as its changes to attributes'}
      - do: choose
        prompt: You may take one of these.
        optional: true
        options:
          Lose all permanent injuries, and gain Vestiphobia:
            - {do: lose_card, kinds: injury, keyword: permanent, how_many: all}
            - gain Vestiphobia
          Lose all disorders, and suffer a Shattered Jaw: [remove all disorders, suffer Shattered Jaw]

  - name: The Tomb
    aliases: [theDragonsTomb, dk_tomb]
    unconfirmed: The source says one part a year. They are taken to begin next year, and so to end before the finale.
    steps:
      - &count
        who: every living survivor
        where: marked Constellation
        steps: [{do: remember, name: number of constellations, value: 1, add: true}]
      - {if: population > 2 * remembered number of constellations, then: [gain Ultimate Weapon]}
      - {if: population < 2 * remembered number of constellations, then: [gain Final Fighting Art]}
      - {do: schedule, event: The Tomb Part, rank: 1, years: 1}

  - name: The Tomb Part
    ranks: 4
    unconfirmed: The source may mean half of the basic resources, and the gains of the fourth part are barely legible.
    steps:
      - *count
      - if: rank <= 3
        then: [{do: by_hand, text: Archive the basic resources that the party has brought home}]
      - if: rank = 1
        then:
          - if: &few remembered number of constellations < 4
            then: [{do: nominate, role: victim, where: &none not marked Constellation, least: 2, most: 2}, die]
          - gain Hazmat Shield
          - {do: schedule, event: The Tomb Part, rank: 2, years: 1}
      - if: rank = 2
        then:
          - {if: *few, then: [-4 endeavors]}
          - who: every returning survivor
            steps: [{do: mark, box: skip_next_hunt}, {do: chance, needs: 8, then: [+1 strength]}]
          - {do: schedule, event: The Tomb Part, rank: 3, years: 1}
      - if: rank = 3
        then:
          - {if: *few, then: [{who: every living survivor, where: hunt_xp = 0, steps: [die]}]}
          - do: later
            when: depart
            steps: [{do: lose_card, cards: [Broken Arm, Broken Hip, Broken Leg, Broken Rib], how_many: all}]
          - {do: schedule, event: The Tomb Part, rank: 4, years: 1}
      - {if: rank = 4, then: [roll on The last part]}
      - if: rank <= 2
        then: [{do: later, when: depart, steps: [+1 luck token]}]
        otherwise: [{do: later, when: depart, steps: [+2 luck tokens]}]
    tables:
      The last part:
        1-7:
          - {who: every living survivor, where: *none, steps: [die]}
          - {do: remind, text: Take back what the Death principle gave for these deaths.}
        8+: [{who: every living survivor, where: *none, steps: [+5 courage, +5 understanding]}]

  - name: Death of the Dragon King
    steps:
      - {who: every living survivor, where: *none, steps: [die]}
      - {if: population = 0, then: [end]}
      - {do: special_showdown, monster: Dragon King, level: 3}
      - do: remind
        text: >-
          Fight it at the level Death of the Dragon King, and let the survivors go first. Either result ends the
          campaign.

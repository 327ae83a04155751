version: 2
campaigns:
  - name: People of the Sun
    aliases: [Sun, PotSun]
    unconfirmed: >-
      One source alone starts it with the Sacred Pool, removes Inner Lantern, or puts Sun Sealing at the pool’s third
      level. None lists First Day, without which the population would stay at four.
    plan:
      like: People of the Lantern
      sets: [Sunstalker]
      not_automated: >-
        The app keeps its timeline, milestones, endeavors and standing rules. You read its own story events and its
        Intimacy table from your book.
      starts_with: [Sun Language, The Sun, Sacred Pool, White Lion, Survival of the Fittest]
      last_year: 25
      timeline:
        - {year: 0, name: White Lion, kind: showdown}
        - {year: 1, name: First Day, kind: settlement_event, editions: ['1.5', '1.6']}
        - {year: 1, name: The Pool and the Sun}
        - {year: 2, name: Endless Screams}
        - {year: 4, name: Sun Dipping}
        - {year: 5, name: The Great Sky Gift}
        - {year: 7, name: Phoenix Feather}
        - {year: 10, name: Birth of Color}
        - {year: 11, name: 'Principle: Conviction'}
        - {year: 12, name: Sun Dipping}
        - {year: 13, name: The Great Sky Gift}
        - {year: 19, name: Sun Dipping}
        - {year: 20, name: Final Gift}
        - {year: 21, name: King's Man, kind: nemesis, level: 2}
        - {year: 22, name: Butcher, kind: nemesis, level: 3}
        - {year: 23, name: King's Man, kind: nemesis, level: 3}
        - {year: 24, name: The Hand, kind: nemesis, level: 3}
        - {year: 25, name: The Great Devourer}
      milestones:
        - {key: first_death, text: First death, if: deaths > 0, event: 'Principle: Death', principle: Death}
        - key: population_15
          text: Population reaches 15
          if: population >= 15
          event: 'Principle: Society'
          principle: Society
        - {key: innovations_8, text: Eight innovations, if: innovations >= 8, event: Edged Tonometry}
        - {key: nemesis_defeat, text: Defeat by a nemesis, if: nemesis defeats > 0, event: Game Over}
        - {key: population_0, text: Population reaches 0, if: [population = 0, roster > 0], event: Game Over}
      removes:
        - Language
        - Inner Lantern
        - Leader
        - Protect the Young
        - Lantern Hoard
        - Exhausted Lantern Hoard
        - Promise Under the Sun
        - The Fiend
        - Challenger At the Gates
      replaces: {Intimacy: Intimacy (People of the Sun)}
      fields:
        - {name: Purified}
        - {name: Sun Eater}
        - {name: Child of the Sun}
        - {name: Sacred Pool level, type: number, of: settlement, boxes: 3}
    endeavors:
      - {name: Sacred Water, once_per_phase: true, steps: [trigger Intimacy]}
      - name: Purification Ceremony
        endeavors: 2
        steps:
          - {do: spender, where: not marked Purified}
          - tick Purified
          - gain Overprotective
          - {do: mark, box: skip_next_hunt}
          - do: roll_rows
            rows:
              1-7: [{do: choose, options: {Strength: [+1 strength], Accuracy: [+1 accuracy]}}]
              8+:
                - do: choose
                  options:
                    Movement: [+1 movement]
                    Accuracy: [+1 accuracy]
                    Strength: [+1 strength]
                    Evasion: [+1 evasion]
                    Luck: [+1 luck]
                    Speed: [+1 speed]
      - name: Sun Sealing
        requires: [settlement has Sauna Shrine, tally Sacred Pool level >= 3]
        steps: [spender, gain Hellfire, {do: record, card: Hellfire, note: permanent}, {do: mark, box: skip_next_hunt}]

events:
  - name: Intimacy (People of the Sun)
    steps:
      - {do: nominate, role: parent, couple: true, unless_named: true, or_end: true}
      - do: choose
        prompt: Roll on your book’s table. How many children are born?
        options: {None: [], One: [1 birth], Two: [2 births]}
      - {do: by_hand, text: Apply the rest of that result}

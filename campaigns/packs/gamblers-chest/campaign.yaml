version: 2
campaigns:
  - name: People of the Dream Keeper
    aliases: [Dream Keeper, PotDreamKeeper, PotDK]
    unconfirmed: Its timeline and milestones rest on one fan source, which has almost none of its rules.
    plan:
      like: People of the Lantern
      variants: [Arc Survivors, Scouts]
      sets: [Gambler's Chest]
      not_automated: >-
        The app keeps its timeline, milestones and sheets, but has none of its own rules. You read its events from your
        book, and enter the prologue’s numbers, the founders’ gear, population, quarries, locations and innovations.
      starts_with: [Keeper of Dreams, Crimson Crocodile]
      gear: []
      first_monster: Crimson Crocodile
      first_level: Prologue
      instead_of_first: ''
      last_year: 30
      timeline:
        - {year: 0, name: Crimson Crocodile, kind: showdown}
        - {year: 1, name: First Crimson Day, kind: settlement_event}
        - {year: 1, name: Dreamless Respite}
        - {year: 1, name: First Meal}
        - {year: 1, name: Extinguished Guidepost}
        - {year: 2, name: Death of Song}
        - {year: 3, name: Missing Statue}
        - {year: 4, name: Butcher, kind: nemesis, level: 1}
        - {year: 5, name: Stained}
        - {year: 6, name: Unwanted Gifts}
        - {year: 9, name: Atnas the Child Eater, kind: nemesis, level: 1}
        - {year: 11, name: The Game}
        - {year: 12, name: 'Principle: Conviction'}
        - {year: 13, name: The Hand, kind: nemesis, level: 1}
        - {year: 15, name: Wondrous Design}
        - {year: 16, name: Butcher, kind: nemesis, level: 2}
        - {year: 18, name: Atnas the Child Eater, kind: nemesis, level: 2}
        - {year: 20, name: Perfect Punt}
        - {year: 20, name: Gambler, kind: nemesis, level: 4}
        - {year: 21, name: Lantern Festival}
        - {year: 22, name: The Awaited}
        - {year: 23, name: Butcher, kind: nemesis, level: 3}
        - {year: 23, name: Wanderer - Luck, kind: note}
        - {year: 28, name: Atnas the Child Eater, kind: nemesis, level: 3}
        - {year: 30, name: Godhand, kind: nemesis, level: 4}
      milestones:
        - {key: first_child, text: First child is born, if: births > 0, event: 'Principle: New Life', principle: New Life}
        - {key: first_death, text: First death, if: deaths > 0, event: 'Principle: Death', principle: Death}
        - key: population_15
          text: Population reaches 15
          if: population >= 15
          event: 'Principle: Society'
          principle: Society
        - key: understanding_3
          text: First survivor at understanding 3
          if: any living understanding >= 3
          event: Designs & Dandelions
        - {key: population_0, text: Population reaches 0, if: [population = 0, roster > 0], event: Game Over}

  - name: Arc Survivors
    aliases: [Arc]
    unconfirmed: A philosophy’s ranks are taken to stand in place of Age, as they do on the source’s sheet.
    modifiers: [{survival_action: fist pump}]
    plan:
      variant: true
      sets: [Gambler's Chest]
      removes: [Age]
      not_automated: >-
        The app tracks philosophies, knowledges, Lumi, Torment and Systemic Pressure, and counts collective cognition.
        You apply what they and Fist Pump do, and keep to one fighting art and one secret one.
      fields:
        - {name: Lumi, type: number}
        - {name: Torment, type: number}
        - {name: Systemic Pressure, type: number}
        - {name: Philosophy, group: Philosophy, type: card, kind: philosophy}
        - {name: Philosophy rank, group: Philosophy, type: number}
        - {name: Neurosis, group: Philosophy, type: card, kind: ability}
        - {name: Tenet knowledge, group: Tenet knowledge, type: card, kind: knowledge}
        - {name: Tenet knowledge observations, group: Tenet knowledge, type: number, boxes: 9}
        - {name: Tenet knowledge ranks up at, group: Tenet knowledge, type: number}
        - {name: Tenet knowledge condition, group: Tenet knowledge, type: text}
        - {name: Tenet knowledge rules, group: Tenet knowledge, type: text}
        - {name: Knowledge 1, group: Knowledge 1, type: card, kind: knowledge}
        - {name: Knowledge 1 observations, group: Knowledge 1, type: number, boxes: 9}
        - {name: Knowledge 1 ranks up at, group: Knowledge 1, type: number}
        - {name: Knowledge 1 condition, group: Knowledge 1, type: text}
        - {name: Knowledge 1 rules, group: Knowledge 1, type: text}
        - {name: Knowledge 2, group: Knowledge 2, type: card, kind: knowledge}
        - {name: Knowledge 2 observations, group: Knowledge 2, type: number, boxes: 9}
        - {name: Knowledge 2 ranks up at, group: Knowledge 2, type: number}
        - {name: Knowledge 2 condition, group: Knowledge 2, type: text}
        - {name: Knowledge 2 rules, group: Knowledge 2, type: text}
        - {name: Disposition, group: Wanderer, type: text}
        - name: Collective cognition
          of: settlement
          type: number
          victories:
            - {against: first fight, each: 1}
            - {against: quarry, level: 1, each: 1}
            - {against: quarry, level: 2, each: 2, times: 2}
            - {against: quarry, level: 3, each: 3, times: 3}
            - {against: nemesis, level: 1, each: 3}
            - {against: nemesis, level: 2, each: 3}
            - {against: nemesis, level: 3, each: 3}
        - {name: Philosophies, of: settlement, type: text}
        - {name: Knowledges, of: settlement, type: text}
        - name: Cognition rewards
          group: Cognition rewards
          of: settlement
          type: ticks
          cells:
            - name: Facets of Existence
              note: at 1
              if: [tally Collective cognition >= 1, not settlement has People of the Dream Keeper]
            - name: Facets of Power
              note: at 1
              if: [tally Collective cognition >= 1, settlement has People of the Dream Keeper]
            - {name: Pleasing Plating, note: at 2, if: tally Collective cognition >= 2}
            - {name: Comprehensive Construction, note: at 5, if: tally Collective cognition >= 5}
            - {name: Communal Larder, note: at 8, if: tally Collective cognition >= 8}
            - {name: Sated Enlightenment, note: at 13, if: tally Collective cognition >= 13}
            - {name: Metabolic Improvements, note: at 21, if: tally Collective cognition >= 21}
            - {name: Shared Illumination, note: at 30, if: tally Collective cognition >= 30}
            - {name: Culinary Ingenuity, note: at 46, if: tally Collective cognition >= 46}
            - {name: White Lion Cuisine, note: at 6}
            - {name: Crimson Crocodile Cuisine, note: at 6}
            - {name: Frogdog Cuisine, note: at 6}
            - {name: Pariah Cuisine, note: at 9}
            - {name: Screaming Antelope Cuisine, note: at 16}
            - {name: Smog Singers Cuisine, note: at 16}
            - {name: Red Witches Cuisine, note: at 19}
            - {name: Phoenix Cuisine, note: at 26}
            - {name: Black Knight Cuisine, note: at 29}
            - {name: King Cuisine, note: at 36}
            - {name: Screaming God Cuisine, note: at 36}

  - name: Scouts
    plan:
      variant: true
      sets: [Gambler's Chest]
      starts_with: [Outskirts]
      not_automated: The app notes who the scout is, and has the Outskirts’ gear by name. You apply the scout’s rules.
      fields: [{name: Scout}]

events:
  - {name: Designs & Dandelions}

version: 2
events:
  - name: Rumbling in the Dark
    ask_on_paper: true
    steps:
      - {do: nominate, where: [female]}
      - {do: change, what: strength, by: 1}
      - {do: gain, card: Vermin Obsession}
      - {do: gain, card: Round Stone Training}
      - {do: gain, card: Dung Beetle Knight}

  - name: Dung Beetle Knight Rewards
    ranks: 3
    steps:
      - do: if
        all: [rank = 1]
        then:
          - {do: draw_resources, deck: basic, count: 6}
          - {do: draw_resources, deck: Dung Beetle Knight, count: 4}
          - {do: gain, card: Preserved Caustic Dung, count: 2}
      - do: if
        all: [rank = 2]
        then:
          - {do: draw_resources, deck: basic, count: 7}
          - {do: draw_resources, deck: Dung Beetle Knight, count: 6}
          - {do: gain, card: Preserved Caustic Dung, count: 3}
          - {do: gain, card: Scell}
      - do: if
        all: [rank = 3]
        then:
          - {do: draw_resources, deck: basic, count: 8}
          - {do: draw_resources, deck: Dung Beetle Knight, count: 8}
          - {do: gain, card: Preserved Caustic Dung, count: 3}
          - {do: gain, card: Scell}
          - {do: gain, card: Calcified Juggernaut Blade}
      - {do: trigger, event: Spelunking of Death}
      - do: if
        all: [settlement has Storytelling, not scheduled Secret Meeting]
        then: [{do: schedule, event: Secret Meeting, rank: 1, years: 2}]

  - name: Dung Beetle Knight Defeat
    steps:
      - {do: die, cause: Dung Beetle Knight}
      - {do: nominate, least: 4, most: 4, ruling: 'With fewer than four alive, all who are left find the bodies.'}
      - {do: change, what: insanity, by: 1}
      - {do: mark, box: must_depart}
      - {do: draw_card, kind: disorder}

  - name: Spelunking of Death
    steps:
      - {do: gain, card: Subterranean Agriculture}
      - do: nominate
        role: spelunker
        among: victors
        least: 0
        most: 4
        ruling: This comes before the return, so a spelunker who dies brings no endeavor.
      - do: for_each
        steps:
          - do: roll
            table: Spelunking
            ruling: A pickaxe counts only in the spelunker's own grid. After a 1, those still waiting do not roll.
    tables:
      Spelunking:
        - {low: 1, high: 1, steps: [{do: die, cause: Buried while spelunking}, {do: end}]}
        - {low: 2, high: 4, steps: [{do: gain, card: Preserved Caustic Dung}]}
        - low: 5
          high: 6
          steps:
            - do: if
              all: [carries pickaxe]
              then: [{do: gain, card: Skull}, {do: gain, card: Iron}]
              otherwise: [{do: change, what: courage, by: 1}]
        - low: 7
          steps:
            - {do: roll, table: Trial of Valor, add: [half_courage], ruling: This trial cannot be declined.}
      Trial of Valor:
        - {low: 1, high: 2, steps: [{do: archive_gear}, {do: die, cause: Trial of Valor}]}
        - {low: 3, high: 7, steps: [{do: change, what: courage, by: 1}]}
        - {low: 8, high: 9, steps: [{do: change, what: strength, by: 1}]}
        - low: 10
          steps:
            - do: choose
              prompt: Go on to the Trial of Wits?
              optional: true
              options:
                Trial of Wits:
                  - do: roll
                    table: Trial of Wits
                    add: [half_understanding]
                    ruling: A Jewel in storage or in any grid counts as one that the settlement has.
      Trial of Wits:
        - {low: 1, high: 7, steps: [{do: die, cause: Trial of Wits}]}
        - {low: 8, high: 9, steps: [{do: change, what: luck, by: 1}]}
        - low: 10
          steps:
            - do: if
              all: [owns Hidden Crimson Jewel]
              then: [{do: pick_card, kind: fighting_art, up_to: 3}]
              otherwise: [{do: gain, card: Hidden Crimson Jewel}]

  - name: Underground Sow
    steps:
      - {do: nominate, role: Farmer, most: null, exhausts: true}
      - {do: roll, table: The Farm, add: [nominees]}
      - do: nominate
        role: Embalmer
        least: 0
        most: null
        exhausts: true
        one_per: Preserved Caustic Dung
        ruling: Farmers cannot be Embalmers.
      - do: for_each
        steps:
          - do: pick_gear
            keyword: mineral
            steps:
              - {do: spend, what: Preserved Caustic Dung}
              - do: roll
                table: Encase & Bury
                ruling: If the casing breaks, the dung is lost. The gear is kept, and is not tried again in this Sow.
    tables:
      The Farm:
        - low: 1
          high: 6
          steps: [{do: die, cause: Underground Sow}, {do: schedule, event: Black Harvest, rank: 1, years: 4}]
        - {low: 7, high: 14, steps: [{do: schedule, event: Black Harvest, rank: 1, years: 4}]}
        - low: 15
          steps:
            - {do: schedule, event: Black Harvest, rank: 1, years: 3}
            - {do: draw_resources, deck: vermin, count: 2}
            - {do: gain, card: Vermin Obsession}
            - {do: bonus, gives: card, name: Vermin Obsession}
      Encase & Bury:
        - low: 1
          high: 4
          steps:
            - do: spend
              what: bone
              optional: true
              ruling: Any resource with the bone keyword patches the casing. The patch may be declined.
              then: [{do: bury}]
              otherwise: [{do: say, text: The casing breaks.}]
        - {low: 5, steps: [{do: bury}, {do: change, what: understanding, by: 1}]}

  - name: Black Harvest
    ranks: 3
    steps:
      - do: nominate
        role: Gatherer
        ruling: The Gatherer is not exhausted, and may still restore or depart.
      - do: if
        all: [rank = 1]
        then:
          - {do: change, what: insanity, by: 2}
          - {do: draw_card, kind: disorder}
          - {do: gain, card: Fresh Acanthus, count: 2}
          - {do: if, all: [has Legendary Lungs], then: [{do: draw_resources, deck: White Lion}]}
          - {do: bonus, gives: survival, amount: 2}
      - do: if
        all: [rank = 2]
        then:
          - {do: if, all: [not has Zero Presence], then: [{do: gain, card: Motion Sickness}]}
          - {do: bonus, gives: ingredient, name: Nightmare Corn}
          - {do: bonus, gives: survival, amount: 2}
          - {do: bonus, gives: armor, amount: 1, if_can: consume}
      - do: if
        all: [rank = 3]
        then:
          - {do: roll, table: Vampiric Artichoke}
          - {do: bonus, gives: ingredient, name: Nightmare Corn}
          - {do: bonus, gives: ingredient, name: Vampiric Artichoke}
          - {do: bonus, gives: armor, amount: 1, if_can: consume, unconfirmed: true}
          - {do: bonus, gives: full_survival}
          - {do: bonus, gives: note, name: A Cooking recipe may leave out one ingredient.}
      - do: if
        all: [gear buried]
        then:
          - {do: nominate, role: Restorer, least: 0, most: null, exhausts: true}
          - do: if
            all: [nominees >= 1]
            then:
              - do: spend
                what: Scell
                optional: true
                ruling: The Scell is offered once, before any Restorer rolls.
                then: [{do: remember, name: bonus of any Scell spent, value: 4}]
          - do: for_each
            steps:
              - do: pick_buried
                steps:
                  - do: roll
                    table: Unbury
                    add: [remembered bonus of any Scell spent]
                    ruling: Ruined gear is gone. A poisoned Restorer lives until the phase ends.
    tables:
      Vampiric Artichoke:
        - {low: 1, high: 8, steps: [{do: die, cause: Vampiric Artichoke}]}
        - {low: 9, steps: [{do: say, text: The Gatherer survives.}]}
      Unbury:
        - low: 1
          high: 4
          steps:
            - {do: unbury, fate: ruined}
            - {do: if, all: [settlement has Sculpture], then: [{do: gain, card: Trash Crown}]}
            - {do: die_later, cause: Poisoned while unburying}
        - low: 5
          steps:
            - {do: unbury, fate: calcified}
            - {do: if, all: [hunt_xp <= 0], then: [{do: draw_card, kind: fighting_art, count: 3}]}

  - name: Secret Meeting
    ranks: 3
    ask_on_paper: true
    steps:
      - do: if
        all: [rank = 1]
        then:
          - {do: nominate, lowest: hunt_xp, ruling: The group picks among those who are tied.}
          - {do: change, what: understanding, by: 1}
          - {do: gain, card: Secretive}
          - {do: schedule, event: Secret Meeting, rank: 2, years: 1 + 1d5}
      - do: if
        all: [rank = 2]
        then:
          - {do: nominate, where: [has Secretive, hunt_xp >= 3], or_end: true}
          - {do: gain, card: Beetle Strength}
          - {do: change, what: strength, by: 2}
          - {do: change, what: speed, by: 1}
          - {do: schedule, event: Secret Meeting, rank: 3, years: 2}
      - {do: if, all: [rank = 3], then: [{do: gain, card: Old Master}]}

  - name: Round Stone Training
    steps:
      - {do: nominate, role: trainee, unless_named: true}
      - {do: roll, table: Training, ruling: 'This table comes from fan data, and is unconfirmed.'}
    tables:
      Training:
        - {low: 1, high: 1, steps: [{do: gain, card: Motion Sickness}]}
        - {low: 2, high: 2, steps: [{do: gain, card: Crossarm Block}]}
        - {low: 3, high: 8, steps: [{do: gain, card: Tumble}]}
        - low: 9
          steps:
            - {do: change, what: insanity, by: 3}
            - do: choose
              prompt: Which fighting art?
              options:
                Carapace of Will: [{do: gain, card: Carapace of Will}]
                Propulsion Drive: [{do: gain, card: Propulsion Drive}]

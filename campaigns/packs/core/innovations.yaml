version: 2
innovations:
  - {name: Inner Lantern, category: faith, consequences: [Shrine, Scarification], modifiers: [{survival_action: surge}]}
  - name: Paint
    category: art
    consequences: [Pictograph, Sculpture, Face Painting]
    modifiers: [{survival_action: dash}]
  - name: Language
    category: starting innovation
    consequences: [Hovel, Inner Lantern, Drums, Paint, Symposium, Ammonia]
    modifiers: [{add: {survival_limit: 1}}, {survival_action: encourage}]
  - name: Sculpture
    category: art
    consequences: [Pottery]
    triggers: [{when: depart, steps: [+2 survival], if: [nemesis]}]
    endeavors:
      - name: Inspirational Statue
        requires: [tally statues = 0]
        steps: [spender, {do: lose_card, kinds: fighting_art, then: [{do: mark, box: skip_next_hunt}, tally statues]}]
      - name: Study the Inspirational Statue
        requires: [tally statues > 0]
        steps:
          - spender
          - {do: chance, needs: 6, then: [{do: pick_card, kind: fighting_art, hint: the one that the statue records}]}
  - name: Pottery
    category: art
    modifiers: [{add: {survival_limit: 1}}]
    endeavors:
      - {name: Fermentation, cost: {organ: 1}, once_per_phase: true, steps: [gain Love Juice]}
      - {name: Ret, cost: {herb: 1}, once_per_phase: true, steps: [gain Monster Hide]}
  - name: Face Painting
    category: art
    endeavors:
      - name: Battle Paint
        steps: [{do: chance, needs: 4, then: [{do: later, when: depart, steps: [+2 survival, +1 insanity]}]}]
      - name: Founder's Eye
        steps: [{do: chance, needs: 4, then: [{do: lasting, modifiers: [{add: {roll: 1}, if: rolling Intimacy}]}]}]
  - name: Pictograph
    category: art
    consequences: [Memento Mori]
    unconfirmed: No source gives a rule of its own. Some hunt events and recipes ask for it.
  - name: Memento Mori
    aliases: [momentoMori]
    category: art
    endeavors:
      - name: Memento Mori
        once_per_phase: true
        steps:
          - spender
          - who: one dead survivor
            steps:
              - {do: remember, name: legacy of insanity, value: insanity}
              - {do: remember, name: legacy of courage, value: courage}
              - {do: remember, name: legacy of understanding, value: understanding}
              - {do: remember, name: legacy of hunt XP, value: hunt_xp}
              - who: the spender
                steps:
                  - do: roll_rows
                    rows:
                      1: []
                      2-3: [{do: change, what: insanity, by: remembered legacy of insanity}]
                      4-8:
                        - {do: change, what: courage, by: remembered legacy of courage}
                        - {do: change, what: understanding, by: remembered legacy of understanding}
                      9+: [{do: change, what: hunt_xp, by: remembered legacy of hunt XP}]
  - name: Hovel
    category: home
    consequences: [Partnership, Family, Bed, Shadow Dancing, Bloodline, Settlement Watch]
    triggers: [{when: depart, steps: [+1 survival]}]
    modifiers: [{add: {survival_limit: 1}}]
  - name: Partnership
    category: home
    endeavors:
      - name: Partnership
        endeavors: 2
        steps:
          - {do: nominate, where: not marked Partnership, role: partner, least: 2, most: 2}
          - {if: nominees = 2, then: [tick Partnership, gain Partner, {do: record, card: Partner}]}
  - name: Bed
    category: home
    modifiers: [{add: {survival_limit: 1}}]
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - name: Rest
        steps:
          - spender
          - do: roll_rows
            rows:
              1-3: [+3 insanity]
              4+:
                - {do: lasting, them: true, modifiers: [{forbid: endeavor}]}
                - {do: mark, box: skip_next_hunt}
                - do: lose_card
                  cards: [Broken Arm, Broken Hip, Broken Rib, Ruptured Muscle]
                  how_many: every copy of one
                  optional: true
  - name: Family
    category: home
    consequences: [Clan of Death]
    triggers: [{when: depart, steps: [+1 survival]}]
    modifiers: [{allow: [inherit]}]
  - {name: Clan of Death, category: home, triggers: [{when: born, steps: [+1 strength, +1 accuracy, +1 evasion]}]}
  - name: Shrine
    category: faith
    consequences: [Sacrifice]
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - name: Armor Ritual
        once_per_phase: true
        steps:
          - do: roll_rows
            rows:
              1-3: [{do: later, when: depart, steps: [+1 insanity]}]
              4+: [{do: later, when: depart, steps: [{do: armor}]}]
  - name: Scarification
    category: faith
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - name: Initiation
        steps:
          - {do: spender, where: not marked Initiation}
          - tick Initiation
          - +1 courage
          - do: hit_location
            rows:
              head: [suffer Blind]
              arms: [+1 luck]
              body: [gain Tough]
              waist: [suffer Destroyed Genitals]
              legs: [{do: chance, needs: 6, then: [-1 movement]}]
  - name: Sacrifice
    category: faith
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - name: Death Ritual
        steps:
          - spender
          - do: roll_rows
            rows:
              1: [{do: nominate, role: victim, least: 2, most: 2}, die]
              2-3: [{do: nominate, role: victim}, die, {do: later, when: depart, steps: [+1 insanity]}]
              4-5: [{do: nominate, role: victim}, die, {do: later, when: depart, steps: [+3 insanity]}]
              6+:
                - {do: nominate, role: victim}
                - die
                - who: the spender
                  steps: [{do: change, what: insanity, by: -insanity}, {do: lose_card, kinds: disorder, optional: true}]
  - {name: Destiny, category: faith, modifiers: [{add: {survival_limit: 1}}, {survival_action: endure}]}
  - name: Symposium
    category: education
    consequences: [Nightmare Training, Storytelling]
    modifiers: [{add: {survival_limit: 1}}, {add: {innovation_draws: 2}}]
  - name: Nightmare Training
    category: education
    consequences: [Arena, Round Stone Training]
    endeavors:
      - name: Train
        steps: [{do: spender, where: [survival >= 3, can spend_survival]}, -3 survival, play Nightmare Training]
  - name: Storytelling
    category: education
    consequences: [Records, War Room]
    modifiers: [{add: {survival_limit: 1}}]
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - name: Story Time
        endeavors: 2
        steps:
          - spender
          - do: roll_rows
            rows:
              1-3: [+1 understanding]
              4-7: [{do: later, when: depart, steps: [+3 insanity]}]
              8+: [trigger White Speaker]
  - name: Records
    category: education
    endeavors:
      - {name: Scholar of Death, steps: [spender, gain Scholar of Death]}
      - name: Monster Volume
        steps:
          - spender
          - {do: mark, box: retired}
          - do: remind
            text: >-
              Note the volume on the settlement’s sheet: a monster and level that this survivor has defeated. A monster
              has at most 3.
  - name: Final Fighting Art
    category: education
    modifiers: [{add: {survival_limit: 1}}]
    actions:
      - of: party
        limit: showdown
        steps: [{do: remind, text: Put 1 card of the AI discards or the wound stack on top of the AI deck.}]
  - name: Ammonia
    category: science
    consequences: [Bloodletting, Lantern Oven]
    triggers: [{when: depart, steps: [+1 survival]}]
  - name: Bloodletting
    category: science
    endeavors:
      - name: Breathing a Vein
        cost: {any: 1}
        steps:
          - spender
          - do: roll_rows
            rows:
              1-3:
                - +1 understanding
                - {do: change, what: survival, by: -survival}
                - {do: lasting, them: true, modifiers: [{forbid: gain_survival}]}
              4-7: [+3 insanity]
              8+:
                - +6 insanity
                - {do: lose_card, kinds: disorder, cards: [Warped Pelvis, Intestinal Prolapse], optional: true}
  - name: Lantern Oven
    category: science
    consequences: [Cooking, Scrap Smelting]
    provides: [Heat]
    triggers: [{when: depart, steps: [+1 survival]}]
  - name: Scrap Smelting
    category: science
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - name: Purification
        steps:
          - do: roll_rows
            rows:
              1-2: [unknown row]
              3-9: [{do: pay_resources, cost: {scrap: 3}, optional: true, then: [gain Iron]}]
              10+: [{do: pay_resources, cost: {scrap: 3}, optional: true, again: true, then: [gain Iron]}]
      - name: Build the Blacksmith
        cost: {bone: 6, scrap: 3}
        requires: [not settlement has Blacksmith]
        steps: [gain Blacksmith]
  - name: Cooking
    category: science
    modifiers: [{add: {survival_limit: 1}}, {add: {endeavors: 1}}]
    endeavors:
      - {name: Cooking, requires: [owns Fresh Acanthus], steps: [trigger Cooking]}
      - name: Stone Nose Gruel
        cost: {organ: 1, bone: 1}
        steps: [{do: lasting, until: return, modifiers: [{forbid: starve}]}]
  - name: Ultimate Weapon
    category: science
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - {when: aftermath, of: party, steps: [{do: pick_card, kind: resource, up_to: 1, hint: from this monster's deck}]}
  - name: Drums
    category: music
    consequences: [Song of the Brave, Forbidden Dance]
    endeavors:
      - name: Bone Beats
        steps:
          - spender
          - do: choose
            options:
              Insanity: [+2 insanity]
              Survival: [+2 survival]
              Rhythm Chaser: [gain Rhythm Chaser]
              Synchronized Strike: [gain Synchronized Strike]
  - name: Forbidden Dance
    category: music
    consequences: [Petal Spiral, Choreia, Heart Flute]
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - name: Forbidden Dance
        steps:
          - {do: spender, where: not marked Forbidden Dance}
          - tick Forbidden Dance
          - {do: roll_rows, rows: {1-5: [-1 movement], 6-9: [+1 evasion], 10+: [gain King's Step]}}
  - name: Song of the Brave
    category: music
    consequences: [Saga]
  - {name: Saga, category: music, triggers: [{when: born, steps: [+2 hunt XP, +2 courage, +2 understanding]}]}
  - name: Heart Flute
    category: music
    unconfirmed: The rows of its endeavor rest on one abridged source.
    endeavors:
      - {name: Devil's Melody, steps: [spender, {do: roll_rows, rows: {1-5: [die], 6+: [{do: special_showdown}]}}]}
  - name: Guidepost
    category: other
    triggers: [{when: depart, steps: [+1 survival]}]
    endeavors:
      - name: Lantern Halberd
        steps: [spender, {do: chance, needs: 12, add: strength, then: [gain Lantern Halberd, lose Guidepost]}]
  - {name: Club Mastery, category: weapon mastery, mastery_of: Club}
  - {name: Katar Mastery, category: weapon mastery, mastery_of: Katar}
  - {name: Bow Mastery, category: weapon mastery, mastery_of: Bow}
  - {name: Twilight Sword Mastery, category: weapon mastery, mastery_of: Twilight Sword}
  - {name: Axe Mastery, category: weapon mastery, mastery_of: Axe}
  - {name: Spear Mastery, category: weapon mastery, mastery_of: Spear}
  - {name: Fist & Tooth Mastery, category: weapon mastery, mastery_of: Fist & Tooth}
  - {name: Grand Weapon Mastery, category: weapon mastery, mastery_of: Grand Weapon}
  - {name: Whip Mastery, category: weapon mastery, mastery_of: Whip}
  - {name: Shield Mastery, category: weapon mastery, mastery_of: Shield}
  - {name: Dagger Mastery, category: weapon mastery, mastery_of: Dagger}
  - {name: Sword Mastery, category: weapon mastery, mastery_of: Sword}

version: 2
innovations:
  - name: Inner Lantern
    category: faith
    consequences: [Shrine, Scarification]
    modifiers: [{survival_action: surge}]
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
    endeavors: [{name: Inspirational Statue}, {name: Study the Inspirational Statue}]
    triggers: [{when: depart, steps: [{do: change, what: survival, by: 2}], if: [nemesis]}]
  - name: Pottery
    category: art
    endeavors: [{name: Fermentation}, {name: Ret}]
    modifiers: [{add: {survival_limit: 1}}]
  - name: Face Painting
    category: art
    endeavors: [{name: Battle Paint}, {name: Founder's Eye}]
  - {name: Pictograph, category: art, consequences: [Memento Mori]}
  - {name: Memento Mori, category: art, endeavors: [{name: Memento Mori}]}
  - name: Hovel
    category: home
    consequences: [Partnership, Family, Bed, Shadow Dancing, Bloodline, Settlement Watch]
    triggers: [{when: depart, steps: [{do: change, what: survival, by: 1}]}]
    modifiers: [{add: {survival_limit: 1}}]
  - {name: Partnership, category: home, endeavors: [{name: Partnership}]}
  - name: Bed
    category: home
    endeavors: [{name: Rest}]
    modifiers: [{add: {survival_limit: 1}}]
  - name: Family
    category: home
    consequences: [Clan of Death]
    triggers: [{when: depart, steps: [{do: change, what: survival, by: 1}]}]
    modifiers: [{allow: [inherit]}]
  - name: Clan of Death
    category: home
    triggers:
      - when: born
        steps:
          - {do: change, what: strength, by: 1}
          - {do: change, what: accuracy, by: 1}
          - {do: change, what: evasion, by: 1}
  - name: Shrine
    category: faith
    consequences: [Sacrifice]
    endeavors: [{name: Armor Ritual}]
  - {name: Scarification, category: faith, endeavors: [{name: Initiation}]}
  - {name: Sacrifice, category: faith, endeavors: [{name: Death Ritual}]}
  - name: Destiny
    category: faith
    modifiers: [{add: {survival_limit: 1}}, {survival_action: endure}]
  - name: Symposium
    category: education
    consequences: [Nightmare Training, Storytelling]
    modifiers: [{add: {survival_limit: 1}}, {add: {innovation_draws: 2}}]
  - name: Nightmare Training
    category: education
    consequences: [Arena, Round Stone Training]
    endeavors: [{name: Train}]
  - name: Storytelling
    category: education
    consequences: [Records, War Room]
    endeavors: [{name: Story Time}]
    modifiers: [{add: {survival_limit: 1}}]
  - name: Records
    category: education
    endeavors: [{name: Scholar of Death}, {name: Monster Volume}]
  - {name: Final Fighting Art, category: education, modifiers: [{add: {survival_limit: 1}}]}
  - name: Ammonia
    category: science
    consequences: [Bloodletting, Lantern Oven]
    triggers: [{when: depart, steps: [{do: change, what: survival, by: 1}]}]
  - {name: Bloodletting, category: science, endeavors: [{name: Breathing a Vein}]}
  - name: Lantern Oven
    category: science
    consequences: [Cooking, Scrap Smelting]
    provides: [Heat]
    triggers: [{when: depart, steps: [{do: change, what: survival, by: 1}]}]
  - name: Scrap Smelting
    category: science
    endeavors: [{name: Purification}, {name: Build the Blacksmith}]
  - name: Cooking
    category: science
    endeavors: [{name: Cooking}, {name: Stone Nose Gruel}]
    modifiers: [{add: {survival_limit: 1}}, {add: {endeavors: 1}}]
  - {name: Ultimate Weapon, category: science, modifiers: [{add: {survival_limit: 1}}]}
  - name: Drums
    category: music
    consequences: [Song of the Brave, Forbidden Dance]
    endeavors: [{name: Bone Beats}]
  - name: Forbidden Dance
    category: music
    consequences: [Petal Spiral, Choreia, Heart Flute]
    endeavors: [{name: Forbidden Dance}]
  - {name: Song of the Brave, category: music, consequences: [Saga]}
  - name: Saga
    category: music
    triggers:
      - when: born
        steps:
          - {do: change, what: hunt_xp, by: 2}
          - {do: change, what: courage, by: 2}
          - {do: change, what: understanding, by: 2}
  - {name: Heart Flute, category: music, endeavors: [{name: Devil's Melody}]}
  - name: Guidepost
    category: other
    endeavors: [{name: Lantern Halberd}]
    triggers: [{when: depart, steps: [{do: change, what: survival, by: 1}]}]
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

principles:
  - name: Graves
    category: Death
    text: A death gives 2 endeavors on a hunt or in a showdown, and 1 at home.
    triggers:
      - {when: joined, steps: [{do: change, what: understanding, by: 1}]}
      - when: died
        steps:
          - do: if
            all: [on hunt]
            then: [{do: change_settlement, what: endeavors, by: 2}]
            otherwise: [{do: change_settlement, what: endeavors, by: 1}]
  - name: Cannibalize
    category: Death
    text: Each death that leaves a body yields a random basic resource.
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - when: died
        steps:
          - do: draw_resources
            deck: basic
            ruling: Skip this for the lost, the exiled and those who cease to exist.
  - {name: Protect the Young, category: New Life, text: Roll twice for Intimacy and choose.}
  - name: Survival of the Fittest
    category: New Life
    text: Roll twice for Intimacy and take the lower. Each survivor has one reroll in their life.
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - when: born
        steps: [{do: change, what: strength, by: 1}, {do: change, what: evasion, by: 1}]
      - when: gained
        steps:
          - do: for_each
            who: every living survivor
            steps: [{do: change, what: strength, by: 1}, {do: change, what: evasion, by: 1}]
  - {name: Collective Toil, category: Society, modifiers: [{add: {endeavors: population / 10}}]}
  - {name: Accept Darkness, category: Society, text: Add 2 to brain trauma rolls.}
  - name: Romantic
    category: Conviction
    modifiers: [{add: {survival_limit: 1}}, {add: {fighting_art_draws: 2}}]
  - name: Barbaric
    category: Conviction
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - {when: born, steps: [{do: change, what: strength, by: 1}]}
      - when: gained
        steps: [{do: for_each, who: every living survivor, steps: [{do: change, what: strength, by: 1}]}]

locations:
  - name: Lantern Hoard
    endeavors:
      - name: Innovate
        cost: {bone: 1, organ: 1, hide: 1}
        once_per_phase: true
        steps: [{do: draw_card, kind: innovation, count: 2}]
  - {name: Exhausted Lantern Hoard}
  - {name: Bone Smith}
  - {name: Weapon Crafter}
  - {name: Skinnery}
  - {name: Leather Worker}
  - {name: Organ Grinder}
  - {name: Stone Circle}
  - {name: Plumery}
  - {name: Catarium}
  - {name: Blacksmith}
  - {name: Barber Surgeon}
  - {name: Mask Maker}

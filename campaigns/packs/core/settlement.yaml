innovations:
  - name: Inner Lantern
    category: faith
    consequences: [Shrine, Scarification]
    survival_action: surge
  - name: Paint
    category: art
    consequences: [Pictograph, Sculpture, Face Painting]
    survival_action: dash
  - name: Language
    category: starting innovation
    consequences: [Hovel, Inner Lantern, Drums, Paint, Symposium, Ammonia]
    survival_limit: 1
    survival_action: encourage
  - name: Sculpture
    category: art
    consequences: [Pottery]
    endeavors: [{name: Inspirational Statue}, {name: Study the Inspirational Statue}]
    departing_survival: {nemesis: 2}
  - name: Pottery
    category: art
    endeavors: [{name: Fermentation}, {name: Ret}]
    survival_limit: 1
  - name: Face Painting
    category: art
    endeavors: [{name: Battle Paint}, {name: Founder's Eye}]
  - {name: Pictograph, category: art, consequences: [Memento Mori]}
  - {name: Memento Mori, category: art, endeavors: [{name: Memento Mori}]}
  - name: Hovel
    category: home
    consequences: [Partnership, Family, Bed, Shadow Dancing, Bloodline, Settlement Watch]
    survival_limit: 1
    departing_survival: {general: 1}
  - {name: Partnership, category: home, endeavors: [{name: Partnership}]}
  - {name: Bed, category: home, endeavors: [{name: Rest}], survival_limit: 1}
  - name: Family
    category: home
    consequences: [Clan of Death]
    departing_survival: {general: 1}
    inheritance: true
  - {name: Clan of Death, category: home, newborns: {strength: 1, accuracy: 1, evasion: 1}}
  - name: Shrine
    category: faith
    consequences: [Sacrifice]
    endeavors: [{name: Armor Ritual}]
  - {name: Scarification, category: faith, endeavors: [{name: Initiation}]}
  - {name: Sacrifice, category: faith, endeavors: [{name: Death Ritual}]}
  - {name: Destiny, category: faith, survival_limit: 1, survival_action: endure}
  - name: Symposium
    category: education
    consequences: [Nightmare Training, Storytelling]
    survival_limit: 1
    innovation_draws: 2
  - name: Nightmare Training
    category: education
    consequences: [Arena, Round Stone Training]
    endeavors: [{name: Train}]
  - name: Storytelling
    category: education
    consequences: [Records, War Room]
    endeavors: [{name: Story Time}]
    survival_limit: 1
  - name: Records
    category: education
    endeavors: [{name: Scholar of Death}, {name: Monster Volume}]
  - {name: Final Fighting Art, category: education, survival_limit: 1}
  - name: Ammonia
    category: science
    consequences: [Bloodletting, Lantern Oven]
    departing_survival: {general: 1}
  - {name: Bloodletting, category: science, endeavors: [{name: Breathing a Vein}]}
  - name: Lantern Oven
    category: science
    consequences: [Cooking, Scrap Smelting]
    departing_survival: {general: 1}
    provides: [Heat]
  - name: Scrap Smelting
    category: science
    endeavors: [{name: Purification}, {name: Build the Blacksmith}]
  - name: Cooking
    category: science
    endeavors: [{name: Cooking}, {name: Stone Nose Gruel}]
    survival_limit: 1
    extra_endeavors: 1
  - {name: Ultimate Weapon, category: science, survival_limit: 1}
  - name: Drums
    category: music
    consequences: [Song of the Brave, Forbidden Dance]
    endeavors: [{name: Bone Beats}]
  - name: Forbidden Dance
    category: music
    consequences: [Petal Spiral, Choreia, Heart Flute]
    endeavors: [{name: Forbidden Dance}]
  - {name: Song of the Brave, category: music, consequences: [Saga]}
  - {name: Saga, category: music, newborns: {hunt_xp: 2, courage: 2, understanding: 2}}
  - {name: Heart Flute, category: music, endeavors: [{name: Devil's Melody}]}
  - name: Guidepost
    category: other
    endeavors: [{name: Lantern Halberd}]
    departing_survival: {general: 1}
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
    new_survivors: {understanding: 1}
    text: A death gives 2 endeavors on a hunt or in a showdown, and 1 at home.
    on_death:
      - do: if
        all: [{test: on_hunt}]
        then: [{do: change_settlement, what: endeavors, by: 2}]
        otherwise: [{do: change_settlement, what: endeavors, by: 1}]
  - name: Cannibalize
    category: Death
    survival_limit: 1
    text: Each death that leaves a body yields a random basic resource.
    on_death:
      - {do: draw_resources, deck: basic, ruling: 'Skip this for the lost, the exiled and those who cease to exist.'}
  - {name: Protect the Young, category: New Life, text: Roll twice for Intimacy and choose.}
  - name: Survival of the Fittest
    category: New Life
    survival_limit: 1
    newborns: {strength: 1, evasion: 1}
    living_survivors: {strength: 1, evasion: 1}
    text: Roll twice for Intimacy and take the lower. Each survivor has one reroll in their life.
  - {name: Collective Toil, category: Society, population_per_endeavor: 10}
  - {name: Accept Darkness, category: Society, text: Add 2 to brain trauma rolls.}
  - {name: Romantic, category: Conviction, survival_limit: 1, fighting_art_draws: 2}
  - name: Barbaric
    category: Conviction
    survival_limit: 1
    newborns: {strength: 1}
    living_survivors: {strength: 1}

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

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
    endeavors: [{name: Inspirational Statue}, {name: Study the Inspirational Statue}]
    triggers: [{when: depart, steps: [+2 survival], if: [nemesis]}]
  - name: Pottery
    category: art
    endeavors: [{name: Fermentation}, {name: Ret}]
    modifiers: [{add: {survival_limit: 1}}]
  - {name: Face Painting, category: art, endeavors: [{name: Battle Paint}, {name: Founder's Eye}]}
  - name: Pictograph
    category: art
    consequences: [Memento Mori]
    unconfirmed: No source gives a rule of its own. Some hunt events and recipes ask for it.
  - {name: Memento Mori, category: art, endeavors: [{name: Memento Mori}]}
  - name: Hovel
    category: home
    consequences: [Partnership, Family, Bed, Shadow Dancing, Bloodline, Settlement Watch]
    triggers: [{when: depart, steps: [+1 survival]}]
    modifiers: [{add: {survival_limit: 1}}]
  - {name: Partnership, category: home, endeavors: [{name: Partnership}]}
  - {name: Bed, category: home, endeavors: [{name: Rest}], modifiers: [{add: {survival_limit: 1}}]}
  - name: Family
    category: home
    consequences: [Clan of Death]
    triggers: [{when: depart, steps: [+1 survival]}]
    modifiers: [{allow: [inherit]}]
  - {name: Clan of Death, category: home, triggers: [{when: born, steps: [+1 strength, +1 accuracy, +1 evasion]}]}
  - {name: Shrine, category: faith, consequences: [Sacrifice], endeavors: [{name: Armor Ritual}]}
  - {name: Scarification, category: faith, endeavors: [{name: Initiation}]}
  - {name: Sacrifice, category: faith, endeavors: [{name: Death Ritual}]}
  - {name: Destiny, category: faith, modifiers: [{add: {survival_limit: 1}}, {survival_action: endure}]}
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
  - {name: Records, category: education, endeavors: [{name: Scholar of Death}, {name: Monster Volume}]}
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
  - {name: Bloodletting, category: science, endeavors: [{name: Breathing a Vein}]}
  - name: Lantern Oven
    category: science
    consequences: [Cooking, Scrap Smelting]
    provides: [Heat]
    triggers: [{when: depart, steps: [+1 survival]}]
  - {name: Scrap Smelting, category: science, endeavors: [{name: Purification}, {name: Build the Blacksmith}]}
  - name: Cooking
    category: science
    endeavors: [{name: Cooking}, {name: Stone Nose Gruel}]
    modifiers: [{add: {survival_limit: 1}}, {add: {endeavors: 1}}]
  - name: Ultimate Weapon
    category: science
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - {when: aftermath, of: party, steps: [{do: pick_card, kind: resource, up_to: 1, hint: from this monster's deck}]}
  - {name: Drums, category: music, consequences: [Song of the Brave, Forbidden Dance], endeavors: [{name: Bone Beats}]}
  - name: Forbidden Dance
    category: music
    consequences: [Petal Spiral, Choreia, Heart Flute]
    endeavors: [{name: Forbidden Dance}]
  - name: Song of the Brave
    category: music
    consequences: [Saga]
    triggers:
      - when: event
        if: during Overwhelming Darkness
        steps: [{do: remind, text: Any survivor who is not deaf may take the path of the brave.}]
  - {name: Saga, category: music, triggers: [{when: born, steps: [+2 hunt XP, +2 courage, +2 understanding]}]}
  - {name: Heart Flute, category: music, endeavors: [{name: Devil's Melody}]}
  - name: Guidepost
    category: other
    endeavors: [{name: Lantern Halberd}]
    triggers: [{when: depart, steps: [+1 survival]}]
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
    triggers:
      - {when: joined, steps: [+1 understanding]}
      - when: died
        steps:
          - if: on hunt
            then: [{do: change_settlement, what: endeavors, by: 2}]
            otherwise: [{do: change_settlement, what: endeavors, by: 1}]
  - name: Cannibalize
    category: Death
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - when: died
        steps:
          - do: draw_resources
            deck: basic
            ruling: Skip this for the lost, the exiled and those who cease to exist.
  - {name: Protect the Young, category: New Life, modifiers: [{add: {keep_either: 1}, if: rolling Intimacy}]}
  - name: Survival of the Fittest
    category: New Life
    modifiers: [{add: {survival_limit: 1}}, {add: {keep_lower: 1}, if: rolling Intimacy}]
    triggers:
      - {when: born, steps: [+1 strength, +1 evasion]}
      - {when: gained, steps: [{who: every living survivor, steps: [+1 strength, +1 evasion]}]}
      - {when: rolled, unless: marked Reroll, steps: [tick Reroll, reroll]}
  - {name: Collective Toil, category: Society, modifiers: [{add: {endeavors: population / 10}}]}
  - {name: Accept Darkness, category: Society, modifiers: [{add: {roll: 2}, if: rolling brain trauma}]}
  - {name: Romantic, category: Conviction, modifiers: [{add: {survival_limit: 1}}, {add: {fighting_art_draws: 2}}]}
  - name: Barbaric
    category: Conviction
    modifiers: [{add: {survival_limit: 1}}]
    triggers:
      - {when: born, steps: [+1 strength]}
      - {when: gained, steps: [{who: every living survivor, steps: [+1 strength]}]}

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

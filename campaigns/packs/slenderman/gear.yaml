version: 2
gear:
  - name: Dark Water Vial
    source: Light Forging
    keywords: [item, consumable, gloomy, fragile]
    affinities: {bottom: green}
    recipes: [{cost: {organ: 1, Dark Water: 1}, needs: [Dark Water Research]}]
    actions:
      - cost: activation + consume
        limit: showdown
        steps: [{do: knock_down}, {do: boost, modifiers: [{immune: bleeding}], until: round}]
  - name: Gloom Bracelets
    source: Light Forging
    keywords: [item, jewelry, gloomy, fragile, heavy]
    rules: [Accessory]
    armor: {arms: 6}
    affinities: {left: red, right: red, bottom: blue}
    recipes: [{cost: {bone: 1, Lion Tail: 1, scrap: 1, Dark Water: 1}, needs: [Dark Water Research]}]
    triggers: [{when: depart, steps: [+2 insanity]}, {when: severe_injury, if: at arms, steps: [archive this]}]
  - name: Gloom-Coated Arrow
    source: Light Forging
    keywords: [item, ammunition, arrow, gloomy]
    rules: [Ammo - Bow, Cumbersome, Deadly]
    speed: 5
    accuracy: 6
    strength: 5
    recipes: [{cost: {bone: 2, Dark Water: 1}, needs: [Dark Water Research]}]
    modifiers: [{rules: Activation Limit 1, if: with this}]
    triggers:
      - when: locations_drawn
        if: with this
        steps: [{do: remind, text: 'After each wound roll, put that hit location on top of its deck.'}]
  - name: Gloom Cream
    source: Light Forging
    keywords: [item, consumable, balm, gloomy, stinky, other]
    affinities: {left: red, top: blue, right: red, bottom: blue}
    bonus_needs: {complete: {blue: 2}, puzzle: {red: 2}}
    recipes: [{cost: {Love Juice: 1, hide: 1, Dark Water: 2}, needs: [Dark Water Research, Research level 2]}]
    triggers:
      - when: depart
        if: affinities
        steps: [{if: hunt_xp = 0 or understanding = 0, then: [die], otherwise: [-3 hunt XP, -1 understanding]}]
    unconfirmed: The source leaves open whether lacking one of the two is enough to die. The app takes it to be.
  - name: Gloom Hammer
    source: Light Forging
    keywords: [weapon, melee, club, two-handed, gloomy, other]
    rules: [Unique, Sentient, Reach 2, Deadly]
    speed: 2
    accuracy: 7
    strength: 13
    affinities: {top: blue, left: red}
    recipes: [{cost: {Skull: 3, iron: 1, organ: 1, Dark Water: 3}, needs: [Dark Water Research, Research level 2]}]
    triggers:
      - when: wound
        if: with this
        steps:
          - {do: no_reactions}
          - {do: move, way: away}
          - {do: remind, text: 'The attack ends, and you become the monster controller.'}
  - name: Gloom Katana
    source: Light Forging
    keywords: [weapon, melee, katana, two-handed, finesse, gloomy, other]
    speed: 4
    accuracy: 5
    strength: 0
    recipes: [{cost: {iron: 1, Crystal Sword Mold: 1, Dark Water: 2}, needs: [Dark Water Research, Research level 3]}]
    modifiers: [{add: {strength: insanity}, if: with this}, {rules: Savage, if: [with this, Gloom Sheath on its right]}]
  - name: Gloom Mehndi
    source: Light Forging
    keywords: [item, gloomy, soluble]
    affinities: {left: blue, right: red, bottom: red}
    recipes: [{cost: {organ: 3, Dark Water: 1}, needs: [Dark Water Research]}]
    triggers:
      - {when: depart, steps: [{do: armor, by: 1}]}
      - when: return
        name: Gloom Mehndi (Crystal Skin was gained on this hunt)
        if: has Crystal Skin
        optional: true
        limit: life
        steps: [gain Crystal Sword Mold]
  - name: Gloom Sheath
    source: Light Forging
    keywords: [item, gloomy, other]
    rules: [Block 1]
    affinities: {top: red}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
    recipes: [{cost: {Shank Bone: 1, organ: 2, Dark Water: 2}, needs: [Dark Water Research, Research level 3]}]
    triggers: [{when: act_start, if: affinities, steps: [+1 insanity]}]
  - name: Raptor-Worm Collar
    source: Light Forging
    keywords: [item, jewelry, gloomy]
    affinities: {right: red, bottom: green}
    recipes: [{cost: {organ: 1, scrap: 1, Dark Water: 1}, needs: [Dark Water Research, Research level 2]}]
    modifiers: [{set: {survival_cost: 0}, if: for encourage}]
    triggers:
      - when: survival_action
        if: for encourage
        steps: [{do: for_other, steps: [{do: damage, location: brain, amount: 2}]}]
  - name: Slender Ovule
    source: Light Forging
    keywords: [item, jewelry, gloomy, other]
    rules: [Unique]
    affinities: {top: blue, right: green, bottom: blue}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
    recipes: [{cost: {Phoenix Eye: 1, Dark Water: 4}, needs: [Dark Water Research, Research level 3]}]
    modifiers: [{add: {luck: -1}, if: affinities, to: every adjacent survivor}]
    triggers:
      - {when: depart, steps: [+3 insanity]}
      - when: arrival
        if: affinities
        steps: [{do: remind, text: The monster has −1 luck while it is adjacent to you., about: luck}]

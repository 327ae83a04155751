version: 2
gear:
  - name: Dark Water Vial
    source: Light Forging
    keywords: [item, consumable, gloomy, fragile]
    affinities: {bottom: green}
  - name: Gloom Bracelets
    source: Light Forging
    keywords: [item, jewelry, gloomy, fragile, heavy]
    rules: [Accessory]
    armor: {arms: 6}
    affinities: {left: red, right: red, bottom: blue}
  - name: Gloom-Coated Arrow
    source: Light Forging
    keywords: [item, ammunition, arrow, gloomy]
    rules: [Ammo - Bow, Cumbersome, Deadly]
    speed: 5
    accuracy: 6
    strength: 5
  - name: Gloom Cream
    source: Light Forging
    keywords: [item, consumable, balm, gloomy, stinky, other]
    affinities: {left: red, top: blue, right: red, bottom: blue}
    bonus_needs: {complete: {blue: 2}, puzzle: {red: 2}}
  - name: Gloom Hammer
    source: Light Forging
    keywords: [weapon, melee, club, two-handed, gloomy, other]
    rules: [Unique, Sentient, Reach 2, Deadly]
    speed: 2
    accuracy: 7
    strength: 13
    affinities: {top: blue, left: red}
  - name: Gloom Katana
    source: Light Forging
    keywords: [weapon, melee, katana, two-handed, finesse, gloomy, other]
    speed: 4
    accuracy: 5
    strength: 0
  - name: Gloom Mehndi
    source: Light Forging
    keywords: [item, gloomy, soluble]
    affinities: {left: blue, right: red, bottom: red}
  - name: Gloom Sheath
    source: Light Forging
    keywords: [item, gloomy, other]
    rules: [Block 1]
    affinities: {top: red}
    bonus_needs: {puzzle: {red: 1}, complete: {blue: 1}}
  - name: Raptor-Worm Collar
    source: Light Forging
    keywords: [item, jewelry, gloomy]
    affinities: {right: red, bottom: green}
  - name: Slender Ovule
    source: Light Forging
    keywords: [item, jewelry, gloomy, other]
    rules: [Unique]
    affinities: {top: blue, right: green, bottom: blue}
    bonus_needs: {puzzle: {blue: 1, green: 1}}

resources:
  - {name: Crystal Sword Mold, deck: strange, keywords: [scrap, iron]}
  - {name: Dark Water, deck: strange, keywords: [other, consumable], copies: 5}

innovations:
  - name: Dark Water Research
    category: science
    endeavors: [{name: Light Forging}, {name: Dark Water Research}]

fighting_arts:
  - {name: Blotted Out}
  - {name: Phantom Friend}
  - {name: Clarity of Darkness, secret: true}

disorders:
  - {name: Hyper-Sensitivity}
  - {name: Spiral Ganglia}

abilities:
  - name: Forgettable
    triggers: [{when: gained, steps: [{do: change, what: evasion, by: 2}]}]

events:
  - {name: Phantom, kind: settlement_event}
  - {name: Slender Blight, kind: settlement_event}
  - {name: It's Already Here}
  - {name: Dark Place}
  - {name: Light-Forging}
  - {name: Forgotten Fear}

monsters:
  - name: Slenderman
    nemesis: true
    size: 2
    levels:
      - name: Level 1
        level: 1
        basic: 8
        advanced: 5
        movement: 6
        toughness: 11
        traits: [Ensnare, Gloom]
      - name: Level 2
        level: 2
        basic: 8
        advanced: 6
        legendary: 1
        movement: 6
        toughness: 13
        speed: 1
        damage: 1
        accuracy: 1
        traits: [Ensnare, Gloom]
      - name: Level 3
        level: 3
        basic: 10
        advanced: 8
        legendary: 2
        movement: 6
        toughness: 17
        speed: 2
        damage: 2
        accuracy: 2
        luck: 1
        traits: [Ensnare, Gloom, Hounds]

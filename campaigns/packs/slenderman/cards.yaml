version: 2
resources:
  - {name: Crystal Sword Mold, deck: strange, keywords: [scrap, iron]}
  - {name: Dark Water, deck: strange, keywords: [other, consumable], copies: 5}

innovations:
  - name: Dark Water Research
    category: science
    triggers: [{when: depart, steps: [+2 insanity]}]
    endeavors:
      - {name: Light Forging, steps: [play Light-Forging]}
      - name: Dark Water Research
        cost: {any: 2, Dark Water: 2}
        requires: [tally Dark Water research < 2]
        steps: [tally Dark Water research]

events:
  - {name: Phantom, kind: settlement_event}
  - {name: Slender Blight, kind: settlement_event}
  - name: It's Already Here
    steps:
      - lose King's Man
      - gain Slenderman
      - {who: every returning survivor, steps: [{do: roll_rows, rows: {1+: [unknown row]}}]}
  - {name: Dark Place}
  - name: Light-Forging
    steps:
      - {do: bonus, gives: ingredient, name: Light Forging}
      - {if: tally Dark Water research >= 1, then: [{do: bonus, gives: ingredient, name: Research level 2}]}
      - {if: tally Dark Water research >= 2, then: [{do: bonus, gives: ingredient, name: Research level 3}]}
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
        victory: [{do: rewards}, gain Dark Water Research]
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
        victory: [{do: rewards}, gain Dark Water Research]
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
        victory: [{do: rewards}, gain Dark Water Research]

version: 2
armor_sets:
  - name: Rawhide Armor
    pieces: [Rawhide Headband, Rawhide Gloves, Rawhide Vest, Rawhide Pants, Rawhide Boots]
    modifiers: [{add: {armor: 1}}]
    triggers: [{when: survival_action, steps: [{do: chance, needs: 6, then: [+1 survival]}]}]
  - name: Leather Armor
    pieces: [Leather Mask, Leather Bracers, Leather Cuirass, Leather Skirt, Leather Boots]
    modifiers: [{add: {armor: 1}}, {immune: bash}]
  - name: White Lion Armor
    pieces: [White Lion Helm, White Lion Gauntlet, White Lion Coat, White Lion Skirt, White Lion Boots]
    modifiers: [{add: {armor: 1}}, {add: {speed: 1, strength: 2}, if: with dagger or with katar}]
  - name: Screaming Armor
    pieces: [Screaming Horns, Screaming Bracers, Screaming Coat, Screaming Skirt, Screaming Leg Warmers]
    modifiers: [{add: {armor: 2}}]
    triggers:
      - when: moved
        if: using Screaming Coat
        steps:
          - {do: boost, modifiers: [{add: {strength: 2}, if: with melee}], until: attack}
          - do: remind
            text: >-
              Before you attack, you may move 1 space. A spear's wound roll that succeeds also counts for the next hit
              location.
    unconfirmed: Edition 1.6 gives 1 armor, not 2.
  - name: Phoenix Armor
    pieces: [Phoenix Helm, Phoenix Gauntlet, Phoenix Plackart, Phoenix Faulds, Phoenix Greaves]
    modifiers: [{add: {armor: 1}}]
    actions:
      - name: Charge
        cost: movement + activation
        steps:
          - do: how_many
            most: movement
            prompt: Make a full move in a straight line. How many spaces was it?
            steps: [{do: boost, add: {strength: 1}, until: attack}]
          - {do: extra, what: activation}
          - {do: boost, modifiers: [{without_rules: Cumbersome}, {forbid: attack, unless: with melee}], until: attack}
  - name: Lantern Armor
    pieces: [Lantern Helm, Lantern Gauntlets, Lantern Cuirass, Lantern Mail, Lantern Greaves]
    modifiers: [{rules: Sharp, if: with club}]
    triggers: [{when: arrival, steps: [{do: change, what: survival, by: survival_limit}]}]

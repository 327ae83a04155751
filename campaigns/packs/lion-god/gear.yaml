version: 2
gear:
  - name: Ancient Lion Claws
    source: Rare Gear
    keywords: [item, fur, heavy]
    rules: [Unique, Accessory]
    armor: {arms: 2}
    affinities: {top: red, right: red}
    modifiers: [{add: {evasion: -1}}, {add: {strength: 2}, if: with dagger or with katar}]
    triggers:
      - {when: moved, if: using White Lion Coat, steps: [{do: remind, text: You may pounce up to 2 spaces further.}]}
  - name: Bone Witch Mehndi
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    affinities: {left: green, top: blue, right: red}
    bonus_needs: {puzzle: {green: 1, blue: 1, red: 1}}
    triggers:
      - when: act_start
        name: Trade insanity for survival
        if: affinities
        cost: 3 insanity
        limit: round
        steps: [+1 survival]
      - when: act_start
        name: Trade survival for insanity
        if: affinities
        cost: 1 survival
        limit: round
        steps: [+3 insanity]
  - name: Butcher's Blood
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    affinities: {left: red, top: red}
    bonus_needs: {complete: {blue: 2}, puzzle: {red: 1}}
    modifiers: [{add: {speed: insanity / 10, strength: insanity / 10}, if: affinities}]
  - name: Death Mehndi
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    rules: [Cursed]
    modifiers: [{add: {roll: -4}, if: rolling brain trauma}]
    triggers: [{when: perfect_hit, steps: [+1d10 insanity]}]
  - name: Glyph of Solitude
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    affinities: {right: green, bottom: green}
    bonus_needs: {complete: {red: 2}, puzzle: {green: 1}}
    modifiers: [{add: {accuracy: 2}, is: deaf, forbid: encourage, if: affinities}]
  - name: Golden Plate
    source: Rare Gear
    keywords: [item, metal, heavy]
    rules: [Unique]
    affinities: {left: red, top: red, right: red, bottom: red}
    bonus_needs: {complete: {red: 4}}
    modifiers: [{add: {evasion: -1}}]
    triggers: [{when: depart, if: affinities, steps: [{do: armor, by: 2, wearing: fur}]}]
  - name: Lantern Mehndi
    source: Rare Gear
    keywords: [item, soluble, symbol, other]
    affinities: {bottom: blue}
    bonus_needs: {complete: {red: 2}, puzzle: {blue: 1}}
    triggers: [{when: set_up, if: affinities, steps: [{do: remind, text: You may start on any free space.}]}]
  - name: Lion God Statue
    source: Rare Gear
    keywords: [item, stone, heavy]
    rules: [Unique]
    affinities: {left: red, top: blue}
    bonus_needs: {puzzle: {red: 1}}
    modifiers: [{add: {evasion: -1}}, {add: {strength: red}, if: affinities}]
  - name: Necromancer's Eye
    source: Rare Gear
    keywords: [item, set, jewelry, other]
    rules: [Unique, Accessory]
    armor: {head: 2}
    affinities: {bottom: blue}
    bonus_needs: {puzzle: {blue: 1}}
    modifiers: [{ignore: Blind}, {add: {accuracy: 1}, if: has Blind}]
    actions: [{if: affinities, cost: activation, steps: [{do: peek, deck: hit_locations, amount: 4}]}]

version: 2
gear:
  - name: Calcified Digging Claw
    source: Black Harvest
    keywords: [weapon, melee, katar, pickaxe]
    rules: [Paired, Sharp]
    speed: 1
    accuracy: 4
    strength: 5
    affinities: {left: green}
  - name: Calcified Greaves
    source: Black Harvest
    keywords: [item, bone, heavy]
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 1}}
    modifiers: [{add: {armor: 3}}, {add: {movement: -1}}]
  - name: Calcified Shoulder Pads
    source: Black Harvest
    keywords: [item, bone, heavy]
    affinities: {right: green}
    bonus_needs: {puzzle: {green: 1}, complete: {green: 1}}
    modifiers: [{add: {armor: 3}}]
  - name: Calcified Zanbato
    source: Black Harvest
    keywords: [weapon, melee, grand weapon, two-handed, bone, heavy]
    rules: [Slow, Deadly]
    speed: 1
    accuracy: 5
    strength: 8
    affinities: {top: red, right: green}
    bonus_needs: {puzzle: {red: 1}, complete: {green: 1}}
    modifiers: [{rules: [Devastating 1], if: [affinities, with this]}]
  - name: Century Greaves
    source: Wet Resin Crafter
    keywords: [item, bone, mineral, heavy]
    affinities: {left: green}
    bonus_needs: {puzzle: {green: 1}, complete: {blue: 1}}
    recipes: [{cost: {Scarab Shell: 1, Beetle Horn: 1, iron: 2}, needs: [Nightmare Corn]}]
    calcifies_to: Calcified Greaves
    modifiers: [{add: {armor: 1}}, {add: {movement: -1}}]
  - name: Century Shoulder Pads
    source: Wet Resin Crafter
    keywords: [item, bone, mineral, heavy]
    affinities: {right: green}
    bonus_needs: {puzzle: {green: 1}, complete: {green: 1}}
    recipes: [{cost: {Scarab Shell: 1, leather: 3, iron: 1}}]
    calcifies_to: Calcified Shoulder Pads
    modifiers: [{add: {armor: 1}}]
  - name: DBK Errant Badge
    source: Wet Resin Crafter
    keywords: [item, jewelry, knight]
    rules: [Unique]
    affinities: {right: red}
    recipes: [{cost: {organ: 1, bone: 1}}]
    triggers: [{when: arrival, steps: [{do: draw_tactic}]}]
    modifiers: [{add: {armor: 1}}]
  - name: Digging Claw
    source: Wet Resin Crafter
    keywords: [weapon, melee, katar, pickaxe, bone, mineral]
    rules: [Paired]
    speed: 1
    accuracy: 4
    strength: 5
    affinities: {right: green}
    recipes: [{cost: {Century Fingernails: 1, scrap: 2, any: 2}}]
    calcifies_to: Calcified Digging Claw
  - name: Rainbow Wing Belt
    source: Wet Resin Crafter
    keywords: [item, flammable]
    affinities: {top: red, right: green, bottom: blue}
    bonus_needs: {complete: {red: 2, blue: 1, green: 1}}
    recipes: [{cost: {Scarab Wing: 1, organ: 1, hide: 1}}]
    text: With its affinities, 1s on an attack roll may be rolled again, once.
  - name: Rubber Bone Harness
    source: Wet Resin Crafter
    keywords: [item, bone, leather]
    affinities: {top: red, right: green, bottom: blue, left: green}
    recipes: [{cost: {Underplate Fungus: 1, Century Fingernails: 1, leather: 2}, needs: [Vampiric Artichoke]}]
    text: Once in a showdown, turn your negative tokens positive.
  - name: Scarab Circlet
    source: Wet Resin Crafter
    keywords: [item, bone, jewelry, other]
    affinities: {top: blue, bottom: blue}
    recipes: [{cost: {Compound Eye: 1, hide: 1, bone: 1}, needs: [Nightmare Corn]}]
    text: Take a strength token when your survival reaches 0.
    modifiers: [{add: {armor: 1}}]
  - name: Seasoned Monster Meat
    source: Wet Resin Crafter
    keywords: [item, consumable]
    affinities: {top: green, right: red}
    bonus_needs: {puzzle: {red: 1}}
    recipes: [{cost: {Underplate Fungus: 1, organ: 2}}]
    triggers: [{when: depart, steps: [{do: change, what: survival, by: 3}]}]
  - name: The Beetle Bomb
    source: Wet Resin Crafter
    keywords: [item, thrown, fragile]
    rules: [Unique]
    affinities: {top: blue, bottom: red}
    recipes: [{cost: {Scarab Shell: 2, Preserved Caustic Dung: 2, any: 5}, needs: [Vampiric Artichoke]}]
    text: 'Once in a showdown, beside the monster: a 6+ costs it 1 accuracy and 1 evasion.'
  - name: Calcified Juggernaut Blade
    source: Rare Gear
    keywords: [weapon, melee, grand weapon, bone, other]
    rules: [Slow, Block 1]
    speed: 1
    accuracy: 5
    strength: 9
    affinities: {right: red, left: red}
    text: +1 strength for each token that you hold.
  - name: Hidden Crimson Jewel
    source: Rare Gear
    keywords: [item, jewelry, other]
    rules: [Unique, Irreplaceable]
    affinities: {top: red, right: red, bottom: red, left: red}
    text: One d10 may be rolled again in each phase.
  - name: Regenerating Blade
    source: Rare Gear
    keywords: [item, mineral, other]
    affinities: {left: green, right: blue}
    calcifies_to: Calcified Juggernaut Blade
    text: Archive it to cure a dismembered limb.
  - name: Trash Crown
    source: Rare Gear
    keywords: [item, jewelry, fragile, other]
    armor: {head: 4}
    affinities: {left: blue, bottom: red}
    text: For an activation, look at 4 hit locations and discard 3 that are no trap.

armor_sets:
  - name: Rolling Armor
    pieces: [Century Shoulder Pads, Century Greaves, Rubber Bone Harness, Scarab Circlet, Rainbow Wing Belt]
    text: Once in a round, take knockback 5 instead of falling.
    modifiers: [{add: {armor: 2}}]

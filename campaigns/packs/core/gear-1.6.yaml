version: 2
gear:
  - name: Polishing Lantern
    source: Blacksmith
    keywords: [item, metal, lantern]
    rules: [Ignore Early Iron]
    affinities: {left: red}
    recipes: [{cost: {organ: 1, scrap: 1, Iron: 1}}]
    edition: '1.6'
    incomplete: true
  - name: Scrap Bone Spear
    source: Weapon Crafter
    keywords: [weapon, melee, spear, bone, metal]
    rules: [Reach 2, Frail]
    speed: 2
    accuracy: 6
    strength: 3
    affinities: {left: green, right: red}
    bonus_needs: {puzzle: {red: 1}}
    edition: '1.6'
    incomplete: true
  - name: Scrap Lantern
    source: Weapon Crafter
    keywords: [item, metal, lantern]
    affinities: {right: blue}
    bonus_needs: {complete: {red: 1, blue: 1}}
    edition: '1.6'
    incomplete: true
  - {name: Scrap Rebar, source: Weapon Crafter, keywords: [item, metal, heavy], edition: '1.6', incomplete: true}

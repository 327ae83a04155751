version: 2
gear:
  - name: Dense Bone Arrows
    source: Giga-Catarium
    keywords: [item, bone, ammunition, arrow]
    rules: [Ammo - Bow, Sharp]
    speed: 2
    accuracy: 5
    strength: 6
    affinities: {top: blue, right: red}
    recipes: [{cost: {Hooked Claw: 1, Great Cat Bones: 3, Leather: 2, Iron: 2}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - name: Hooked Claw Knife
    source: Giga-Catarium
    keywords: [weapon, melee, dagger, bone]
    speed: 3
    accuracy: 6
    strength: 7
    affinities: {top: red, right: red, left: red, bottom: red}
    bonus_needs: {complete: {red: 4}}
    recipes: [{cost: {organ: 2, Hooked Claw: 1, Elder Cat Teeth: 1}}]
    incomplete: true
  - name: Lion Slayer Cape
    source: Giga-Catarium
    keywords: [item, fur, bone, flammable]
    rules: [Accessory]
    armor: {body: 1}
    affinities: {top: red, bottom: green}
    recipes: [{cost: {Hooked Claw: 1, White Fur: 2, Shimmering Mane: 1}}]
    incomplete: true
  - name: Oxidized Beast Katar
    source: Giga-Catarium
    keywords: [weapon, melee, katar, metal, bone]
    rules: [Deadly, Paired, Sharp]
    speed: 2
    accuracy: 7
    strength: 5
    affinities: {top: red, bottom: red}
    bonus_needs: {complete: {red: 2}}
    recipes: [{cost: {bone: 2, Hooked Claw: 2, Iron: 1, Shimmering Mane: 1, Lion Beast Katar: 1}}]
    unconfirmed: 'Its recipe may have further steps, ingredients or conditions.'
    incomplete: true
  - {name: Lovelorn Rock, source: Rare Gear, keywords: [item, heavy, bone, stone], incomplete: true}

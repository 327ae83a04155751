version: 2
gear:
  - name: Fetorsaurus
    source: Green Knight Armor
    keywords: [weapon, set, melee, shield, metal]
    rules: [Block 2]
    speed: 2
    accuracy: 5
    strength: 9
    affinities: {left: blue, bottom: green}
    recipes: [{cost: {Underplate Fungus: 1, Beacon Shield: 1, Sleeping Virus Flower: 1, Life Elixir: 1}}]
    modifiers: [{add: {armor: 2}}]
  - name: Green Boots
    source: Green Knight Armor
    keywords: [armor, set, bone, heavy, metal]
    armor: {legs: 5}
    affinities: {top: green, left: green}
    bonus_needs: {puzzle: {green: 2}}
    recipes:
      - cost: {bone: 3, Iron: 1, Flower Knight Badge: 1, Calcified Greaves: 1}
        needs: [Forbidden Dance]
  - name: Green Faulds
    source: Green Knight Armor
    keywords: [armor, set, metal, other]
    armor: {waist: 5}
    affinities: {top: blue, right: green}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
    recipes: [{cost: {Lantern Bloom: 1, Elytra: 1, Gormite: 1, Scell: 1}, needs: [Choreia]}]
  - name: Green Gloves
    source: Green Knight Armor
    keywords: [armor, set, metal]
    armor: {arms: 5}
    affinities: {right: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {Iron: 1, Jiggling Lard: 1, Hunter's Heart: 1}, needs: [Scrap Smelting, Albedo]}]
  - name: Green Helm
    source: Green Knight Armor
    keywords: [armor, set, bone, metal]
    armor: {head: 5}
    affinities: {left: red, bottom: green}
    recipes: [{cost: {Scell: 1, Beetle Horn: 1, DBK Errant Badge: 1}}]
  - name: Green Plate
    source: Green Knight Armor
    keywords: [armor, set, metal, gormskin]
    armor: {body: 5}
    affinities: {top: green, left: green, right: blue, bottom: blue}
    bonus_needs: {puzzle: {blue: 2, green: 2}}
    recipes:
      - {cost: {Iron: 2, Leather: 3, Scarab Shell: 1, Lion Knight's Left Claw: 1}, needs: [Citrinitas]}
  - name: Griswaldo
    source: Green Knight Armor
    keywords: [weapon, set, melee, sword, finesse, bone, metal]
    rules: [Sharp, Deadly, Savage]
    speed: 3
    accuracy: 4
    strength: 15
    affinities: {top: red, right: green}
    recipes:
      - {cost: {Gormite: 1, Stomach Lining: 1, Iron: 1, Calcified Juggernaut Blade: 1}, needs: [Rubedo]}

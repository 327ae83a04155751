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
    triggers: [{when: arrival, steps: [{do: remind, text: The monster's level counts as 1 lower for you.}]}]
  - name: Green Boots
    source: Green Knight Armor
    keywords: [armor, set, bone, heavy, metal]
    armor: {legs: 5}
    affinities: {top: green, left: green}
    bonus_needs: {puzzle: {green: 2}}
    recipes: [{cost: {bone: 3, Iron: 1, Flower Knight Badge: 1, Calcified Greaves: 1}, needs: [Forbidden Dance]}]
    modifiers: [{add: {roll: 4}, if: [affinities, rolling Tumble]}]
    triggers:
      - when: collision
        name: Tumble
        unless: has Tumble
        steps: [{do: chance, needs: 6, then: [{do: prevent}], counts_as: Tumble}]
  - name: Green Faulds
    source: Green Knight Armor
    keywords: [armor, set, metal, other]
    armor: {waist: 5}
    affinities: {top: blue, right: green}
    bonus_needs: {puzzle: {blue: 1, green: 1}}
    recipes: [{cost: {Lantern Bloom: 1, Elytra: 1, Gormite: 1, Scell: 1}, needs: [Choreia]}]
    modifiers: [{add: {evasion: 1}}]
    triggers:
      - when: locations_drawn
        if: affinities
        steps: [{do: remind, text: You may discard 1 drawn hit location that has First Strike.}]
  - name: Green Gloves
    source: Green Knight Armor
    keywords: [armor, set, metal]
    armor: {arms: 5}
    affinities: {right: red, bottom: red}
    bonus_needs: {puzzle: {red: 2}}
    recipes: [{cost: {Iron: 1, Jiggling Lard: 1, Hunter's Heart: 1}, needs: [Scrap Smelting, Albedo]}]
    modifiers: [{add: {strength: 2}}, {add: {luck: 6}, if: [affinities, parry]}]
  - name: Green Helm
    source: Green Knight Armor
    keywords: [armor, set, bone, metal]
    armor: {head: 5}
    affinities: {left: red, bottom: green}
    recipes: [{cost: {Scell: 1, Beetle Horn: 1, DBK Errant Badge: 1}}]
    modifiers: [{add: {luck: 1}}]
    triggers:
      - when: is_hit
        optional: true
        limit: attack
        steps:
          - {do: prevent}
          - do: chance
            needs: 6
            then: [{if: adjacent, then: [{do: wound}]}]
            otherwise: [{do: damage, location: head, amount: amount}]
  - name: Green Plate
    source: Green Knight Armor
    keywords: [armor, set, metal, gormskin]
    armor: {body: 5}
    affinities: {top: green, left: green, right: blue, bottom: blue}
    bonus_needs: {puzzle: {blue: 2, green: 2}}
    recipes: [{cost: {Iron: 2, Leather: 3, Scarab Shell: 1, Lion Knight's Left Claw: 1}, needs: [Citrinitas]}]
    modifiers: [{keywords: club, if: [affinities, with melee or with ranged]}]
    triggers: [{when: arrival, steps: [{do: draw_tactic, amount: 3}]}]
  - name: Griswaldo
    source: Green Knight Armor
    keywords: [weapon, set, melee, sword, finesse, bone, metal]
    rules: [Sharp, Deadly, Savage]
    speed: 3
    accuracy: 4
    strength: 15
    affinities: {top: red, right: green}
    recipes: [{cost: {Gormite: 1, Stomach Lining: 1, Iron: 1, Calcified Juggernaut Blade: 1}, needs: [Rubedo]}]
    triggers: [{when: wound, if: [with this, carries Fetorsaurus], steps: [{do: block, amount: 2}]}]

armor_sets:
  - name: Green Armor
    pieces: [Green Helm, Green Gloves, Green Plate, Green Faulds, Green Boots]
    modifiers: [{add: {armor: 5}}]
    actions:
      - name: Charge with Griswaldo
        if: carries Griswaldo
        cost: movement + activation
        steps:
          - do: choose
            prompt: Make a full move in a straight line. Was it more than 5 spaces?
            options: {'Yes': [{do: boost, modifiers: [{rules: Devastating 2}], until: attack}], 'No': []}
          - {do: extra, what: activation}
          - {do: boost, modifiers: [{forbid: attack, unless: with Griswaldo}], until: attack}
    unconfirmed: >-
      Its armor bonus rests on one source, from an earlier printing. One source counts Griswaldo and Fetorsaurus among
      the pieces.

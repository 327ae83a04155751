version: 2
terrain:
  - {name: The Lonely Tree, width: 3, height: 3, copies: 1, text: Read its card.}

set_ups:
  - name: Lonely Tree
    monster: Lonely Tree
    unconfirmed: true
    monster_at: [[10, 7]]
    survivors_at: [[9, 13], [10, 14], [11, 14], [12, 14]]
    terrain:
      - {name: Tall Grass, at: [4, 1]}
      - {name: Tall Grass, at: [17, 1]}
      - {name: Tall Grass, at: [4, 14]}
      - {name: Tall Grass, at: [17, 14]}
    instinct_name: Growth
    instinct:
      - {do: remind, text: 'Each survivor with nobody adjacent gains 1 bleeding and is knocked down.'}
      - {do: remind, text: 'Shuffle the hit locations, with the trap on top.'}
    ai_names: [
      Blood Growth, Hammer Limb, Crack Skulls, Lonely Feelings, Seed Grenade, Bladed Leaf, Heavy Boughs,
      Grass Whistle, Blood Lure, Gather Fruit, Bladed Leaf Tornado, Handed Roots, Spouted Thorns, Absorbing Roots,
      Dreamer's Fruit
    ]
    special_names: [
      Monster Fruit, Bear Fruit, Moving Ground, Impenetrable Trunk, Nightmare Fruit, Flower Funnel
    ]
    location_names: [
      Blood Siphon, Blood Siphon, Flesh Pollination, Gnarled Trunk, Gnarled Trunk, Gnarled Trunk, Gnarled Trunk,
      Iron Bark, Iron Bark, Lashing Vines, Low Branches, Low Branches, Minor Fruit Explosion, Minor Fruit Explosion,
      Minor Fruit Explosion, Pollen-Soaked Branches, Safe Spot, Stinging Vines, Super Blood Siphon, Tangled Trunk,
      Tangled Trunk, Thrashing Limbs, Thrashing Limbs
    ]

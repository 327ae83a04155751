version: 2
gear:
  - name: Arm of the First Tree
    source: Rare Gear
    keywords: [weapon, melee, club]
    rules: [Sunder]
    speed: 2
    accuracy: 6
    strength: 4
  - name: Aya's Spear
    source: Rare Gear
    keywords: [weapon, melee, spear]
    speed: 2
    accuracy: 7
    strength: 3
    pairs_with: Aya's Sword
  - name: Aya's Sword
    source: Rare Gear
    keywords: [weapon, melee, sword]
    speed: 2
    accuracy: 7
    strength: 3
    pairs_with: Aya's Spear

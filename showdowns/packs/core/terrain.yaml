version: 2
terrain:
  - {name: Stone Column, height: 2, obstacle: true, impassable: true, destructible: true}
  - {name: Toppled Pillar, height: 4, obstacle: true, impassable: true, hoppable: true}
  - {name: Giant Stone Face, width: 2, height: 3, obstacle: true, impassable: true, climbable: true, stuns_burrower: true}
  - {name: Nightmare Tree, width: 3, height: 3, obstacle: true, impassable: true, indestructible: true}
  - {name: Bug Patch, aliases: [Bug Spot]}
  - {name: Tall Grass, width: 2, height: 2, evasion: 2, hides: true}
  - {name: Acanthus Plant}

version: 2
terrain:
  - {name: Acanthus Plant, copies: 4, tiles: 2, text: &table Roll on its card’s table.}
  - {name: Bug Patch, aliases: [Bug Spot], copies: 1, text: *table}
  - {name: Dead Monster, width: 2, height: 2, copies: 1, text: Read its card.}
  - {name: Debris, copies: 2, text: *table}
  - name: Giant Stone Face
    width: 2
    height: 3
    obstacle: true
    impassable: true
    climbable: true
    stuns_burrower: true
    copies: 2
  - {name: Nightmare Tree, width: 3, height: 3, obstacle: true, impassable: true, indestructible: true, copies: 1}
  - {name: Ore Vein, copies: 2, text: *table}
  - {name: Stone Column, height: 2, obstacle: true, impassable: true, destructible: true, copies: 2, tiles: 3}
  - {name: Survivor Corpse, copies: 2, text: *table}
  - {name: Tall Grass, width: 2, height: 2, evasion: 2, hides: true, copies: 2, tiles: 2}
  - {name: Toppled Pillar, height: 4, obstacle: true, impassable: true, hoppable: true, copies: 2}

version: 2
gear:
  - {name: Atomic Lance, source: Stone Circle Hot Zone, keywords: [weapon, spear], incomplete: true}
  - {name: Green Power Core, source: Stone Circle Hot Zone, incomplete: true}
  - {name: Nuclear Knuckle, source: Stone Circle Hot Zone, keywords: [weapon, katar], incomplete: true}
  - {name: Nuclear Whip, source: Stone Circle Hot Zone, keywords: [weapon, whip], incomplete: true}

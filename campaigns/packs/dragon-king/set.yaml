version: 2
name: Dragon King
handle: dragon-king
timeline:
  - {year: 8, name: Glowing Crater, introduces: true}

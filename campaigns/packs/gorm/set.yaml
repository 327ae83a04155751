version: 2
name: Gorm
handle: gorm
timeline:
  - {year: 1, name: The Approaching Storm, introduces: true}

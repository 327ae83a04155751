version: 2
name: Pariah
handle: pariah
timeline:
  - {year: 3, name: The Fiend, introduces: true}

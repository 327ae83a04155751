version: 2
name: Spidicules
handle: spidicules
timeline:
  - {year: 2, name: Young Rivals, introduces: true}

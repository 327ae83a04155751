version: 2
name: Spidicules
handle: spidicules
replaces: [Endless Screams]
timeline:
  - {year: 2, name: Young Rivals, introduces: true}

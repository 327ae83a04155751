version: 2
name: Screaming God
handle: screaming-god
timeline:
  - {year: 3, name: The Outcast, introduces: true}
  - {year: 15, name: Creeping Longing}
  - {year: 30, name: The Beckoning}

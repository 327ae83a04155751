version: 2
name: Sunstalker
handle: sunstalker
timeline:
  - {year: 8, name: Promise Under the Sun, introduces: true}

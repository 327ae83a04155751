version: 2
name: Black Knight
handle: black-knight
timeline:
  - {year: 13, name: Waiting Bell, introduces: true}

version: 2
name: Red Witches
handle: red-witches
timeline:
  - {year: 9, name: Challenger At the Gates, introduces: true}

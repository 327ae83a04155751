version: 2
name: Flower Knight
handle: flower-knight
timeline:
  - {year: 5, name: A Crone's Tale, introduces: true}

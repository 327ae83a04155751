version: 2
terrain:
  - {name: Flower Patch}

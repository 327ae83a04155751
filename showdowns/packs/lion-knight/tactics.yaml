version: 2
tactics:
  - {name: Confounding Formation}
  - {name: Reviving Tactics}
  - {name: Trip Formation}

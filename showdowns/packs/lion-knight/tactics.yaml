tactics:
  - {name: Confounding Formation}
  - {name: Reviving Tactics}
  - {name: Trip Formation}

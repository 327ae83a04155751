version: 2
tactics:
  - {name: Diversion Tactics}
  - {name: Lance Formation}
  - {name: Spiral Formation}

version: 2
name: Core
handle: core
timeline:
  - {year: 0, name: White Lion, kind: showdown}
  - {year: 1, name: First Day, kind: settlement_event, editions: ['1.5', '1.6']}
  - {year: 1, name: Returning Survivors, page: 151}
  - {year: 2, name: Endless Screams, page: 115}
  - {year: 4, name: Butcher, kind: nemesis, level: 1, editions: ['1.5', '1.6']}
  - {year: 4, name: Butcher, kind: nemesis, level: 1, page: 157, editions: ['1.3']}
  - {year: 5, name: Hands of Heat, page: 117}
  - {year: 6, name: Armored Strangers, page: 103}
  - {year: 7, name: Phoenix Feather, page: 139}
  - {year: 9, name: King's Man, kind: nemesis, level: 1, editions: ['1.5', '1.6']}
  - {year: 9, name: King's Man, kind: nemesis, level: 1, page: 161, editions: ['1.3']}
  - {year: 11, name: Regal Visit, page: 149}
  - {year: 12, name: 'Principle: Conviction', page: 141}
  - {year: 13, name: The Hand, kind: nemesis, level: 1, editions: ['1.5', '1.6']}
  - {year: 16, name: Butcher, kind: nemesis, level: 2, editions: ['1.5', '1.6']}
  - {year: 16, name: Nemesis Encounter, kind: nemesis, editions: ['1.3']}
  - {year: 19, name: King's Man, kind: nemesis, level: 2, editions: ['1.5', '1.6']}
  - {year: 19, name: Nemesis Encounter, kind: nemesis, editions: ['1.3']}
  - {year: 20, name: Watched, page: 175}
  - {year: 23, name: Butcher, kind: nemesis, level: 3, editions: ['1.5', '1.6']}
  - {year: 23, name: Nemesis Encounter, kind: nemesis, level: 3, editions: ['1.3']}
  - {year: 25, name: Watcher, kind: nemesis, level: 1, editions: ['1.5', '1.6']}
  - {year: 25, name: Watcher, kind: nemesis, level: 1, page: 177, editions: ['1.3']}
  - {year: 28, name: King's Man, kind: nemesis, level: 3, editions: ['1.5', '1.6']}
  - {year: 30, name: Gold Smoke Knight, kind: nemesis, level: 4, editions: ['1.5', '1.6']}

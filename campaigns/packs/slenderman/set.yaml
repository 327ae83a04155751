version: 2
name: Slenderman
handle: slenderman
replaces: [King's Man, Armored Strangers]
timeline:
  - {year: 6, name: It's Already Here, introduces: true}
  - {year: 9, name: Slenderman, kind: nemesis, level: 1}
  - {year: 19, name: Slenderman, kind: nemesis, level: 2, editions: ['1.5', '1.6']}
  - {year: 28, name: Slenderman, kind: nemesis, level: 3, editions: ['1.5', '1.6']}

version: 2
name: Dung Beetle Knight
handle: dung-beetle-knight
timeline:
  - {year: 8, name: Rumbling in the Dark, introduces: true}

version: 2
name: Lion God
handle: lion-god
timeline:
  - {year: 13, name: The Silver City, introduces: true}

version: 2
name: Manhunter
handle: manhunter
timeline:
  - {year: 5, name: The Hanged Man, introduces: true}

events:
  - {name: Rumbling in the Dark, ask_on_paper: true}
  - {name: Spelunking of Death}
  - {name: Underground Sow}
  - {name: Black Harvest, ranks: 3}
  - {name: Secret Meeting, ranks: 3, ask_on_paper: true}

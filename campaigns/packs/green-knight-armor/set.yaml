version: 2
name: Green Knight Armor
handle: green-knight-armor

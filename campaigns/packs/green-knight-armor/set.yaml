version: 1
name: Green Knight Armor
handle: green-knight-armor

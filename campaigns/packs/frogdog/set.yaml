version: 2
name: Frogdog
handle: frogdog

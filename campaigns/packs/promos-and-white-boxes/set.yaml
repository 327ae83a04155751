version: 2
name: Promos and White Boxes
handle: promos-and-white-boxes

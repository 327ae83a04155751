version: 2
name: White Gigalion
handle: white-gigalion

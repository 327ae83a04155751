"""The board: its spaces, paths, sight and terrain, and what rolls or is knocked across it."""

"""The one write path, with members, history, undo and the live feed. It knows no game."""

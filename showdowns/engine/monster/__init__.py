"""What the monster does in a showdown: its decks, its cards' effects, its targets, moves and attacks."""

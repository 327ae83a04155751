"""The story's runner of the card language: events, aftermaths, endeavors, and cards' triggers outside a fight."""

"""The steps that only a showdown plays. Importing a module that defines a verb adds it to the vocabulary."""

from showdowns.engine import ball
from showdowns.engine.verbs import aid, attack, decks, harm, monster, movement, spoils, terrain, trials, wounds

__all__ = ["aid", "attack", "ball", "decks", "harm", "monster", "movement", "spoils", "terrain", "trials", "wounds"]

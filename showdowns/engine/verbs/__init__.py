"""The steps that only a showdown plays. Importing a module that defines a verb adds it to the vocabulary."""

from showdowns.engine.verbs import aid, attack, decks, harm, monster, terrain

__all__ = ["aid", "attack", "decks", "harm", "monster", "terrain"]

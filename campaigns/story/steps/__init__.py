"""The verbs that only the story plays. Importing a module that defines a verb adds it to the vocabulary."""

from campaigns.story.steps import asks, burial, controls, draws, effects

__all__ = ["asks", "burial", "controls", "draws", "effects"]

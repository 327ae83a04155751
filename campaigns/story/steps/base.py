from typing import ClassVar

from campaigns.language.moments import Side
from campaigns.language.steps.base import Step


class StoryStep(Step):
    """A step that needs the settlement, and so is given the story's own `Scene`."""

    side: ClassVar = Side.STORY

"""How a showdown's page shows the waiting question."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.language.questions import Option, Question
from campaigns.language.words import ARMORED, LOCATION_DIE, SurvivalAction, counted
from showdowns.engine.pending import Opportunity, SevereInjury
from showdowns.engine.scene import Scene
from showdowns.engine.survivors.injuries import ENDURE
from showdowns.views.figures import Figure

MOST_BUTTONS = 9
ASKED_FOR = (SurvivalAction.DODGE, SurvivalAction.ENDURE)  # each has a question of its own


@dataclass
class Prompt:
    """The waiting question."""

    scene: Scene
    question: Question
    me: str = ""

    @property
    def whose(self) -> str:
        if isinstance(self.scene.state.pending[0], Opportunity):
            return "Everyone"
        if self.question.survivor:
            return self.scene.survivor(self.question.survivor).name
        return f"Monster controller: {self.scene.survivor(self.scene.state.controller).name}"

    @cached_property
    def reactions(self) -> list[tuple[Figure, list[dict[str, Any]]]]:
        """At an opportunity, the survival actions that are open, so that nobody has to look for them."""
        if not isinstance(self.scene.state.pending[0], Opportunity):
            return []
        figures = [
            Figure(self.scene, survivor) for survivor in self.scene.state.living if self.me in ("", survivor.key)
        ]
        return [
            (figure, buttons)
            for figure in figures
            if (buttons := [b for b in figure.survival_actions if not b["why_not"] and b["action"] not in ASKED_FOR])
        ]

    @property
    def is_in_the_way(self) -> bool:
        """It is another survivor's, or someone must first use a Dash or a Surge."""
        others = self.me and self.question.survivor not in ("", self.me)
        return bool(others or (self.scene.on_board and any(each.extra for each in self.scene.state.living)))

    @property
    def faces(self) -> list[tuple[int, str]]:
        if self.question.sides == len(LOCATION_DIE):
            return [(LOCATION_DIE.index(location) + 1, location.title()) for location in ARMORED]
        return [(face, str(face)) for face in range(1, 11)]

    @property
    def how_many(self) -> str:
        return f"Tap your {counted(self.question.dice, 'result')}"

    @property
    def is_injury(self) -> bool:
        return isinstance(self.scene.state.pending[0], SevereInjury)

    @cached_property
    def buttons(self) -> list[Option]:
        """An injury is rolled for, so its results stand aside. A card that was drawn is always one tap."""
        options = list(self.question.options)
        if self.is_injury:
            return [each for each in options if each.value == ENDURE or not (self.question.dice or ":" in each.value)]
        return options if len(options) <= MOST_BUTTONS or (self.question.form == "draw" and self.question.least) else []

    @property
    def long_list(self) -> list[Option]:
        return [option for option in self.question.options if option not in self.buttons]

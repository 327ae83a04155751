"""What a runner asks the players, and what they answer."""

from dataclasses import dataclass, field
from typing import Literal

Form = Literal["choose", "roll", "tick", "nominate", "draw", "draw_resources", "pay", "rewards", "remind", "by_hand"]


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    detail: str = ""
    barred: str = ""  # why the rules rule it out
    count: int = 0  # how many of it the app proposes


@dataclass(frozen=True)
class Question:
    """It waits for dice, for one of the options, or for any of the ticks."""

    text: str
    survivor: str = ""  # the key of the one whose answer it is, if it is anyone's
    dice: int = 0
    sides: int = 10
    options: tuple[Option, ...] = ()
    ticks: tuple[Option, ...] = ()
    form: Form = "choose"  # how a page shows it
    least: int = 1  # of the options; with 0 it may be declined
    most: int | None = 1
    table: str = ""
    modifier: int = 0
    hint: str = ""
    rollers: tuple[str, ...] = ()  # whose each die is, or what it stands for
    app_does: str = "Draw for me"  # the button that leaves a draw to the app

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if not option.barred]

    @property
    def barred_options(self) -> list[Option]:
        return [option for option in self.options if option.barred]


@dataclass(frozen=True)
class Answer:
    """An empty answer declines a choice. The runner rolls the dice that are missing before a step sees it."""

    picks: tuple[str, ...] = ()  # the options taken, or the ticks
    faces: tuple[int, ...] = ()
    amounts: dict[str, int] = field(default_factory=dict)

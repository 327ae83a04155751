"""What every step, question and answer has in common."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

if TYPE_CHECKING:
    from campaigns.story.scene import Scene

Amount = Annotated[int, Field(ge=-99, le=99)]
Copies = Annotated[int, Field(ge=1, le=99)]
Title = Annotated[str, Field(max_length=100)]  # of a card or an event, which may be stored under it


@dataclass(frozen=True)
class Option:
    value: str
    name: str
    detail: str = ""
    barred: str = ""  # why the rules rule it out
    leads_to: list[Any] = field(default_factory=list)  # the steps that taking it plays, for its odds


@dataclass(frozen=True)
class Question:
    kind: Literal["nominate", "roll", "choose", "draw", "draw_resources", "rewards", "by_hand"]
    prompt: str
    options: list[Option] = field(default_factory=list)
    least: int = 1
    most: int | None = 1
    table: str = ""
    modifier: int = 0
    hint: str = ""

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if not option.barred]

    @property
    def barred_options(self) -> list[Option]:
        return [option for option in self.options if option.barred]


@dataclass(frozen=True)
class Answer:
    """An empty answer declines a choice, and leaves a roll or a draw to the app."""

    picks: list[str] = field(default_factory=list)
    face: int | None = None
    amounts: dict[str, int] = field(default_factory=dict)


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    ruling: str = Field("", description="Shown beside the step, where the printed rules leave a gap.")

    def describe(self) -> str:
        """The step in plain words, without the steps inside it."""
        raise NotImplementedError

    def branches(self) -> Iterator[tuple[str, list[Any]]]:
        """The lists of steps inside this one, each with a caption."""
        return iter(())

    def ask(self, scene: "Scene") -> Question | None:
        """What the players must say first. With None the step is played at once, with an empty answer."""
        return None

    def play(self, scene: "Scene", answer: Answer) -> None:
        raise NotImplementedError

    def skip(self, scene: "Scene") -> None:
        """What is left to do when the players pass over the step's question."""

    def outcome(self) -> str:
        """A word or two for the odds, such as "dies". Empty if the step is no outcome."""
        return ""

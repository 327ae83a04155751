"""A step is defined in one place: its keys, its words, its play, its odds and its checks."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, PlainSerializer, TypeAdapter

from campaigns.language.moments import Side
from campaigns.language.questions import Answer, Question
from campaigns.language.words import did_you_mean
from campaigns.language.writing import Written

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator
    from campaigns.language.odds import Forecast, Path

# Every kind of step, by its verb.
VOCABULARY: dict[str, type["Step"]] = {}


class Step(Written):
    do: ClassVar[str]
    side: ClassVar[Side] = Side.BOTH
    side_within: ClassVar[Side | None] = None  # who plays the steps inside it, if not its own runner
    is_internal: ClassVar[bool] = False  # the runners make it, and no card may
    short: ClassVar[str] = ""  # a pattern for writing it in a few words, whose groups are its keys

    ruling: str = Field("", description="Shown beside the step, where the printed rules leave a gap.")

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "do" in vars(cls) and VOCABULARY.setdefault(cls.do, cls) is not cls:
            raise TypeError(f"Two steps are called “{cls.do}”.")

    def written(self) -> dict[str, Any]:
        return {"do": self.do, **super().written()}

    def describe(self) -> str:
        """The step in plain words, with no full stop, and without the steps inside it."""
        raise NotImplementedError

    def branches(self) -> Iterator[tuple[str, Sequence["Step"]]]:
        """The lists of steps inside this one, each with a caption."""
        return iter(())

    def lent_steps(self) -> Iterator["Step"]:
        """The steps that it sets up for later, which are not played as a part of it."""
        return iter(())

    def faults(self) -> Iterator[str]:
        """What is wrong with it, apart from names that do not exist."""
        return iter(())

    def ask(self, runner: Any) -> Question | None:
        """What the players must say first. With None the step is played at once, with an empty answer."""
        return None

    def play(self, runner: Any, answer: Answer) -> None:
        raise NotImplementedError

    def skip(self, runner: Any) -> None:
        """What is left to do when the players pass over the step's question."""

    def leads_to(self, option: str) -> Sequence["Step"]:
        """The steps that one of its question's options plays, for that option's odds."""
        return ()

    def outcome(self) -> str:
        """A word or two for the odds, such as "dies". Empty if the step is no outcome."""
        return ""

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        """Where the step can lead. One with steps inside takes the first list of them."""
        for _, steps in self.branches():
            return forecast.walk(steps, path)
        return [path]

    def is_known(self) -> bool:
        """Whether the app plays it. It does not where the players must read their own book or card."""
        return True

    def leaning(self, view: "Evaluator") -> Hashable:
        """What sets one survivor's odds apart from another's, other than its conditions and amounts."""
        return None


@lru_cache(maxsize=4096)  # packs say the same few things over and over
def _spelled_out(words: str) -> dict[str, Any]:
    for verb, kind in VOCABULARY.items():
        if vars(kind).get("short") and (match := re.fullmatch(kind.short, " ".join(words.split()))):
            return {"do": verb, **{key: value for key, value in match.groupdict().items() if value is not None}}
    raise ValueError(f"“{words}” is not a step. Write it as “+1 courage” or “gain Skull”, or start it with “do:”")


def read_step(written: Any) -> Step:
    """A step may be written short, and any may say `who`, which stands for a `for_each` around it.

    >>> print(describe(parse(["+1d5 insanity", {"if": "deaf", "then": ["die"]}, "-1 luck token"])))
    +1d5 insanity. If the survivor is deaf: Die. −1 luck token.
    """
    if isinstance(written, Step):
        return written
    if isinstance(written, str):
        written = _spelled_out(written)
    elif isinstance(written, dict) and "do" not in written and "if" in written:
        written = {"do": "if", **{"all" if key == "if" else key: value for key, value in written.items()}}
    elif isinstance(written, dict) and "do" not in written and "may" in written:
        rest = {key: value for key, value in written.items() if key not in ("may", "then")}
        offer = {"prompt": f"{written['may']}?", "options": {str(written["may"]): written.get("then", [])}}
        written = {"do": "choose", "optional": True, **offer, **rest}
    elif isinstance(written, dict) and "do" not in written and "who" in written:
        written = {"do": "for_each", **written}
    if not isinstance(written, dict) or not isinstance(verb := written.get("do"), str):
        raise ValueError("A step starts with what it does, such as “do: gain”")
    if verb not in VOCABULARY:
        raise ValueError(f"There is no step “{verb}”.{did_you_mean(verb, VOCABULARY)}".removesuffix("."))
    keys = {key: value for key, value in written.items() if key != "do"}
    if "who" in keys and "who" not in VOCABULARY[verb].model_fields:
        who = keys.pop("who")
        return read_step({"do": "for_each", "who": who, "steps": [VOCABULARY[verb].model_validate(keys)]})
    return VOCABULARY[verb].model_validate(keys)


AnyStep = Annotated[Step, BeforeValidator(read_step), PlainSerializer(lambda step: step.written())]
Steps = tuple[AnyStep, ...]
_STEPS: TypeAdapter[Steps] = TypeAdapter(Steps)


def parse(written: Any) -> Steps:
    """Validate steps as a pack or the admin gives them. Raises pydantic's ValidationError."""
    return _STEPS.validate_python(written)


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step, however deeply nested."""
    for step in steps:
        yield step
        for _, inner in step.branches():
            yield from walk(inner)


def side_faults(steps: Iterable[Step], side: Side) -> Iterator[str]:
    for step in steps:
        for _, inner in step.branches():
            yield from side_faults(inner, step.side_within or side)
        if step.is_internal:
            yield f"The step “{step.do}” is the app’s own"
        elif side not in step.side:
            yield f"The step “{step.do}” {'does not work' if side is Side.FIGHT else 'works only'} in a showdown"


def describe(steps: Iterable[Step]) -> str:
    """Steps as a short paragraph: "If the survivor carries pickaxe gear: Gain Skull. Otherwise: +1 courage."."""
    sentences = []
    for step in steps:
        inside = [f"{caption}: {describe(inner)}" if caption else describe(inner) for caption, inner in step.branches()]
        sentences.append(f"{step.describe()}: {' '.join(inside)}" if inside else f"{step.describe()}.")
    return " ".join(sentences) or "Nothing happens."

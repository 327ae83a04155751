"""What the scenarios have in common: a command is a frozen dataclass that knows how to play itself."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, Protocol, TypeVar

from showdowns.engine.errors import AgainstTheRules, Illegal

State = TypeVar("State")
Say = Callable[[str], None]

LONGEST_NAME = 60


@dataclass(frozen=True)
class Command(Generic[State]):
    anyway: bool = field(default=False, kw_only=True)  # the table overrules whatever `forbid` would refuse
    logged_as: ClassVar[str] = ""  # its kind in the stored log, where that is not the name of its class

    def play(self, state: State, say: Say, /) -> State:
        """Return the next state, and `say` each thing that happens in a sentence for the log."""
        raise NotImplementedError

    def forbid(self, rule: str) -> None:
        if not self.anyway:
            raise AgainstTheRules(rule)


def apply(state: State, command: Command[State]) -> tuple[State, tuple[str, ...]]:
    """Play one command. Raises `Illegal`, saying why, when it cannot be played."""
    happenings: list[str] = []
    return command.play(state, happenings.append), tuple(happenings)


class Numbered(Protocol):
    @property
    def id(self) -> int: ...


Piece = TypeVar("Piece", bound=Numbered)


def find(pieces: Iterable[Piece], id: int, what: str) -> Piece:
    for piece in pieces:
        if piece.id == id:
            return piece
    raise Illegal(f"That {what} is no longer in the game.")


def swapped(pieces: Iterable[Piece], changed: Piece) -> tuple[Piece, ...]:
    return tuple(changed if piece.id == changed.id else piece for piece in pieces)


def without(pieces: Iterable[Piece], gone: Piece) -> tuple[Piece, ...]:
    return tuple(piece for piece in pieces if piece.id != gone.id)


def check_range(what: str, value: float, lowest: float, highest: float) -> None:
    if not lowest <= value <= highest:
        raise Illegal(f"{what} must be from {lowest:g} to {highest:g}, not {value}.")


def check_ids(pieces: Sequence[Numbered], next_id: int, *, most: int) -> None:
    check_range("The number of pieces", len(pieces), 0, most)
    check_range("The next id", next_id, 1, 1_000_000)
    if len({piece.id for piece in pieces if 0 < piece.id < next_id}) < len(pieces):
        raise Illegal("Each piece needs an id of its own, below the next id.")


def clean_name(what: str, name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Illegal(f"{what} needs a name of at most {LONGEST_NAME} characters.")
    return name


def numbered_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, else "Name 2", "Name 3" and so on."""
    used, number, candidate = set(taken), 1, name
    while candidate in used:
        number += 1
        candidate = f"{name} {number}"
    return candidate

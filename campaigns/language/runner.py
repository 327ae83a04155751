"""What a step can ask of whoever runs it. Survivors are named by key."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from campaigns.language.words import listed

if TYPE_CHECKING:
    from campaigns.language.conditions import Verdict
    from campaigns.language.costs import Cost, Limit
    from campaigns.language.evaluator import Evaluator
    from campaigns.language.selectors import Group
    from campaigns.language.steps.base import Step
    from campaigns.language.steps.rolls import Outcome
    from campaigns.language.tables import Table


class Runner(ABC):
    shows_tables = False  # if not, the question of a roll has to spell its rows out

    # Reading

    @property
    @abstractmethod
    def nominees(self) -> list[str]:
        """Those whom the steps are about, the dead too."""

    @property
    @abstractmethod
    def holder(self) -> str:
        """The survivor whose card is being played, if any."""

    @property
    @abstractmethod
    def card(self) -> str:
        """The name of the card that is being played, if any."""

    @property
    def title(self) -> str:
        """What is being played, as a cause of death would name it."""
        return self.card

    @property
    def living(self) -> list[str]:
        return self.group("nominees")

    @property
    def names(self) -> str:
        """Whom a question is put to. The dead are named only if nobody else is left."""
        return listed(map(self.name_of, self.living or self.nominees))

    @abstractmethod
    def group(self, group: "Group") -> list[str]:
        """The living members of a group. The "dead" are those who fell in the last showdown."""

    def role(self, name: str) -> list[str]:
        """The living among those whom a step has given a name, such as "victim"."""
        return []

    @abstractmethod
    def view(self, key: str | None = None) -> "Evaluator":
        """A survivor as this moment and this card see them. With no key, the first nominee, or else nobody."""

    def name_of(self, key: str) -> str:
        return self.view(key).survivor.name

    def adjacent(self, key: str, other: str) -> "Verdict":
        return None

    def table(self, name: str) -> "Table":
        raise NotImplementedError("Only an event has tables.")

    def injury_tables(self) -> dict[str, "Table"]:
        """By location, the brain's included."""
        return {}

    def takes_over(self, step: "Step", key: str) -> bool:
        """A runner may have a way of its own to play a step for a survivor. Whether it has played it so."""
        return False

    @abstractmethod
    def times_used(self, key: str, name: str, limit: "Limit") -> int:
        """How often a rule has been used within its limit. With no key, by the whole party."""

    @abstractmethod
    def why_not_pay(self, key: str, cost: "Cost") -> str:
        """Why the activation, movement or endeavors of a cost cannot be spent, if they cannot."""

    # Going on

    @abstractmethod
    def push(self, steps: Sequence["Step"], who: Sequence[str] | None = None) -> None:
        """Play these steps next. They are about the same survivors, unless told otherwise."""

    @abstractmethod
    def say(self, text: str, dice: Sequence[int] = ()) -> None: ...

    @abstractmethod
    def pick_at_random(self, keys: Sequence[str]) -> str: ...

    def cast(self, role: str, keys: Sequence[str]) -> None:  # noqa: B027 (only events have roles)
        """Give survivors a name for later steps."""

    def note_roll(self, roll: "Outcome") -> None:  # noqa: B027 (only the story shows its tables)
        """A row of a table has been rolled."""

    # Changing

    @abstractmethod
    def use(self, key: str, name: str, limit: "Limit") -> None: ...

    @abstractmethod
    def pay(self, key: str, cost: "Cost") -> None:
        """Spend all of a cost, except the card itself."""

    @abstractmethod
    def change(self, key: str, what: str, by: int) -> None:
        """Change a number of the sheet, as far as `Evaluator.allowed_change` lets it."""

    @abstractmethod
    def give_tokens(self, key: str, attribute: str, by: int) -> None: ...

    @abstractmethod
    def add_armor(self, key: str, locations: Sequence[str], by: int) -> None: ...

    @abstractmethod
    def gain(self, name: str, kind: str | None, count: int) -> None:
        """A card's kind says who gains it: storage, each living nominee, or the settlement."""

    @abstractmethod
    def lose(self, name: str, kind: str | None, count: int) -> None: ...

    @abstractmethod
    def archive(self, key: str, position: int) -> None: ...

    @abstractmethod
    def mark(self, key: str, box: str) -> None: ...

    @abstractmethod
    def kill(self, key: str, cause: str) -> None: ...

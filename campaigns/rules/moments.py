"""How the rules say that something has happened. They know nothing of the events and triggers that follow."""

from collections.abc import Sequence
from typing import Any

from django.dispatch import Signal
from pydantic import BaseModel, ConfigDict

from campaigns.language.costs import Limit
from campaigns.models import Card, Settlement, Survivor

# Sent by `report`, with its arguments.
happened = Signal()


class Occasion(BaseModel):
    """What a card's conditions may ask about a moment. A run keeps it while it waits."""

    model_config = ConfigDict(frozen=True)

    facts: dict[str, bool] = {}
    numbers: dict[str, int] = {}
    about: tuple[str, ...] = ()
    monster: str = ""
    party: tuple[str, ...] = ()  # by name

    @classmethod
    def against(cls, monster: Card | None, level: int = 1, **facts: bool) -> "Occasion":
        numbers = {"level": level, "monster_size": monster.size if monster else 0}
        facts = {name.replace("_", " "): holds for name, holds in facts.items()}
        known = {"nemesis": bool(monster and monster.nemesis), "special showdown": False, **facts}
        return cls(facts=known, numbers=numbers, monster=monster.name if monster else "")

    def given(self, facts: dict[str, bool]) -> "Occasion":
        return self.model_copy(update={"facts": self.facts | facts})

    @property
    def known(self) -> dict[str, Any]:
        """As `snapshots.evaluate` takes it."""
        facts = {"in showdown": False, "standing": True, **self.facts}
        return {**dict(self), "facts": facts, "about": frozenset(self.about)}


def report(
    settlement: Settlement,
    moment: str,
    who: Sequence[Survivor] | None,
    occasion: Occasion | None = None,
    *,
    card: Card | None = None,
) -> None:
    """One of `language.moments.MOMENTS` has come to some survivors, or with None to the whole settlement.

    With `card`, the moment is that card's alone.
    """
    if not settlement.copying:
        occasion = (occasion or Occasion()).model_copy(update={"party": tuple(map(str, who or ()))})
        happened.send(Settlement, settlement=settlement, moment=moment, who=who, occasion=occasion, card=card)


def times_used(settlement: Settlement, key: str, name: str, limit: Limit) -> int:
    """How often a card's rule has been used by one survivor, or with no key by anyone."""
    users = settlement.roster.some([key]) if key else settlement.roster.adopt(settlement.survivors.exclude(used={}))
    return sum(limit == "life" or year == settlement.year for each in users for year in each.used.get(name, ()))


def note_use(survivor: Survivor, name: str) -> None:
    survivor.change(used=survivor.used | {name: [*survivor.used.get(name, ()), survivor.settlement.year]})

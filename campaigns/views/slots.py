"""Places on the campaign's pages that other apps may fill.

A filler gets the settlement, and returns a template's name with its context, or None to show nothing.
"""

from collections.abc import Callable
from typing import Any

from campaigns.language.evaluator import Evaluator
from campaigns.models import Card, Settlement, Survivor
from campaigns.models.catalogue import Catalogue
from campaigns.rules import snapshots

Piece = tuple[str, dict[str, Any]]
Filler = Callable[[Settlement], Piece | None]


class Slot:
    def __init__(self) -> None:
        self._fillers: list[Filler] = []

    def add(self, filler: Filler) -> Filler:
        self._fillers.append(filler)
        return filler

    def pieces(self, settlement: Settlement) -> list[Piece]:
        """Include each as `{% include template with piece=piece %}`, so its context is `piece`."""
        return [piece for filler in self._fillers if (piece := filler(settlement))]


# At the top of the front page: something under way.
under_way = Slot()
# Where the party stands before its monster: ways to fight it, or to record the result.
showdown = Slot()
# Links in the "More" menu.
menu = Slot()


# Each gives the evaluator of a survivor who is in a fight, which knows more than the sheet does, or else None.
in_play: list[Callable[[Survivor], Evaluator | None]] = []
# Each gives the names of a monster's own cards by section, for the editor to offer.
printed_names: list[Callable[[Card, Catalogue], dict[str, list[str]]]] = []


def evaluate(survivor: Survivor) -> Evaluator:
    """A survivor as they are now, in a fight or out of one."""
    fighting = (view for source in in_play if survivor.departing and (view := source(survivor)))
    return next(fighting, None) or snapshots.evaluate(survivor)

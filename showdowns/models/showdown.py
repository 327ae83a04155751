from functools import cached_property, lru_cache
from typing import Any

from django.db import models
from django.urls import reverse

from campaigns.ledger.remembering import until_changed
from campaigns.models import Settlement
from campaigns.models.cards import title_of
from showdowns.engine.play import SETUP, STATE
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import Setup
from showdowns.engine.state import State
from showdowns.models.moves import LoggedMove, Played


class Showdown(Played):
    """One fight. Its set-up is the command of its first move, so this row stays small."""

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="showdowns")
    number = models.PositiveIntegerField(help_text="Counts a settlement's showdowns, and names this one in addresses.")
    year = models.PositiveSmallIntegerField()
    monster = models.CharField(max_length=100)
    level_name = models.CharField(max_length=100)
    practice = models.BooleanField(default=False, help_text="Its aftermath changes nothing.")
    special = models.BooleanField(default=False, help_text="Fought within the settlement phase.")
    unconfirmed = models.BooleanField(default=False, help_text="The set-up is a guess at the printed diagram.")
    finished = models.BooleanField(default=False)
    outcome = models.CharField(max_length=10, blank=True, help_text="Once finished; empty if it was called off.")

    class Meta(Played.Meta):
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["settlement", "number"], name="one_showdown_per_number"),
            models.UniqueConstraint(
                fields=["settlement"], condition=models.Q(finished=False), name="one_open_showdown"
            ),
        ]

    def __str__(self) -> str:
        return title_of(self.monster, self.level_name)

    def get_absolute_url(self) -> str:
        return reverse("showdown", args=[self.settlement_id, self.number])

    @classmethod
    def under_way(cls, settlement: Settlement) -> "Showdown | None":
        if showdown := until_changed(settlement, [cls], _unfinished, settlement.pk):
            showdown.settlement = settlement
        return showdown

    @property
    def setup(self) -> Setup:
        return _setup_of(self.move.game)

    @cached_property
    def state(self) -> State:
        return STATE.load(self.move.state)

    @property
    def scene(self) -> Scene:
        return Scene(self.setup, self.state)


def read_setup(stored: Any) -> Setup:
    """Earlier releases stored `keeps_terrain` under the name that card data gives it."""
    if isinstance(stored, dict) and isinstance(monster := stored.get("monster"), dict) and "keeps_ball" in monster:
        stored = stored | {"monster": monster | {"keeps_terrain": monster["keeps_ball"]}}
    return SETUP.load(stored)


def _unfinished(settlement: int) -> Showdown | None:
    return Showdown.objects.filter(settlement=settlement, finished=False).select_related("move").first()


@lru_cache(maxsize=64)  # each takes about 300 KB
def _setup_of(game: str) -> Setup:
    """A game's token is never used again and its first move never changes, so this cannot go stale."""
    return read_setup(LoggedMove.objects.filter(game=game, number=0).values_list("command", flat=True).get())

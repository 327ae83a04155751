from django.db import models

from campaigns.ledger.recording import Recorded
from campaigns.models.cards import Card
from campaigns.models.settlement import Settlement
from campaigns.models.survivors import Survivor


class Stock(Recorded):
    """How many of a resource, or of a piece of gear that nobody carries, the settlement has."""

    counters = {"count": range(10_000)}
    is_tally = True

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="stock")
    card = models.ForeignKey(Card, models.RESTRICT, related_name="+")
    count = models.PositiveIntegerField(default=0)

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["settlement", "card"], name="one_stock_per_card")]


class BuriedGear(Recorded):
    """One piece of gear, followed from its burial until it calcifies or is ruined."""

    class Fate(models.TextChoices):
        BURIED = "buried"
        CALCIFIED = "calcified"
        RUINED = "ruined"

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="burials")
    card = models.ForeignKey(Card, models.RESTRICT, related_name="+")
    fate = models.CharField(max_length=10, choices=Fate, default=Fate.BURIED)
    embalmer = models.ForeignKey(Survivor, models.SET_NULL, null=True, related_name="+")
    buried_year = models.PositiveSmallIntegerField(null=True)
    restorer = models.ForeignKey(Survivor, models.SET_NULL, null=True, related_name="+")
    unburied_year = models.PositiveSmallIntegerField(null=True)

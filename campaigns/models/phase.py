"""What holds only for this settlement phase, or for the hunt that follows it."""

from django.db import models

from campaigns.ledger.recording import Recorded
from campaigns.models import facts
from campaigns.models.cards import Card, title_of
from campaigns.models.settlement import Settlement
from campaigns.models.survivors import Survivor


class PhaseRecord(Recorded):
    """Something done this phase, so that it is not done twice: a step's bookkeeping, or an endeavor."""

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="deeds")
    name = models.CharField(max_length=220)
    report = facts.listing("What it did, in lines.")

    class Meta(Recorded.Meta):
        ordering = ["pk"]


class PhaseBonus(Recorded):
    class Gives(models.TextChoices):
        SURVIVAL = "survival", "Departing survival"
        FULL_SURVIVAL = "full_survival", "Departing survival up to the limit"
        INSANITY = "insanity", "Departing insanity"
        ARMOR = "armor", "Departing armor at every location"
        CARD = "card", "A card for those who depart"
        INGREDIENT = "ingredient", "An ingredient for crafting"
        NOTE = "note", "A reminder"

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="bonuses")
    source = models.CharField(max_length=220)
    gives = models.CharField(max_length=20, choices=Gives)
    amount = models.SmallIntegerField(default=0)
    name = models.CharField(max_length=200, blank=True, help_text="The card, the ingredient or the reminder.")
    if_can = models.CharField(
        max_length=40, blank=True, help_text="Only for survivors who can do this, such as consume."
    )
    unconfirmed = models.BooleanField(default=False)
    survivor = models.ForeignKey(Survivor, models.CASCADE, null=True, related_name="+", help_text="If it is for one.")
    standing = models.BooleanField(default=False, help_text="It stays from year to year.")

    class Meta(Recorded.Meta):
        ordering = ["pk"]


class Hunt(Recorded):
    """Where the party is going, from the choice of monster until the showdown's end."""

    class Ambush(models.TextChoices):
        NONE = "", "No ambush"
        MONSTER = "monster", "The monster ambushes"
        SURVIVORS = "survivors", "The survivors ambush"

    settlement = models.OneToOneField(Settlement, models.CASCADE)
    monster = models.ForeignKey(Card, models.RESTRICT, related_name="+")
    level_name = models.CharField(max_length=100)
    level = models.PositiveSmallIntegerField()
    special = models.BooleanField(default=False, help_text="A special showdown, fought within the settlement phase.")
    party_space = models.PositiveSmallIntegerField(default=0)
    quarry_space = models.PositiveSmallIntegerField(null=True, help_text="Null when there is no hunt track to walk.")
    ambush = models.CharField(max_length=10, choices=Ambush, blank=True)
    log = facts.listing("What happened on the way: {space, text}.")

    def __str__(self) -> str:
        return title_of(self.settlement.catalogue[self.monster_id], self.level_name)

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
        RULES = "rules", "Rules that an event has lent"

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
    until_return = models.BooleanField(default=False, help_text="It outlasts the departure, until the party is home.")
    rules = facts.mapping("As `language.lasting.Rules`.")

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
    laid = facts.mapping("The events on a space, by its number, where they are not those that the track prints.")
    revealer = models.CharField(max_length=20, blank=True, help_text="The key of the survivor who revealed the last.")

    OPEN_TRACK = "HHHHHOHHHHH"

    def __str__(self) -> str:
        return title_of(self.settlement.catalogue[self.monster_id], self.level_name)

    @property
    def track(self) -> str:
        """A letter for each space between the start and Starvation."""
        return self.settlement.catalogue[self.monster_id].hunt_track or self.OPEN_TRACK

    @property
    def darkness(self) -> int:
        return (self.track if "O" in self.track else self.OPEN_TRACK).index("O") + 1

    @property
    def distance(self) -> int:
        return 0 if self.quarry_space is None else abs(self.quarry_space - self.party_space)

    @property
    def has_met(self) -> bool:
        return not self.distance

    @property
    def heading(self) -> int:
        """The way from the party to its quarry."""
        return -1 if self.quarry_space is not None and self.quarry_space < self.party_space else 1

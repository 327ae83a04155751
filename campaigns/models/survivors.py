import secrets
from functools import cached_property

from django.db import models
from django.urls import reverse

from campaigns.language.words import ARMORED, NUMBERS
from campaigns.ledger.recording import Recorded
from campaigns.models import facts
from campaigns.models.cards import Card
from campaigns.models.settlement import Settlement

HIT_LOCATIONS = tuple(map(str, ARMORED))
GRID_SIZE = 9
UNNAMED = "Unnamed survivor"


def new_key() -> str:
    return secrets.token_hex(5)


class Sex(models.TextChoices):
    FEMALE = "F"
    MALE = "M"


class Survivor(Recorded):
    counters = NUMBERS

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="survivors")
    key = models.CharField(max_length=20, default=new_key, help_text="Names the survivor in addresses and files.")
    name = models.CharField(max_length=100, blank=True)
    was_named = models.BooleanField(default=True, help_text="The survival for being named has been given.")
    sex = models.CharField(max_length=1, choices=Sex, default=Sex.FEMALE)
    notes = models.TextField(blank=True)

    movement = models.SmallIntegerField(default=5)
    accuracy = models.SmallIntegerField(default=0)
    strength = models.SmallIntegerField(default=0)
    evasion = models.SmallIntegerField(default=0)
    luck = models.SmallIntegerField(default=0)
    speed = models.SmallIntegerField(default=0)
    survival = models.PositiveSmallIntegerField(default=0)
    insanity = models.PositiveSmallIntegerField(default=0)
    hunt_xp = models.PositiveSmallIntegerField("hunt XP", default=0)
    courage = models.PositiveSmallIntegerField(default=0)
    understanding = models.PositiveSmallIntegerField(default=0)
    weapon_proficiency = models.PositiveSmallIntegerField(default=0)
    weapon_type = models.ForeignKey(Card, models.RESTRICT, null=True, blank=True, related_name="+")
    milestones = facts.listing("Those that have fired, such as courage:3.")
    marks = facts.listing("Once-in-a-life things that are used up.")
    fields = facts.mapping("What is filled in on the campaign's extra fields, by their names.")
    used = facts.mapping("The years in which a card's rule with a limit was used, by the rule's name.")
    adjustments = facts.mapping("Added by hand to what the cards give, by attribute, hit location or affinity colour.")

    mother = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    father = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    born_year = models.PositiveSmallIntegerField(null=True, blank=True)
    entered_year = models.PositiveSmallIntegerField(null=True, blank=True, help_text="When they came onto this roster.")
    retired = models.BooleanField(default=False)
    alive = models.BooleanField(default=True)
    died_year = models.PositiveSmallIntegerField(null=True, blank=True)
    cause_of_death = models.CharField(max_length=100, blank=True)
    counts_as_death = models.BooleanField(
        default=True, help_text="Off for one who has gone without dying, as exiles do."
    )
    death = facts.mapping("What their death changed, as `rules.deaths.Death`, so that it can be taken back.")

    skip_next_hunt = models.BooleanField(default=False)
    must_depart = models.BooleanField(default=False)
    departing = models.BooleanField(default=False, help_text="In the party, from its choosing to the showdown's end.")
    returning = models.BooleanField(default=False, help_text="Came home for this settlement phase.")

    # These last until the settlement phase ends.
    endeavored = models.BooleanField(default=False)
    exhausted_as = models.CharField(max_length=100, blank=True, help_text="The work that keeps them home, if any.")
    dying_of = models.CharField(max_length=100, blank=True, help_text="What kills them when the phase ends.")

    # These last until the survivor returns.
    bleeding = models.PositiveSmallIntegerField(default=0)
    extra_armor = models.SmallIntegerField(default=0, help_text="At every hit location, from departing bonuses.")
    extra_armor_at = facts.mapping("The same, at single hit locations.")
    tokens = facts.mapping("By attribute.")
    damage = facts.mapping("Points taken on the hunt, by hit location or brain.")

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["settlement", "key"], name="one_survivor_per_key")]
        indexes = [models.Index(fields=["settlement", "alive", "name"])]

    def __str__(self) -> str:
        return self.name or UNNAMED

    def get_absolute_url(self) -> str:
        return reverse("survivor", args=[self.settlement_id, self.key])

    @cached_property
    def traits(self) -> list[Card]:
        """Fighting arts, disorders, abilities, impairments and severe injuries, in the order gained."""
        return self.settlement.roster.with_cards([self])[0].traits

    @cached_property
    def card_notes(self) -> dict[str, str]:
        """What is written on those cards, by their names."""
        return self.settlement.roster.with_cards([self])[0].card_notes

    @cached_property
    def grid(self) -> dict[int, Card]:
        """Gear by position: 0 is the top left and 8 the bottom right."""
        return self.settlement.roster.with_cards([self])[0].grid

    def cards(self, kind: str) -> list[Card]:
        return [card for card in self.traits if card.kind == kind]

    @property
    def field_cards(self) -> list[Card]:
        """The cards that the campaign's fields name, such as a philosophy."""
        declared = self.settlement.plan.fields_of("survivor") if self.fields else ()
        named = [(name, field.kind) for field in declared if field.kind and (name := field.stored(self.fields))]
        return [card for name, kind in named if (card := self.settlement.catalogue.find(name, kind))]

    def has(self, name: str) -> bool:
        return not set(self.settlement.catalogue.named(name)).isdisjoint(self.traits)


class Trait(Recorded):
    """A card on a survivor's sheet."""

    survivor = models.ForeignKey(Survivor, models.CASCADE, related_name="trait_links")
    card = models.ForeignKey(Card, models.RESTRICT, related_name="+")
    note = models.CharField(max_length=100, blank=True, help_text="Written on the card, as a Weak Spot's location is.")
    applied = models.JSONField(
        null=True, help_text="What gaining it changed on the sheet. Null if it came with the sheet, and is unknown."
    )


class GridSlot(Recorded):
    survivor = models.ForeignKey(Survivor, models.CASCADE, related_name="slots")
    position = models.PositiveSmallIntegerField()
    card = models.ForeignKey(Card, models.RESTRICT, related_name="+")

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["survivor", "position"], name="one_card_per_slot")]


class Loadout(Recorded):
    """A saved gear grid."""

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="loadouts")
    name = models.CharField(max_length=100)
    gear = facts.listing("Nine names, with null for an empty slot.")

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["settlement", "name"], name="one_loadout_per_name")]

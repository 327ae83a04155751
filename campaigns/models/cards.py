"""Cards. They share one table, so that anything can point at "a card"; each kind is a proxy with its own fields."""

from functools import cached_property
from typing import Any, ClassVar, Self

from django.db import models
from pydantic import TypeAdapter

from campaigns.language.cards import CardRules
from campaigns.language.modifiers import Modifier
from campaigns.language.named_rules import ratings
from campaigns.language.plans import Plan
from campaigns.language.steps.base import parse
from campaigns.language.steps.sheet import Gain
from campaigns.language.triggers import Action, Trigger
from campaigns.ledger.recording import Recorded, RecordedQuerySet
from campaigns.models import facts
from campaigns.models.content import CardSet, Edition, Shipped, fold, handle_for

WORKED_OUT = ("does", "planned", "spent_as", "all_recipes")  # cached properties, which a change of a card outdates


class Kind(models.TextChoices):
    GEAR = "gear"
    RESOURCE = "resource"
    ARMOR_SET = "armor_set", "Armor set"
    INNOVATION = "innovation"
    PRINCIPLE = "principle"
    LOCATION = "location"
    FIGHTING_ART = "fighting_art", "Fighting art"
    DISORDER = "disorder"
    ABILITY = "ability"
    IMPAIRMENT = "impairment"
    INJURY = "injury", "Severe injury"
    STATUS = "status"
    WEAPON_TYPE = "weapon_type", "Weapon type"
    MONSTER = "monster"
    CAMPAIGN = "campaign"
    PHILOSOPHY = "philosophy"
    KNOWLEDGE = "knowledge"


STORED = (Kind.RESOURCE, Kind.GEAR)
OF_SETTLEMENT = (Kind.INNOVATION, Kind.PRINCIPLE, Kind.LOCATION, Kind.MONSTER)
OF_SURVIVOR = (Kind.FIGHTING_ART, Kind.DISORDER, Kind.ABILITY, Kind.IMPAIRMENT, Kind.INJURY, Kind.STATUS)
# The three lists of the card language, and the marks of doubt.
RULE_FIELDS = ("modifiers", "triggers", "actions", "unconfirmed", "incomplete")


RULE_LISTS: dict[str, TypeAdapter[Any]] = {
    "modifiers": TypeAdapter(tuple[Modifier, ...]),
    "triggers": TypeAdapter(tuple[Trigger, ...]),
    "actions": TypeAdapter(tuple[Action, ...]),
}


class CardManager(models.Manager.from_queryset(RecordedQuerySet)):  # type: ignore[misc]
    def get_queryset(self) -> Any:
        cards = super().get_queryset()
        return cards.filter(kind=self.model.KIND) if self.model.KIND else cards


class Card(
    Recorded,
    Shipped,
    facts.RuleFacts,
    facts.GearFacts,
    facts.ResourceFacts,
    facts.SettlementFacts,
    facts.SurvivorFacts,
    facts.MonsterFacts,
    facts.CampaignFacts,
):
    """A card of a set, shared by everyone, or one settlement's own."""

    KIND: ClassVar[Kind | None] = None
    # The columns that this kind uses, besides those that every card has.
    FIELDS: ClassVar[tuple[str, ...]] = ()
    has_shared_rows = True

    kind = models.CharField(max_length=20, choices=Kind)
    card_set = models.ForeignKey(
        CardSet, models.PROTECT, null=True, blank=True, related_name="cards", verbose_name="set"
    )
    settlement = models.ForeignKey("Settlement", models.CASCADE, null=True, blank=True, related_name="own_cards")
    edition = models.CharField(max_length=5, choices=Edition, blank=True, help_text="Drawn only in this edition.")
    keywords = facts.listing()
    text = models.TextField(blank=True, help_text="Words of your own, shown with the card.")

    objects: ClassVar[models.Manager[Self]] = CardManager()

    class Meta(Recorded.Meta):
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(fields=["handle"], condition=models.Q(settlement=None), name="one_card_per_handle"),
            models.UniqueConstraint(fields=["settlement", "handle"], name="one_own_card_per_handle"),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.kind = self.KIND or self.kind
        self.handle = self.handle or handle_for(self.kind, self.name)
        for name in WORKED_OUT:
            vars(self).pop(name, None)
        super().save(*args, **kwargs)

    @cached_property
    def does(self) -> CardRules:
        """The card as the rules read it."""
        lists = {
            name: RULE_LISTS[name].validate_python(getattr(self, name)) for name in RULE_LISTS if getattr(self, name)
        }
        numbers = self.is_weapon or self.armor or self.affinities or self.rules
        return CardRules(
            name=self.name,
            kind=self.kind,
            aliases=tuple(self.other_names),
            keywords=tuple(self.keywords),
            rules=tuple(self.rules),
            weapon=(self.speed or 0, self.accuracy or 10, self.strength or 0) if self.is_weapon else None,
            armor=self.armor,
            affinities=self.affinities,
            bonus_needs=self.bonus_needs,
            pairs_with=self.pairs_with,
            mastery_of=self.mastery_of,
            text=self.text,
            is_unknown=not lists and (self.incomplete or not (numbers or self.is_shipped)),
            **lists,
        )

    @cached_property
    def planned(self) -> Plan:
        """A campaign's own plan, without what it takes from the one that it is like."""
        return Plan.model_validate(self.plan)

    @cached_property
    def spent_as(self) -> frozenset[str]:
        """The named cards that it can pay for, folded."""
        return frozenset(map(fold, [self.name, *self.other_names, *self.stands_in_for]))

    @cached_property
    def all_recipes(self) -> tuple["Recipe", ...]:
        """Those of every edition. Crafting asks hundreds of cards, and `recipes` builds a manager each time."""
        return tuple(self.recipes.all())

    @property
    def lacks_numbers(self) -> bool:
        """Gear whose printed numbers nobody has entered."""
        if not self.incomplete or self.kind != Kind.GEAR:
            return False
        if "weapon" in self.keywords:
            return not self.is_weapon
        return not self.armor if "armor" in self.keywords else not self.keywords

    @property
    def is_weapon(self) -> bool:
        return self.speed is not None

    def has_rule(self, rule: str) -> bool:
        return rule.lower() in ratings(tuple(self.rules))


class Gear(Card):
    KIND = Kind.GEAR
    FIELDS = (
        *("source", "keywords", "rules", "speed", "accuracy", "strength", "armor", "affinities", "bonus_needs"),
        *("calcifies_to", "pairs_with", *RULE_FIELDS),
    )

    class Meta:
        proxy = True
        verbose_name_plural = "gear"


class Resource(Card):
    KIND = Kind.RESOURCE
    FIELDS = ("deck", "keywords", "copies", "stands_in_for", "unconfirmed")

    class Meta:
        proxy = True


class ArmorSet(Card):
    KIND = Kind.ARMOR_SET
    FIELDS = ("pieces", "armor", *RULE_FIELDS)

    class Meta:
        proxy = True


class Innovation(Card):
    KIND = Kind.INNOVATION
    FIELDS = ("category", "consequences", "provides", "mastery_of", *RULE_FIELDS)

    class Meta:
        proxy = True


class Principle(Card):
    KIND = Kind.PRINCIPLE
    FIELDS = ("category", *RULE_FIELDS)

    class Meta:
        proxy = True


class Location(Card):
    KIND = Kind.LOCATION
    FIELDS = ("source", "provides", *RULE_FIELDS)

    class Meta:
        proxy = True


class FightingArt(Card):
    KIND = Kind.FIGHTING_ART
    FIELDS = ("secret", *RULE_FIELDS)

    class Meta:
        proxy = True


class Disorder(Card):
    KIND = Kind.DISORDER
    FIELDS = RULE_FIELDS

    class Meta:
        proxy = True


class Ability(Card):
    KIND = Kind.ABILITY
    FIELDS = RULE_FIELDS

    class Meta:
        proxy = True
        verbose_name_plural = "abilities"


class Impairment(Card):
    KIND = Kind.IMPAIRMENT
    FIELDS = RULE_FIELDS

    class Meta:
        proxy = True


class Injury(Card):
    KIND = Kind.INJURY
    FIELDS = ("category", "keywords", *RULE_FIELDS)

    class Meta:
        proxy = True
        verbose_name = "severe injury"
        verbose_name_plural = "severe injuries"


class Status(Card):
    """A card such as Frenzy, which a survivor holds until they are home again."""

    KIND = Kind.STATUS
    FIELDS = ("keywords", *RULE_FIELDS)

    class Meta:
        proxy = True
        verbose_name_plural = "statuses"


class WeaponType(Card):
    KIND = Kind.WEAPON_TYPE
    FIELDS = RULE_FIELDS

    class Meta:
        proxy = True


class Monster(Card):
    KIND = Kind.MONSTER
    FIELDS = ("nemesis", "size", "hunt_track")

    class Meta:
        proxy = True


class Campaign(Card):
    """A way to play the game, or a variant that is laid over one. Its settlement holds its rules."""

    KIND = Kind.CAMPAIGN
    FIELDS = ("plan", *RULE_FIELDS)

    class Meta:
        proxy = True


class Philosophy(Card):
    KIND = Kind.PHILOSOPHY
    FIELDS = ("rank_ups", *RULE_FIELDS)

    class Meta:
        proxy = True
        verbose_name_plural = "philosophies"


class Knowledge(Card):
    KIND = Kind.KNOWLEDGE
    FIELDS = ("category", *RULE_FIELDS)

    class Meta:
        proxy = True


MODEL_OF_KIND: dict[str, type[Card]] = {str(model.KIND): model for model in Card.__subclasses__()}


class CalcifiedPair(Gear):
    """Gear as the admin lists it beside its calcified side."""

    class Meta:
        proxy = True


class Recipe(models.Model):
    """One way to craft a piece of gear or to build a location."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="recipes")
    cost = facts.mapping("Lower case is a keyword (or `any`), a capital is a named card: {bone: 1, Leather: 2}.")
    needs = facts.listing("Innovations, or what a card or this phase provides, such as Heat.")
    is_free = models.BooleanField(default=False, help_text="It takes no resources. Otherwise no cost means unknown.")
    editions = facts.listing("Empty for every edition.")
    endeavors = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Usually 1 to build, and 0 to craft.")
    source = models.CharField(max_length=100, blank=True, help_text="Where it is made, if not where its card says.")
    steps = facts.listing("Played when it is made.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return ", ".join(f"{count} {name}" for name, count in self.cost.items()) or "No resources"


class Endeavor(models.Model):
    """Something that an innovation or a location lets a survivor spend endeavors on."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="endeavors")
    name = models.CharField(max_length=100)
    endeavors = models.PositiveSmallIntegerField(default=1)
    cost = facts.mapping("Resources, written as in a recipe.")
    requires = facts.listing("Conditions that must all hold.")
    once_per_phase = models.BooleanField(default=False)
    keeps_spender_free = models.BooleanField(default=False, help_text="Its spender has not “endeavored elsewhere”.")
    steps = facts.listing("With none, the players read their own card.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @cached_property
    def gains(self) -> frozenset[str]:
        """The cards that it is sure to bring, folded."""
        return frozenset(fold(step.card) for step in parse(self.steps) if isinstance(step, Gain))


def title_of(monster: object, level_name: str) -> str:
    """Such as "White Lion, level 2" or "White Lion, Prologue"."""
    return f"{monster}, {level_name.replace('Level', 'level')}"


class MonsterLevel(models.Model):
    monster = models.ForeignKey(Card, models.CASCADE, related_name="levels")
    name = models.CharField(max_length=100)
    level = models.PositiveSmallIntegerField()
    basic = models.PositiveSmallIntegerField(default=0)
    advanced = models.PositiveSmallIntegerField(default=0)
    legendary = models.PositiveSmallIntegerField(default=0)
    named_ai_cards = facts.listing("A fixed AI deck, in place of the three counts.")
    life = models.PositiveSmallIntegerField(null=True, blank=True)
    movement = models.SmallIntegerField(default=0)
    toughness = models.SmallIntegerField(default=0)
    speed = models.SmallIntegerField(default=0)
    damage = models.SmallIntegerField(default=0)
    accuracy = models.SmallIntegerField(default=0)
    evasion = models.SmallIntegerField(default=0)
    luck = models.SmallIntegerField(default=0)
    traits = facts.listing()
    hunt_space = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Where it starts on the hunt track.")
    proficiency = models.PositiveSmallIntegerField(
        default=1, help_text="Levels for a victor who wounded with their type."
    )
    proficiency_needs_wound = models.BooleanField(default=True, help_text="If not, a chosen weapon type is enough.")
    victory = facts.listing("Steps for the victors, after hunt XP. With none, the players enter the rewards.")
    defeat = facts.listing("Steps for the defeated party. With none, they die.")

    class Meta:
        ordering = ["level", "pk"]

    def __str__(self) -> str:
        return self.name

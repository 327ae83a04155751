"""The columns of a card, grouped by the kinds that use them."""

from typing import Any

from django.db import models


def listing(help_text: str = "") -> Any:
    return models.JSONField(default=list, blank=True, help_text=help_text)


def mapping(help_text: str = "") -> Any:
    return models.JSONField(default=dict, blank=True, help_text=help_text)


class RuleFacts(models.Model):
    """What a card does, in the card language."""

    modifiers = listing("What holds while the card is held: - {add: {luck: 1}, if: affinities}")
    triggers = listing("Steps played at a moment: - {when: depart, steps: [{do: change, what: survival, by: 1}]}")
    actions = listing("Buttons: - {cost: activation, limit: showdown, steps: [{do: token, what: speed}]}")
    unconfirmed = models.CharField(
        max_length=300, blank=True, help_text="What about the card is in doubt, if anything."
    )
    incomplete = models.BooleanField(default=False, help_text="Its rules are missing, and perhaps its numbers too.")

    class Meta:
        abstract = True


class GearFacts(models.Model):
    source = models.CharField(max_length=100, blank=True, help_text="The location that crafts it, or where it is from.")
    rules = listing("Special rules, such as Paired or Reach 2.")
    speed = models.SmallIntegerField(null=True, blank=True)
    accuracy = models.SmallIntegerField(null=True, blank=True)
    strength = models.SmallIntegerField(null=True, blank=True)
    armor = mapping("Points by hit location: {head: 3}.")
    affinities = mapping("Colours by edge: {top: red, left: blue}.")
    bonus_needs = mapping("Affinities on its own edges (puzzle) and anywhere (complete): {puzzle: {red: 1}}.")
    calcifies_to = models.CharField(max_length=100, blank=True, help_text="The name of its calcified side.")
    pairs_with = models.CharField(
        max_length=100, blank=True, help_text="Another weapon that it pairs with: side by side, unless it is Paired."
    )
    pieces = listing("For an armor set, the gear that completes it.")

    class Meta:
        abstract = True


class ResourceFacts(models.Model):
    deck = models.CharField(max_length=100, blank=True, help_text="basic, strange, vermin, or a monster's name.")
    copies = models.PositiveSmallIntegerField(default=1)
    stands_in_for = listing("Resources that it may be spent as.")

    class Meta:
        abstract = True


class SettlementFacts(models.Model):
    category = models.CharField(
        max_length=100,
        blank=True,
        help_text="An innovation's type, which principle this is, an injury's location or a knowledge's philosophy.",
    )
    consequences = listing("Innovations that it adds to the deck.")
    provides = listing("What recipes may ask for, such as Heat.")
    mastery_of = models.CharField(max_length=100, blank=True, help_text="The weapon type, for a weapon mastery.")

    class Meta:
        abstract = True


class SurvivorFacts(models.Model):
    secret = models.BooleanField(default=False, help_text="A secret fighting art, which is never drawn at random.")

    class Meta:
        abstract = True


class CampaignFacts(models.Model):
    plan = mapping("Its start, timeline, milestones and sheet fields, and the cards that it replaces or removes.")
    rank_ups = listing("The hunt XP at which a philosophy ranks up.")

    class Meta:
        abstract = True


class MonsterFacts(models.Model):
    nemesis = models.BooleanField(default=False)
    size = models.PositiveSmallIntegerField(default=2, help_text="The side of its base, in spaces.")
    hunt_track = models.CharField(
        max_length=20, blank=True, help_text="H hunt event, M monster event, O Overwhelming Darkness."
    )

    class Meta:
        abstract = True

"""The columns of a card, grouped by the kinds that use them."""

from typing import Any

from django.db import models


def listing(help_text: str = "") -> Any:
    return models.JSONField(default=list, blank=True, help_text=help_text)


def mapping(help_text: str = "") -> Any:
    return models.JSONField(default=dict, blank=True, help_text=help_text)


class GearFacts(models.Model):
    source = models.CharField(max_length=100, blank=True, help_text="The location that crafts it, or where it is from.")
    rules = listing("Special rules, such as Paired or Reach 2.")
    speed = models.SmallIntegerField(null=True, blank=True)
    accuracy = models.SmallIntegerField(null=True, blank=True)
    strength = models.SmallIntegerField(null=True, blank=True)
    armor = mapping("Points by hit location: {head: 3}.")
    armor_everywhere = models.SmallIntegerField(default=0)
    affinities = mapping("Colours by edge: {top: red, left: blue}.")
    bonus_needs = mapping("Affinities on its own edges (puzzle) and anywhere (complete): {puzzle: {red: 1}}.")
    bonus = mapping("What those affinities give, where known: {attributes: {luck: 1}, rules: [Devastating 1]}.")
    calcifies_to = models.CharField(max_length=100, blank=True, help_text="The name of its calcified side.")
    pairs_with = models.CharField(
        max_length=100, blank=True, help_text="Another weapon that it pairs with, side by side."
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
        max_length=100, blank=True, help_text="An innovation's type, which principle this is, or an injury's location."
    )
    consequences = listing("Innovations that it adds to the deck.")
    provides = listing("What recipes may ask for, such as Heat.")
    mastery_of = models.CharField(max_length=100, blank=True, help_text="The weapon type, for a weapon mastery.")
    survival_limit = models.SmallIntegerField(default=0)
    survival_action = models.CharField(max_length=20, blank=True)
    departing_survival = mapping("For each departing survivor: {general: 1} or {nemesis: 2}.")
    newborns = mapping("What each newborn gains: {strength: 1}.")
    new_survivors = mapping("What each new survivor gains, born or not.")
    living_survivors = mapping("What the living gain when the settlement takes it.")
    inheritance = models.BooleanField(default=False, help_text="A newborn takes after one parent.")
    extra_endeavors = models.SmallIntegerField(
        default=0, help_text="Each phase. On an ability: if the survivor returns."
    )
    population_per_endeavor = models.PositiveSmallIntegerField(default=0, help_text="One endeavor for each this many.")
    innovation_draws = models.SmallIntegerField(default=0, help_text="Extra cards drawn when innovating.")
    fighting_art_draws = models.SmallIntegerField(
        default=0, help_text="Extra cards to pick a random fighting art from."
    )
    on_death = listing("Steps played when a survivor dies.")

    class Meta:
        abstract = True


class SurvivorFacts(models.Model):
    secret = models.BooleanField(default=False, help_text="A secret fighting art, which is never drawn at random.")
    attributes = mapping("Changes for whoever gains it, or has it in their grid: {accuracy: -1}.")
    forbids = listing("What its holder cannot do, such as gain_survival or consume.")
    bleeding = models.PositiveSmallIntegerField(default=0)
    retires = models.BooleanField(default=False)
    skip_next_hunt = models.BooleanField(default=False)
    skip_hunt_on_return = models.BooleanField(default=False)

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

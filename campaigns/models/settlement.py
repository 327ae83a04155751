from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

from django.db import models
from django.urls import reverse
from pydantic import Field

from campaigns.language.evaluator import Evaluator
from campaigns.language.plans import Plan
from campaigns.language.snapshot import Hand, Situation, Snapshot
from campaigns.language.totals import Source, Total
from campaigns.ledger.models import Subject
from campaigns.ledger.recording import Recorded
from campaigns.ledger.remembering import rows_of
from campaigns.models import facts
from campaigns.models.cards import Card, Kind
from campaigns.models.catalogue import Catalogue
from campaigns.models.content import CardSet, ContentVersion, Edition
from campaigns.models.playing import Played

if TYPE_CHECKING:
    from campaigns.models.phase import PhaseBonus
    from campaigns.models.roster import Roster
    from campaigns.models.timeline import StoryRun

LAST_POSSIBLE_YEAR = 200
Year = Annotated[int, Field(ge=0, le=LAST_POSSIBLE_YEAR)]


class Stage(models.TextChoices):
    """Where the lantern year stands: a step of the settlement phase, or away from home."""

    SET_UP = "set_up", "Set up"
    RETURN = "return", "Survivors return"
    ENDEAVORS = "endeavors", "Gain endeavors"
    SETTLEMENT_EVENT = "settlement_event", "Settlement event"
    DEATH_COUNT = "death_count", "Death count"
    TIMELINE = "timeline", "Timeline"
    MILESTONES = "milestones", "Milestones"
    DEVELOP = "develop", "Develop"
    DEPART = "depart", "Depart"
    SPECIAL_SHOWDOWN = "special_showdown", "Special showdown"
    RECORD = "record", "Record and archive"
    END = "end", "End"
    HUNT = "hunt", "Hunt and showdown"


class Settlement(Subject):
    frame = "campaigns/frame.html"
    shared_page = "shared"
    counters = {
        "limit_adjustment": range(-999, 1000),
        "death_count": range(10_000),
        "endeavors": range(1000),
        "lost_settlements": range(1000),
    }

    name = models.CharField(max_length=100, blank=True)
    was_named = models.BooleanField(default=False, help_text="The bonus for naming it has been given.")
    edition = models.CharField(max_length=5, choices=Edition, default=Edition.V1_5)
    campaign = models.CharField(max_length=100, blank=True, help_text="The name of a campaign card.")
    variants = facts.listing("The names of the variants that are laid over the campaign.")
    fields = facts.mapping("What is filled in on the campaign's extra fields, by their names.")
    year = models.PositiveSmallIntegerField(default=0)
    limit_adjustment = models.SmallIntegerField(default=0, help_text="Added by hand to the survival limit.")
    death_count = models.PositiveIntegerField(default=0)
    endeavors = models.PositiveSmallIntegerField(default=0)
    lost_settlements = models.PositiveSmallIntegerField(default=0)
    notes = models.TextField(blank=True)
    stage = models.CharField(max_length=20, choices=Stage, default=Stage.DEVELOP)
    tallies = facts.mapping("What events count or note on the sheet, such as a key that was found.")
    innovation_deck = facts.mapping("Cards that were put into the deck (true) or taken out (false), by name.")
    goals = facts.listing("The names of the gear and the armor sets that the group is saving for.")
    no_spoilers = models.BooleanField(default=False, help_text="Rows, odds and cards stay hidden until they are met.")
    copying = models.BooleanField(
        default=False, help_text="Being copied from paper: nothing sets off a bonus or event."
    )

    def __str__(self) -> str:
        return self.name or "Unnamed settlement"

    def get_absolute_url(self) -> str:
        return reverse("front", args=[self.pk])

    @classmethod
    def read_with_ledger(cls) -> dict[str, Any]:
        return {"content_version": models.Subquery(ContentVersion.objects.values("token")[:1])}

    @property
    def is_away(self) -> bool:
        """Whether the party has departed."""
        return self.stage == Stage.HUNT

    @property
    def history_year(self) -> int:
        return self.year

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self)

    @cached_property
    def played(self) -> Played:
        return self.catalogue.campaigns.played(self.campaign, self.variants)

    @property
    def plan(self) -> Plan:
        return self.played.plan

    @property
    def campaign_is_known(self) -> bool:
        return self.catalogue.campaigns.find(self.campaign, variant=False) is not None

    def forget_campaign(self) -> None:
        """After its campaign or its variants have changed."""
        vars(self).pop("played", None)
        vars(self.catalogue).pop("set_ids", None)

    @cached_property
    def roster(self) -> "Roster":
        from campaigns.models.roster import Roster  # survivors point back at this model

        return Roster(self)

    @cached_property
    def holdings(self) -> list["Holding"]:
        """Its innovations, principles, locations, quarries and nemeses, in the order gained."""
        holdings = rows_of(self, Holding)
        for holding in holdings:
            holding.card = self.catalogue[holding.card_id]
        return holdings

    @cached_property
    def effects(self) -> list["PhaseBonus"]:
        """What events and the table have set up for a while. `rules.bonuses` keeps this list up to date."""
        return rows_of(self, self.bonuses.model)

    @cached_property
    def playing(self) -> list["StoryRun"]:
        """The events that wait for an answer, the latest first."""
        return rows_of(self, self.runs.model, status="playing")[::-1]

    def cards(self, *kinds: str) -> list[Card]:
        """Its holdings, and those of its campaign's cards that have rules."""
        held = [holding.card for holding in self.holdings if not kinds or holding.card.kind in kinds]
        if kinds and Kind.CAMPAIGN not in kinds:
            return held
        return held + [
            it for it in self.played.cards if it.modifiers or it.triggers or it.actions or it.endeavors.all()
        ]

    def has(self, name: str) -> bool:
        return not set(self.catalogue.named(name)).isdisjoint((*self.cards(), *self.played.cards))

    @property
    def quarries(self) -> list[Card]:
        return [monster for monster in self.cards(Kind.MONSTER) if not monster.nemesis]

    def total(self, name: str) -> Total:
        """What its own cards add up to, such as `innovation_draws`."""
        hand = Hand(
            settlement=tuple(card.does for card in self.cards()), adjustments={"survival_limit": self.limit_adjustment}
        )
        situation = Situation(count=lambda quantity: self.roster.population() if quantity == "population" else None)
        return Evaluator(Snapshot(hand=hand), situation).total(name)

    @property
    def survival_limit_sources(self) -> tuple[Source, ...]:
        return self.total("survival_limit").sources

    @property
    def survival_limit(self) -> int:
        return self.total("survival_limit").value


class SetInPlay(Recorded):
    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="set_links")
    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="+")

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["settlement", "card_set"], name="one_set_in_play")]


class Holding(Recorded):
    """A settlement's innovation, principle, location, quarry or nemesis."""

    settlement = models.ForeignKey(Settlement, models.CASCADE)
    card = models.ForeignKey(Card, models.RESTRICT, related_name="+")
    year = models.PositiveSmallIntegerField(null=True, help_text="When it was gained, if known.")
    levels = facts.listing("The levels of a nemesis that have been faced.")
    applied = facts.mapping("What gaining it changed on survivors' sheets, by their keys.")

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["settlement", "card"], name="one_holding")]


class ReachedMilestone(Recorded):
    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="milestones")
    key = models.CharField(max_length=30)

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["settlement", "key"], name="one_milestone")]


class Price(Recorded):
    """Numbers that the card data lacks, which the players entered once: a cost, or a monster's rewards."""

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="prices")
    card = models.ForeignKey(Card, models.RESTRICT, related_name="+")
    level = models.CharField(max_length=100, blank=True, help_text="For rewards, the name of the monster's level.")
    amounts = facts.mapping("A cost as in a recipe, or rewards by deck.")

    class Meta(Recorded.Meta):
        constraints = [models.UniqueConstraint(fields=["settlement", "card", "level"], name="one_price")]

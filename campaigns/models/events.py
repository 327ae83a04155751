"""Story events, their roll tables, and the timelines that sets print."""

from typing import Any

from django.db import models

from campaigns.models import facts
from campaigns.models.content import CardSet, Edition, Shipped, handle_for


class EntryKind(models.TextChoices):
    STORY = "story", "Story event"
    SETTLEMENT_EVENT = "settlement_event", "Settlement event"
    NEMESIS = "nemesis", "Nemesis encounter"
    SPECIAL_SHOWDOWN = "special_showdown", "Special showdown"
    SHOWDOWN = "showdown", "Showdown"
    NOTE = "note", "Note"


FIGHTS = (EntryKind.NEMESIS, EntryKind.SPECIAL_SHOWDOWN, EntryKind.SHOWDOWN)


class StoryEvent(Shipped):
    HUNT = "hunt_event"

    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="events", verbose_name="set")
    kind = models.CharField(
        max_length=20,
        choices=[*((it.value, it.label) for it in (EntryKind.STORY, EntryKind.SETTLEMENT_EVENT)), (HUNT, "Hunt event")],
        default=EntryKind.STORY,
    )
    in_deck = models.BooleanField(default=True, help_text="For a settlement event: it can be drawn at random.")
    page = models.PositiveSmallIntegerField(null=True, blank=True, help_text="In the 1.3 rulebook.")
    page_1_6 = models.PositiveSmallIntegerField("page in 1.6", null=True, blank=True)
    number = models.PositiveSmallIntegerField(null=True, blank=True, help_text="For a hunt event, its d100 result.")
    quarry = models.CharField(max_length=100, blank=True, help_text="For a monster's own hunt card, that monster.")
    unconfirmed = models.CharField(max_length=300, blank=True, help_text="What about it is in doubt, if anything.")
    ranks = models.PositiveSmallIntegerField(default=0, help_text="How many levels or parts it has, if any.")
    ask_on_paper = models.BooleanField(default=False, help_text="A group that comes from paper is asked about it.")
    steps = facts.listing("With none, the event waits as a reminder.")

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["handle"], name="one_event_per_handle")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.handle = self.handle or handle_for("event", self.name)
        super().save(*args, **kwargs)

    @property
    def entry_kind(self) -> str:
        return EntryKind.STORY if self.kind == self.HUNT else self.kind

    def page_in(self, edition: str) -> str:
        page, book = (self.page, "") if edition == Edition.V1_3 else (self.page_1_6, " in 1.6")
        return f"page {page}{book * (edition != Edition.V1_6)}" if page else ""

    @property
    def rank_numbers(self) -> list[int | None]:
        return [*range(1, self.ranks + 1)] or [None]


class RollTable(models.Model):
    event = models.ForeignKey(StoryEvent, models.CASCADE, related_name="tables")
    name = models.CharField(max_length=100)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["event", "name"], name="one_table_per_name")]

    def __str__(self) -> str:
        return self.name


class RollRow(models.Model):
    table = models.ForeignKey(RollTable, models.CASCADE, related_name="rows")
    low = models.SmallIntegerField()
    high = models.SmallIntegerField(null=True, blank=True, help_text="Empty for “or more”.")
    steps = facts.listing()

    class Meta:
        ordering = ["low"]

    def __str__(self) -> str:
        return f"{self.low}+" if self.high is None else "–".join(map(str, sorted({self.low, self.high})))


class PlannedEntry(models.Model):
    """A line of the timeline that a set prints."""

    card_set = models.ForeignKey(CardSet, models.CASCADE, related_name="timeline", verbose_name="set")
    editions = facts.listing("Empty for every edition.")
    year = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=20, choices=EntryKind, default=EntryKind.STORY)
    level = models.PositiveSmallIntegerField(null=True, blank=True)
    page = models.PositiveSmallIntegerField(null=True, blank=True)
    introduces = models.BooleanField(default=False, help_text="If its year has passed, it comes next year instead.")

    class Meta:
        ordering = ["year", "pk"]
        verbose_name = "timeline entry"
        verbose_name_plural = "timeline entries"

    def __str__(self) -> str:
        return f"Year {self.year}: {self.name}"

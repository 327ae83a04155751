"""What has happened and what is coming: timeline entries, events in play, and showdowns fought."""

from django.db import models

from campaigns.ledger.recording import Recorded
from campaigns.models import facts
from campaigns.models.cards import Card, title_of
from campaigns.models.events import FIGHTS, EntryKind
from campaigns.models.settlement import Settlement
from campaigns.models.survivors import new_key


class TimelineEntry(Recorded):
    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="timeline")
    year = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=20, choices=EntryKind, default=EntryKind.STORY)
    rank = models.PositiveSmallIntegerField(null=True, help_text="The level or part of a story event.")
    level = models.PositiveSmallIntegerField(null=True, help_text="The level of the monster to fight.")
    page = models.PositiveSmallIntegerField(null=True)
    done = models.BooleanField(default=False)
    source = models.CharField(max_length=200, blank=True, help_text="What put it here.")

    class Meta(Recorded.Meta):
        ordering = ["year", "pk"]

    def __str__(self) -> str:
        if self.level:
            return f"{self.name}, level {self.level}"
        return f"{self.name} {self.rank}" if self.rank else self.name

    @property
    def is_fight(self) -> bool:
        return self.kind in FIGHTS


class StoryRun(Recorded):
    """One playing of an event. It holds all that the runner needs, so it survives restarts and admins' edits."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        DONE = "done"

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="runs")
    key = models.CharField(max_length=20, default=new_key)
    name = models.CharField(max_length=200)
    rank = models.PositiveSmallIntegerField(null=True)
    source = models.CharField(max_length=200, blank=True, help_text="What triggered it.")
    year = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    who = facts.listing("The keys of the survivors that it is about.")
    tables = facts.mapping("Its own copy of the roll tables.")
    state = facts.mapping("The pending steps, as `story.scene.State`.")
    log = facts.listing("What has happened so far, a list of lines for each answer.")
    revision = models.PositiveIntegerField(null=True, help_text="The entry in history that last played it.")

    class Meta(Recorded.Meta):
        ordering = ["pk"]
        indexes = [models.Index(fields=["settlement", "status"])]

    def __str__(self) -> str:
        return f"{self.name} {self.rank}" if self.rank else self.name


class Encounter(Recorded):
    """A showdown's result. The victories are the sheet's list of defeated monsters."""

    settlement = models.ForeignKey(Settlement, models.CASCADE, related_name="encounters")
    year = models.PositiveSmallIntegerField(null=True)
    monster = models.ForeignKey(Card, models.RESTRICT, related_name="+")
    level = models.PositiveSmallIntegerField(null=True)
    level_name = models.CharField(
        max_length=100, blank=True, help_text="For a level that has a name, as a prologue does."
    )
    victory = models.BooleanField(default=True)
    party = facts.listing("The keys of those who fought.")

    class Meta(Recorded.Meta):
        ordering = ["pk"]

    def __str__(self) -> str:
        monster = self.settlement.catalogue[self.monster_id]
        if self.level_name:
            return title_of(monster, self.level_name)
        return f"{monster}, level {self.level}" if self.level else monster.name

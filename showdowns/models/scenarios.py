"""Stand-alone scenarios, the games played in them, and what players and admins keep for the next one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, Self

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse

from campaigns.ledger.actions import current, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Entry, Ledger, Subject
from campaigns.ledger.recording import Recorded
from campaigns.models import Settlement
from showdowns.engine.board.geometry import Direction
from showdowns.engine.codec import Codec
from showdowns.engine.errors import Illegal
from showdowns.models.moves import LoggedMove, Played, refereed
from showdowns.scenarios.aya.rules import Challenge
from showdowns.scenarios.aya.rules.den import OUR_DEN, Den
from showdowns.scenarios.aya.rules.winnable import check_den
from showdowns.scenarios.damsel.rules import Battle
from showdowns.scenarios.damsel.rules.state import UnitType
from showdowns.scenarios.maladum.rules import Encounter
from showdowns.scenarios.maladum.rules.state import Character
from showdowns.scenarios.play import Command, apply


class Rulebook(models.TextChoices):
    AYA = "aya", "Aya’s challenge"
    DAMSEL = "damsel", "Rescue the Damsel"
    MALADUM = "maladum", "Maladum: Beasts of Enveron"


STATES: dict[str, type] = {Rulebook.AYA: Challenge, Rulebook.DAMSEL: Battle, Rulebook.MALADUM: Encounter}
PROFILES: dict[str, type] = {Rulebook.DAMSEL: UnitType, Rulebook.MALADUM: Character}


@cache
def codec(shape: type) -> Codec[Any]:
    return Codec(shape)


def as_json(value: object) -> Any:
    shape: type = type(value)
    return codec(shape).dump(value)


class Scenario(Subject):
    """A table of its own, with no settlement."""

    frame = "scenarios/frame.html"
    list_page = "scenarios"

    name = models.CharField(max_length=100)
    rulebook = models.CharField(max_length=10, choices=Rulebook)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("scenario", args=[self.pk])


class Game(Played):
    """One playing of a scenario, in a stand-alone scenario's ledger or, for Aya, in a settlement's."""

    ledger = models.ForeignKey(Ledger, models.CASCADE, related_name="+")
    rulebook = models.CharField(max_length=10, choices=Rulebook)
    year = models.PositiveSmallIntegerField(null=True, help_text="The lantern year of a settlement's try.")

    class Meta(Played.Meta):
        ordering = ["pk"]

    @classmethod
    def begin(cls, rulebook: str, state: object, happenings: Sequence[str] = (), year: int | None = None) -> Self:
        move = LoggedMove.first(as_json(state), happenings)
        for line in happenings:
            tell(line)
        return cls.objects.create(ledger=current().ledger, rulebook=rulebook, year=year, move=move)

    @classmethod
    def of(cls, subject: Subject, rulebook: str) -> models.QuerySet[Self]:
        return cls.objects.filter(ledger=subject.pk, rulebook=rulebook).select_related("move")

    @classmethod
    def under_way(cls, subject: Subject, rulebook: str) -> Self:
        if game := cls.of(subject, rulebook).last():
            return game
        raise Refused(f"No game of {Rulebook(rulebook).label} has been started here.")

    @cached_property
    def state(self) -> Any:
        return codec(STATES[self.rulebook]).load(self.move.state)

    def play(self, command: Command[Any], seen: int | None = None) -> None:
        """`seen` is the move that the player's page showed, so that a second answer cannot take the next question."""
        if seen is not None and seen != self.move.number:
            raise Refused(" ".join(["Someone else acted first.", *self.move.sentences]))
        self.state, happenings = refereed(lambda anyway: apply(self.state, replace(command, anyway=anyway)))
        kind = command.logged_as or type(command).__name__
        self.append({"kind": kind, **as_json(command)}, happenings, as_json(self.state))

    @property
    def recent(self) -> list[str]:
        """What the last moves did, newest first."""
        return [" ".join(move.sentences) for move in self.moves(last=20) if move.happenings]

    def last_entry(self) -> Entry | None:
        """The entry of history that made the current move, if it is recent and can be undone."""
        entries = Entry.objects.filter(ledger=self.ledger_id, undone=False).order_by("-revision")
        for entry in entries[:30]:
            mine = (change for change in entry.changes or () if change["model"] == self._meta.label_lower)
            if not entry.toggles and any((change["after"] or {}).get("move_id") == self.move_id for change in mine):
                return entry if entry.can_undo else None
        return None


class SavedProfile(models.Model):
    """A character or unit type that a player entered once. It belongs to the account, so it is outside undo."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    rulebook = models.CharField(max_length=10, choices=Rulebook)
    name = models.CharField(max_length=100)
    facts = models.JSONField()
    version = models.PositiveSmallIntegerField(default=1, help_text="Of the layout of the facts.")

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["user", "rulebook", "name"], name="one_profile_per_name")]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def keep(cls, user: Any, rulebook: str, thing: Character | UnitType) -> None:
        cls.objects.update_or_create(user=user, rulebook=rulebook, name=thing.name, defaults={"facts": as_json(thing)})

    @classmethod
    def recall(cls, user: Any, rulebook: str, name: str) -> Any:
        if kept := cls.objects.filter(user=user, rulebook=rulebook, name=name).first():
            return kept.thing
        raise Refused(f"You have kept nothing called {name}.")

    @classmethod
    def things(cls, user: Any, rulebook: str) -> list[Any]:
        return [kept.thing for kept in cls.objects.filter(user=user, rulebook=rulebook)]

    @property
    def thing(self) -> Any:
        return codec(PROFILES[self.rulebook]).load(self.facts)


class DisplacedEvent(Recorded):
    """The settlement event whose place Aya's visit took, so that a corrected victory can put it back."""

    settlement = models.OneToOneField(Settlement, models.CASCADE, related_name="+")
    name = models.CharField(max_length=100)


def layout_of(den: Den) -> dict[str, Any]:
    facts = as_json(den)
    return {"version": 1} | {key: facts[key] for key in ("terrain", "locations", "entrance", "objective")}


def our_layout() -> dict[str, Any]:
    return layout_of(OUR_DEN)


class DenMap(models.Model):
    """Another den for Aya's challenge. A game copies its map at the start, so an edit never reaches it."""

    name = models.CharField(max_length=60, unique=True)
    layout = models.JSONField("map", default=our_layout)
    facing = models.CharField(
        "the Antelope starts facing",
        max_length=5,
        choices=[(direction.value, direction.value) for direction in Direction],
        default=OUR_DEN.facing.value,
    )
    antelope_movement = models.PositiveSmallIntegerField(
        "the Antelope’s movement", default=OUR_DEN.antelope_movement, help_text="Unconfirmed: the rulebook gives none."
    )
    spear_takes_activation = models.BooleanField(
        "the spear takes Aya’s activation", default=True, help_text="Unconfirmed: the rulebook does not say."
    )

    class Meta:
        ordering = ["name"]
        verbose_name = "den map"

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if not isinstance(self.layout, dict):
            raise ValidationError({"layout": "A map has terrain, locations, an entrance and an objective."})
        try:
            check_den(self.den)
        except Illegal as fault:
            raise ValidationError({"layout": str(fault)}) from None
        self.layout = layout_of(self.den)

    @property
    def den(self) -> Den:
        fields = ("name", "facing", "antelope_movement", "spear_takes_activation")
        den: Den = codec(Den).load(self.layout | {name: getattr(self, name) for name in fields})
        return den

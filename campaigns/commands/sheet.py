"""The settlement sheet."""

from contextlib import nullcontext
from typing import Literal

from django.urls import reverse

from campaigns.commands.values import Rank, known_card
from campaigns.language.words import label, signed
from campaigns.ledger.actions import check_unchanged, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Line, Maybe, Name, Number, Text
from campaigns.models import CardSet, Edition, Encounter, Kind, Settlement, Stage
from campaigns.rules import counters, founding, holdings, milestones, phase, sets
from campaigns.rules.corrections import correcting

HeldKind = Literal["innovation", "principle", "location", "monster"]


@command("settlement.name")
def rename(settlement: Settlement, value: Line, seen: Text | None = None) -> None:
    """Name the settlement."""
    check_unchanged(settlement.name, seen=seen, wanted=value)
    if value != settlement.name:
        founding.rename(settlement, value)


@command("settlement.edition")
def change_edition(settlement: Settlement, value: Edition) -> None:
    """Change the edition, which decides the phase's steps and the decks. The timeline stays as it is."""
    settlement.change(edition=value.value)
    if settlement.stage not in (*phase.steps(settlement), Stage.HUNT):
        settlement.change(stage=Stage.DEVELOP)
    tell(f"The settlement plays edition {value}.")


@command("settlement.count")
def count(
    settlement: Settlement, field: Literal["survival_limit", "death_count", "endeavors", "lost_settlements"], by: Number
) -> None:
    """Add to one of the sheet's numbers, or take from it."""
    column = "limit_adjustment" if field == "survival_limit" else field
    total = getattr(settlement, column) + by
    if total not in Settlement.counters[column] or getattr(settlement, field) + by < 0:
        raise Refused(f"The {label(field)} cannot be {getattr(settlement, field) + by}.")
    with correcting(settlement) if field in ("survival_limit", "death_count") else nullcontext():
        settlement.change(**{column: total})
        tell(f"{signed(by)} {label(field)} (now {getattr(settlement, field)}).")


@command("settlement.tally")
def tally(settlement: Settlement, name: Name, by: Number = 1) -> None:
    """Change something that events count on the sheet. One that reaches 0 is rubbed out."""
    counters.tally(settlement, name, by)


@command("settlement.spoilers")
def spoilers(settlement: Settlement, value: bool) -> None:
    """With true, rows and odds stay hidden until the die is rolled, and cards and events until they are met."""
    settlement.change(no_spoilers=value)
    tell("Rows, odds and unmet cards are hidden." if value else "Rows, odds and all cards are shown.")


@command("settlement.gain")
def gain(settlement: Settlement, kind: HeldKind, card: Name, nemesis: bool = False) -> None:
    """Add an innovation, a principle, a location or a monster. `nemesis` describes a monster that no pack knows."""
    is_new = settlement.catalogue.find(card, kind) is None
    found = settlement.catalogue.find_or_add(card, kind)
    if found in settlement.cards():
        raise Refused(f"The settlement already has {found}.")
    if is_new and nemesis:
        found.change(nemesis=True)
    holdings.gain(settlement, found)


@command("settlement.lose")
def lose(settlement: Settlement, kind: HeldKind, card: Name) -> None:
    """Remove an innovation, a principle, a location or a monster."""
    held = [each for each in settlement.cards(kind) if each.name == card]
    with correcting(settlement):
        holdings.lose(settlement, held[0] if held else known_card(settlement, card, kind))


@command("settlement.principle")
def tick_principle(settlement: Settlement, card: Name, value: bool) -> None:
    """Take a principle, or give it up."""
    (holdings.gain if value else holdings.lose)(settlement, known_card(settlement, card, Kind.PRINCIPLE))


@command("settlement.nemesis")
def tick_nemesis(settlement: Settlement, card: Name, level: Rank, value: bool) -> None:
    """Tick a nemesis's level as faced, or clear it."""
    holdings.mark_faced(settlement, known_card(settlement, card, Kind.MONSTER), level, value)


@command("settlement.milestone")
def tick_milestone(settlement: Settlement, key: Name, value: bool) -> None:
    """Tick a milestone or clear it, without its event."""
    milestone = next((each for each in settlement.plan.milestones if each.key == key), None)
    if milestone is None:
        raise Refused(f"There is no milestone “{key}”.")
    reached = milestones.reached(settlement)
    milestones.tick_only(settlement, reached | {key} if value else reached - {key})
    tell(f"{milestone.text}: {'ticked' if value else 'cleared'}.")


@command("defeated.add")
def add_defeated(settlement: Settlement, card: Name, level: Maybe[Rank] = None) -> None:
    """Add to the list of defeated monsters, with no aftermath."""
    monster = settlement.catalogue.find_or_add(card, Kind.MONSTER)
    year = None if settlement.copying else settlement.year
    tell(f"Defeated: {Encounter.objects.create(settlement=settlement, monster=monster, level=level, year=year)}.")


@command("defeated.remove")
def remove_defeated(settlement: Settlement, encounter: Id) -> None:
    """Strike a showdown from the record."""
    found = settlement.encounters.filter(pk=encounter).first()
    if found is None:
        raise Refused("That showdown is not on the list.")
    tell(f"Struck from the defeated: {found}.")
    found.delete()


def _set(settlement: Settlement, name: str) -> CardSet:
    card_set = settlement.catalogue.shared.sets.find(name)
    if card_set is None:
        raise Refused(f"No set is called {name}.")
    return card_set


@command("sets.add")
def add_set(settlement: Settlement, name: Name) -> str:
    """Add an expansion, with its timeline entries."""
    sets.add(settlement, _set(settlement, name))
    return reverse("sets", args=[settlement.pk])


@command("sets.remove")
def remove_set(settlement: Settlement, name: Name) -> None:
    """Take an expansion out of play."""
    sets.remove(settlement, _set(settlement, name))

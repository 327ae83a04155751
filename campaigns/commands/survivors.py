"""Survivors' sheets."""

from contextlib import suppress
from typing import Annotated, Literal

from django.urls import reverse
from pydantic import Field

from campaigns.commands.values import Key, SheetNumber, TraitKind, known_card, maybe_survivor
from campaigns.language.words import Attribute, counted, label
from campaigns.language.writing import Small
from campaigns.ledger import undo
from campaigns.ledger.actions import check_unchanged, object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Line, Maybe, Name, Number, Text
from campaigns.models import OF_SURVIVOR, Kind, Settlement, Sex, StoryRun
from campaigns.models.settlement import Year
from campaigns.rules import deaths, population, survivors
from campaigns.rules.corrections import correcting
from campaigns.story import cards

MOST_AT_ONCE = 20
MOST_MARKS = 50


@command("survivor.add")
def add(
    settlement: Settlement,
    sexes: Annotated[dict[Line, Sex], Field(min_length=1, max_length=MOST_AT_ONCE)],
    names: dict[Line, Line] = {},  # noqa: B006
) -> str:
    """Add survivors. The two maps share their keys, one for each survivor; a missing name leaves one unnamed."""
    tell(f"Added {counted(len(sexes), 'survivor')}.")
    for row, sex in sexes.items():
        population.add(settlement, names.get(row, ""), sex.value)
    return reverse("roster", args=[settlement.pk])


@command("survivor.birth")
def birth(
    settlement: Settlement,
    mother: Key,
    father: Key,
    sex: Sex,
    name: Line = "",
    takes_after: Maybe[Literal["mother", "father"]] = None,
) -> None:
    """A child is born, with the settlement's bonuses for newborns."""
    parents = {"mother": settlement.roster[mother], "father": settlement.roster[father]}
    population.give_birth(parents["mother"], parents["father"], name, sex.value, parents.get(takes_after or ""))


@command("survivor.count")
def count(settlement: Settlement, survivor: Key, field: SheetNumber, by: Number) -> None:
    """Add to one of a survivor's numbers, or take from it."""
    survivors.change_by_hand(settlement.roster[survivor], field, by)


@command("survivor.set")
def set_number(
    settlement: Settlement, survivor: Key, field: SheetNumber, value: Number, seen: Line | None = None
) -> None:
    """Set one of a survivor's numbers."""
    found = settlement.roster[survivor]
    check_unchanged(getattr(found, field), seen=seen, wanted=value)
    survivors.change_by_hand(found, field, value - getattr(found, field))


@command("survivor.write")
def write(
    settlement: Settlement,
    survivor: Key,
    field: Literal["name", "cause_of_death", "exhausted_as", "dying_of"],
    value: Line,
    seen: Text | None = None,
) -> None:
    """Write one line of a survivor's sheet."""
    found = settlement.roster[survivor]
    check_unchanged(getattr(found, field), seen=seen, wanted=value)
    if value == getattr(found, field):
        return
    if field == "name":
        survivors.rename(found, value)
    else:
        found.change(**{field: value})
        tell(f"{found}, {label(field)}: {value or 'cleared'}.")


@command("survivor.year")
def set_year(
    settlement: Settlement,
    survivor: Key,
    field: Literal["born_year", "died_year"],
    value: Maybe[Year] = None,
    seen: Line | None = None,
) -> None:
    """Correct the year of a birth or a death."""
    found = settlement.roster[survivor]
    now = getattr(found, field)
    check_unchanged("" if now is None else now, seen=seen, wanted="" if value is None else value)
    found.change(**{field: value})
    verb = "was born" if field == "born_year" else "died"
    tell(f"{found} {verb} in {'an unknown year' if value is None else f'year {value}'}.")


@command("survivor.sex")
def set_sex(settlement: Settlement, survivor: Key, value: Sex) -> None:
    """Set a survivor's sex."""
    found = settlement.roster[survivor]
    found.change(sex=value.value)
    tell(f"{found} is {value.label.lower()}.")


@command("survivor.tick")
def tick(
    settlement: Settlement,
    survivor: Key,
    field: Literal["retired", "skip_next_hunt", "must_depart", "returning", "endeavored"],
    value: bool,
) -> None:
    """Tick a box of a survivor's sheet, or clear it."""
    found = settlement.roster[survivor]
    found.change(**{field: value})
    tell(f"{found}, {label(field)}: {'ticked' if value else 'cleared'}.")


@command("survivor.weapon_type")
def choose_weapon_type(settlement: Settlement, survivor: Key, value: Line) -> None:
    """Choose a weapon type. Changing it resets the proficiency."""
    card = settlement.catalogue.find_or_add(value, Kind.WEAPON_TYPE) if value else None
    survivors.choose_weapon_type(settlement.roster[survivor], card)


@command("survivor.gain")
def gain(settlement: Settlement, survivor: Key, kind: TraitKind, card: Name, instead_of: Line = "") -> None:
    """Give a survivor a card, if need be in place of another."""
    found = settlement.roster[survivor]
    kinds = [Kind.ABILITY, Kind.IMPAIRMENT] if kind in (Kind.ABILITY, Kind.IMPAIRMENT) else []
    gained = settlement.catalogue.find_or_add(card, kind, *kinds)
    if not survivors.is_duplicate(found, gained):
        if not settlement.copying and (why := survivors.why_not_gain(found, gained)):
            object_to(why)
        if instead_of:
            survivors.lose(found, known_card(settlement, instead_of, kind))
        if survivors.has_no_room(found, kind):
            object_to(f"{found} already has three {label(kind)}s. Choose one to drop.")
    survivors.gain(found, gained)


@command("survivor.lose")
def lose(settlement: Settlement, survivor: Key, card: Name) -> None:
    """Take a card from a survivor, and its changes to their attributes with it."""
    found = settlement.roster[survivor]
    held = [each for each in found.traits if each.name == card]
    survivors.lose(found, held[0] if held else known_card(settlement, card, *OF_SURVIVOR))


@command("survivor.card_note")
def write_on_card(settlement: Settlement, survivor: Key, card: Name, value: Line, seen: Text | None = None) -> None:
    """Write on a survivor's card what it asks for, such as a Weak Spot's location."""
    found = settlement.roster[survivor]
    held = next((each for each in found.traits if each.name == card), None) or known_card(
        settlement, card, *OF_SURVIVOR
    )
    check_unchanged(found.card_notes.get(held.name, ""), seen=seen, wanted=value)
    survivors.write_on(found, held, value)


@command("survivor.use")
def use(settlement: Settlement, survivor: Key, card: Name, name: Line = "") -> str | None:
    """Use a card's action in the settlement. `name` says which, if the card has several."""
    run = cards.use(settlement.roster[survivor], card, name)
    return settlement.get_absolute_url() if run.pk else None


@command("survivor.token")
def give_tokens(settlement: Settlement, survivor: Key, what: Attribute, by: Small) -> None:
    """Give a survivor attribute tokens, or take them away. They last until the survivor is home again."""
    survivors.give_tokens(settlement.roster[survivor], what.value, by)


@command("survivor.mark")
def mark(settlement: Settlement, survivor: Key, name: Name, value: bool = True) -> None:
    """Note that a once-in-a-life thing is used up, or clear it."""
    found = settlement.roster[survivor]
    others = [each for each in found.marks if each != name]
    if value and len(others) >= MOST_MARKS:
        raise Refused(f"A sheet has room for {MOST_MARKS} marks.")
    found.change(marks=[*others, name] if value else others)
    tell(f"{found}, once in a life: {name} is {'used' if value else 'not used'}.")


@command("survivor.parent")
def set_parent(
    settlement: Settlement, survivor: Key, side: Literal["mother", "father"], value: Maybe[Key] = None
) -> None:
    """Correct a survivor's mother or father."""
    with correcting(settlement):
        population.set_parent(settlement.roster[survivor], side, maybe_survivor(settlement, value))


@command("survivor.die")
def die(settlement: Settlement, survivor: Key, cause: Line = "") -> None:
    """A survivor dies."""
    deaths.kill(settlement.roster[survivor], cause)


def _unplay(run: StoryRun) -> None:
    """Undo the one answer that finished a run, such as a draw, unless later play builds on it."""
    if run.revision and len(run.log) == 2:
        with suppress(Refused):
            undo.undo(run.settlement.ledger, run.revision)
            run.settlement.refresh_from_db()
            run.refresh_from_db()


@command("survivor.revive")
def revive(settlement: Settlement, survivor: Key) -> None:
    """Take back a death that was entered by mistake."""
    with correcting(settlement):
        deaths.revive(settlement.roster[survivor], _unplay)


@command("survivor.remove")
def remove(settlement: Settlement, survivor: Key) -> str:
    """Strike out a survivor who was entered by mistake. It is not a death."""
    with correcting(settlement):
        population.remove(settlement.roster[survivor], _unplay)
    return reverse("roster", args=[settlement.pk])

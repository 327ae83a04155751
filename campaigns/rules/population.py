"""Survivors arrive, are born, and are struck out."""

from collections.abc import Sequence

from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Settlement, Sex, Survivor
from campaigns.rules import deaths, grid, milestones, moments, snapshots, survivors

MOST_SURVIVORS = 5000


def add(settlement: Settlement, name: str, sex: str) -> Survivor:
    """A survivor who was not born here: a founder, a stranger, or one typed in from paper."""
    survivor = _create(settlement, name, sex, born_year=None if settlement.copying else settlement.year)
    tell(f"{survivor} joins the settlement.")
    _welcome(survivor)
    return survivor


def add_unnamed(settlement: Settlement, sexes: Sequence[str]) -> list[Survivor]:
    arrivals = [_create(settlement, "", sex, born_year=settlement.year) for sex in sexes]
    tell(f"The population grows by {len(arrivals)}, to {settlement.roster.population()}.")
    moments.report(settlement, "joined", arrivals)
    milestones.check(settlement)
    return arrivals


def scarcer_sexes(settlement: Settlement, count: int) -> list[Sex]:
    """Sexes for new survivors that even the population out. The players may change them."""
    lead = 2 * settlement.survivors.filter(alive=True, sex=Sex.FEMALE).count() - settlement.roster.population()
    sexes = []
    for _ in range(count):
        sexes.append(Sex.MALE if lead > 0 else Sex.FEMALE)
        lead += -1 if lead > 0 else 1
    return sexes


def why_not_parent(survivor: Survivor, mate: Survivor | None = None) -> str:
    if not survivor.alive:
        return "is dead"
    card = snapshots.evaluate(survivor, party=(str(mate),) if mate else None).forbids("intimacy")
    return f"has {card}" if card else ""


def check_couple(couple: Sequence[Survivor]) -> None:
    for parent, mate in zip(couple, reversed(couple), strict=True):
        if why := why_not_parent(parent, mate):
            object_to(f"{parent} {why} and cannot be a parent.")
    if sorted(parent.sex for parent in couple) != [Sex.FEMALE, Sex.MALE]:
        object_to("Intimacy takes one female and one male survivor.")


def give_birth(
    mother: Survivor, father: Survivor, name: str, sex: str, takes_after: Survivor | None = None
) -> Survivor:
    settlement = mother.settlement
    if mother == father:
        raise Refused("A child needs two different parents.")
    check_couple([mother, father])
    if mother.sex != Sex.FEMALE:
        object_to("Intimacy takes one female and one male survivor.")
    if takes_after and not snapshots.evaluate(settlement).allows("inherit"):
        object_to("No card of the settlement lets a newborn take after a parent.")
    if name and takes_after and " " in takes_after.name and " " not in name:
        name = f"{name} {takes_after.name.rpartition(' ')[2]}"[:100]
    return bear(mother, father, name, sex, takes_after)


def bear(mother: Survivor, father: Survivor, name: str, sex: str, takes_after: Survivor | None) -> Survivor:
    """The birth itself, once the couple has been checked."""
    settlement = mother.settlement
    child = _create(settlement, name, sex, mother=mother, father=father, born_year=settlement.year)
    tell(f"{name or 'A child'} is born to {mother} and {father}.")
    if not settlement.copying:
        moments.report(settlement, "born", [child])
        if takes_after and takes_after.weapon_type_id:
            survivors.train(child, settlement.catalogue[takes_after.weapon_type_id])
            survivors.change(child, "weapon_proficiency", takes_after.weapon_proficiency // 2)
    _welcome(child)
    return child


def _create(settlement: Settlement, name: str, sex: str, **origin: object) -> Survivor:
    if settlement.survivors.count() >= MOST_SURVIVORS:
        raise Refused(f"A settlement holds at most {MOST_SURVIVORS:,} survivors.")
    survivor = Survivor.objects.create(
        settlement=settlement, name=name, sex=sex, was_named=bool(name), entered_year=settlement.year, **origin
    )
    return settlement.roster.adopt([survivor])[0]


def _welcome(survivor: Survivor) -> None:
    settlement = survivor.settlement
    if settlement.copying:
        return
    if survivor.name:
        survivors.change(survivor, "survival", 1)
    moments.report(settlement, "joined", [survivor])
    milestones.check(settlement)


def set_parent(child: Survivor, side: str, parent: Survivor | None) -> None:
    """Correct the family tree. No bonus comes of it."""
    if parent and (parent == child or child.pk in _ancestors(parent)):
        raise Refused(f"{child} cannot be their own ancestor.")
    child.change(**{side: parent})
    tell(f"{child}’s {side} is {parent or 'unknown'}.")


def _ancestors(survivor: Survivor) -> set[int]:
    parents = {pk: pair for pk, *pair in survivor.settlement.survivors.values_list("pk", "mother", "father")}
    found: set[int] = set()
    generation = {survivor.pk}
    while generation := {parent for pk in generation for parent in parents[pk] if parent} - found:
        found |= generation
    return found


def remove(survivor: Survivor, unplay: deaths.Unplay | None = None) -> None:
    """Strike out a survivor who was entered by mistake. It is no death, and their gear goes back to storage."""
    tell(f"{survivor} is struck from the roster.")
    if not survivor.alive:
        deaths.take_back(survivor, unplay)
    grid.empty(survivor)
    survivor.delete()

"""The campaign told as a story. It is derived from the settlement as it stands, so it follows every correction."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from campaigns.language.words import listed
from campaigns.models import EntryKind, Kind, Settlement, StoryRun, Survivor


@dataclass
class Year:
    number: int
    population: int | None  # None where the roster cannot tell
    deaths: int
    sentences: list[str] = field(default_factory=list)


def years(settlement: Settlement) -> list[Year]:
    everyone = settlement.roster.where()
    # Those who died in an unknown year have no place in the counts.
    dated = [each for each in everyone if each.alive or each.died_year is not None]
    first = _counted_from(settlement, everyone)
    told = [
        Year(
            number,
            sum(_lived_in(number, each) for each in dated) if number >= first else None,
            sum(not each.alive and each.counts_as_death and each.died_year == number for each in dated),
        )
        for number in range(settlement.year + 1)
    ]
    for source in (_events, _arrivals, _gains, _burials, _showdowns, _deaths):
        for number, sentence in source(settlement, everyone):
            if number is not None and number <= settlement.year:
                told[number].sentences.append(sentence)
    return told


def _lived_in(year: int, survivor: Survivor) -> bool:
    return (survivor.born_year or 0) <= year and (survivor.alive or year < (survivor.died_year or 0))


def _counted_from(settlement: Settlement, everyone: list[Survivor]) -> int:
    """The first year whose population is known. Of an undated life, we know only from when it was entered."""
    undated = [each for each in everyone if each.born_year is None or (not each.alive and each.died_year is None)]
    years = [each.entered_year or 0 for each in undated]
    if settlement.death_count > sum(not each.alive and each.counts_as_death for each in everyone):
        years.append(min((each.entered_year or 0 for each in everyone), default=settlement.year))
    return min(max(years, default=0), settlement.year)


Sentences = Iterator[tuple[int | None, str]]


def _events(settlement: Settlement, everyone: list[Survivor]) -> Sentences:
    names: dict[int, dict[str, None]] = defaultdict(dict)
    for entry in settlement.timeline.filter(done=True):
        if entry.kind == EntryKind.NOTE:
            yield entry.year, f"{entry.name.rstrip('.')}."
        elif not entry.is_fight:
            names[entry.year][str(entry)] = None
    for run in settlement.runs.filter(status=StoryRun.Status.DONE, who=[]).only("name", "rank", "year", "settlement"):
        if settlement.catalogue.events.find(run.name):
            names[run.year][str(run)] = None
    for number, events in names.items():
        yield number, f"It was the year of {listed(events)}."


def _arrivals(settlement: Settlement, everyone: list[Survivor]) -> Sentences:
    by_pk = {survivor.pk: survivor for survivor in everyone}
    families: dict[tuple[int | None, str], list[Survivor]] = defaultdict(list)
    for survivor in everyone:
        parents = listed(by_pk[pk] for pk in (survivor.mother_id, survivor.father_id) if pk)
        families[survivor.born_year, parents].append(survivor)
    for (number, parents), arrivals in families.items():
        born = f"{'was' if len(arrivals) == 1 else 'were'} born to {parents}"
        yield number, f"{listed(arrivals)} {born if parents else 'came in from the dark'}."


def _gains(settlement: Settlement, everyone: list[Survivor]) -> Sentences:
    verbs = {Kind.INNOVATION: "learned", Kind.PRINCIPLE: "chose", Kind.LOCATION: "built"}
    for kind, verb in verbs.items():
        gained = defaultdict(list)
        for holding in settlement.holdings:
            if holding.card.kind == kind:
                gained[holding.year].append(holding.card)
        yield from ((number, f"The settlement {verb} {listed(cards)}.") for number, cards in gained.items())


def _burials(settlement: Settlement, everyone: list[Survivor]) -> Sentences:
    for piece in settlement.burials.select_related("embalmer", "restorer").order_by("pk"):
        card = settlement.catalogue[piece.card_id]
        yield piece.buried_year, f"{piece.embalmer or 'The settlement'} buried a {card}."
        yield piece.unburied_year, f"{piece.restorer or 'The settlement'} dug up a {card}, {piece.fate}."


def _showdowns(settlement: Settlement, everyone: list[Survivor]) -> Sentences:
    for encounter in settlement.encounters.all():
        party = listed(settlement.roster.some(encounter.party)) or "The hunters"
        verb = "defeated" if encounter.victory else "fell to"
        yield encounter.year, f"{party} {verb} the {str(encounter).removeprefix('The ')}."


def _deaths(settlement: Settlement, everyone: list[Survivor]) -> Sentences:
    by_cause = defaultdict(list)
    for survivor in everyone:
        if not survivor.alive:
            by_cause[survivor.died_year, survivor.cause_of_death, survivor.counts_as_death].append(survivor)
    for (number, cause, died), dead in by_cause.items():
        yield number, f"{listed(dead)} {'died' if died else 'left the settlement'}{f' ({cause})' if cause else ''}."


@dataclass(frozen=True)
class Branch:
    survivor: Survivor
    generation: int
    other_parent: Survivor | None


def family_tree(settlement: Settlement) -> list[Branch]:
    """Every line of descent, depth first. A child stands under their mother, or their father if she is unknown."""
    everyone = sorted(settlement.roster.where(), key=lambda survivor: (survivor.born_year or 0, survivor.pk))
    by_pk = {survivor.pk: survivor for survivor in everyone}
    children = defaultdict(list)
    for survivor in everyone:
        children[survivor.mother_id or survivor.father_id].append(survivor)
    pending = [(founder, 0) for founder in reversed(children[None]) if children[founder.pk]]
    tree = []
    while pending:
        survivor, generation = pending.pop()
        tree.append(Branch(survivor, generation, by_pk.get(survivor.father_id or 0) if survivor.mother_id else None))
        pending += [(child, generation + 1) for child in reversed(children[survivor.pk])]
    return tree

"""A survivor's death, and taking it back."""

from collections.abc import Callable
from typing import Annotated

from pydantic import BaseModel, Field

from campaigns.language.words import counted, listed
from campaigns.ledger.actions import tell
from campaigns.ledger.values import Line, Name, Number
from campaigns.models import GRID_SIZE, Kind, Settlement, Stage, StoryRun, Survivor
from campaigns.rules import counters, grid, milestones, moments, storage

# Takes back the answer that finished a run, if it can. Rules cannot undo, so a command brings this.
Unplay = Callable[[StoryRun], None]
# Each says whether a survivor is in a fight that is under way. The gear of one who dies there stays until it ends.
in_a_fight: list[Callable[[Survivor], bool]] = []


class Marks(BaseModel):
    """The boxes and lines of a sheet that death clears."""

    departing: bool = False
    returning: bool = False
    must_depart: bool = False
    skip_next_hunt: bool = False
    endeavored: bool = False
    exhausted_as: Line = ""
    dying_of: Line = ""


class Death(BaseModel, extra="forbid"):
    """What a death changed."""

    was_on_paper: bool = False  # the count that was copied already included it
    gear: dict[Annotated[int, Field(ge=0, lt=GRID_SIZE)], Name] = {}
    runs: list[Name] = []  # the keys of what it set off
    # The rest is forgotten when the settlement phase ends.
    stage: Stage | None = None
    marks: Marks = Marks()
    endeavors: Number = 0


def _note(survivor: Survivor, death: Death) -> None:
    survivor.change(death=death.model_dump(mode="json", exclude_defaults=True))


def count(settlement: Settlement, deaths: int) -> int:
    """Raise the death count for deaths that are now on the roster, and say by how much it rose.

    A count that is copied from paper includes them, so it only has to keep up with the roster.
    """
    if settlement.copying:
        on_roster = settlement.survivors.filter(alive=False, counts_as_death=True).count()
        deaths = max(0, min(deaths, on_roster - settlement.death_count))
    counters.add(settlement, "death_count", deaths)
    return deaths


def is_fighting(survivor: Survivor) -> bool:
    return any(judge(survivor) for judge in in_a_fight)


def kill(survivor: Survivor, cause: str, *, counts: bool = True) -> None:
    """A death counts once, however often it is reported. With `counts=False` they only leave the population."""
    if not survivor.alive:
        return
    settlement = survivor.settlement
    death = Death(
        gear={position: card.name for position, card in survivor.grid.items()},
        stage=Stage(settlement.stage),
        marks=Marks.model_validate(survivor, from_attributes=True),
    )
    year = None if settlement.copying else settlement.year
    survivor.change(alive=False, counts_as_death=counts, cause_of_death=cause[:100], died_year=year)
    tell(f"{survivor} {'dies' if counts else 'is gone'}{f' ({cause})' if cause else ''}.")
    if counts:
        death.was_on_paper = not count(settlement, 1)
        _report(survivor, death)
    if not is_fighting(survivor):
        grid.leave_behind(survivor)
    survivor.change(**dict(Marks()))
    _note(survivor, death)
    milestones.check(settlement)


def _report(survivor: Survivor, death: Death) -> None:
    """Let the cards act on a death, and note what they do."""
    settlement = survivor.settlement
    endeavors, last_run = settlement.endeavors, settlement.runs.values_list("pk", flat=True).last()
    moments.report(settlement, "died", [survivor], moments.Occasion(about=(survivor.cause_of_death,)))
    death.endeavors = settlement.endeavors - endeavors
    death.runs = list(settlement.runs.filter(pk__gt=last_run or 0).values_list("key", flat=True))


def end_phase(settlement: Settlement) -> None:
    for survivor in settlement.roster.where(death__has_key="stage"):
        death = Death.model_validate(survivor.death)
        _note(survivor, Death(gear=death.gear, runs=death.runs))


def revive(survivor: Survivor, unplay: Unplay | None = None) -> None:
    """Take back a death that was a mistake, with all that came of it."""
    if not survivor.alive:
        tell(f"{survivor} is alive after all.")
        take_back(survivor, unplay)


def take_back(survivor: Survivor, unplay: Unplay | None) -> None:
    settlement, death = survivor.settlement, Death.model_validate(survivor.death)
    for run in settlement.runs.filter(key__in=death.runs):
        _call_off(run, unplay)
    if survivor.counts_as_death and not (settlement.copying and death.was_on_paper):
        counters.add(settlement, "death_count", -1)
    if death.endeavors:
        is_spent = death.endeavors > settlement.endeavors
        counters.add(settlement, "endeavors", -death.endeavors)
        tell(f"The death gave {counted(death.endeavors, 'endeavor')}, {'already spent' if is_spent else 'taken back'}.")
    marks = death.marks
    if marks.departing and death.stage != settlement.stage:
        marks = marks.model_copy(update={"departing": False, "returning": marks.returning or death.stage == Stage.HUNT})
    survivor.change(alive=True, counts_as_death=True, cause_of_death="", died_year=None, death={}, **dict(marks))
    _return_gear(survivor, death.gear)


def _call_off(run: StoryRun, unplay: Unplay | None) -> None:
    if unplay and run.status == StoryRun.Status.DONE:
        unplay(run)
    if run.status == StoryRun.Status.DONE:
        tell(f"{run} has been played, and what it gave stays. Correct that by hand.")
    else:
        tell(f"{run} is called off.")
        run.delete()


def _return_gear(survivor: Survivor, gear: dict[int, str]) -> None:
    settlement, missing = survivor.settlement, []
    for position, name in gear.items():
        if position in survivor.grid:
            continue
        card = settlement.catalogue.find(name, Kind.GEAR)
        if card and grid.is_lost_in_death(card):
            grid.set_slot(survivor, position, card)
        elif card and storage.count(settlement, card):
            storage.move(settlement, card, -1)
            grid.set_slot(survivor, position, card)
        else:
            missing.append(name)
    if missing:
        tell(f"No longer in storage, and so not back in the grid: {listed(missing)}.")

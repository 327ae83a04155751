"""The settlement phase: its steps, and the bookkeeping that each does once."""

from collections.abc import Callable, Sequence

from campaigns.language.words import counted, listed, signed
from campaigns.ledger.actions import current, object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.remembering import once_a_page, rows_of
from campaigns.models import (
    Edition,
    EntryKind,
    Kind,
    PhaseRecord,
    Settlement,
    Stage,
    StoryEvent,
    StoryRun,
    Survivor,
    TimelineEntry,
)
from campaigns.rules import bonuses, counters, dice, fields, hunt, milestones, moments, party, snapshots, timeline
from campaigns.rules.moments import Occasion

MOST_NAMED = 4
_ARRIVAL = (Stage.SET_UP, Stage.RETURN, Stage.ENDEAVORS)
STEPS_1_3 = (
    *(*_ARRIVAL, Stage.SETTLEMENT_EVENT, Stage.DEATH_COUNT, Stage.TIMELINE),
    *(Stage.DEVELOP, Stage.DEPART, Stage.RECORD, Stage.END),
)
STEPS_1_5 = (
    *(*_ARRIVAL, Stage.TIMELINE, Stage.DEATH_COUNT, Stage.MILESTONES),
    *(Stage.DEVELOP, Stage.DEPART, Stage.SPECIAL_SHOWDOWN, Stage.RECORD, Stage.END),
)


def steps(settlement: Settlement) -> tuple[Stage, ...]:
    return STEPS_1_3 if settlement.edition == Edition.V1_3 else STEPS_1_5


@once_a_page
def reports(settlement: Settlement) -> dict[str, list[str]]:
    """What each step that has been done this phase did."""
    done = {each.name: each.report for each in rows_of(settlement, PhaseRecord) if each.name in Stage.values}
    if Stage.SET_UP not in done:
        # A campaign from elsewhere joins at Develop, with this year's earlier steps behind it.
        order = steps(settlement)
        return {step.value: [] for step in order[: order.index(Stage.DEVELOP)]} | done
    return done


def next_step(settlement: Settlement) -> Stage | None:
    order = steps(settlement)
    later = order[order.index(Stage(settlement.stage)) + 1 :] if settlement.stage in order else ()
    if later[:1] == (Stage.SPECIAL_SHOWDOWN,) and not hunt.called_fight(settlement, special=True):
        later = later[1:]
    return later[0] if later else None


def go_to(settlement: Settlement, step: Stage) -> None:
    """Move to a step and, the first time, do its bookkeeping."""
    if step not in steps(settlement):
        raise Refused(f"Edition {settlement.edition} has no step “{step.label}”.")
    if settlement.stage == Stage.HUNT:
        object_to("The party is away. Record its showdown to bring it home.")
    tell(heading(step))
    enter(settlement, step)


def heading(step: Stage) -> str:
    return f"Settlement phase: {step.label.lower()}."


def enter(settlement: Settlement, step: Stage) -> None:
    if (
        settlement.stage == event_step(settlement)
        and step == next_step(settlement)
        and not settlement_event(settlement)
    ):
        tell("No settlement event has been drawn. Go back a step to draw it.")
    settlement.change(stage=step)
    if step not in reports(settlement):
        _do_once(settlement, step, BOOKKEEPING.get(step, lambda settlement: None))


def _do_once(settlement: Settlement, step: Stage, work: Callable[[Settlement], None]) -> None:
    lines = current().lines
    start = len(lines)
    work(settlement)
    PhaseRecord.objects.update_or_create(settlement=settlement, name=step.value, defaults={"report": lines[start:]})
    if step == Stage.TIMELINE:
        # Not in the step's report, which stays on the page after these have been played.
        timeline.announce(settlement)


def advance_year(settlement: Settlement) -> None:
    """Turn the year by hand. The timeline step will not turn it again."""
    _do_once(settlement, Stage.TIMELINE, timeline.advance)


def resume(settlement: Settlement, interrupted: Stage) -> None:
    """After a special showdown the same phase goes back to the death count, if it had got that far."""
    order = steps(settlement)
    if interrupted in (Stage.HUNT, *order[: order.index(Stage.DEATH_COUNT)]):
        settlement.change(stage=interrupted)
        return
    settlement.deeds.filter(name__in=[Stage.MILESTONES, Stage.DEPART]).delete()
    settlement.change(stage=Stage.DEATH_COUNT)
    _do_once(settlement, Stage.DEATH_COUNT, _count_deaths)


def heal(survivor: Survivor) -> None:
    survivor.change(bleeding=0, damage={}, extra_armor=0, extra_armor_at={}, tokens={})
    if statuses := survivor.cards(Kind.STATUS):
        survivor.trait_links.filter(card__in=statuses).delete()
        survivor.traits = [card for card in survivor.traits if card not in statuses]


def _return_home(settlement: Settlement) -> None:
    returning = settlement.roster.with_cards(settlement.roster.where(alive=True, returning=True))
    tell(f"Home again, with injuries and tokens cleared: {listed(returning)}." if returning else "Nobody returns.")
    for survivor in returning:
        heal(survivor)
    last = settlement.encounters.exclude(party=[]).last()
    monster = settlement.catalogue[last.monster_id] if last else None
    occasion = Occasion.against(monster, (last and last.level) or 1, victory=bool(last and last.victory))
    moments.report(settlement, "return", returning, occasion)
    fields.settle_all(settlement)
    moments.report(settlement, "phase", None)
    bonuses.end(settlement, until_return=True)


def endeavor_sources(settlement: Settlement) -> list[tuple[str, int]]:
    returning = settlement.roster.with_cards(settlement.roster.where(alive=True, returning=True))
    shared = set(map(str, (*settlement.cards(), *bonuses.cards(settlement))))
    sources = [("returning survivors", len(returning))]
    for survivor, view in zip(returning, map(snapshots.evaluate, returning), strict=True):
        sources += [(f"{survivor}’s {name}", by) for name, by in view.total("endeavors").sources if name not in shared]
        sources += [(f"{survivor}’s {card}", -1) for card in view.bans("bring_endeavor")[:1]]
    sources += snapshots.evaluate(settlement).total("endeavors").sources
    return [(source, amount) for source, amount in sources if amount]


def _gain_endeavors(settlement: Settlement) -> None:
    sources = endeavor_sources(settlement)
    counters.add(settlement, "endeavors", sum(amount for _, amount in sources))
    tell(f"{counted(settlement.endeavors, 'endeavor')} to spend.")
    for source, amount in sources:
        tell(f"{signed(amount)} from {source}.")


def _count_deaths(settlement: Settlement) -> None:
    # Deaths are counted as they happen, so this step only reads the count out.
    tell(f"The death count is {settlement.death_count} and the population is {settlement.roster.population()}.")
    milestones.check(settlement)


def _propose_departure(settlement: Settlement) -> None:
    party.propose(settlement)
    hunt.propose(settlement)


BOOKKEEPING: dict[Stage, Callable[[Settlement], None]] = {
    Stage.RETURN: _return_home,
    Stage.ENDEAVORS: _gain_endeavors,
    Stage.TIMELINE: timeline.advance,
    Stage.DEATH_COUNT: _count_deaths,
    Stage.MILESTONES: milestones.check,
    Stage.DEPART: _propose_departure,
}


def event_step(settlement: Settlement) -> Stage:
    """The step in which the settlement event is drawn."""
    return Stage.SETTLEMENT_EVENT if Stage.SETTLEMENT_EVENT in steps(settlement) else Stage.TIMELINE


def phase_year(settlement: Settlement) -> int:
    """The year that this phase belongs to. In 1.3 the settlement event comes before the year is turned."""
    return settlement.year if Stage.TIMELINE in reports(settlement) else settlement.year + 1


def settlement_event(settlement: Settlement) -> TimelineEntry | None:
    """This phase's settlement event. One that is already on the timeline replaces the draw."""
    wanted = phase_year(settlement), EntryKind.SETTLEMENT_EVENT
    return next((entry for entry in timeline.entries(settlement) if (entry.year, entry.kind) == wanted), None)


def settlement_event_deck(settlement: Settlement) -> list[StoryEvent]:
    events = settlement.catalogue.events_in_play()
    return [event for event in events if event.kind == EntryKind.SETTLEMENT_EVENT and event.in_deck]


def draw_settlement_event(settlement: Settlement, picked: str = "") -> TimelineEntry:
    if drawn := settlement_event(settlement):
        object_to(f"This year’s settlement event is already {drawn}.")
    names = [picked] if picked else [event.name for event in dice.draw(settlement_event_deck(settlement))]
    if not names:
        raise Refused("The settlement event deck is empty. Type the event’s name instead.")
    return timeline.add_settlement_event(settlement, phase_year(settlement), names[0], "Picked" if picked else "Drawn")


def unfinished_events(settlement: Settlement, triggered: Sequence[StoryRun]) -> list[str]:
    events = [
        *settlement.playing,
        *triggered,
        *(entry for entry in timeline.due(settlement) if not entry.is_fight and entry.kind != EntryKind.NOTE),
    ]
    return list(dict.fromkeys(map(str, events)))


def unfinished(settlement: Settlement, triggered: Sequence[StoryRun]) -> str:
    """A warning about the events that moving on would pass by, if there are any."""
    names = unfinished_events(settlement, triggered)
    shown = names if len(names) <= MOST_NAMED else [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} more"]
    return f"Not finished yet: {listed(shown)}." if names else ""


def skipped(settlement: Settlement) -> str:
    """A warning about the steps behind this one whose bookkeeping has not been done, if there are any."""
    order = steps(settlement)
    behind = order[: order.index(Stage(settlement.stage))] if settlement.stage in order else ()
    return " ".join(_left_undone(settlement, behind))


def before_departing(settlement: Settlement, triggered: Sequence[StoryRun]) -> str:
    """All that ending the phase now would pass by."""
    warnings = [*_left_undone(settlement, steps(settlement)), unfinished(settlement, triggered)]
    if special := hunt.called_fight(settlement, special=True):
        warnings.append(f"The special showdown has not been fought: {special}.")
    return " ".join(filter(None, warnings))


def _left_undone(settlement: Settlement, among: Sequence[Stage]) -> list[str]:
    warnings = {
        Stage.RETURN: "The survivors have not returned.",
        Stage.ENDEAVORS: "The endeavors have not been gained.",
        Stage.TIMELINE: f"The timeline step has not been done, so it is still year {settlement.year}.",
    }
    return [warning for step, warning in warnings.items() if step in among and step not in reports(settlement)]

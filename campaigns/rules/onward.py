"""Going through the settlement phase, past the steps that have nothing to decide."""

from campaigns.ledger.actions import current
from campaigns.models import Settlement, Stage
from campaigns.rules import hunt, phase, timeline


def _later(settlement: Settlement) -> tuple[Stage, ...]:
    order = phase.steps(settlement)
    return order[order.index(Stage(settlement.stage)) + 1 :] if settlement.stage in order else ()


def _always_stops(settlement: Settlement, step: Stage) -> bool:
    return step in (phase.event_step(settlement), Stage.DEVELOP, Stage.DEPART)


def next_stop(settlement: Settlement) -> Stage | None:
    """The next step with something to decide. None if only departing is left."""
    special = Stage.SPECIAL_SHOWDOWN if hunt.called_fight(settlement, special=True) else None
    return next((step for step in _later(settlement) if step == special or _always_stops(settlement, step)), None)


def go_on(settlement: Settlement) -> None:
    """Do each step's bookkeeping up to the next stop. A step that sets off an event is a stop too."""
    if (stop := next_stop(settlement)) is None:
        return
    unfinished = set(phase.unfinished_events(settlement, timeline.triggered(settlement)))
    lines = current().lines
    first = len(lines)
    for step in _later(settlement):
        phase.enter(settlement, step)
        del settlement.playing  # a step may have started an event
        if step == stop or set(phase.unfinished_events(settlement, timeline.triggered(settlement))) - unfinished:
            break
    lines.insert(first, phase.heading(Stage(settlement.stage)))


def on_the_way(settlement: Settlement) -> list[str]:
    """What this step did, and the steps since the last stop."""
    reports, lines = phase.reports(settlement), list[str]()
    for step in phase.steps(settlement):
        lines += reports.get(step, [])
        if step == settlement.stage:
            return lines
        if _always_stops(settlement, step):
            lines = []
    return []

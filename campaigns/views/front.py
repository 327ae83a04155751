from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.models import Hunt, Settlement, Stage, StoryRun
from campaigns.rules import hunt, party, phase
from campaigns.views import slots
from campaigns.views.story import telling


@require_safe
def front(request: HttpRequest, pk: int) -> HttpResponse:
    """What do we do next?"""
    settlement = open_subject(request, Settlement, pk)
    entries = list(settlement.ledger.entries.defer("changes").order_by("-revision")[:5])
    to_come = list(settlement.timeline.filter(done=False))
    by_status = _runs(settlement)
    settlement.playing = by_status[StoryRun.Status.PLAYING]
    runs = _just_ended(by_status[StoryRun.Status.DONE], entries[0].sentence if entries else "") + settlement.playing
    chosen = settlement.read_once(hunt.current)
    away = settlement.stage == Stage.HUNT
    stage = {} if away else _phase(settlement)
    if away or (chosen and chosen.special):
        stage |= _hunt(settlement, chosen)
    return live_page(
        request,
        settlement,
        "campaigns/front.html",
        population=settlement.roster.population(),
        under_way=slots.under_way.pieces(settlement),
        tellings=[telling(settlement, run) for run in runs],
        triggered=by_status[StoryRun.Status.WAITING],
        due=[entry for entry in to_come if entry.year <= settlement.year and not (away and entry.is_fight)],
        coming=[entry for entry in to_come if entry.year > settlement.year][:4],
        bonuses=[] if away else [(bonus, party.describe(bonus)) for bonus in settlement.bonuses.all()],
        entries=entries,
        hunt=chosen,
        **stage,
    )


def _runs(settlement: Settlement) -> dict[str, list[StoryRun]]:
    """The open events and the last few of this year that have ended, by status, the latest first."""
    ended = settlement.runs.filter(status=StoryRun.Status.DONE, year=settlement.year).order_by("-pk")[:10]
    runs = settlement.runs.filter(~Q(status=StoryRun.Status.DONE) | Q(pk__in=ended)).order_by("-pk")
    return {status: [run for run in runs if run.status == status] for status in StoryRun.Status}


def _just_ended(done: list[StoryRun], last_sentence: str) -> list[StoryRun]:
    """An event stays on show until the next thing happens, so that everyone sees how it ended."""
    ended = [run for run in done if len(run.log) > 1 and last_sentence.startswith(f"{run}: ")][:1]
    # One line is only the tick of an event that was read from the book.
    return [run for run in ended if len(run.log[-1]["lines"]) > 1]


def _phase(settlement: Settlement) -> dict[str, Any]:
    reports = phase.reports(settlement)
    context = {
        "steps": [(step, step in reports) for step in phase.steps(settlement)],
        "report": reports.get(settlement.stage, []),
        "next_step": phase.next_step(settlement),
    }
    if settlement.stage == phase.event_step(settlement):
        context |= {"draws_event": True, "settlement_event": phase.settlement_event(settlement)}
    if settlement.stage in (Stage.DEPART, Stage.RECORD, Stage.END):
        context["party"] = settlement.roster.party()
    return context


def _hunt(settlement: Settlement, chosen: Hunt | None) -> dict[str, Any]:
    walking = chosen and chosen.quarry_space is not None
    return {
        "away": True,
        "party": settlement.roster.party(),
        "spaces": hunt.track(settlement.catalogue[chosen.monster_id]) if chosen and walking else [],
        "ambushes": Hunt.Ambush.choices,
        "ways_to_fight": slots.showdown.pieces(settlement),
    }

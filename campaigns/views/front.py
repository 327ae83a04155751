from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.models import Entry
from campaigns.ledger.prepared import prepared
from campaigns.ledger.remembering import until_changed
from campaigns.models import Hunt, Settlement, Stage, StoryRun
from campaigns.rules import bonuses, hunt, hunt_track, onward, phase, timeline
from campaigns.story.state import log_of
from campaigns.story.steps.controls import ByHand
from campaigns.views import develop, slots
from campaigns.views.story import event_view, newcomers_of


@require_safe
def front(request: HttpRequest, pk: int) -> HttpResponse:
    """What do we do next?"""
    settlement = open_subject(request, Settlement, pk)
    entries = prepared(_latest_entries, settlement.pk)
    by_status = _runs(settlement)
    settlement.playing = by_status[StoryRun.Status.PLAYING]
    runs = [run for run in by_status[StoryRun.Status.DONE] if _stays_on_show(settlement, run)][:1] + settlement.playing
    chosen = hunt.current(settlement)
    away = settlement.stage == Stage.HUNT
    stage = {} if away else _phase(settlement, by_status[StoryRun.Status.WAITING])
    if away or (chosen and chosen.special):
        stage |= _hunt(settlement, chosen)
    return live_page(
        request,
        settlement,
        "campaigns/front.html",
        population=settlement.roster.population(),
        under_way=slots.under_way.pieces(settlement),
        tellings=[
            event_view(settlement, run, list_all="all" in request.GET, hand="hand" in request.GET) for run in runs
        ],
        triggered=by_status[StoryRun.Status.WAITING][::-1],
        due=[entry for entry in timeline.due(settlement) if not (away and entry.is_fight)],
        coming=[entry for entry in timeline.to_come(settlement) if entry.year > settlement.year][:4],
        bonuses=[(bonus, bonuses.describe(bonus)) for bonus in settlement.effects],
        entries=entries,
        hunt=chosen,
        **stage,
    )


def _runs(settlement: Settlement) -> dict[str, list[StoryRun]]:
    """The open events and those that ended last, by status and the latest first."""
    runs = until_changed(settlement, [StoryRun], prepared, _latest_runs, settlement.pk)
    for run in runs:
        run.settlement = settlement
    return {status: [run for run in runs if run.status == status] for status in StoryRun.Status}


def _latest_entries(ledger: int) -> QuerySet[Entry]:
    return Entry.objects.filter(ledger=ledger).defer("changes").order_by("-revision")[:3]


def _latest_runs(settlement: int) -> QuerySet[StoryRun]:
    runs = StoryRun.objects.filter(settlement=settlement)
    ends = runs.filter(status=StoryRun.Status.DONE, revision__isnull=False).order_by("-revision").values("revision")
    is_open = Q(status__in=[StoryRun.Status.WAITING, StoryRun.Status.PLAYING])
    return runs.filter(is_open | Q(revision=ends[:1])).order_by("-pk")


def _stays_on_show(settlement: Settlement, run: StoryRun) -> bool:
    """An event that is over stays until the next thing happens, or at home until its newcomers all have names."""
    if run.revision == settlement.ledger.revision:
        return _has_a_result(run)
    if settlement.playing or settlement.stage == Stage.HUNT:
        return False
    return any(each.alive and not each.name for each in newcomers_of(settlement, run))


def _has_a_result(run: StoryRun) -> bool:
    """An event that was only read from the book and ticked has none."""
    return any(turn.rolled or set(turn.lines) - {ByHand.tick} for turn in log_of(run))


def _phase(settlement: Settlement, triggered: list[StoryRun]) -> dict[str, Any]:
    reports = phase.reports(settlement)
    context = {
        "steps": [(step, step in reports) for step in phase.steps(settlement)],
        "report": onward.on_the_way(settlement),
        "next_step": onward.next_stop(settlement),
        "unfinished": phase.unfinished(settlement, triggered),
        "skipped": phase.skipped(settlement),
    }
    if not context["next_step"]:
        context["before_departing"] = phase.before_departing(settlement, triggered)
    if settlement.stage == phase.event_step(settlement):
        event = phase.settlement_event(settlement)
        context |= {"settlement_event": event, "to_draw": event is None}
        context["event_deck"] = [] if event else phase.settlement_event_deck(settlement)
    if settlement.stage == Stage.DEVELOP and settlement.endeavors and not (settlement.playing or triggered):
        context |= develop.open_now(settlement)
    if settlement.stage in (Stage.DEPART, Stage.END) and not settlement.playing:
        context["party"] = settlement.roster.party()
    return context


def _hunt(settlement: Settlement, chosen: Hunt | None) -> dict[str, Any]:
    ways_to_fight = slots.showdown.pieces(settlement)
    if not ways_to_fight and settlement.year:
        return {"away": True}  # the showdown has begun, and has a panel of its own
    party = settlement.roster.party()
    context = {"away": True, "on_the_way": True, "party": party, "ways_to_fight": ways_to_fight}
    if chosen and chosen.quarry_space is not None:
        spaces = [hunt_track.events_on(chosen, space) for space in range(hunt_track.LAST_SPACE + 1)]
        ahead = chosen.party_space + chosen.heading
        context |= {
            "spaces": spaces,
            "ambushes": Hunt.Ambush.choices,
            "revealer": hunt_track.next_revealer(chosen, party),
        }
        context |= {} if chosen.has_met else {"ahead": ahead, "lying_ahead": spaces[ahead]}
    return context

"""A settlement's showdowns: setting one up, fighting it, and stepping through it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns.language.words import Location
from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.views import number_in, text_in
from campaigns.models import Kind, Settlement, Stage, StoryRun
from campaigns.rules import hunt, party
from campaigns.views.story import event_view
from showdowns.bridge import fights, rerolls
from showdowns.bridge.aftermath import Aftermath
from showdowns.engine.board.geometry import Direction
from showdowns.engine.play import STATE
from showdowns.engine.scene import Scene
from showdowns.engine.survivors import actions
from showdowns.engine.words import Phase
from showdowns.models import MonsterSetUp, Showdown, Tactic
from showdowns.views.drawing import draw
from showdowns.views.figures import Figure
from showdowns.views.foe import Foe
from showdowns.views.prompt import Prompt

RECENT_MOVES = 6
PAGE_OF_MOVES = 50
DICE_HABITS = (("nothing", "Nothing"), ("monster", "The monster’s dice"), ("everything", "Everything"))
WAYS = (("board", "On the board"), ("miniatures", "Miniatures"), ("cards", "Miniatures and our cards"))
TARGET_LINES = (
    *("closest threat, in field of view", "closest threat, facing, in range", "closest threat"),
    *("closest stinky threat", "closest survivor", "closest knocked down survivor, in range", "survivor in blind spot"),
    *("furthest threat, in field of view", "furthest threat, in range", "last to wound", "random threat"),
)


@require_safe
def showdowns(request: HttpRequest, pk: int) -> HttpResponse:
    settlement = open_subject(request, Settlement, pk)
    catalogue, quarry = settlement.catalogue, hunt.current(settlement)
    practice = [
        catalogue[pk]
        for pk in MonsterSetUp.objects.filter(practice=True, retired=False).values_list("monster", flat=True)
    ]
    theirs = settlement.cards(Kind.MONSTER)
    others = [card for card in catalogue.in_play(Kind.MONSTER) if card not in theirs + practice]
    asked = catalogue.find(text_in(request, "monster"), Kind.MONSTER)
    monster = asked or (catalogue[quarry.monster_id] if quarry else next(iter(theirs + others), None))
    levels = hunt.levels(monster) if monster else []
    is_chosen = quarry and monster and quarry.monster_id == monster.pk
    usual = settlement.plan.first_level if settlement.year == 0 else "Level 1"
    living, current = settlement.roster.living(), Showdown.under_way(settlement)
    return live_page(
        request,
        settlement,
        "showdowns/list.html",
        fights=settlement.showdowns.order_by("-number")[:100],
        under_way=current and {"showdown": current},
        board_is_free=not current or current.practice,
        practice=[(card, hunt.levels(card)) for card in practice],
        monsters={"Quarries and nemeses": theirs, "Other monsters": others},
        monster=monster,
        levels=levels,
        level_name=quarry.level_name if quarry and is_chosen else next((x.name for x in levels if x.name == usual), ""),
        candidates=sorted(
            ((each, party.why_not_depart(each)) for each in living),
            key=lambda row: (not row[0].departing, bool(row[1])),
        )[:200],
        at_home=settlement.stage != Stage.HUNT,
    )


def _open(request: HttpRequest, pk: int, number: int) -> Showdown | None:
    """None once its set-up has been undone, which can happen under an open page."""
    settlement = open_subject(request, Settlement, pk)
    if (fight := Showdown.under_way(settlement)) and fight.number == number:
        return fight
    return settlement.showdowns.select_related("move").filter(number=number).first()


@require_safe
def showdown(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    """`?as=` is a survivor's key, `monster` or `table`. Without it, this is the phone's own survivor, or the table.

    `?open=` names the one folded panel that is drawn.
    """
    fight = _open(request, pk, number)
    if fight is None:
        return redirect("showdowns", pk)
    if fight.finished:
        return _log_page(request, fight)
    scene, opened = fight.scene, text_in(request, "open")
    state, tab = scene.state, text_in(request, "as") or request.COOKIES.get("mine")
    figures = [Figure(scene, survivor) for survivor in state.survivors]
    me = next((figure for figure in figures if figure.key == tab), None)
    tab = me.key if me else "monster" if tab == "monster" else "table"
    playing = fight.settlement.member.can_play
    is_on = state.phase != Phase.SETUP and not state.outcome
    context: dict[str, Any] = {
        "showdown": fight,
        "scene": scene,
        "state": state,
        "is_on": is_on,
        "tab": tab,
        "me": me,
        "opened": opened,
        "folds": _folds(scene, tab, playing=playing),
        "notices": _notices(scene, me),
        "rerolls": rerolls.offered(fight) if playing else (),
        "tactics": _tactics(fight.settlement, me.survivor.tactics) if me and opened == "cards" else (),
        "stories": [event_view(fight.settlement, run) for run in _stories(fight)],
        "way": "board" if scene.on_board else "miniatures" if state.habits.app_draws else "cards",
        "ways": WAYS if scene.sheet.runs_itself or scene.sheet.hit_locations else WAYS[:2],
        "what_stays": fights.what_stays(fight),
        "figures": figures,
        "controller": next((figure for figure in figures if figure.key == state.controller), None),
        "foe": Foe(scene),
        "prompt": state.question and Prompt(scene, state.question, me.key if me else ""),
        "board": scene.on_board and draw(scene, me.key if me else "", playing=playing),
        "takes_hits": playing and is_on and not scene.on_board,
        "moves": fight.moves(RECENT_MOVES) if opened == "log" else [fight.move],
        "all_acted": all(each.acted or each.knocked_down for each in state.living) or state.phase != Phase.SURVIVORS,
        "aftermath": state.outcome and not fight.practice and Aftermath(fight),
        "locations": list(Location),  # a template would call the class, and get nothing
        "directions": list(Direction),
        "target_lines": TARGET_LINES,
        "dice_habits": DICE_HABITS,
    }
    return live_page(request, fight.settlement, "showdowns/showdown.html", **context)


def _folds(scene: Scene, tab: str, *, playing: bool) -> dict[str, str]:
    if tab == "table" and playing and not scene.sheet.runs_itself:
        return {"moves": "Play a card", "log": "Log"}
    if tab in ("table", "monster"):
        return {"log": "Log"}
    return {
        "armor": "Armor",
        "tokens": "Tokens",
        "cards": "Cards",
        **({"correct": "Correct"} if playing else {}),
        "log": "Log",
    }


def _stories(fight: Showdown) -> list[StoryRun]:
    """What a card has set off on a sheet, such as an event or a random disorder, is answered without leaving."""
    return [] if fight.practice else [run for run in fight.settlement.playing if run.who or run.source]


def _tactics(settlement: Settlement, names: tuple[str, ...]) -> list[Tactic]:
    return [each for each in Tactic.seen_in(settlement.catalogue) if each.name in names and each.text]


def _notices(scene: Scene, me: Figure | None) -> list[dict[str, Any]]:
    """A phone shows its own survivor's offers and reminders, and the shared screen everyone's."""
    return [
        {
            "notice": notice,
            "whose": scene.survivor(notice.survivor).name,
            "why_not": actions.why_not_take(scene, notice),
        }
        for notice in scene.state.notices
        if not me or notice.survivor == me.key
    ]


@require_safe
def log(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    fight = _open(request, pk, number)
    return _log_page(request, fight) if fight else redirect("showdowns", pk)


def _log_page(request: HttpRequest, fight: Showdown) -> HttpResponse:
    """`?move=` is the move after which the fight is shown."""
    moves = fight.moves()[::-1]
    last, wanted = len(moves) - 1, number_in(request, "move")
    at = last if wanted is None else min(wanted, last)
    scene = Scene(fight.setup, STATE.load(moves[at].state)) if moves[at].state else None
    first = at - at % PAGE_OF_MOVES
    return live_page(
        request,
        fight.settlement,
        "showdowns/log.html",
        showdown=fight,
        move=moves[at],
        moves=moves[first : first + PAGE_OF_MOVES],
        earlier=first - 1 if first else None,
        later=first + PAGE_OF_MOVES if first + PAGE_OF_MOVES <= last else None,
        steps=[
            ("First", "⇤", 0),
            ("Back", "←", max(at - 1, 0)),
            ("Forward", "→", min(at + 1, last)),
            ("Last", "⇥", last),
        ],
        last=last,
        state=scene and scene.state,
        figures=scene and [Figure(scene, survivor) for survivor in scene.state.survivors],
        board=scene and scene.on_board and draw(scene),
    )

"""Aya's challenge: the den as a board, and what the Antelope sees."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.ledger.access import live_page, open_subject
from campaigns.ledger.models import Subject
from campaigns.ledger.remembering import until_changed
from campaigns.models import Settlement
from campaigns.rules import sets, timeline
from campaigns.views import slots
from showdowns.engine.board.geometry import BOARD, Direction
from showdowns.engine.board.sight import blind_spot
from showdowns.models import DenMap, Game, Rulebook
from showdowns.scenarios.aya import campaign as aya
from showdowns.scenarios.aya.rules import Challenge, antelope
from showdowns.scenarios.aya.rules.den import ANTELOPE, OUR_DEN, Den
from showdowns.scenarios.aya.rules.state import MOST_SURVIVAL, SPEAR_RANGE, Gear, Phase
from showdowns.views.board import Board, Piece, Shade, Tool


@require_safe
def in_settlement(request: HttpRequest, pk: int) -> HttpResponse:
    return page(request, open_subject(request, Settlement, pk))


def page(request: HttpRequest, subject: Subject) -> HttpResponse:
    game = Game.of(subject, Rulebook.AYA).last()
    context: dict[str, Any] = {"game": game, "maps": DenMap.objects.only("name")}
    if isinstance(subject, Settlement):
        context |= {"why_not": aya.why_not_try(subject), "visit": timeline.coming(subject, aya.VISIT)}
    if game:
        context |= playing(game.state, chances="chances" in request.GET, can_play=subject.member.can_play)
    else:
        context["board"] = Board("Our den", pieces=list(ground(OUR_DEN)))
    return live_page(request, subject, "scenarios/aya/page.html", **context)


def playing(challenge: Challenge, *, chances: bool, can_play: bool) -> dict[str, Any]:
    numbered = chances and challenge.phase is Phase.AYA
    blind = [space for space in blind_spot(challenge.antelope, challenge.facing) if space in BOARD]
    board = Board(
        "The Greedy Antelope’s den",
        shades=[Shade("view", challenge.view, "The Antelope sees"), Shade("blind", blind, "Its blind spot")],
        pieces=[
            *ground(challenge.den, necklace=not challenge.has_necklace, numbered=numbered),
            *(odds(challenge) if numbered else ()),
            *figures(challenge),
        ],
        tools=list(tools(challenge)) if can_play else (),
    )
    shifts = antelope.shifts(challenge.rolled) if challenge.rolled else ()
    return {
        "challenge": challenge,
        "board": board,
        "chances": chances,
        "is_ours": challenge.den == OUR_DEN,
        "risk": in_words(antelope.risk(challenge, challenge.aya)) if numbered else "",
        "shifts": [(location, *antelope.patrol_risk(challenge, location)) for location in shifts],
        "corrections": [
            ("phase", "Whose turn", challenge.phase, [(phase.value, words) for phase, words in PHASES.items()]),
            ("facing", "The Antelope faces", challenge.facing, [(way.value, way.value) for way in Direction]),
            ("survival", "Survival", challenge.survival, [(count, count) for count in range(MOST_SURVIVAL + 1)]),
            *(
                (gear, gear.capitalize(), getattr(challenge, gear), [(use.value, use.value) for use in Gear])
                for gear in ("sword", "spear", "lantern")
            ),
        ],
    }


PHASES = {
    Phase.AYA: "Aya’s",
    Phase.PATROL: "Patrol roll",
    Phase.SHIFT: "Sword’s shift",
    Phase.WON: "Over: won",
    Phase.CAUGHT: "Over: caught",
}


def ground(den: Den, *, necklace: bool = True, numbered: bool = False) -> Iterator[Piece]:
    """When every space shows a number, the entrance and the necklace are only outlined."""
    yield from map(Piece.of_tile, den.tiles)
    for number, corner in enumerate(den.locations, 1):
        yield Piece(ANTELOPE.at(corner), "ghost location", f"M{number}", f"M{number}")
    goals = [(den.entrance, "The entrance", "E"), (den.objective, "Aya’s necklace", "O")]
    for space, name, letter in goals if necklace else goals[:1]:
        yield Piece(space.area, "goal hollow", name) if numbered else Piece(space.area, "goal", name, letter)


def figures(challenge: Challenge) -> Iterator[Piece]:
    if challenge.spear_at:
        yield Piece(challenge.spear_at.area, "marker", "Aya’s spear", "➚")
    name = f"The Greedy Antelope, facing {challenge.facing}"
    yield Piece(challenge.antelope, "monster", name, "GA", "antelope", challenge.facing)
    yield Piece(challenge.aya.area, "survivor spent" if challenge.hidden else "survivor", "Aya", "A", "aya")


def odds(challenge: Challenge) -> Iterator[Piece]:
    for space, risk in antelope.risks(challenge).items():
        style = "caught" if risk.caught == 1 else "seen" if risk.seen else "unseen-next"
        text = "✕" if risk.caught == 1 else str(risk.seen * 100)
        yield Piece(space.area, f"marker chance {style}", in_words(risk), text)


def in_words(risk: antelope.Risk) -> str:
    return f"{risk.seen * 100}% seen, {risk.caught * 100}% caught"  # fifths, so each is a whole number


def tools(challenge: Challenge) -> Iterator[Tool]:
    if challenge.phase is Phase.AYA:
        reach = list(challenge.destinations())
        legal = reach if challenge.can_move else []
        yield Tool(f"move-{challenge.round}", "Move", "Move to", "aya.move", piece="aya", legal=legal, in_hand=True)
        if challenge.survival:
            yield Tool("dash", "Dash", "Dash to", "aya.move", {"dash": True}, "aya", legal=reach)
        if challenge.spear is Gear.READY:
            in_range = [space for space in BOARD if 1 <= space.distance(challenge.aya) <= SPEAR_RANGE]
            yield Tool("spear", "Spear", "Hurl to", "aya.spear", legal=in_range)
    yield Tool("place-aya", "By hand", "Place Aya on", "aya.place", piece="aya")
    yield Tool("place-antelope", "By hand", "Place it on", "aya.place_antelope", piece="antelope", size=(2, 2))


def menu_link(settlement: Settlement) -> slots.Piece | None:
    """Until her cards are in play, the way in is on the Showdowns page."""
    return ("scenarios/aya/menu.html", {}) if aya.SET in sets.chosen(settlement) else None


def _last_try(settlement: int) -> Game | None:
    return Game.objects.filter(ledger=settlement, rulebook=Rulebook.AYA).select_related("move").last()


def unfinished(settlement: Settlement) -> slots.Piece | None:
    """The way back to a challenge, unless an event has the floor."""
    game = None if settlement.playing else until_changed(settlement, [Game], _last_try, settlement.pk)
    return ("scenarios/aya/under_way.html", {"challenge": game.state}) if game and not game.state.over else None

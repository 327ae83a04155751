"""The first state of a showdown: pieces deployed, decks built, and the cards' set-up and arrival played."""

from dataclasses import replace

from showdowns.engine import moments, notices
from showdowns.engine.board import laying
from showdowns.engine.board.geometry import BOARD, Area, Space
from showdowns.engine.commands import DrawTerrain
from showdowns.engine.dice import Dice
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster.decks import Deck
from showdowns.engine.pending import Pending, Report, Script
from showdowns.engine.resolving import resolve
from showdowns.engine.sheets import MonsterSheet, Setup
from showdowns.engine.state import Habits, Happening, Monster, State, Survivor
from showdowns.engine.survivors import harm

SPARE_CARDS = 10  # so that a printed deck's count can be corrected upwards


def start(setup: Setup) -> tuple[State, tuple[Happening, ...]]:
    if not setup.party:
        raise Illegal("A showdown needs at least one survivor.")
    dice, sheet, deployment = Dice(setup.seed), setup.monster, setup.deployment
    centre = Space((BOARD.width - sheet.size) // 2 + 1, (BOARD.height - sheet.size) // 2 + 1)
    area = Area(*(deployment.monster or centre), sheet.size, sheet.size)
    is_mixed = any(card.printed for card in sheet.hit_locations)
    state = State(
        survivors=(),
        monster=Monster(area, deployment.facing, tokens=sheet.tokens, life=sheet.life),
        tiles=deployment.tiles,
        ai=_ai_deck(sheet, dice),
        hit_locations=Deck(draw=dice.shuffled(range(len(sheet.hit_locations)))),
        habits=Habits(setup.on_board, "monster" if sheet.runs_itself else "nothing", app_draws=not is_mixed),
        controller=setup.party[0].key,
        by_hand=setup.by_hand,
        terrain_to_draw=deployment.random_terrain if setup.terrain_deck else 0,
    )
    fight = Fight(setup, state)
    fight.dice = dice
    for index, arriving in enumerate(setup.party):
        survivor = Survivor(**arriving.shared, space=deployment.survivors[index % len(deployment.survivors)])
        survivor = replace(survivor, space=fight.nearest_free(survivor, survivor.space))
        fight.change(survivors=(*fight.state.survivors, survivor))
    for key, damage in setup.event_damage.items():
        for location, amount in damage.items():
            harm.take(fight, key, location, amount)  # it stops at the boxes: no severe injury, and no fall
    for _ in range(state.terrain_to_draw if setup.on_board else 0):  # with miniatures, the players may draw their own
        laying.draw_terrain(fight, DrawTerrain())
    _play_without_asking(fight, Script(sheet.opening), state.controller, sheet.name, "set_up")
    for moment in ("set_up", "arrival"):
        _report(fight, moment)
    return fight.state, tuple(fight.happenings)


def _report(fight: Fight, moment: str) -> None:
    fight.causes = ()
    moments.report_to_all(fight, moment)
    reports, fight.consequences = [step for step in fight.consequences if isinstance(step, Report)], []
    for report, listener in ((each, listener) for each in reports for listener in each.listeners):
        key, name = listener.holder or fight.state.controller, fight.card(listener.card).name
        _play_without_asking(fight, replace(report, listeners=(listener,)), key, name, moment)


def _play_without_asking(fight: Fight, step: Pending, key: str, name: str, moment: str) -> None:
    """From the point at which it needs a die or a choice, the rest of it stands as an offer."""
    fight.then(step)
    resolve(fight)
    if question := fight.state.question:
        rest = fight.state.pending
        fight.change(pending=(), question=None, places={})
        text = question.text.removeprefix(f"{fight.survivor(key).name}: ").removeprefix(f"{name}. ")
        notices.post(fight, key, name, text, moment, *rest, compulsory=True)


def _ai_deck(sheet: MonsterSheet, dice: Dice) -> Deck:
    """So many basic, advanced and legendary cards at random, or the named ones."""
    if not sheet.runs_itself:
        cards = tuple(range(sheet.deck_size + SPARE_CARDS))
        return Deck(draw=cards[: sheet.deck_size], unused=cards[sheet.deck_size :])
    box = list(dice.shuffled(sheet.box))
    by_name = bool(sheet.named_deck)
    wanted = sheet.named_deck or [tier for tier, count in sorted(sheet.deck.items()) for _ in range(count)]
    dealt = []
    for want in wanted:
        dealt.append(next(n for n in box if want == (sheet.ai_cards[n].name if by_name else sheet.ai_cards[n].tier)))
        box.remove(dealt[-1])
    return Deck(draw=dice.shuffled(dealt), unused=tuple(box))

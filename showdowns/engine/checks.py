"""Whether a set-up and a state from outside belong together. The codec checks their shapes; this checks their sense."""

from collections.abc import Iterator

from showdowns.engine.board.geometry import BOARD, Area
from showdowns.engine.errors import Illegal
from showdowns.engine.monster.decks import PILES, Deck
from showdowns.engine.sheets import Setup
from showdowns.engine.start import SPARE_CARDS
from showdowns.engine.state import State
from showdowns.engine.steps import DiscardAI, Hits, MonsterHits, PutAway, RollToHit, Step

MOST = 999


def check(setup: Setup, state: State) -> None:
    for holds, fault in _claims(setup, state):
        if not holds:
            raise Illegal(fault)


def _claims(setup: Setup, state: State) -> Iterator[tuple[bool, str]]:
    sheet, keys = setup.monster, [fighter.key for fighter in setup.party]
    yield 0 < len(keys) <= 20 and len(set(keys)) == len(keys) and all(keys), "Its party is empty, huge or repeated."
    yield keys == [survivor.key for survivor in state.survivors], "Its survivors are not those of its party."
    marked = {state.acting, state.priority, state.monster.target, state.monster.last_wounded_by}
    yield marked <= {"", *keys} and state.controller in keys, "It names a survivor who is not in its party."
    for fighter, survivor in zip(setup.party, state.survivors, strict=True):
        weapons = {weapon.name for weapon in fighter.arsenal}
        yield set(survivor.wounded_with) <= weapons, f"{survivor.name} has wounded with a weapon that they lack."
        yield all(0 <= n <= len(at.boxes) for at, n in survivor.boxes.items()), "It fills a box that is not there."
        counters = [
            survivor.survival,
            survivor.insanity,
            survivor.bleeding,
            survivor.blocking,
            *survivor.armor.values(),
        ]
        yield min(counters) >= 0, f"{survivor.name} has less than none of something."

    kinds = [Area(1, 1, kind.width, kind.height) for kind in setup.terrain.values()]
    areas = [state.monster.area, *(t.area for t in state.tiles), *(s.space.area for s in state.survivors), *kinds]
    yield all(min(a.width, a.height) > 0 and BOARD.encloses(a) for a in areas), "A piece is off the board."
    yield all(name == kind.name for name, kind in setup.terrain.items()), "Its terrain is filed under a wrong name."
    yield all(tile.name in setup.terrain for tile in state.tiles), "It has terrain that its set-up lacks."

    counts = [sheet.deck_size, sheet.level, len(sheet.hit_locations), *sheet.deck.values(), state.monster.life or 0]
    yield all(0 <= count <= 10 * MOST for count in counts), "Its monster’s numbers are out of range."
    yield state.monster.life != 0 or state.monster.dead, "Its monster has no life, and yet lives."
    ai_cards = len(sheet.ai_cards) if sheet.runs_itself else sheet.deck_size + SPARE_CARDS
    yield _holds(state.ai, ai_cards), "Its AI deck holds cards that the monster lacks."
    yield _holds(state.hit_locations, len(sheet.hit_locations)), "Its hit locations are not the monster’s."

    yield len(setup.injury_table) in (0, 10), "Its injury table does not have ten rows."
    yield set(setup.injury_table) <= {"dead", *(i.name for i in setup.injuries)}, "It has an unknown injury."
    yield all(_fits(setup, state, step) for step in state.pending), "It waits on a card or survivor that it lacks."
    question = state.question
    yield bool(question) == bool(state.pending), "Its question does not match what it waits for."
    yield not question or (question.dice <= MOST and question.survivor in ("", *keys)), "Its question makes no sense."


def _holds(deck: Deck, cards: int) -> bool:
    held = [card for pile in PILES for card in deck.pile(pile)]
    return len(set(held)) == len(held) and all(0 <= card < cards for card in held)


def _fits(setup: Setup, state: State, step: Step) -> bool:
    fighters = {fighter.key: fighter for fighter in setup.party}
    match step:
        case RollToHit():
            return step.attacker in fighters and step.weapon in [w.name for w in fighters[step.attacker].arsenal]
        case Hits():
            drawn = set(step.cards) <= set(state.hit_locations.drawn) and step.chosen in (None, *step.cards)
            return drawn and 0 <= step.unread <= MOST and _fits(setup, state, step.attack)
        case PutAway():
            return step.card in state.hit_locations.drawn
        case DiscardAI():
            return setup.monster.runs_itself and step.card in state.ai.drawn
        case MonsterHits():
            return step.target in fighters and 0 <= step.unrolled <= MOST and step.damage >= 0
    return all(getattr(step, name, "") in ("", *fighters) for name in ("target", "survivor", "roller"))

"""Whether a set-up and a state from outside belong together. The codec checks their shapes; this checks their sense."""

from collections.abc import Iterator

from campaigns.language.moments import Side
from campaigns.language.steps.base import Steps, walk
from showdowns.engine import pending
from showdowns.engine.board.geometry import BOARD, Area
from showdowns.engine.errors import Illegal
from showdowns.engine.monster.decks import PILES, Deck
from showdowns.engine.party import SLOTS, key_of
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import Setup
from showdowns.engine.start import SPARE_CARDS
from showdowns.engine.state import State
from showdowns.engine.words import MONSTER

MOST = 999


def check(setup: Setup, state: State) -> None:
    for holds, fault in _claims(setup, state):
        if not holds:
            raise Illegal(fault)


def _claims(setup: Setup, state: State) -> Iterator[tuple[bool, str]]:
    sheet, keys = setup.monster, [each.key for each in setup.party]
    yield 0 < len(keys) <= 20 and len(set(keys)) == len(keys) and all(keys), "Its party is empty, huge or repeated."
    yield keys == [survivor.key for survivor in state.survivors], "Its survivors are not those of its party."
    marked = {state.acting, state.priority, state.monster.target, state.monster.last_wounded_by}
    marked |= {state.monster.killed_by, *(call.survivor for call in state.calls)}
    yield marked <= {"", *keys} and state.controller in keys, "It names a survivor who is not in its party."
    scene, cards = Scene(setup, state), {key_of(card) for card in (*setup.cards, *state.late_cards)}
    holdings = [each.holding for each in (*setup.party, *state.survivors)]
    yield all(len(holding.grid) == len(SLOTS) for holding in holdings), "A gear grid does not have nine slots."
    yield set(setup.settlement).union(*holdings) <= cards, "It names a card whose rules it lacks."
    for survivor in state.survivors:
        has_them = all(scene.gear(name).weapon for name in survivor.wounded_with)
        yield has_them, f"{survivor.name} has wounded with a weapon that they lack."
        yield all(0 <= n <= len(at.boxes) for at, n in survivor.boxes.items()), "It fills a box that is not there."
        counters = [
            survivor.survival,
            survivor.insanity,
            survivor.bleeding,
            survivor.blocking,
            survivor.deflecting,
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
    yield set(setup.injury_table) <= {"dead", *dict(setup.injuries)}, "It has an unknown injury."
    yield all(f"injury:{name}" in cards for name, _ in setup.injuries), "It has an injury whose rules it lacks."
    yield set(setup.terrain_deck) <= set(setup.terrain), "Its terrain deck has a card that its set-up lacks."
    yield all(table.rows for table in setup.injury_tables.values()), "It has an injury table with no rows."
    rows = [row.steps for table in setup.injury_tables.values() for row in table.rows]
    others = (*rows, *setup.events.values(), *state.by_hand.values())
    yield all(map(_playable, others)), "It has a step that only the story can play."
    yield _playable(sheet.steps), "Its monster has a step that only the story can play."
    for stack in (state.pending, *(notice.pending for notice in state.notices)):
        fit = (_fits(scene, step, stack[at + 1 :]) for at, step in enumerate(stack))
        yield all(fit), "It waits on a card or survivor that it lacks."
    yield all(notice.survivor in keys for notice in state.notices), "It reminds a survivor who is not in its party."
    yield not state.recorded or state.recorded.attacker in (MONSTER, *keys), "It has an attack by nobody."
    question = state.question
    yield bool(question) == bool(state.pending), "Its question does not match what it waits for."
    yield not question or (question.dice <= MOST and question.survivor in ("", *keys)), "Its question makes no sense."


def _holds(deck: Deck, cards: int) -> bool:
    held = [card for pile in PILES for card in deck.pile(pile)]
    return len(set(held)) == len(held) and all(0 <= card < cards for card in held)


def _triggers(scene: Scene, listener: pending.Listener) -> int:
    card = scene.sheet.cards_by_name.get(listener.card)
    rules = scene.card(listener.card) if listener.holder else card and card.rules
    return len(rules.triggers) if rules else 0


def _playable(steps: Steps) -> bool:
    return all(Side.FIGHT in step.side for step in walk(steps))


def _fits(scene: Scene, step: pending.Pending, under: tuple[pending.Pending, ...]) -> bool:
    state, keys = scene.state, {each.key for each in scene.state.survivors}
    named = {getattr(step, name) for name in ("survivor", "attacker") if hasattr(step, name)}
    if not named <= keys or not _playable(getattr(step, "steps", None) or ()):
        return False
    match step:
        case pending.Script():
            other = step.occasion.other if step.occasion else ""
            return {*step.who} <= keys and {step.holder, other} <= {"", *keys} and bool(step.holder or not step.card)
        case pending.Report():
            heard = all(
                {*each.who} <= keys
                and {each.holder, each.other, step.occasion.other} <= {"", *keys}
                and 0 <= each.trigger < _triggers(scene, each)
                for each in step.listeners
            )
            return heard and (not step.guards or any(isinstance(each, pending.Preventable) for each in under[:1]))
        case pending.Attacking():
            drawn = set(step.cards) <= set(state.hit_locations.drawn) and step.chosen in (None, *step.cards)
            return drawn and all(abs(n) <= MOST for n in (step.unread, step.sure_hits, step.more_dice))
        case pending.Trap() | pending.Attempted():
            in_attack = any(isinstance(each, pending.Attacking) for each in under)
            return in_attack and step.card in (None, *state.hit_locations.drawn)
        case pending.Wounding():
            return any(isinstance(each, pending.Attacking) for each in under[:1])
        case pending.MonsterMove():
            return step.target in ("", *keys) and 0 <= step.spaces <= MOST
        case pending.PutAway():
            return step.card in state.hit_locations.drawn
        case pending.DiscardAI():
            return step.card in state.ai.drawn
        case pending.PerformAI():
            return step.card is None or (scene.sheet.runs_itself and step.card in state.ai.drawn)
        case pending.MonsterAttack():
            return 0 <= step.hits <= MOST
        case pending.Harm():
            return step.amount >= 0
    return True

"""The first state of a showdown: pieces deployed, decks built and tactics drawn."""

from dataclasses import replace

from showdowns.engine.board.geometry import BOARD, Area, Space
from showdowns.engine.dice import Dice
from showdowns.engine.errors import Illegal
from showdowns.engine.harm import after_damage
from showdowns.engine.monster.decks import Deck
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import Fighter, MonsterSheet, Setup
from showdowns.engine.state import Habits, Monster, State, Survivor
from showdowns.engine.words import Talent

SPARE_CARDS = 10  # so that a printed deck's count can be corrected upwards


def start(setup: Setup) -> State:
    if not setup.party:
        raise Illegal("A showdown needs at least one survivor.")
    dice, sheet, deployment = Dice(setup.seed), setup.monster, setup.deployment
    centre = Space((BOARD.width - sheet.size) // 2 + 1, (BOARD.height - sheet.size) // 2 + 1)
    area = Area(*(deployment.monster or centre), sheet.size, sheet.size)
    state = State(
        survivors=(),
        monster=Monster(area, deployment.facing, tokens=sheet.tokens, life=sheet.life),
        tiles=deployment.tiles,
        ai=_ai_deck(sheet, dice),
        hit_locations=Deck(draw=dice.shuffled(range(len(sheet.hit_locations)))),
        habits=Habits(setup.on_board, app_rolls="monster" if sheet.runs_itself else "nothing"),
        controller=setup.party[0].key,
    )
    tactics = list(dice.shuffled(setup.tactics))
    for index, fighter in enumerate(setup.party):
        survivor = _arriving(fighter, deployment.survivors[index % len(deployment.survivors)])
        tactic = tactics.pop() if tactics and Talent.TACTICS in fighter.talents else ""
        survivor = replace(survivor, tactic=tactic, space=Scene(setup, state).nearest_free(survivor, survivor.space))
        state = replace(state, survivors=(*state.survivors, survivor))
    return state


def _arriving(fighter: Fighter, space: Space) -> Survivor:
    """Damage from the hunt stops at the boxes: it causes no severe injury and no fall."""
    survivor = Survivor(
        key=fighter.key,
        name=fighter.name,
        space=space,
        survival=fighter.survival,
        insanity=fighter.insanity,
        armor=fighter.armor,
        tokens=fighter.tokens,
        bleeding=fighter.bleeding,
        stinky=Talent.STINKY in fighter.talents,
    )
    for location, amount in fighter.event_damage.items():
        survivor = after_damage(survivor, location, amount)
    return survivor


def _ai_deck(sheet: MonsterSheet, dice: Dice) -> Deck:
    """So many basic, advanced and legendary cards at random, or the named ones."""
    if not sheet.runs_itself:
        cards = tuple(range(sheet.deck_size + SPARE_CARDS))
        return Deck(draw=cards[: sheet.deck_size], unused=cards[sheet.deck_size :])
    box = list(dice.shuffled(number for number, card in enumerate(sheet.ai_cards) if card.kind != "trait"))
    by_name = bool(sheet.named_deck)
    wanted = sheet.named_deck or [tier for tier, count in sorted(sheet.deck.items()) for _ in range(count)]
    dealt = []
    for want in wanted:
        dealt.append(next(n for n in box if want == (sheet.ai_cards[n].name if by_name else sheet.ai_cards[n].tier)))
        box.remove(dealt[-1])
    return Deck(draw=dice.shuffled(dealt), unused=tuple(box))

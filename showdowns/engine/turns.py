"""Rounds and turns, and the AI deck that drives the monster's."""

from dataclasses import replace

from showdowns.engine import harm
from showdowns.engine.commands import EndTurn
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster.effects import Perform
from showdowns.engine.state import Option
from showdowns.engine.steps import DiscardAI, DrawAI, FinishMonsterTurn, LiftDoom, Script, StartSurvivorsTurn
from showdowns.engine.words import Phase


def end_turn(fight: Fight, command: EndTurn) -> None:
    state = fight.state
    if command.phase not in (None, state.phase) or command.round not in (None, state.round):
        raise Illegal("Someone has already ended that turn.")
    if state.question:
        raise Illegal(f"A question is waiting: {state.question.text}")
    if state.phase is Phase.MONSTER:
        fight.then(FinishMonsterTurn())
    elif state.phase is Phase.SURVIVORS:
        _next_round(fight)
    elif fight.setup.ambush == "survivors":
        fight.say("The survivors ambush the monster, which loses its first turn.")
        fight.then(StartSurvivorsTurn())
    else:
        _start_monster_turn(fight)


def _next_round(fight: Fight) -> None:
    state = fight.state
    fresh = {"moved": False, "activated": False, "acted": False, "doomed": False, "used": (), "extra": ""}
    for survivor in state.survivors:
        began_act = survivor.acted or survivor.moved or survivor.activated
        fight.change_survivor(survivor.key, **fresh, blocking=survivor.blocking if began_act else 0)
    keys = [survivor.key for survivor in state.survivors]
    after = keys.index(state.controller) + 1
    controller = next(key for key in keys[after:] + keys[:after] if not fight.survivor(key).dead)
    fight.change(round=state.round + 1, acting="", controller=controller)
    fight.change_monster(sundered=False)
    _start_monster_turn(fight)


def _start_monster_turn(fight: Fight) -> None:
    """A monster that runs itself also ends its own turn."""
    fight.change(phase=Phase.MONSTER)
    fight.change_monster(target="")
    fight.say(f"Round {fight.state.round}: the monster’s turn.", heading=True)
    harm.stand_monster(fight)
    if fight.sheet.runs_itself:
        fight.then(FinishMonsterTurn())
    fight.then(*(Script(card.turn_start) for card in fight.cards_in_play() if card.turn_start), DrawAI())


def finish_monster_turn(fight: Fight, step: FinishMonsterTurn) -> None:
    fight.then(*(Script(card.turn_end) for card in fight.cards_in_play() if card.turn_end), StartSurvivorsTurn())


def start_survivors_turn(fight: Fight, step: StartSurvivorsTurn) -> None:
    for survivor in fight.state.living:
        fight.change_survivor(survivor.key, doomed=False, extra="")
        if survivor.stands_in is not None and survivor.stands_in <= fight.state.round:
            fight.change_survivor(survivor.key, stands_in=None)
            fight.say(f"{survivor.name} stands.")
    if fight.setup.ambush == "monster" and fight.state.round == 1:
        fight.say("The survivors are ambushed, and lose their first turn.")
        _next_round(fight)
    else:
        fight.change(phase=Phase.SURVIVORS)
        fight.say(f"Round {fight.state.round}: the survivors’ turn.", heading=True)


def draw_ai(fight: Fight, step: DrawAI) -> None:
    """A printed card is only counted: the players perform it, and it goes straight to the discards."""
    picked = _picked(fight) if fight.sheet.runs_itself and not fight.state.habits.app_draws else None
    harm.stand_monster(fight)
    deck = fight.state.ai.refilled(fight.dice)
    if not deck.draw:
        fight.say("No AI card is left.")
        fight.then(Script((Perform("basic_action"),)))
        return
    if not fight.state.ai.draw:
        fight.say("The AI discards are shuffled into a new deck.")
    if not fight.sheet.runs_itself:
        fight.change(ai=deck.moved(deck.draw[0], "discard"))
        fight.say("The monster draws an AI card.")
        return
    number = deck.draw[0] if picked is None else picked
    fight.change(ai=deck.swapped(deck.draw[0], number).moved(number, "drawn"))
    card = fight.sheet.ai_cards[number]
    fight.say(f"{fight.sheet.name} draws {card.name}.")
    fight.then(Script(card.effects), DiscardAI(number), LiftDoom())


def _picked(fight: Fight) -> int | None:
    """The players' own deck was dealt and wounded unseen, so any card that is not face up may come."""
    deck, cards = fight.state.ai, fight.sheet.ai_cards
    if not deck.draw and not deck.discard:
        return None
    numbers = {cards[card].name: card for card in deck.unused + deck.removed + (deck.draw or deck.discard)}
    return numbers[fight.choose("Which AI card did you draw?", [Option(name, name) for name in sorted(numbers)])]


def discard_ai(fight: Fight, step: DiscardAI) -> None:
    card = fight.sheet.ai_cards[step.card]
    fight.change(ai=fight.state.ai.moved(step.card, "in_play" if card.kind == "mood" else "discard"))
    if card.kind == "mood":
        fight.say(f"{card.name} is a mood, and stays in play.")


def lift_doom(fight: Fight, step: LiftDoom) -> None:
    fight.change(survivors=tuple(replace(s, doomed=False) if s.doomed else s for s in fight.state.survivors))

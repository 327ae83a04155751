"""Rounds and turns, and the AI deck that drives the monster's."""

from dataclasses import replace

from campaigns.language.questions import Option
from showdowns.engine import lapsing, moments, notices
from showdowns.engine.commands import EndTurn
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import wounds
from showdowns.engine.pending import Advance, DiscardAI, DrawAI, PerformAI, Script
from showdowns.engine.survivors import acts, harm
from showdowns.engine.verbs.monster import Perform
from showdowns.engine.words import Phase


def end_turn(fight: Fight, command: EndTurn) -> None:
    state = fight.state
    if command.phase not in (None, state.phase) or command.round not in (None, state.round):
        raise Illegal("Someone has already ended that turn.")
    if state.question:
        raise Illegal(f"A question is waiting: {state.question.text}")
    owed = notices.next_turn(fight)
    if state.phase is Phase.SURVIVORS:
        for survivor in state.living:  # with miniatures, the app hears of many acts only now
            acts.finish(fight, survivor.key)
        fight.then(Advance("next_round"))
    else:
        fight.then(*owed, Advance("first_turn" if state.phase is Phase.SETUP else "end_of_monster_turn"))


def advance(fight: Fight, step: Advance) -> None:
    match step.to:
        case "first_turn" if fight.setup.ambush == "survivors":
            fight.say("The survivors ambush the monster, which loses its first turn.")
            _start_survivors_turn(fight)
        case "first_turn":
            _start_monster_turn(fight)
        case "end_of_monster_turn":
            scripts = [Script(card.turn_end) for card in fight.cards_in_play() if card.turn_end]
            fight.then(*scripts, Advance("survivors_turn"))
        case "survivors_turn":
            lapsing.reach(fight, "monster_turn")
            _start_survivors_turn(fight)
        case "next_round":
            _next_round(fight)
        case "end_of_card":  # doom lasts until the card that brought it is resolved
            fight.change(survivors=tuple(replace(s, doomed=False) if s.doomed else s for s in fight.state.survivors))
        case "end":
            if not fight.state.ended:
                moments.report_to_all(fight, "showdown_end")
            fight.change(ended=True, hit_locations=fight.state.hit_locations.put_down())


def _next_round(fight: Fight) -> None:
    state = fight.state
    keys = [survivor.key for survivor in state.survivors]
    after = keys.index(state.controller) + 1
    fight.change(
        round=state.round + 1,
        acting="",
        controller=next(key for key in keys[after:] + keys[:after] if not fight.survivor(key).dead),
        survivors=tuple(
            replace(each, act="", moved=False, activated=False, acted=False, doomed=False, used=(), extra="", spare=())
            for each in state.survivors
        ),
    )
    fight.change_monster(sundered=False)
    lapsing.end_round(fight)
    _start_monster_turn(fight)


def _start_monster_turn(fight: Fight) -> None:
    """A monster that runs itself also ends its own turn."""
    fight.change(phase=Phase.MONSTER)
    fight.change_monster(target="")
    fight.say(f"Round {fight.state.round}: the monster’s turn.", heading=True)
    wounds.stand(fight)
    if fight.sheet.runs_itself:
        fight.then(Advance("end_of_monster_turn"))
    fight.then(*(Script(card.turn_start) for card in fight.cards_in_play() if card.turn_start), DrawAI())
    moments.report_to_all(fight, "monster_turn")


def _start_survivors_turn(fight: Fight) -> None:
    for survivor in fight.state.living:
        fight.change_survivor(survivor.key, doomed=False, extra="")
        if survivor.stands_in is not None and survivor.stands_in <= fight.state.round:
            harm.stand(fight, survivor.key)
    if fight.setup.ambush == "monster" and fight.state.round == 1:
        fight.say("The survivors are ambushed, and lose their first turn.")
        _next_round(fight)
    else:
        fight.change(phase=Phase.SURVIVORS)
        fight.say(f"Round {fight.state.round}: the survivors’ turn.", heading=True)
        moments.report_to_all(fight, "survivors_turn")


def draw_ai(fight: Fight, step: DrawAI) -> None:
    """A printed card is only counted: the players perform it, and it goes straight to the discards."""
    picked = _picked(fight) if fight.sheet.runs_itself and not fight.state.habits.app_draws else None
    wounds.stand(fight)
    deck = fight.state.ai.refilled(fight.dice)
    if not deck.draw:
        fight.say("No AI card is left.")
        fight.then(Script((Perform(what="basic_action"),)))
        return
    if not fight.state.ai.draw:
        fight.say("The AI discards are shuffled into a new deck.")
    if fight.sheet.runs_itself:
        picked = deck.draw[0] if picked is None else picked
        fight.change(ai=deck.swapped(deck.draw[0], picked).moved(picked, "drawn"))
        fight.say(f"{fight.sheet.name} draws {fight.sheet.ai_cards[picked].name}.")
    else:
        fight.change(ai=deck.moved(deck.draw[0], "discard"))
        fight.say("The monster draws an AI card.")
    moments.before(fight, PerformAI(picked), "ai_draw", *(survivor.key for survivor in fight.state.living))


def perform_ai(fight: Fight, step: PerformAI) -> None:
    if step.card is not None and step.prevented:
        fight.change(ai=fight.state.ai.moved(step.card, "discard"))
    elif step.card is not None:
        fight.then(Script(fight.sheet.ai_cards[step.card].effects), DiscardAI(step.card), Advance("end_of_card"))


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

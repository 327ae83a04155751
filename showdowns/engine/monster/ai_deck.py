"""The AI deck that drives the monster's turn, whether the app or the players draw from it."""

from dataclasses import replace

from campaigns.language.questions import Option, Question
from campaigns.language.steps.base import parse
from showdowns.engine import moments
from showdowns.engine.commands import NameCard
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import wounds
from showdowns.engine.pending import Advance, DiscardAI, DrawAI, PerformAI, Script
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import AICard


def _everyone(fight: Fight) -> list[str]:
    return [survivor.key for survivor in fight.state.living]


def draw(fight: Fight, step: DrawAI) -> None:
    if not step.announced:
        fight.then(*moments.announced(fight, replace(step, announced=True), "ai_due", *_everyone(fight)))
    elif step.prevented:
        return
    elif durations := [n for n in fight.state.ai.in_play if (card := _entered(fight, n)) and card.kind == "duration"]:
        _draw_again(fight, durations[0])
    else:
        _draw(fight)


def _entered(scene: Scene, number: int) -> AICard | None:
    return scene.sheet.cards_by_name.get(scene.ai_name(number))


def _draw_again(fight: Fight, number: int) -> None:
    card = fight.sheet.cards_by_name[fight.ai_name(number)]
    wounds.stand(fight)
    fight.change(ai=fight.state.ai.moved(number, "drawn"))
    fight.say(f"{fight.sheet.name} draws {card.name} again.")
    fight.then(Script(card.drawn_again, source=card.name), DiscardAI(number), Advance("end_of_card"))


def _draw(fight: Fight) -> None:
    """A printed card is only counted: the players perform it, and it goes straight to the discards."""
    picked = _picked(fight) if fight.sheet.runs_itself and not fight.state.habits.app_draws else None
    wounds.stand(fight)
    deck = fight.state.ai.refilled(fight.dice)
    if not deck.draw:
        fight.say("No AI card is left.")
        fight.then(Script(parse(["perform basic action"])), Advance("end_of_card"))
        return
    if not fight.state.ai.draw:
        fight.say("The AI discards are shuffled into a new deck.")
    if fight.sheet.runs_itself:
        picked = deck.draw[0] if picked is None else picked
        fight.change(ai=deck.swapped(deck.draw[0], picked).moved(picked, "drawn"))
        fight.say(f"{fight.sheet.name} draws {fight.sheet.ai_cards[picked].name}.")
    else:
        names = {number: name for number, name in fight.state.ai_names.items() if number != deck.draw[0]}
        fight.change(ai=deck.moved(deck.draw[0], "discard"), ai_names=names)
        fight.say("The monster draws an AI card.")
    moments.before(fight, PerformAI(picked), "ai_draw", *_everyone(fight))


def unseen(scene: Scene) -> tuple[int, ...]:
    """The players' own deck was dealt and wounded unseen, so any card that is not face up may come."""
    deck, sheet = scene.state.ai, scene.sheet
    tiers = {tier for tier, count in sheet.deck.items() if count}
    dealable = [n for n in deck.unused if not sheet.named_deck and sheet.ai_cards[n].tier in tiers]
    # A special card lies where the set-up put it, so it cannot come early.
    left = [n for n in deck.draw if sheet.ai_cards[n].tier != "special" or n == deck.draw[0]]
    return (*dealable, *deck.removed, *(left or deck.discard))


def _picked(fight: Fight) -> int | None:
    if not fight.state.ai.draw and not fight.state.ai.discard:
        return None
    numbers = {fight.sheet.ai_cards[card].name: card for card in unseen(fight)}
    options = tuple(Option(name, name) for name in sorted(numbers))
    return numbers[fight.ask(Question("Which AI card did you draw?", options=options, form="draw")).picks[0]]


def perform(fight: Fight, step: PerformAI) -> None:
    if step.card is not None and step.prevented:
        fight.change(ai=fight.state.ai.moved(step.card, "discard"))
    elif step.card is not None:
        _perform(fight, step.card, fight.sheet.ai_cards[step.card])


def _perform(fight: Fight, number: int, card: AICard) -> None:
    """A card that stays is in play before its steps are, since they may draw the next one."""
    fight.then(Advance("end_of_card"))
    if card.kind == "action":
        fight.change(ai=fight.state.ai.moved(number, "drawn"))
        fight.then(DiscardAI(number))
    else:
        fight.change(ai=fight.state.ai.moved(number, "in_play"))
        fight.say(f"{card.name} is a {card.kind}, and stays in play.")
    fight.then(Script(card.effects, source=card.name))


def discard(fight: Fight, step: DiscardAI) -> None:
    card = _entered(fight, step.card)
    fight.change(ai=fight.state.ai.moved(step.card, "in_play" if card and card.kind == "mood" else "discard"))


def in_hand(scene: Scene) -> int | None:
    """The printed card that the players are performing."""
    is_theirs = not scene.sheet.runs_itself and scene.state.ai.discard
    return scene.state.ai.discard[0] if is_theirs else None


def name_card(fight: Fight, command: NameCard) -> None:
    """Of a deck that the app cannot run, a card whose text is entered runs by itself."""
    if (number := in_hand(fight)) is None:
        raise Illegal("The players have drawn no AI card that the app could name.")
    if command.name not in (*fight.sheet.ai_names, *fight.sheet.cards_by_name):
        raise Illegal(f"{fight.sheet.name} has no AI card called “{command.name}”.")
    if fight.state.question:
        raise Illegal(f"A question is waiting: {fight.state.question.text}")
    fight.change(ai_names={**fight.state.ai_names, number: command.name}, hand_begun=False)
    fight.say(f"The card is {command.name}.")
    if card := _entered(fight, number):
        _perform(fight, number, card)

"""Disorders and fighting arts that are gained in a fight: drawing one, and making room for it."""

from campaigns.language.cards import CardRules
from campaigns.language.questions import Option, Question
from campaigns.language.steps.base import Step
from campaigns.language.steps.control import Choose
from campaigns.language.steps.sheet import Gain, Lose
from campaigns.language.steps.table_talk import Remind, Say
from campaigns.language.words import label
from showdowns.engine.fight import Fight

MOST_HELD = {"fighting_art": 3, "disorder": 3}


def draw(fight: Fight, key: str, kind: str) -> list[Step]:
    """The steps that give a random card of a kind."""
    survivor, deck = fight.survivor(key), fight.setup.decks.get(kind)
    if kind == "disorder" and (why := fight.view(survivor).why_not("gain_disorder")):
        return [Say(text=why)]
    if not deck:
        return [Remind(text=f"{survivor.name} gains a random {label(kind)}.")]
    options = tuple(Option(name, name) for name in sorted(deck))
    asked = Question(f"{survivor.name} gains a random {label(kind)}.", key, options=options, form="draw", least=0)
    picks = () if fight.app_rolls_for(key) else fight.ask(asked).picks
    name = picks[0] if picks else fight.dice.pick(deck)
    fight.say(f"{survivor.name} draws {name}.")
    return [Gain(card=name, kind=kind)]


def making_room(fight: Fight, key: str, card: CardRules) -> Choose | None:
    """The choice that a survivor has when a card would be one too many."""
    held = [each.name for each in fight.opened(fight.survivor(key)).hand.traits if each.kind == card.kind]
    if card.kind not in MOST_HELD or len(held) < MOST_HELD[card.kind] or card.name in held:
        return None
    gain = Gain(card=card.name, kind=card.kind)
    options = {name: [Lose(card=name, kind=card.kind), gain] for name in held}
    options[card.name] = []
    return Choose.model_validate({"prompt": f"There is no room for {card}. Which one goes?", "options": options})

"""Steps that handle cards: the monster's two decks, and the tactics."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from campaigns.language.questions import Option, Question
from campaigns.language.steps.base import Step, Steps
from campaigns.language.writing import Copies, Title
from showdowns.engine.commands import Name
from showdowns.engine.fight import Fight
from showdowns.engine.monster import ai_deck, piles
from showdowns.engine.monster.decks import Deck
from showdowns.engine.pending import Ordering, Script
from showdowns.engine.playing import Playing
from showdowns.engine.verbs.base import FightStep, Measured, OnSurvivor
from showdowns.engine.words import DeckName

_TITLES = {"ai": "AI deck", "hit_locations": "hit location deck"}


def _names(fight: Fight, deck: DeckName) -> list[str]:
    """Of its cards, by number. There are none where the order is that of the players' own deck."""
    entered = (fight.sheet.ai_cards if fight.sheet.runs_itself else ()) if deck == "ai" else fight.sheet.hit_locations
    return [card.name for card in entered] if fight.state.habits.app_draws else []


class Peek(Measured):
    """Look at the top cards of a deck, and put them back in any order."""

    do: ClassVar = "peek"
    deck: DeckName

    def describe(self) -> str:
        if self.amount == "1":
            return f"Look at the top card of the {_TITLES[self.deck]}"
        return (
            f"Look at the top {self.amount.words()} cards of the {_TITLES[self.deck]}, and put them back in any order"
        )

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight, names = runner.fight, _names(runner.fight, self.deck)
        top = getattr(fight.state, self.deck).draw[:amount]
        if not names:
            runner.remind(f"{self.describe()}.")
        elif len(top) > 1:
            fight.then(Ordering(runner.holder, self.deck, len(top)))
        else:
            runner.remind(f"The top of the {_TITLES[self.deck]} is {names[top[0]] if top else 'empty'}.")


def put_in_order(fight: Fight, step: Ordering) -> None:
    deck: Deck = getattr(fight.state, step.deck)
    names = _names(fight, step.deck)
    if not names or not (left := {names[card]: card for card in deck.draw[step.placed : step.count]}):
        order = ", then ".join(names[card] for card in deck.draw[: step.count] if names)
        fight.say(f"The {_TITLES[step.deck]} now begins with {order or 'the cards as you put them'}.")
        return
    text = f"Which card goes {'next' if step.placed else 'on top'} of the {_TITLES[step.deck]}?"
    chosen = left[fight.choose(text.replace("next of", "next in"), [Option(n, n) for n in left], step.survivor)]
    fight.change(**{step.deck: deck.swapped(deck.draw[step.placed], chosen)})
    fight.then(replace(step, placed=step.placed + 1))


class Reshuffle(FightStep):
    """Shuffle a deck with its discards."""

    do: ClassVar = "reshuffle"
    deck: DeckName = "hit_locations"

    def describe(self) -> str:
        return f"Shuffle the {_TITLES[self.deck]} with its discards"

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        if _names(fight, self.deck):
            fight.say(f"The {_TITLES[self.deck]} is shuffled with its discards.")
        else:
            runner.remind(f"{self.describe()}.")
        fight.change(**{self.deck: getattr(fight.state, self.deck).reshuffled(fight.dice)})


def _is_mood(fight: Fight, number: int) -> bool:
    card = fight.sheet.cards_by_name.get(fight.ai_name(number))
    return not card or card.kind not in ("trait", "duration")


class Put(FightStep):
    """Move one of the monster's cards: the one being played, or an AI card or every hit location of a name."""

    do: ClassVar = "put"
    short: ClassVar = "(?P<to>discard) this"
    to: Literal["top", "bottom", "discard", "play", "archive"]
    card: Title = ""
    discarded: bool = Field(False, description="Only those among the discards.")

    def describe(self) -> str:
        card = f"{'each discarded ' * self.discarded}{self.card or 'this card'}"
        words = {"discard": f"Discard {card}", "archive": f"Archive {card}", "play": f"Put {card} in play"}
        return words.get(self.to, f"Put {card} {'on top' if self.to == 'top' else 'at the bottom'} of its deck")

    def perform(self, runner: Playing, key: str) -> None:
        if not piles.put(runner.fight, self.card or runner.script.source, self.to, discarded=self.discarded):
            runner.remind(f"{self.describe()}.")


class PutInPlay(FightStep):
    """One of the monster's cards is in play, without being drawn."""

    do: ClassVar = "put_in_play"
    card: Title

    def describe(self) -> str:
        return f"Put {self.card} in play"

    def perform(self, runner: Playing, key: str) -> None:
        runner.push([Put(to="play", card=self.card)])


class RevealMoods(Measured):
    """The first moods among the top cards of the AI deck come into play, and the deck is shuffled."""

    do: ClassVar = "reveal_moods"
    among: Copies
    otherwise: Steps = ()

    def describe(self) -> str:
        return f"Put the first {self.amount.words()} moods among the top {self.among} AI cards in play, and shuffle"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("With none", self.otherwise)] * bool(self.otherwise)

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight, cards = runner.fight, runner.fight.sheet.ai_cards
        if _names(fight, "ai"):
            found = [n for n in fight.state.ai.draw[: self.among] if cards[n].kind == "mood"]
        else:
            unseen = ai_deck.unseen(fight) if fight.sheet.runs_itself else ()
            moods = {cards[n].name: n for n in unseen if cards[n].kind == "mood"}
            ticks = tuple(Option(name, name) for name in sorted(moods))
            found = [moods[name] for name in fight.ask(Question(f"{self.describe()}.", ticks=ticks, form="tick")).picks]
        for number in found[:amount]:
            deck = fight.state.ai
            stands_for = number if number in deck.draw else next(iter(deck.draw), number)
            fight.change(ai=deck.swapped(stands_for, number).moved(number, "in_play"))
            fight.say(f"{cards[number].name} is a mood, and stays in play.")
        fight.change(ai=replace(fight.state.ai, draw=fight.dice.shuffled(fight.state.ai.draw)))
        runner.push(() if found else self.otherwise)
        fight.then(*(Script(cards[number].effects, source=cards[number].name) for number in found[:amount]))


class DiscardMood(FightStep):
    """Discard one mood that is in play."""

    do: ClassVar = "discard_mood"

    def describe(self) -> str:
        return "Discard 1 mood in play"

    def perform(self, runner: Playing, key: str) -> None:
        fight, sheet, deck = runner.fight, runner.fight.sheet, runner.fight.state.ai
        moods = {fight.ai_name(card) or "A mood": card for card in deck.in_play if _is_mood(fight, card)}
        if moods:
            name = fight.choose("Which mood is discarded?", [Option(name, name) for name in moods], runner.holder)
            fight.change(ai=deck.moved(moods[name], "discard"))
            fight.say(f"{name} is discarded ({runner.title}).")
        elif sheet.runs_itself:
            fight.say("No mood is in play.")
        else:
            runner.remind(f"{self.describe()}, if there is one.")


class RestoreLocation(FightStep):
    """Return an archived hit location to the top of its deck."""

    do: ClassVar = "restore_location"
    name: Name

    def describe(self) -> str:
        return f"Return one archived {self.name}, if there is one, to the top of the hit location deck"

    def perform(self, runner: Playing, key: str) -> None:
        fight, cards, deck = runner.fight, runner.fight.sheet.hit_locations, runner.fight.state.hit_locations
        archived = [card for card in deck.removed if self.name.casefold() in cards[card].name.casefold()]
        if not cards:
            fight.say(f"{self.describe()}.")
        elif archived:
            fight.change(hit_locations=deck.moved(archived[0], "draw"))
            fight.say(f"{cards[archived[0]].name} goes back on top of the hit location deck.")


class DrawTactic(OnSurvivor, Measured):
    """Draw tactics cards that nobody holds."""

    do: ClassVar = "draw_tactic"

    def describe(self) -> str:
        return f"Draw {self.amount.words()} tactics card{'' if self.amount == '1' else 's'}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight = runner.fight
        held = {name for survivor in fight.state.survivors for name in survivor.tactics}
        for name in fight.dice.shuffled(name for name in fight.setup.tactics if name not in held)[:amount]:
            survivor = fight.change_survivor(key, tactics=(*fight.survivor(key).tactics, name))
            fight.say(f"{survivor.name} draws the tactic {name}.")

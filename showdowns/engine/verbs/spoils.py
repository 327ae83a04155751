"""Steps whose results outlast the showdown: resources, and story events."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field

from campaigns.language.conditions import STORED
from campaigns.language.questions import Option, Question
from campaigns.language.writing import Copies, Mention, Title
from showdowns.engine.pending import Occasion, Script
from showdowns.engine.playing import Playing
from showdowns.engine.state import Call
from showdowns.engine.survivors import changes
from showdowns.engine.verbs.base import FightStep, OnSurvivor


class Loot(FightStep):
    """The survivors find a resource. It is stored after a victory."""

    do: ClassVar = "loot"
    short: ClassVar = "loot(?: (?P<resource>.+))?"
    resource: Title = Field("", description="A random one, if left out.")
    deck: Title = Field("", description="Of a random one. The monster's own, if left out.")

    def describe(self) -> str:
        return f"Gain 1 {self.resource or 'random ' + (self.deck or 'monster') + ' resource'}"

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        deck = Counter(fight.setup.decks.get(self.deck or fight.sheet.name, ())) - Counter(fight.state.loot)
        if self.resource:
            changes.add_loot(fight, self.resource)
        elif not deck:
            runner.remind(f"{self.describe()}.")
        else:
            options = tuple(Option(name, name) for name in sorted(deck))
            asked = Question(f"{self.describe()}.", key, options=options, form="draw", least=0)
            picks = () if fight.state.habits.app_draws else fight.ask(asked).picks
            changes.add_loot(fight, picks[0] if picks else fight.dice.pick(list(deck.elements())))

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.resource, STORED)] * bool(self.resource)
        yield from [Mention("deck", self.deck)] * bool(self.deck)


class CallEvent(OnSurvivor):
    """A story event begins for the survivor. The engine plays one that is all `in_showdown`, the story any other."""

    do: ClassVar = "call_event"
    short: ClassVar = "event (?P<name>.+)"
    name: Title
    rank: Copies = 1

    def describe(self) -> str:
        return f"Play {self.name}{f', part {self.rank}' * (self.rank > 1)}"

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        fight.say(f"{runner.name_of(key)}: {self.name}.")
        if steps := fight.setup.events.get(self.name):
            occasion = Occasion(about=(self.name,), numbers={"rank": self.rank})
            fight.then(Script(steps, (key,), key, occasion=occasion, source=self.name))
        elif fight.setup.writes_sheets == "never":
            fight.say("In practice, no story event is played.")
        else:
            fight.change(calls=(*fight.state.calls, Call(self.name, key)))

    def mentions(self) -> Iterator[Mention]:
        yield Mention("event", self.name)

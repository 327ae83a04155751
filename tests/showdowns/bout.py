"""One of a printed monster's cards, played against Ada, and what it did in a few words.

Ada stands in front of the monster on an empty board, with deep armor and 6 survival. The monster has no traits, and the
rest of its AI deck is blank. Every die shows one face, every offer is taken, and nobody dodges.
"""

import re
from collections import Counter
from dataclasses import replace

from campaigns.language.steps.base import read_step
from campaigns.language.words import ARMORED
from showdowns.engine import commands
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.monster.decks import Deck
from showdowns.engine.party import Sheet, key_of
from showdowns.engine.play import apply
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import AICard, Deployment, Placed
from showdowns.engine.start import start
from showdowns.engine.words import Phase
from tests.engine.cards import card, survivor, weapon

BLANKS = (AICard("Blank"),) * 12
BEHIND, FAR = (11, 7), (11, 16)


def _counts(moment, name, by="amount", prevents=False, **keys):
    steps = [{"do": "counter", "name": name, "by": by}, *["prevent"] * prevents]
    return {"when": moment, "steps": steps, **keys}


GAUGE = card(
    "Gauge",
    triggers=[
        _counts("damage", "dmg", unless=["from attack", "at brain"]),
        _counts("knockback", "kb", prevents=True),
    ],
)
TRAUMA_GAUGE = card("Trauma gauge", triggers=[_counts("brain_trauma", "trauma", 1, prevents=True)])
BRAIN_GAUGE = card("Brain gauge", triggers=[_counts("damage", "brain", prevents=True, **{"if": "at brain"})])


class Bout:
    rolls_injuries = False  # or else each is only noted

    def __init__(self, built, at=None, bo=None, play=(), face=10, terrain=(), keywords=("melee",), **ada):
        self.face, self.log, self.attacks = face, [], []
        gauges = [GAUGE, *[BRAIN_GAUGE] * ada.pop("brain_gauge", True), *ada.pop("cards", ())]
        gauges += [TRAUMA_GAUGE] * ada.pop("trauma_gauge", True)
        counters, is_down = ada.pop("counters", {}), ada.pop("down", False)
        sheet = {"survival": 6, "armor": dict.fromkeys(ARMORED, 60), "cards": gauges}
        sheet["weapons"] = [weapon("Blade", 1, 2, 40, keywords=keywords)]
        party = [survivor("Ada", **sheet | ada), survivor("Bo", **sheet)]
        cards = {key_of(each): each for each in (*built.cards, *(c for one in party for c in one.hand.cards))}
        own = built.monster.ai_cards
        monster = replace(built.monster, traits=(), ai_cards=own + BLANKS, opening=(), named_deck=("Blank",) * 10)
        spaces = (Space(*at or (10 + monster.size // 2 + monster.size % 2, 8 + monster.size)), Space(*bo or (1, 1)))
        tiles = tuple(Placed(name, built.terrain[name].at(*corner).area) for name, corner in terrain)
        self.setup = replace(
            built,
            monster=monster,
            party=tuple(map(Sheet.of, party)),
            cards=tuple(cards.values()),
            deployment=Deployment(Space(11, 8), Direction.SOUTH, spaces, tiles),
            writes_sheets="never",
        )
        state, _ = start(self.setup)
        first, second = state.survivors
        first = replace(first, counters=counters, stands_in=9 if is_down else None)
        second = replace(second, cause_of_death="" if bo else "absent")
        habits = replace(state.habits, app_rolls="nothing", app_controls=True)
        monster = replace(state.monster, last_wounded_by="ada")
        self.state = replace(state, survivors=(first, second), habits=habits, monster=monster, controller="bo")
        self.state = replace(self.state, standing=tuple(play), phase=Phase.SURVIVORS)
        self.before = self.state

    @property
    def scene(self):
        return Scene(self.setup, self.state)

    def do(self, *moves):
        """Each command, and then the answer to every question."""
        for move in moves:
            self._apply(move)
            while self.state.question:
                self._apply(self._reply(self.state.question))
        return self

    def _apply(self, command):
        self.state, happenings = apply(self.setup, self.state, command)
        self.log += [each.text for each in happenings]

    def _reply(self, question):
        if found := re.search(r" attacks (\w+): (\d+)\+ to hit(?:, (\d+) damage)?", question.text):
            self.attacks.append(f"{'Bo ' * (found[1] == 'Bo')}{question.dice}/{found[2]}/{found[3] or '-'}")
            is_extra = len(self.attacks) > 1 and self.state.pending[0].more_dice
            return commands.Reply((1 if is_extra else 10,) * question.dice)
        if "rolls to hit" in question.text or "rolls to wound" in question.text:
            return commands.Reply((self.wound_face if "wound" in question.text else 9,))
        if "severe injury to" in question.text and not self.rolls_injuries:
            self.attacks += ("severe " + question.text.split("injury to the ")[1].split(" (")[0].rstrip(".")).split(
                ", "
            )
            return commands.Reply(choice="other")
        if question.dice:
            return commands.Reply((3 if question.sides == 6 else self.face,) * question.dice)
        if question.form == "draw":
            return commands.Reply(choice="Anxiety" if "disorder" in question.text else "Tumble")
        values = [option.value for option in question.options]
        return commands.Reply(choice="take" if "take" in values else next(iter(values), ""))

    def draw(self, name):
        number = next(n for n, each in enumerate(self.setup.monster.ai_cards) if each.name == name)
        self.state = self.before = replace(self.state, ai=self.state.ai.moved(number, "draw"))
        return self.perform("AI card")

    def perform(self, what):
        return self.step(f"perform {what}", "")

    def step(self, step, target="ada"):
        return self.do(commands.Play(read_step(step), target))

    def strike(self, location, face):
        cards = self.setup.monster.hit_locations
        number = next(n for n, each in enumerate(cards) if each.name == location)
        deck = Deck(draw=(number, *(n for n in range(len(cards)) if n != number)))
        self.state, self.wound_face = replace(self.state, hit_locations=deck), face
        return self.do(commands.Strike("ada", "Blade"))

    def next_turn(self):
        return self.do(commands.EndTurn())

    def anew(self):
        """Only what happens from here on is told."""
        self.before, self.log, self.attacks = self.state, [], []
        return self

    @property
    def told(self):
        """Attacks are speed/accuracy/damage, `M` is the monster, [X] enters or leaves play, and the rest is Ada’s."""
        words = [*self.attacks, *self._of_monster()]
        for before, after in zip(self.before.survivors, self.state.survivors, strict=True):
            words += [f"{'Bo ' * (after.key == 'bo')}{each}" for each in self._of_survivor(before, after)]
        return sorted(words)

    def _said(self, pattern):
        return sum(bool(re.search(pattern, line)) for line in self.log)

    def _of_survivor(self, before, after):
        for what, by in _changes(before.all_numbers, after.all_numbers):
            yield f"bleed {by}" if what == "bleeding" else f"{by:+} {what}"
        yield from (f"{by:+} {what} token" for what, by in _changes(before.tokens, after.tokens))
        yield from (f"{what} {by}" for what, by in _changes(before.counters, after.counters))
        for key in Counter(after.holding.traits) - Counter(before.holding.traits):
            kind, _, name = key.partition(":")
            yield f"a {kind}" if self._said(f"draws {name}") else name
        flags = {
            "down": self._said(f"^{after.name} is knocked down"),
            "doomed": self._said(f"^{after.name} is doomed"),
            "priority": self._said(f"^{after.name} is the priority target"),
            "head": self._said(f"^{after.name} is hit on the head"),
            "grabbed": after.grabbed_in != before.grabbed_in,
            "dies": after.dead and not before.dead,
            "off board": after.off_board and not before.off_board,
            "disarmed": after.dropped,
            "loses weapon": after.lost_gear,
            "stripped": 60 in after.armor_lost.values(),
        }
        yield from (word for word, holds in flags.items() if holds)

    def _of_monster(self):
        before, after, known = self.before.monster, self.state.monster, Scene(self.setup, self.before)
        yield from (f"M {by:+} {what}" for what, by in _changes(before.tokens, after.tokens))
        if spaces := before.area.corner.distance(after.area.corner):
            yield "M placed" if self._said(f"^{self.setup.monster.name} is placed") else f"M moves {spaces}"
        elif before.facing != after.facing:
            yield f"M faces {after.facing}"
        yield from ["M down"] * bool(self._said(f"^{self.setup.monster.name} is knocked down"))
        yield from ["M leaves"] * (after.off_board and not before.off_board)
        yield from ["victory"] * after.dead
        yield from ["wound"] * self._said(" suffers 1 wound") + ["heals"] * self._said(" heals [1-9]")
        yield from ["draw"] * self._said(" draws Blank")
        yield from (f"loot {name}" if f"loot {name}" in self.expected else "loot" for name in self.state.loot)
        yield from (f"[{name}]" for name in set(self.scene.names_in_play()) ^ set(known.names_in_play()))
        yield from (
            f"event {line[5:-1]}"
            for line, then in zip(self.log, self.log[1:], strict=False)
            if "no story event" in then
        )
        for boost in (each for each in self.state.boosts if each not in self.before.boosts):
            yield from (f"M {by:+} {what} for a while" for what, by in boost.statistics.items())

    def did(self, expected):
        """For an assertion: what it did and what was expected, both sorted."""
        self.expected = sorted(filter(None, expected.split(", ")))
        return self.told, self.expected


def _changes(before, after):
    return [(str(what), by) for what in {**before, **after} if (by := after.get(what, 0) - before.get(what, 0))]

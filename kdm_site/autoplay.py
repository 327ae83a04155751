"""A seeded player who plays whole lantern years through the same commands as the pages, and never overrules a rule."""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from campaigns.language.questions import Question
from campaigns.language.steps.base import parse, walk
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import perform
from campaigns.models import Kind, Settlement, Sex, Stage, StoryRun
from campaigns.rules import (
    crafting,
    dice,
    endeavors,
    grid,
    hunt,
    names,
    party,
    phase,
    population,
    snapshots,
    storage,
    timeline,
)
from campaigns.story import runner
from campaigns.story.scene import Scene
from campaigns.story.steps.controls import Play

DARK_HOARD = "Exhausted Lantern Hoard"
LANTERNS = ("Final Lantern", "Survivor's Lantern")
COMFORTABLE_POPULATION = 16
FEWEST = 5  # with fewer alive, strangers are written onto the roster, so that a run of bad dice ends no campaign


class Autoplayer:
    def __init__(self, user: Any, pk: int, seed: int, after_each: Callable[[str], None] = lambda command: None) -> None:
        self.user, self.pk, self.after_each = user, pk, after_each
        self.random = random.Random(seed)
        self.strangers = self.idle_years = 0

    @property
    def settlement(self) -> Settlement:
        return Settlement.objects.get(pk=self.pk)

    def do(self, command: str, /, **arguments: Any) -> None:
        with dice.seeded(self.random.getrandbits(32)):
            perform(self.user, self.pk, command, arguments)
        self.after_each(command)

    def attempt(self, command: str, /, **arguments: Any) -> None:
        with suppress(Refused):
            self.do(command, **arguments)

    def name(self, sex: str) -> str:
        with dice.seeded(self.random.getrandbits(32)):
            return names.suggest(self.settlement, Sex(sex), 1)[0]

    def take_step(self) -> None:
        """Finish the present step or hunt, and move on to the next."""
        self.play_what_waits()
        settlement = self.settlement
        if settlement.stage == Stage.HUNT:
            return self.hunt()
        if settlement.stage == phase.event_step(settlement):
            self.attempt("phase.event")
            self.play_what_waits()
        if settlement.stage == Stage.DEVELOP:
            self.develop()
        if settlement.stage == Stage.DEPART:
            self.prepare()
        if settlement.stage == Stage.SPECIAL_SHOWDOWN or phase.next_step(self.settlement) is None:
            self.special_showdowns()
        if following := phase.next_step(self.settlement):
            return self.do("phase.go", step=following)
        self.prepare()
        try:
            return self.do("phase.depart")
        except Refused:  # nobody may go, as when the last lantern is lost
            self.idle_years += 1
            return self.do("timeline.advance")

    def play_what_waits(self) -> None:
        while True:
            settlement = self.settlement
            if run := settlement.runs.filter(status=StoryRun.Status.PLAYING).last():
                self.answer(run)
            elif waiting := timeline.triggered(settlement):
                self.do("story.start", run=waiting[0].key)
            elif due := [entry for entry in timeline.due(settlement) if not entry.is_fight]:
                self.do("timeline.play", entry=due[0].pk)
            else:
                return

    def answer(self, run: StoryRun) -> None:
        question = runner.question(Scene(run.settlement, run))
        picks = self.picks(question) if question else []
        amounts = {each.value: 4 for each in question.options} if question and question.form == "rewards" else {}
        for attempt in (picks, picks[: question.least if question else 0]):
            with suppress(Refused):  # more nominees than the settlement can pay for, or a couple that is none
                return self.do("story.answer", run=run.key, picks=attempt, amounts=amounts)
        return self.do("story.skip", run=run.key)

    def picks(self, question: Question) -> list[str]:
        options = self.random.sample(question.open_options, len(question.open_options))
        if question.form == "nominate" and question.most == 2 and {option.detail for option in options} == set(Sex):
            return list({option.detail: option.value for option in options}.values())
        if question.form not in ("nominate", "choose", "pay") or (not question.least and self.random.random() < 0.2):
            return []
        count = max(question.least, min(question.most or 3, self.random.randint(1, 4)))
        return [option.value for option in options[:count]]

    def develop(self) -> None:
        """Spend every endeavor: on buildings and new ideas first, and on Intimacy while the population is small."""
        for building in crafting.Workshop(self.settlement).locations_to_build()[:2]:
            if building.affordable and self.settlement.endeavors > 1:
                self.attempt("develop.build", card=building.card.name)  # the first may take what the second needs
        tried: Counter[str] = Counter()
        while offers := [each for each in endeavors.offers(self.settlement) if self.wants(each, tried[each.title])]:
            offer = max(offers, key=lambda each: self.appeal(each) + self.random.random())
            tried[offer.title] += 1
            self.attempt("develop.endeavor", card=offer.source, name=offer.endeavor.name)
            self.play_what_waits()
            self.craft()

    def brings_children(self, offer: endeavors.Offer) -> bool:
        is_small = self.settlement.roster.population() < COMFORTABLE_POPULATION
        return is_small and any("Intimacy" in step.outcome() for step in walk(parse(offer.endeavor.steps)))

    def wants(self, offer: endeavors.Offer, tries: int) -> bool:
        return bool(offer.endeavor.steps) and not offer.unavailable and (not tries or self.brings_children(offer))

    def appeal(self, offer: endeavors.Offer) -> float:
        is_storied = any(isinstance(step, Play) for step in walk(parse(offer.endeavor.steps)))
        return bool(offer.endeavor.cost) + 0.6 * self.brings_children(offer) + is_storied

    def craft(self) -> None:
        settlement = self.settlement
        workshop = crafting.Workshop(settlement)
        offers = [offer for place in settlement.cards(Kind.LOCATION) for offer in workshop.gear_at(place)]
        if gear := [offer.card for offer in offers if offer.affordable and not offer.endeavors]:
            minerals = [card for card in gear if card.calcifies_to]
            self.do("develop.craft", card=self.random.choice(minerals or gear).name)

    def hand_out_lanterns(self) -> None:
        """After the Blackout nobody may leave without one, so those who must stay home give theirs up."""
        for key in [survivor.key for survivor in self.settlement.roster.living()]:
            if self.may_depart(key):
                continue
            self.attempt("grid.empty", survivor=key)
            if lanterns := [card for card in storage.contents(self.settlement) if card.name in LANTERNS]:
                self.attempt("grid.equip", survivor=key, card=lanterns[0].name)
                if not self.may_depart(key):
                    self.attempt("grid.empty", survivor=key)

    def may_depart(self, key: str) -> bool:
        settlement = self.settlement
        return not party.why_not_depart(settlement.roster[key], hunt.occasion(hunt.current(settlement)))

    def gather_party(self) -> None:
        while self.settlement.roster.population() < FEWEST:
            sex = population.scarcer_sexes(self.settlement, 1)[0]
            self.do("survivor.add", sexes={"1": sex}, names={"1": self.name(sex)})
            self.strangers += 1
        if self.settlement.has(DARK_HOARD):
            self.hand_out_lanterns()
        for survivor in self.settlement.roster.party():
            if not self.may_depart(survivor.key):
                self.do("party.tick", survivor=survivor.key, value=False)
        settlement = self.settlement
        occasion, living = (
            hunt.occasion(hunt.current(settlement)),
            settlement.roster.with_cards(settlement.roster.living()),
        )
        able = [each for each in living if not each.departing and not party.why_not_depart(each, occasion)]
        able.sort(key=lambda each: (not each.must_depart, not each.name))
        for survivor in able[: party.PARTY_SIZE - len(settlement.roster.party())]:
            self.do("party.tick", survivor=survivor.key, value=True)
            if not survivor.name:
                self.do("survivor.write", survivor=survivor.key, field="name", value=self.name(survivor.sex))

    def prepare(self) -> None:
        settlement = self.settlement
        called = hunt.called_fight(settlement, special=False)
        allowed = [
            (monster, level)
            for monster in hunt.monsters(settlement, called)
            for level in hunt.levels(monster)
            if level.name.startswith("Level") and not hunt.why_not(settlement, monster, level, called)
            if called or level.level >= 3 or not settlement.has(DARK_HOARD)
        ]
        if allowed:
            # An expansion's quarry has a story of its own, which makes for a richer campaign.
            weights = [1 + 4 * (monster.card_set_id != allowed[0][0].card_set_id) for monster, _ in allowed]
            [(monster, level)] = self.random.choices(allowed, weights)
            self.do("hunt.choose", monster=monster.name, level=level.name)
        elif called:
            self.do("timeline.tick", entry=called.pk)
        self.gather_party()
        gear = [card for card in storage.contents(self.settlement) if card.kind == Kind.GEAR]
        leaving = self.settlement.roster.party() or self.settlement.roster.living()[: party.PARTY_SIZE]
        for card in self.random.sample(gear, min(len(gear), 4)):
            self.attempt("grid.equip", survivor=self.random.choice(leaving).key, card=card.name)
        self.take_off_banned_gear()

    def take_off_banned_gear(self) -> None:
        """A campaign may forbid what its founders carry. One who is cursed with such gear stays home."""
        for survivor in self.settlement.roster.members("departing"):
            view = snapshots.evaluate(survivor)
            try:
                for slot in [at for at, card in survivor.grid.items() if grid.why_not_wear(view, card.does)]:
                    self.do("grid.unequip", survivor=survivor.key, slot=slot)
            except Refused:
                self.do("party.tick", survivor=survivor.key, value=False)

    def special_showdowns(self) -> None:
        while called := hunt.called_fight(self.settlement, special=True):
            self.gather_party()
            if self.settlement.roster.party() and called.level:
                self.fight(called.name, str(called.level), special=True)
            else:
                self.do("timeline.tick", entry=called.pk)
            self.play_what_waits()

    def hunt(self) -> None:
        """Take one step on the hunt track, or fight."""
        settlement = self.settlement
        chosen = hunt.current(settlement)
        if not chosen or not settlement.roster.party():
            self.do("phase.abandon")
        elif chosen.has_met:
            self.fight(settlement.catalogue[chosen.monster_id].name, chosen.level_name)
        else:
            self.do("hunt.enter", space=chosen.party_space + chosen.heading)

    def fight(self, monster: str, level: str, *, special: bool = False) -> None:
        """The result is drawn by lot. The engine has a seeded player of its own."""
        for survivor in self.settlement.roster.party():
            if not survivor.name:
                self.do("survivor.write", survivor=survivor.key, field="name", value=self.name(survivor.sex))
        keys = [survivor.key for survivor in self.settlement.roster.party()]
        self.do(
            "showdown.record",
            monster=monster,
            level=level,
            outcome="victory" if self.settlement.year < 3 or self.random.random() < 0.95 else "defeat",
            party=keys,
            died=[key for key in keys[1:] if self.random.random() < 0.08],
            wounded=[key for key in keys if self.random.random() < 0.7],
            special=special,
        )

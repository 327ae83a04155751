"""A seeded player who plays whole lantern years through the same commands as the pages, and never overrules a rule."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import perform
from campaigns.models import EntryKind, Kind, Settlement, Sex, Stage, StoryRun
from campaigns.rules import crafting, dice, endeavors, hunt, names, party, phase, population, storage, timeline
from campaigns.story import runner
from campaigns.story.scene import Scene

# The card data has no costs for locations, so this group plays with a house rule.
HOUSE_COST = {"any": 1}
COMFORTABLE_POPULATION = 16


class Autoplayer:
    def __init__(self, user: Any, pk: int, seed: int, after_each: Callable[[str], None] = lambda command: None) -> None:
        self.user, self.pk, self.after_each = user, pk, after_each
        self.random = random.Random(seed)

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
            return self.fight()
        if settlement.stage == phase.event_step(settlement):
            self.attempt("phase.event")
            self.play_what_waits()
        if settlement.stage == Stage.DEVELOP:
            self.develop()
        if settlement.stage == Stage.DEPART:
            self.prepare()
        following = phase.next_step(self.settlement)
        return self.do("phase.go", step=following) if following else self.do("phase.depart")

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
        picks: list[str] = []
        if question and question.form in ("nominate", "choose"):
            values = [option.value for option in question.open_options]
            count = max(question.least, min(question.most or 3, self.random.randint(1, 4), len(values)))
            picks = self.random.sample(values, count)
        amounts = {each.value: 4 for each in question.options} if question and question.form == "rewards" else {}
        try:
            self.do("story.answer", run=run.key, picks=picks, amounts=amounts)
        except Refused:  # more nominees than the settlement can pay for
            self.do("story.answer", run=run.key)

    def develop(self) -> None:
        self.grow()
        offers = [offer for offer in endeavors.offers(self.settlement) if offer.endeavor.steps]
        # Crafting comes between the endeavors that build and those that might bury what was made.
        for offer in sorted(offers, key=lambda offer: (not offer.category, not offer.endeavor.cost)):
            if offer.unavailable:
                continue
            self.attempt("develop.endeavor", card=offer.source, name=offer.endeavor.name)
            self.play_what_waits()
            self.craft()
        for building in crafting.Workshop(self.settlement).locations_to_build()[:3]:
            if self.settlement.endeavors and self.random.random() < 0.3:
                self.do("develop.cost", kind="location", card=building.card.name, cost=HOUSE_COST)
                self.attempt("develop.build", card=building.card.name)

    def craft(self) -> None:
        settlement = self.settlement
        workshop = crafting.Workshop(settlement)
        offers = [offer for place in settlement.cards(Kind.LOCATION) for offer in workshop.gear_at(place)]
        if gear := [offer.card for offer in offers if offer.affordable]:
            minerals = [card for card in gear if card.calcifies_to]
            self.do("develop.craft", card=self.random.choice(minerals or gear).name)

    def grow(self) -> None:
        for _ in range(self.random.randint(1, 3)):
            living = [each for each in self.settlement.roster.living() if not population.why_not_parent(each)]
            women, men = ([each for each in living if each.sex == sex] for sex in Sex)
            sex = Sex.FEMALE if len(women) <= len(men) else Sex.MALE
            if not (women and men):
                self.do("survivor.add", sexes={"1": sex}, names={"1": self.name(sex)})
            elif len(living) < COMFORTABLE_POPULATION:
                mother, father = self.random.choice(women).key, self.random.choice(men).key
                self.do("survivor.birth", mother=mother, father=father, sex=sex, name=self.name(sex))

    def prepare(self) -> None:
        settlement = self.settlement
        able = [each for each in settlement.roster.living() if not party.why_not_depart(each) and not each.departing]
        if not able and not settlement.roster.party():
            self.do("survivor.add", sexes={"1": Sex.MALE}, names={"1": self.name(Sex.MALE)})
            return self.prepare()
        for survivor in able[: party.PARTY_SIZE - len(settlement.roster.party())]:
            self.do("party.tick", survivor=survivor.key, value=True)
        for card in storage.contents(settlement):
            if card.kind == Kind.GEAR:
                self.attempt(
                    "grid.equip", survivor=self.random.choice(self.settlement.roster.party()).key, card=card.name
                )
        called = hunt.called_fight(settlement, special=False)
        allowed = [
            (monster, level)
            for monster in hunt.monsters(settlement, called)
            for level in hunt.levels(monster)
            if not hunt.why_not(settlement, monster, level, called)
        ]
        # A monster whose story is in the data makes for a richer campaign.
        storied = [(monster, level) for monster, level in allowed if level.victory]
        plain = [(monster, level) for monster, level in allowed if level.name.startswith("Level")]
        if storied or plain:
            monster, level = self.random.choice(storied or plain)
            self.do("hunt.choose", monster=monster.name, level=level.name)
        elif entry := hunt.due_fight(settlement, EntryKind.NEMESIS):
            self.do("timeline.tick", entry=entry.pk)
            self.prepare()
        return None

    def fight(self) -> None:
        settlement = self.settlement
        for survivor in settlement.roster.party():
            if not survivor.name:
                self.do("survivor.write", survivor=survivor.key, field="name", value=self.name(survivor.sex))
            if not survivor.weapon_type_id:
                self.do(
                    "survivor.weapon_type", survivor=survivor.key, value=self.random.choice(["Sword", "Axe", "Katar"])
                )
        chosen, keys = hunt.under_way(settlement), [survivor.key for survivor in settlement.roster.party()]
        self.do(
            "showdown.record",
            monster=settlement.catalogue[chosen.monster_id].name,
            level=chosen.level_name,
            outcome="victory" if settlement.year < 3 or self.random.random() < 0.9 else "defeat",
            party=keys,
            died=[key for key in keys[1:] if self.random.random() < 0.12],
            wounded=[key for key in keys if self.random.random() < 0.7],
        )

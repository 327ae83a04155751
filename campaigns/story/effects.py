"""Steps that change survivors or the settlement. Those on survivors apply to the living nominees."""

from typing import TYPE_CHECKING, Literal

from pydantic import field_validator

from campaigns.ledger.actions import tell
from campaigns.models import OF_SETTLEMENT, OF_SURVIVOR, STORED, Card, Kind, PhaseBonus, Survivor
from campaigns.rules import counters, grid, holdings, hunt, party, population, storage, survivors, timeline
from campaigns.rules.words import label, signed
from campaigns.story.base import Amount, Answer, Copies, Option, Question, Step, Title

if TYPE_CHECKING:
    from campaigns.story.scene import Scene

GAINABLE = (*STORED, *OF_SURVIVOR, *OF_SETTLEMENT)


class Change(Step):
    """Change one of a survivor's numbers for good."""

    do: Literal["change"]
    what: str
    by: Amount

    @field_validator("what")
    @classmethod
    def _is_a_number_of_the_sheet(cls, what: str) -> str:
        if what not in Survivor.counters:
            raise ValueError(f"{what} is not one of {', '.join(Survivor.counters)}")
        return what

    def describe(self) -> str:
        return f"{signed(self.by)} {label(self.what)}"

    def outcome(self) -> str:
        return self.describe()

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.living:
            survivors.change(survivor, self.what, self.by)
            if survivor.bleeding >= survivors.FATAL_BLEEDING and self.what == "bleeding":
                population.kill(survivor, "Bled out")


class ChangeSettlement(Step):
    """Change the settlement's endeavors or its survival limit."""

    do: Literal["change_settlement"]
    what: Literal["endeavors", "survival_limit"]
    by: Amount

    def describe(self) -> str:
        return f"{signed(self.by)} to the settlement’s {label(self.what)}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        field = "limit_adjustment" if self.what == "survival_limit" else self.what
        counters.add(scene.settlement, field, self.by)
        tell(f"{self.describe()}.")


class CardStep(Step):
    card: Title
    kind: Kind | None = None
    count: Copies = 1

    def find(self, scene: "Scene") -> Card:
        return scene.settlement.catalogue.find_or_add(self.card, *([self.kind] if self.kind else GAINABLE))

    @property
    def named(self) -> str:
        return f"{self.count} {self.card}" if self.count > 1 else self.card


class Gain(CardStep):
    """Gain a card. Its kind says who does: storage, each nominee, or the settlement."""

    do: Literal["gain"]

    def describe(self) -> str:
        return f"Gain {self.named}"

    def outcome(self) -> str:
        return self.named

    def play(self, scene: "Scene", answer: Answer) -> None:
        card = self.find(scene)
        if card.kind in STORED:
            storage.add(scene.settlement, card, self.count)
        elif card.kind in OF_SETTLEMENT:
            holdings.gain(scene.settlement, card)
        else:
            for survivor in scene.living:
                if survivors.must_make_room(survivor, card):
                    scene.push([Replace(do="replace", card=self.card, kind=Kind(card.kind))], who=[survivor])
                else:
                    survivors.gain(survivor, card)


class Replace(CardStep):
    """Gain a fighting art or a disorder in place of one of the survivor's choice."""

    do: Literal["replace"]

    def describe(self) -> str:
        return f"Gain {self.card} in place of another card"

    def ask(self, scene: "Scene") -> Question | None:
        card = scene.settlement.catalogue.find(self.card, *([self.kind] if self.kind else OF_SURVIVOR))
        if not (card and scene.living and survivors.must_make_room(scene.living[0], card)):
            return None
        held = scene.living[0].cards(card.kind)
        options = [Option(each.name, each.name) for each in held] + [Option(card.name, card.name, "the new one")]
        return Question("choose", f"{scene.living[0]} has no room for {card}. Which one goes?", options)

    def play(self, scene: "Scene", answer: Answer) -> None:
        card = self.find(scene)
        for survivor in scene.living[:1]:
            if answer.picks == [card.name]:
                tell(f"{survivor} does not keep {card}.")
                continue
            for dropped in [each for each in survivor.cards(card.kind) if each.name in answer.picks]:
                survivors.lose(survivor, dropped)
            survivors.gain(survivor, card)


class Lose(CardStep):
    """Lose a card, as far as there is one to lose."""

    do: Literal["lose"]

    def describe(self) -> str:
        return f"Lose {self.named}"

    def outcome(self) -> str:
        return f"loses {self.named}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        card, settlement = self.find(scene), scene.settlement
        if copies := min(self.count, storage.count(settlement, card)):
            storage.spend(settlement, card, copies)
        if card in settlement.cards():
            holdings.lose(settlement, card)
        for survivor in scene.living:
            if card in survivor.traits:
                survivors.lose(survivor, card)


class Die(Step):
    """The survivors die, now or when the settlement phase ends."""

    do: Literal["die"]
    cause: str = ""
    when: Literal["now", "phase_end"] = "now"

    def describe(self) -> str:
        return "Die" if self.when == "now" else "Die at the end of this settlement phase"

    def outcome(self) -> str:
        return "dies"

    def play(self, scene: "Scene", answer: Answer) -> None:
        cause = (self.cause or scene.title)[:100]
        for survivor in scene.living:
            if self.when == "now":
                population.kill(survivor, cause)
            else:
                survivor.change(dying_of=cause)
                tell(f"{survivor} will die when this settlement phase ends.")


class Damage(Step):
    """Event damage, which the survivors carry into the showdown."""

    do: Literal["damage"]
    location: Literal["head", "arms", "body", "waist", "legs", "brain"]
    points: Amount

    def describe(self) -> str:
        return f"{self.points} event damage to the {self.location}"

    def outcome(self) -> str:
        return self.describe()

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.living:
            hunt.hurt(survivor, self.location, self.points)


class ArchiveGear(Step):
    """Everything in the survivors' grids is gone."""

    do: Literal["archive_gear"]

    def describe(self) -> str:
        return "Archive all gear in the grid"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.living:
            for position in list(survivor.grid):
                grid.archive(survivor, position)


MARKS = {"must_depart": "must depart next, if able", "skip_next_hunt": "skips the next hunt", "retired": "retires"}


class Mark(Step):
    """Tick a box on the survivors' sheets."""

    do: Literal["mark"]
    box: Literal["must_depart", "skip_next_hunt", "retired"]

    def describe(self) -> str:
        return f"The survivor {MARKS[self.box]}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.living:
            survivor.change(**{self.box: True})
            tell(f"{survivor} {MARKS[self.box]}.")


class RaiseRank(Step):
    """Raise the next coming entry of an event by one rank."""

    do: Literal["raise_rank"]
    event: str

    def describe(self) -> str:
        return f"Raise the coming {self.event} by one rank"

    def play(self, scene: "Scene", answer: Answer) -> None:
        timeline.raise_rank(scene.settlement, self.event)


class Bonus(Step):
    """An effect that lasts for this settlement phase."""

    do: Literal["bonus"]
    gives: PhaseBonus.Gives
    amount: Amount = 0
    name: str = ""
    if_can: str = ""
    unconfirmed: bool = False

    def _row(self) -> PhaseBonus:
        return PhaseBonus(
            gives=self.gives.value,
            amount=self.amount,
            name=self.name[:200],
            if_can=self.if_can[:40],
            unconfirmed=self.unconfirmed,
        )

    def describe(self) -> str:
        return f"This phase: {party.describe(self._row())}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        bonus = self._row()
        bonus.settlement, bonus.source = scene.settlement, scene.title
        bonus.save()
        tell(f"{self.describe()}.")


class Say(Step):
    """A line for the log, such as something to do at the table."""

    do: Literal["say"]
    text: str

    def describe(self) -> str:
        return self.text.rstrip(".")

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell(self.text)

"""Steps that ask the players: who, what was rolled, and which way."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from django.db.models import Case, When
from pydantic import Field, model_validator

from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import STORED, Survivor
from campaigns.rules import dice, endeavors, payment, storage, timeline
from campaigns.rules.conditions import Condition
from campaigns.rules.words import counted, label, listed, signed
from campaigns.story.base import Answer, Copies, Option, Question, Step, Title

if TYPE_CHECKING:
    from campaigns.story.scene import Scene
    from campaigns.story.steps import Steps


class Nominate(Step):
    """Pick who the following steps of this list are about. If nobody is eligible, steps on survivors do nothing."""

    do: Literal["nominate"]
    role: str = "survivor"
    among: Literal["living", "victors", "returning", "departing"] = "living"
    where: list[Condition] = []
    lowest: Literal["hunt_xp", "courage", "understanding", "insanity", "survival"] | None = None
    least: Annotated[int, Field(ge=0, le=99)] = 1
    most: Copies | None = 1
    exhausts: bool = Field(False, description="Only for the fresh, who then cannot endeavor or depart this phase.")
    one_per: str = Field("", description="A resource that storage needs one of for each nominee.")
    unless_named: bool = Field(False, description="Do not ask if the event is already about someone.")
    or_end: bool = Field(False, description="End the event if nobody is eligible.")

    def describe(self) -> str:
        many = f"{self.least} or more" if self.least else "any number of"
        if self.most:
            many = str(self.most) if self.most == self.least else f"up to {self.most}"
        lowest = f" with the least {label(self.lowest)}" if self.lowest else ""
        return f"Nominate {many} {self.role}{'' if self.most == 1 else 's'}{self._demands()}{lowest}"

    def _demands(self) -> str:
        among = "" if self.among == "living" else f" among the {self.among}"
        return among + (f" who {listed(each.describe() for each in self.where)}" if self.where else "")

    def _why_not(self, survivor: Survivor, scene: "Scene") -> str:
        if self.among == "victors" and survivor.key not in scene.victors:
            return "was not a victor of the last showdown"
        if self.among in ("returning", "departing") and not getattr(survivor, self.among):
            return f"is not {self.among}"
        failed = [each for each in self.where if not each.holds(survivor.settlement, survivor)]
        if failed:
            return failed[0].describe(holds=False)
        return endeavors.why_not_work(survivor) if self.exhausts else ""

    def _likeliest_first(self, scene: "Scene") -> Iterator[Any]:
        if self.among == "victors":
            yield Case(When(key__in=scene.victors, then=0), default=1)
        elif self.among != "living":
            yield f"-{self.among}"
        if self.lowest:
            yield self.lowest

    def _weigh(self, scene: "Scene", count: int | None) -> dict[Survivor, str]:
        """The likeliest of the living and those named, by name, each with why they cannot be nominated."""
        roster = scene.settlement.roster
        likeliest = roster.first_living(count, *self._likeliest_first(scene))
        weighed = {*likeliest, *(each for each in roster.some(scene.named) if each.alive)}
        by_name = sorted(weighed, key=lambda each: (each.name, each.pk))
        if any(condition.reads_cards for condition in self.where):
            roster.with_cards(by_name)
        reasons = {survivor: self._why_not(survivor, scene) for survivor in by_name}
        if len(likeliest) == count and sum(not reasons[each] for each in likeliest) < max(self.least, 1):
            return self._weigh(scene, None)
        eligible = [survivor for survivor, why in reasons.items() if not why]
        if self.lowest:
            floor = min((getattr(each, self.lowest) for each in eligible), default=0)
            higher = [each for each in eligible if getattr(each, self.lowest) > floor]
            reasons |= dict.fromkeys(higher, f"has more than {floor} {label(self.lowest)}")
        return reasons

    def ask(self, scene: "Scene") -> Question | None:
        if self.unless_named and scene.living:
            return None
        reasons = self._weigh(scene, scene.listed)
        eligible = list(reasons.values()).count("")
        if not eligible:
            return None
        options = [Option(survivor.key, str(survivor), barred=why) for survivor, why in reasons.items()]
        hint = f"Each needs 1 {self.one_per}; storage has {self._supply(scene)}." if self.one_per else ""
        return Question("nominate", f"{self.describe()}.", options, min(self.least, eligible), self.most, hint=hint)

    def _supply(self, scene: "Scene") -> int:
        card = scene.settlement.catalogue.find(self.one_per, *STORED)
        return storage.count(scene.settlement, card) if card else 0

    def play(self, scene: "Scene", answer: Answer) -> None:
        if self.unless_named and scene.living:
            return
        nominees = scene.settlement.roster.some(answer.picks)
        if self.one_per and len(nominees) > (supply := self._supply(scene)):
            object_to(f"Each {self.role} needs 1 {self.one_per}, and storage has {supply}.")
        scene.block.who = [nominee.key for nominee in nominees]
        role = self.role[:1].upper() + self.role[1:] + ("" if len(nominees) == 1 else "s")
        if nominees or not self.least:
            tell(f"{role} nominated: {listed(nominees) or 'none'}.")
        else:
            tell(f"There is no {self.role}{self._demands()} to nominate.")
        if self.exhausts:
            for nominee in nominees:
                nominee.change(exhausted_as=self.role[:100])
        if self.or_end and not nominees:
            tell("The event ends.")
            scene.end()

    def skip(self, scene: "Scene") -> None:
        # Otherwise the steps that follow would fall on the nominees before these.
        scene.block.who = []


class Roll(Step):
    """Roll 1d10 on one of the event's tables, and play the row."""

    do: Literal["roll"]
    table: str
    add: list[str] = Field(
        [], description="`nominees`, a number of the sheet such as `luck` or `half_courage`, or a remembered name."
    )

    def describe(self) -> str:
        parts = [
            "the number of nominees" if part == "nominees" else label(part).replace("half ", "half of ")
            for part in self.add
        ]
        return f"Roll 1d10 on {self.table}" + (f", adding {listed(parts)}" if parts else "")

    def modifier(self, who: Sequence[Survivor], memory: Mapping[str, int]) -> int:
        total = 0
        for part in self.add:
            field = part.removeprefix("half_")
            if part == "nominees":
                total += len(who)
            elif field in Survivor.counters:
                number = getattr(who[0], field) if who else 0
                total += number if field == part else dice.half(number)
            else:
                total += memory.get(part, 0)
        return total

    def ask(self, scene: "Scene") -> Question:
        who = f"{listed(scene.who)}: " if scene.who else ""
        modifier = self.modifier(scene.who, scene.state.memory)
        return Question("roll", f"{who}{self.describe()}.", table=self.table, modifier=modifier)

    def play(self, scene: "Scene", answer: Answer) -> None:
        face = dice.d10(self.table, answer.face)
        modifier = self.modifier(scene.who, scene.state.memory)
        table = scene.table(self.table)
        row = table.row_for(face + modifier)
        total = f" {signed(modifier)} = {face + modifier}" if modifier else ""
        tell(f"{listed(scene.who) or 'The settlement'} rolled {face}{total} on {self.table}.")
        scene.rolled = {"event": scene.block.event, "table": self.table, "row": table.rows.index(row)}
        scene.push(row.steps)


class Choose(Step):
    """Let the players take one of several ways."""

    do: Literal["choose"]
    prompt: str = "Choose one."
    options: "dict[str, Steps]" = Field(min_length=1)
    order: list[str] = []  # of the options, since PostgreSQL does not keep a mapping's. Nobody types it.
    optional: bool = False

    @model_validator(mode="before")
    @classmethod
    def _keep_order(cls, written: Any) -> Any:
        return cls.in_order(written)

    @staticmethod
    def in_order(written: Any) -> Any:
        """The step with its options in their noted order, which is noted now if it is new."""
        match written:
            case {"do": "choose", "options": dict(options)} if len(options) > 1:
                noted = written["order"] if isinstance(written.get("order"), list) else []
                names = [name for name in dict.fromkeys([*map(str, noted), *options]) if name in options]
                return written | {"options": {name: options[name] for name in names}, "order": names}
        return written

    def describe(self) -> str:
        return "May choose" if self.optional else "Choose"

    def branches(self) -> Iterator[tuple[str, list[Any]]]:
        yield from self.options.items()

    def ask(self, scene: "Scene") -> Question:
        options = [Option(name, name, leads_to=steps) for name, steps in self.options.items()]
        who = f"{listed(scene.who)}: " if scene.who else ""
        return Question("choose", who + self.prompt, options, least=int(not self.optional))

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell(f"Chose {answer.picks[0]}." if answer.picks else f"Declined {listed(self.options)}.")
        for name in answer.picks:
            scene.push(self.options[name])


class Spend(Step):
    """Spend one resource: a named card, a keyword in lower case, or `any`."""

    do: Literal["spend"]
    what: str
    optional: bool = False
    then: "Steps" = []
    otherwise: "Steps" = []

    def describe(self) -> str:
        return f"{'May spend' if self.optional else 'Spend'} 1 {'resource' if self.what == payment.ANY else self.what}"

    def branches(self) -> Iterator[tuple[str, list[Any]]]:
        yield from ((caption, steps) for caption, steps in (("If so", self.then), ("If not", self.otherwise)) if steps)

    def ways(self, stored: Mapping[Any, int]) -> list[Option]:
        cards = sorted((card for card in stored if payment.pays_for(card, self.what)), key=payment.worth)
        return [Option(card.name, card.name, f"{stored[card]} in storage", leads_to=self.then) for card in cards]

    def ask(self, scene: "Scene") -> Question | None:
        ways = self.ways(storage.contents(scene.settlement))
        if len(ways) < (1 if self.optional else 2):
            return None
        return Question("choose", f"{self.describe().replace('May', 'You may')}.", ways, least=int(not self.optional))

    def play(self, scene: "Scene", answer: Answer) -> None:
        if answer.picks or not self.optional:
            payment.pay(scene.settlement, {self.what: 1}, dict.fromkeys(answer.picks, 1))
            scene.push(self.then)
        else:
            tell(f"No {self.what} is spent.")
            scene.push(self.otherwise)


class Schedule(Step):
    """Put an event on the timeline, some years from now."""

    do: Literal["schedule"]
    event: Title
    years: Annotated[int, Field(ge=0, le=99)]
    plus_d5: bool = False
    rank: Annotated[int, Field(ge=1, le=9)] | None = None

    def outcome(self) -> str:
        delay = f"{self.years} + 1d5 years" if self.plus_d5 else counted(self.years, "year")
        return f"{self.event}{f' {self.rank}' if self.rank else ''} in {delay}"

    def describe(self) -> str:
        return f"Add to the timeline: {self.outcome()}"

    def ask(self, scene: "Scene") -> Question | None:
        hint = "1d5 is half of a d10, rounded up."
        return Question("roll", f"{self.describe()}. Roll a d10.", hint=hint) if self.plus_d5 else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        settlement = scene.settlement
        years = self.years + (dice.half(dice.d10(self.event, answer.face)) if self.plus_d5 else 0)
        source = f"{scene.title}, year {settlement.year}"
        entry = timeline.draft(settlement, settlement.year + years, self.event, source, self.rank)
        if timeline.is_repeat(entry):
            tell(f"Year {entry.year} already has {entry.name}.")
        else:
            timeline.add(entry)


class ByHand(Step):
    """The players read the event in their own book, and apply it with quick effects."""

    do: Literal["by_hand"]

    def describe(self) -> str:
        return "Read the event in the book, and apply what it says"

    def ask(self, scene: "Scene") -> Question:
        return Question("by_hand", f"{self.describe()}.", least=0)

    def play(self, scene: "Scene", answer: Answer) -> None:
        tell("Played through.")


def check(question: Question, answer: Answer) -> None:
    """Refuse an answer that is not on offer, and object to one that the rules rule out."""
    options = {option.value: option for option in question.options}
    picks = answer.picks
    if len(set(picks)) < len(picks) or not set(picks) <= set(options):
        raise Refused("That is not on offer.")
    for option in (options[pick] for pick in picks):
        if option.barred:
            object_to(f"{option.name} {option.barred}.")
    if question.kind != "nominate" and len(picks) > 1:
        raise Refused("Choose only one.")
    if question.kind == "choose" and len(picks) < question.least:
        raise Refused("This choice cannot be declined.")
    if question.kind == "nominate" and len(picks) < question.least:
        object_to(f"The event asks for at least {counted(question.least, 'survivor')}.")
    if question.most and len(picks) > question.most:
        object_to(f"The event allows at most {counted(question.most, 'survivor')}.")

"""Steps that write on survivors' sheets in ways that no fight can."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.moments import Side
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.sheet import CardStep
from campaigns.language.words import fold, label, listed
from campaigns.language.writing import Copies, Mention, Several, Small, Title, one_of
from campaigns.ledger.actions import tell
from campaigns.models import OF_SURVIVOR, Card, Kind, Survivor
from campaigns.rules import counters, dice, fields, milestones, moments, survivors
from campaigns.story.steps.base import Attempt, StoryStep

if TYPE_CHECKING:
    from campaigns.story.scene import Scene

PERMANENT = "permanent"  # noted on a card that no event can take away


class Replace(CardStep):
    """Gain a fighting art or a disorder in place of one of the survivor's choice."""

    do: ClassVar = "replace"
    side: ClassVar = Side.STORY

    def describe(self) -> str:
        return f"Gain {self.card} in place of another card"

    def ask(self, scene: "Scene") -> Question | None:
        card = scene.settlement.catalogue.find(self.card, *([self.kind] if self.kind else OF_SURVIVOR))
        if not (card and scene.survivors and survivors.must_make_room(scene.survivors[0], card)):
            return None
        held = scene.survivors[0].cards(card.kind)
        options = [Option(each.name, each.name) for each in held] + [Option(card.name, card.name, "the new one")]
        return Question(f"{scene.survivors[0]} has no room for {card}. Which one goes?", options=tuple(options))

    def play(self, scene: "Scene", answer: Answer) -> None:
        card = scene.find(self.card, self.kind)
        for survivor in scene.survivors[:1]:
            if answer.picks == (card.name,):
                tell(f"{survivor} does not keep {card}.")
                continue
            for dropped in [each for each in survivor.cards(card.kind) if each.name in answer.picks]:
                survivors.lose(survivor, dropped)
            survivors.gain(survivor, card)


class DieLater(StoryStep):
    """The survivors die when the settlement phase ends."""

    do: ClassVar = "die_later"
    cause: Title = ""

    def describe(self) -> str:
        return "Die at the end of this settlement phase"

    def outcome(self) -> str:
        return "dies"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            survivor.change(dying_of=(self.cause or scene.title)[:100])
            tell(f"{survivor} will die when this settlement phase ends.")


class Record(StoryStep):
    """Write a word on a card, for its conditions to read as `noted`. No event removes a card noted as “permanent”."""

    do: ClassVar = "record"
    note: Title = Field("", description="Left out, it is the name of the other nominee.")
    card: Title = Field("", description="Left out, it is the card that is being played.")
    field: Title = Field("", description="One of the campaign's fields, to write in instead of a card.")

    def describe(self) -> str:
        if self.field:
            return f"{self.field}: {self.note}"
        if self.note == PERMANENT:
            return f"{self.card or 'The card'} can never be removed"
        return f"Note {f'“{self.note}”' if self.note else 'the other’s name'} on {self.card or 'the card'}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            note = self.note or listed(other for other in scene.survivors if other != survivor)[:100]
            if not self.field:
                for card in {card for card in survivor.traits if card.does.is_(self.card or scene.card)}:
                    survivors.write_on(survivor, card, note)
            elif field := fields.find(survivor, self.field):
                fields.write(survivor, field, note)

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.card, OF_SURVIVOR)] * bool(self.card)
        yield from [Mention("field", self.field)] * bool(self.field)


class Tick(StoryStep):
    """Note something that happens once in a life, or tick a campaign's field. The condition `marked …` reads it."""

    do: ClassVar = "tick"
    short: ClassVar = "tick (?P<what>.+)"
    what: Annotated[Title, Field(min_length=1)]
    clear: bool = False
    yearly: bool = Field(False, description="It holds only for this lantern year.")

    def describe(self) -> str:
        if self.yearly:
            return f"Note for this year: {self.what}"
        return f"{self.what} is {'available again' if self.clear else 'used up for this life'}"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            others = [mark for mark in survivor.marks if fold(mark) != fold(self.what)]
            if self.yearly:
                moments.note_use(survivor, self.what)
            elif (field := fields.find(survivor, self.what)) and field.type == "tick":
                fields.write(survivor, field, not self.clear)
            else:
                survivor.change(marks=others if self.clear else [*others, self.what])


class SkipAge(StoryStep):
    """Gain hunt XP. The milestones that it reaches are ticked, and bring no Age."""

    do: ClassVar = "hunt_xp_without_age"
    short: ClassVar = r"\+(?P<by>\d) hunt XP without Age"
    by: Copies

    def describe(self) -> str:
        return f"+{self.by} hunt XP, which brings no Age"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            milestones.pass_over(survivor, "hunt_xp", survivors.allowed_change(survivor, "hunt_xp", self.by)[0])
            survivors.change(survivor, "hunt_xp", self.by)


class Affinity(StoryStep):
    """Gain a permanent affinity."""

    do: ClassVar = "affinity"
    short: ClassVar = r"permanent (?P<colour>\w+) affinity"
    colour: Literal["red", "green", "blue"]
    by: Small = 1

    def describe(self) -> str:
        return f"{'Gain' if self.by > 0 else 'Lose'} {abs(self.by)} permanent {self.colour} affinity"

    def outcome(self) -> str:
        return f"{self.colour} affinity"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            survivor.change(adjustments=counters.added(survivor.adjustments, [self.colour], self.by))
            tell(f"{survivor} {'gains' if self.by > 0 else 'loses'} {abs(self.by)} permanent {self.colour} affinity.")


class Train(StoryStep):
    """Take a weapon type. Changing it loses the levels of the old one."""

    do: ClassVar = "train"
    weapon_type: Title = Field("", description="Left out, one who has no type may choose any.")
    at_random: bool = False

    def describe(self) -> str:
        if self.at_random:
            return "Take a random weapon type"
        return f"Take {self.weapon_type} as weapon type" if self.weapon_type else "May choose a weapon type"

    def ask(self, scene: "Scene") -> Question | None:
        if self.weapon_type or len(scene.survivors) != 1 or (survivor := scene.survivors[0]).weapon_type_id:
            return None
        types = scene.settlement.catalogue.in_play(Kind.WEAPON_TYPE)
        options = tuple(Option(card.name, card.name) for card in types if survivors.may_train(survivor, card))
        if self.at_random:
            return Question(f"{survivor}: {self.describe()}.", options=options, form="draw")
        hint = "It can be chosen later on the sheet."
        return Question(f"{survivor} may choose a weapon type.", options=options, least=0, hint=hint)

    def play(self, scene: "Scene", answer: Answer) -> None:
        if survivor := scene.one_at_a_time(self):
            asked = self.ask(scene) if self.at_random and not answer.picks else None
            drawn = dice.draw([option.value for option in asked.options]) if asked else []
            for name in answer.picks or drawn or filter(None, [self.weapon_type]):
                survivors.train(survivor, scene.find(name, Kind.WEAPON_TYPE))
            if not survivor.weapon_type_id:
                tell(f"{survivor} chooses no weapon type yet.")

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.weapon_type, (Kind.WEAPON_TYPE,))] * bool(self.weapon_type)


class LoseCard(Attempt):
    """Each survivor loses a card of their choice: a disorder, say, or an injury that is cured."""

    do: ClassVar = "lose_card"
    short: ClassVar = "remove (?P<how_many>one|all) (?P<kinds>disorder|fighting art)s?"
    kinds: Several[Annotated[str, one_of(OF_SURVIVOR, "a kind of card on a sheet")]] = ()
    keyword: Title = Field("", description="Of those kinds, only cards with this keyword.")
    cards: Several[Title] = Field((), description="Cards that may be chosen too.")
    how_many: Literal["one", "every copy of one", "all"] = "one"

    def describe(self) -> str:
        kinds = [f"{self.keyword} {label(kind)}".strip() for kind in self.kinds]
        what = listed([*kinds, *self.cards], "or")
        many = {"one": "one", "all": "every", "every copy of one": "every copy of one of:"}[self.how_many]
        return f"{self.verb('lose')} {many} {what}"

    def _held(self, survivor: Survivor) -> list[Card]:
        """A secret fighting art is not lost with the ordinary ones."""
        return [
            card
            for card in survivor.traits
            if survivor.card_notes.get(card.name) != PERMANENT
            and (
                any(map(card.does.is_, self.cards))
                or (card.kind in self.kinds and not card.secret and (not self.keyword or card.does.is_(self.keyword)))
            )
        ]

    def ask(self, scene: "Scene") -> Question | None:
        if len(scene.survivors) != 1 or self.how_many == "all":
            return None
        options = tuple(Option(card.name, card.name) for card in dict.fromkeys(self._held(scene.survivors[0])))
        if len(options) < (1 if self.optional else 2):
            return None
        text = f"{scene.survivors[0]}: {self.describe()}."
        return Question(text, options=options, least=int(not self.optional), hint=self.sequel)

    def play(self, scene: "Scene", answer: Answer) -> None:
        if not (survivor := scene.one_at_a_time(self)):
            return
        held = self._held(survivor)
        lost = [card for card in held if card.name in answer.picks] if answer.picks or self.optional else held
        for card in lost[:1] if self.how_many == "one" else lost:
            survivors.lose(survivor, card)
        scene.push(self.then if lost else self.otherwise, [survivor.key])

    def mentions(self) -> Iterator[Mention]:
        return (Mention("card", name, OF_SURVIVOR) for name in self.cards)

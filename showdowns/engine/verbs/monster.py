"""What the monster does. On a hit location, the target is the attacker."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from campaigns.language.amounts import FixedAmount
from campaigns.language.modifiers import Modifier
from campaigns.language.questions import Option
from campaigns.language.steps.base import Step, Steps
from campaigns.language.steps.table_talk import Remind
from campaigns.language.words import Location, capital, label
from campaigns.language.writing import Several, Small, Title, one_of
from showdowns.engine import turns
from showdowns.engine.fight import Fight
from showdowns.engine.monster import attacks, targeting
from showdowns.engine.monster.criteria import TargetLine, read
from showdowns.engine.pending import DrawAI, MonsterAttack, Occasion, Opportunity, Script
from showdowns.engine.playing import Playing
from showdowns.engine.state import Survivor
from showdowns.engine.verbs.base import FightStep, OnSurvivor, WithSteps, settled
from showdowns.engine.verbs.movement import MoveMonster
from showdowns.engine.words import Statistic

ANYWHERE = 40


class PickTarget(FightStep):
    """Takes the first line that anyone fits. With nobody, the card ends and the monster follows its instinct."""

    do: ClassVar = "target"
    lines: Annotated[Several[TargetLine], Field(min_length=1)]

    def describe(self) -> str:
        return f"Pick a target: {'; or else '.join(self.lines)}"

    def perform(self, runner: Playing, key: str) -> None:
        moves = [step for step in runner.rest.steps if isinstance(step, MoveMonster) and step.way == "towards"]
        then_moves = bool(moves) and any(isinstance(step, Attack) for step in runner.rest.steps)
        if key := targeting.pick(runner.fight, self.lines, then_moves=then_moves):
            runner.fight.amend(runner.rest, who=(key,))
        else:
            runner.fight.amend(runner.rest, steps=(Perform(what="instinct"),), who=())


class Each(WithSteps):
    """Play the steps for everyone who fits any of the lines, such as `survivor in blind spot`.

    A line that says closest, furthest, random, one, most or least picks one survivor. The lines are then tried in turn.
    """

    do: ClassVar = "each"
    who: Annotated[Several[TargetLine], Field(min_length=1)]
    otherwise: Steps = Field((), description="Played if nobody fits.")

    def describe(self) -> str:
        if any(read(line).picks_one for line in self.who):
            return f"For the {'; or else the '.join(self.who)}".replace("the one ", "one ")
        return f"For each {'; and each '.join(self.who)}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from super().branches()
        yield from [("With nobody", self.otherwise)] * bool(self.otherwise)

    def perform(self, runner: Playing, key: str) -> None:
        survivors = targeting.each(runner.fight, self.who, key)
        for survivor in reversed(survivors):
            runner.push(self.steps, [survivor.key])
        if not survivors:
            runner.push(self.otherwise)


class Flow(FightStep):
    """An opportunity for survival actions."""

    do: ClassVar = "flow"
    short: ClassVar = "flow"

    def describe(self) -> str:
        return "Flow: survivors may dash or surge"

    def perform(self, runner: Playing, key: str) -> None:
        runner.fight.then(Opportunity("The card has a flow."))


class Attack(OnSurvivor, WithSteps):
    """The monster attacks the target. Its `steps` are played once, after the damage, if any hit landed."""

    do: ClassVar = "attack"
    aims: ClassVar = True
    short: ClassVar = r"attack (?P<speed>\d+)/(?P<accuracy>\d+)\+/(?P<damage>.+)"
    caption: ClassVar = "After damage"
    speed: Annotated[int, Field(ge=0, le=20)]
    accuracy: Small
    damage: FixedAmount | None
    reach: Annotated[int, Field(ge=1, le=ANYWHERE)] = 1
    zone: bool = Field(False, description="The target is in a zone: distance does not matter, and it does not turn.")
    turning: bool = Field(True, description="It turns to face the target.")
    location: Location | None = Field(None, description="Every hit lands there.")
    strips: bool = Field(False, description="The armor of each location that is hit falls to 0 first.")
    relentless: bool = Field(False, description="Each hit earns another die.")
    before: Steps = Field((), description="Played once before the damage, if any hit landed.")
    modifiers: tuple[Modifier, ...] = Field((), description="They hold for the target during this attack.")

    @model_validator(mode="before")
    @classmethod
    def _from_profile(cls, written: Any) -> Any:
        """`profile: 2/4+/1` stands for speed, accuracy and damage. A damage of `-` is none."""
        if isinstance(written, dict) and "profile" in written:
            if not (match := re.fullmatch(cls.short, f"attack {written['profile']}")):
                raise ValueError("Write a profile as speed/accuracy+/damage, such as 2/4+/1")
            written = {key: value for key, value in written.items() if key != "profile"} | match.groupdict()
        return written | {"damage": None} if isinstance(written, dict) and written.get("damage") == "-" else written

    def describe(self) -> str:
        more = {
            f"from up to {self.reach} spaces": self.reach > 1,
            f"always on the {self.location}": self.location,
            "with the armor that is hit falling to 0": self.strips,
            "with another die for each hit": self.relentless,
        }
        damage = "no damage" if self.damage is None else f"damage {self.damage.words()}"
        parts = [f"speed {self.speed}", f"accuracy {self.accuracy}+", damage, *(it for it in more if more[it])]
        return f"Attack: {', '.join(parts)}{in_brackets(self.modifiers)}"

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("Before damage", self.before)] * bool(self.before)
        yield from super().branches()

    def _reaches(self, fight: Fight, target: Survivor) -> bool:
        if target.off_board or self.zone:
            return not target.off_board
        if fight.on_board:
            return fight.distance(target) <= self.reach
        if fight.state.monster.reaches == "unsure":
            return fight.confirm(f"Does the monster’s move bring {target.name} within its reach?")
        return fight.state.monster.reaches != "no"

    def perform(self, runner: Playing, key: str) -> None:
        fight, target = runner.fight, runner.fight.survivor(key)
        if runner.is_cut_short:
            return
        if self.damage and "spaces_moved" in self.damage.quantities and runner.view().count("spaces_moved") is None:
            spaces = [Option(str(n), str(n)) for n in range(fight.statistic(Statistic.MOVEMENT) + 1)]
            runner.push_with([self], key, numbers={"spaces_moved": int(fight.choose("How far did it move?", spaces))})
            return
        reaches = self._reaches(fight, target)
        fight.change_monster(reaches="")
        if not reaches:
            fight.say(f"{target.name} is out of the monster’s reach.")
            return
        attack = MonsterAttack(
            key,
            self.speed,
            self.accuracy,
            None if self.damage is None else settled(runner, key, self, [self.damage])[0],
            self.steps,
            before=self.before,
            modifiers=self.modifiers + runner.occasion.modifiers,
            always=self.location or next((at for at in Location if at == runner.occasion.choice), None),
            strips=self.strips,
            turning=self.turning and not self.zone,
            relentless=self.relentless,
            source=runner.script.source,
        )
        attacks.begin(fight, attack)


def in_brackets(modifiers: Sequence[Modifier]) -> str:
    return f" ({' '.join(modifier.describe() for modifier in modifiers).removesuffix('.')})" if modifiers else ""


class Perform(FightStep):
    """The monster performs its basic action, its instinct or one of its cards by name, or draws an AI card."""

    do: ClassVar = "perform"
    short: ClassVar = "perform (?:(?P<what>basic action|instinct|AI card)|(?P<card>.+))"
    what: Annotated[str, one_of(("basic_action", "instinct", "ai_card"), "something to perform")] | None = None
    card: Title = Field("", description="A trait or a routine, such as Rush.")
    modifiers: tuple[Modifier, ...] = Field((), description="For its attack.")
    location: Location | None = Field(None, description="Where every hit of its attack lands.")

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if bool(self.what) == bool(self.card):
            raise ValueError("Say either “what” is performed, or which “card”")
        return self

    def describe(self) -> str:
        if self.what == "ai_card":
            return "Draw an AI card"
        where = f", always hitting the {self.location}" if self.location else ""
        return f"Perform {self.card or 'the ' + label(self.what or '')}{where}{in_brackets(self.modifiers)}"

    def perform(self, runner: Playing, key: str) -> None:
        """A basic action that is a reaction already has its target."""
        fight, sheet = runner.fight, runner.fight.sheet
        if self.what == "ai_card":
            fight.then(DrawAI())
        elif self.card in sheet.cards_by_name:
            runner.push(sheet.cards_by_name[self.card].effects)
        elif self.card:
            runner.remind(f"Perform {self.card} from the monster’s own card.")
        elif not runner.is_cut_short and (key or not runner.nominees):
            self._perform_its_own(runner, key)

    def _perform_its_own(self, runner: Playing, key: str) -> None:
        fight, sheet, title = runner.fight, runner.fight.sheet, label(self.what or "")
        steps, name = (sheet.instinct, sheet.instinct_name) if self.what == "instinct" else (sheet.basic_action, "")
        fight.say(f"{sheet.name} performs its {title}{f', {name}' if name else ''}.")
        if key and self.what == "basic_action":
            steps = tuple(step for step in steps if not isinstance(step, PickTarget))
        if not steps and sheet.runs_itself:
            steps = (Remind(text=f"Perform the {title} from the monster’s own card."),)
        occasion = Occasion(modifiers=self.modifiers, choice=self.location or "")
        fight.then(Script(steps, runner.script.who, occasion=occasion, source=name or capital(title)))


class EndTurn(FightStep):
    """The monster's turn ends, though what it does at the end of each turn still happens."""

    do: ClassVar = "end_turn"
    short: ClassVar = "end the turn"

    def describe(self) -> str:
        return "The monster’s turn ends"

    def perform(self, runner: Playing, key: str) -> None:
        turns.cut_monster_turn(runner.fight)

"""What the monster does, and what is done to it. On a hit location, the target is the attacker."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.amounts import Amount, FixedAmount
from campaigns.language.conditions import STORED
from campaigns.language.steps.table_talk import Remind
from campaigns.language.writing import Mention, Small
from showdowns.engine.board.geometry import Direction
from showdowns.engine.commands import Name
from showdowns.engine.monster import attacks, moves, targeting, wounds
from showdowns.engine.monster.criteria import TargetLine
from showdowns.engine.pending import Attacking, DrawAI, MonsterAttack, Opportunity, Script
from showdowns.engine.playing import Playing
from showdowns.engine.survivors import changes
from showdowns.engine.verbs.base import Count, FightStep, Measured, OnSurvivor, WithSteps, settled
from showdowns.engine.words import Statistic

ANYWHERE = 40


class PickTarget(FightStep):
    """Takes the first line that anyone fits. With nobody, the card ends and the monster follows its instinct."""

    do: ClassVar = "target"
    lines: Annotated[tuple[TargetLine, ...], Field(min_length=1)]

    def describe(self) -> str:
        return f"Pick a target: {'; or else '.join(self.lines)}"

    def perform(self, runner: Playing, key: str) -> None:
        if key := targeting.pick(runner.fight, self.lines):
            runner.fight.amend(runner.rest, who=(key,))
        else:
            runner.fight.amend(runner.rest, steps=(Perform(what="instinct"),), who=())


class Each(WithSteps):
    """Play the steps for each survivor who fits a line such as `survivor in blind spot`."""

    do: ClassVar = "each"
    who: TargetLine

    def describe(self) -> str:
        return f"For each {self.who}"

    def perform(self, runner: Playing, key: str) -> None:
        for survivor in reversed(targeting.each(runner.fight, self.who)):
            runner.push(self.steps, [survivor.key])


class Flow(FightStep):
    """An opportunity for survival actions."""

    do: ClassVar = "flow"

    def describe(self) -> str:
        return "Flow: survivors may dash or surge"

    def perform(self, runner: Playing, key: str) -> None:
        runner.fight.then(Opportunity("The card has a flow."))


class Attack(OnSurvivor, WithSteps):
    """The monster attacks the target. Its `steps` are played once, after the damage, if any hit landed."""

    do: ClassVar = "attack"
    caption: ClassVar = "After damage"
    speed: Annotated[int, Field(ge=0, le=20)]
    accuracy: Small
    damage: FixedAmount
    reach: Annotated[int, Field(ge=1, le=ANYWHERE)] = 1

    def describe(self) -> str:
        reach = f", from up to {self.reach} spaces" if self.reach > 1 else ""
        return f"Attack: speed {self.speed}, accuracy {self.accuracy}+, damage {self.damage.words()}{reach}"

    def perform(self, runner: Playing, key: str) -> None:
        fight, target = runner.fight, runner.fight.survivor(key)
        if fight.on_board and fight.distance(target) > self.reach:
            fight.say(f"{target.name} is out of the monster’s reach.")
        else:
            [damage] = settled(runner, key, self, [self.damage])
            attacks.begin(fight, MonsterAttack(key, self.speed, self.accuracy, damage, self.steps))


class MoveMonster(FightStep):
    """The monster moves."""

    do: ClassVar = "move"
    way: Literal["towards", "through", "away", "forward", "to_ball"] = "towards"
    amount: Count | None = Field(None, description="A full move, if left out.")

    @property
    def needs_survivor(self) -> bool:
        return self.way in ("towards", "through", "away")

    def describe(self, target: str = "the target") -> str:
        where = {"away": f"away from {target}", "forward": "forward", "to_ball": "towards the ball"}
        distance = "Full move" if self.amount is None else f"Move {self.amount.words()}"
        return f"{distance} {where.get(self.way, f'{self.way} {target}')}"

    def perform(self, runner: Playing, key: str) -> None:
        fight = runner.fight
        if self.amount is None or self.amount.fixed is None:
            [spaces] = (
                settled(runner, key, self, [self.amount]) if self.amount else [fight.statistic(Statistic.MOVEMENT)]
            )
            runner.push([self.model_copy(update={"amount": Amount(max(0, min(spaces, 99)))})])
        elif fight.on_board:
            moves.move(fight, self.way, self.amount.fixed, key)
        else:
            self._move_miniature(runner, f"{self.describe(runner.name_of(key) if key else '')}.")

    def _move_miniature(self, runner: Playing, text: str) -> None:
        """Only the players can see whether it gets near enough for the attack that follows."""
        fight, rest = runner.fight, runner.rest
        melee = [step for step in rest.steps if isinstance(step, Attack) and step.reach == 1]
        if melee and not fight.confirm(f"{text} Does the monster end adjacent?"):
            fight.amend(rest, steps=tuple(step for step in rest.steps if step not in melee))
        fight.say(f"{fight.sheet.name}: {text}")


class Turn(OnSurvivor):
    """The monster turns to face the target."""

    do: ClassVar = "turn"

    def describe(self) -> str:
        return "Turn to face the target"

    def perform(self, runner: Playing, key: str) -> None:
        moves.turn(runner.fight, key)


class Perform(FightStep):
    """The monster performs its basic action or its instinct, or draws an AI card."""

    do: ClassVar = "perform"
    what: Literal["basic_action", "instinct", "ai_card"]

    def describe(self) -> str:
        return "Draw an AI card" if self.what == "ai_card" else f"Perform the {self.what.replace('_', ' ')}"

    def perform(self, runner: Playing, key: str) -> None:
        """A basic action that is a reaction already has its target."""
        fight, sheet = runner.fight, runner.fight.sheet
        if self.what == "ai_card":
            fight.then(DrawAI())
            return
        title, steps = self.what.replace("_", " "), sheet.instinct if self.what == "instinct" else sheet.basic_action
        name = f", {sheet.instinct_name}" if self.what == "instinct" and sheet.instinct_name else ""
        fight.say(f"{sheet.name} performs its {title}{name}.")
        if runner.nominees and self.what == "basic_action":
            steps = tuple(step for step in steps if not isinstance(step, PickTarget))
        if not steps and sheet.runs_itself:
            steps = (Remind(text=f"Perform the {title} from the monster’s own card."),)
        fight.then(Script(steps, runner.script.who))


class Wound(Measured):
    """The monster suffers wounds, with no hit location."""

    do: ClassVar = "wound"

    def describe(self) -> str:
        return f"The monster suffers {self.amount.words()} wound{'' if self.amount == '1' else 's'}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight, attack = runner.fight, runner.fight.nearest(Attacking)
        in_attack = attack and attack.attacker == runner.holder and attack.weapon == runner.occasion.gear
        wounds.wound(fight, amount, runner.holder, runner.occasion.gear if in_attack else runner.card)
        if attack and in_attack:
            fight.amend(attack, wounds=attack.wounds + amount)


class Heal(Measured):
    """The monster heals wounds."""

    do: ClassVar = "heal"

    def describe(self) -> str:
        return f"Heal {self.amount.words()}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        wounds.heal(runner.fight, amount)


class MonsterToken(FightStep):
    """The monster gains attribute tokens."""

    do: ClassVar = "monster_token"
    what: Statistic
    by: Amount = Amount("1")

    def describe(self) -> str:
        return f"The monster gains {self.by.of(self.what)} token{'' if self.by in ('1', '-1') else 's'}"

    def perform(self, runner: Playing, key: str) -> None:
        wounds.give_tokens(runner.fight, self.what, *settled(runner, key, self, [self.by]))


class MonsterKnockDown(FightStep):
    """The monster is knocked down."""

    do: ClassVar = "monster_knock_down"

    def describe(self) -> str:
        return "The monster is knocked down"

    def perform(self, runner: Playing, key: str) -> None:
        wounds.knock_down(runner.fight)


class MonsterKnockback(Measured):
    """The monster suffers knockback."""

    do: ClassVar = "monster_knockback"
    amount: Count = Amount("5")
    direction: Direction | None = Field(None, description="Away from the survivor, if left out.")

    @property
    def needs_survivor(self) -> bool:
        return self.direction is None

    def describe(self) -> str:
        return f"The monster suffers knockback {self.amount.words()}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        moves.knockback(runner.fight, amount, self.direction, key)


class Loot(FightStep):
    """The survivors find a resource. It is stored after a victory."""

    do: ClassVar = "loot"
    resource: Name

    def describe(self) -> str:
        return f"Gain 1 {self.resource}"

    def perform(self, runner: Playing, key: str) -> None:
        changes.add_loot(runner.fight, self.resource)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("card", self.resource, STORED)

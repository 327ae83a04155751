"""Steps that befall the monster."""

from typing import ClassVar

from pydantic import Field

from campaigns.language.amounts import Amount
from showdowns.engine.board.geometry import Direction
from showdowns.engine.monster import moves, wounds
from showdowns.engine.pending import Attacking
from showdowns.engine.playing import Playing
from showdowns.engine.verbs.base import Count, FightStep, Measured, settled
from showdowns.engine.words import Statistic


class Wound(Measured):
    """The monster suffers wounds, with no hit location."""

    do: ClassVar = "wound"
    short: ClassVar = "wound(?: (?P<amount>.+))?"

    def describe(self) -> str:
        return f"The monster suffers {self.amount.words()} wound{'' if self.amount == '1' else 's'}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight, attack = runner.fight, runner.fight.nearest(Attacking)
        by = runner.holder or (key if runner.occasion.gear else "")  # on a hit location, the attacker
        in_attack = attack and attack.attacker == by and attack.weapon == runner.occasion.gear
        wounds.wound(fight, amount, by, runner.occasion.gear if in_attack else runner.card)
        if attack and in_attack:
            fight.amend(attack, wounds=attack.wounds + amount)


class Heal(Measured):
    """The monster heals wounds."""

    do: ClassVar = "heal"
    short: ClassVar = "heal (?P<amount>.+)"

    def describe(self) -> str:
        return f"Heal {self.amount.words()}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        wounds.heal(runner.fight, amount)


class MonsterToken(FightStep):
    """The monster gains attribute tokens."""

    do: ClassVar = "monster_token"
    short: ClassVar = r"monster (?P<by>[+-].+?) (?P<what>\w+)"
    what: Statistic
    by: Amount = Amount("1")

    def describe(self) -> str:
        return f"The monster gains {self.by.of(self.what)} token{'' if self.by in ('1', '-1') else 's'}"

    def perform(self, runner: Playing, key: str) -> None:
        wounds.give_tokens(runner.fight, self.what, *settled(runner, key, self, [self.by]))


class MonsterKnockDown(FightStep):
    """The monster is knocked down."""

    do: ClassVar = "monster_knock_down"
    short: ClassVar = "monster falls"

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


class Slay(FightStep):
    """The showdown is won, whatever wounds the monster has left."""

    do: ClassVar = "slay"
    short: ClassVar = "victory"

    def describe(self) -> str:
        return "The monster is defeated"

    def perform(self, runner: Playing, key: str) -> None:
        if not runner.fight.state.monster.dead:
            runner.fight.change_monster(dead=True, killed_by=key)
            runner.say(f"{runner.fight.sheet.name} is defeated ({runner.title}).")


class SetLife(Measured):
    """From now on wounds take life, and no AI cards."""

    do: ClassVar = "set_life"

    def describe(self) -> str:
        return f"The monster loses no AI cards, and is defeated by {self.amount.words()} wounds"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        runner.fight.change_monster(life=max(amount, 1))

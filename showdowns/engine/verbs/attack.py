"""Steps that change a survivor's attack while it is under way."""

from typing import ClassVar, Literal

from campaigns.language.words import counted
from showdowns.engine.pending import Attacking
from showdowns.engine.playing import Playing
from showdowns.engine.survivors import attacks, changes, locations
from showdowns.engine.survivors.numbers import MOST_DICE
from showdowns.engine.verbs.base import FightStep, Measured, OnSurvivor

_BEFORE_THE_ROLL = ("declared", "rolling")


def _attack(runner: Playing, step: FightStep, *stages: str) -> Attacking | None:
    """The attack, if it is at one of these stages. Otherwise the players are rolling it, and are told what to do."""
    attack = runner.fight.nearest(Attacking)
    if attack and attack.stage in stages:
        return attack
    runner.remind(f"{step.describe()}.")
    return None


def _rolled(runner: Playing, attack: Attacking, faces: tuple[int, ...], new: tuple[int, ...], what: str) -> None:
    runner.fight.amend(attack, faces=faces)
    hits = attacks.hits_of(runner.fight.nearest(Attacking) or attack)
    runner.say(f"{runner.name_of(attack.attacker)} {what} ({runner.title}), for {counted(hits, 'hit')} in all.", new)


class ExtraDice(Measured):
    """Roll more attack dice."""

    do: ClassVar = "extra_dice"

    def describe(self) -> str:
        return "Roll 1 more attack die" if self.amount == "1" else f"Roll more attack dice: {self.amount.words()}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        if not (attack := _attack(runner, self, *_BEFORE_THE_ROLL, "rolled")):
            return
        if attack.stage in _BEFORE_THE_ROLL:
            runner.fight.amend(attack, more_dice=attack.more_dice + amount)
        elif (dice := min(amount, MOST_DICE - len(attack.faces))) > 0:
            text = f"{runner.title}: {runner.name_of(attack.attacker)} rolls again to hit: {attack.hits_on}+."
            new = runner.fight.roll(dice, text, attack.attacker)
            _rolled(runner, attack, attack.faces + new, new, f"rolls {dice} more")


class Reroll(FightStep):
    """Reroll attack dice, or a wound roll that has failed."""

    do: ClassVar = "reroll"
    dice: Literal["misses", "ones", "all", "wound"]

    def describe(self) -> str:
        words = {"misses": "the misses", "ones": "the 1s", "all": "all attack dice", "wound": "the wound roll"}
        return f"Reroll {words[self.dice]}"

    def perform(self, runner: Playing, key: str) -> None:
        if self.dice == "wound":
            if not locations.try_again(runner.fight):
                runner.remind(f"{self.describe()}.")
        elif attack := _attack(runner, self, "rolled"):
            keeps_from = {"misses": attack.hits_on, "ones": 2, "all": 11}[self.dice]
            kept = tuple(face for at, face in enumerate(attack.faces) if face >= keeps_from or at < attack.judged)
            text = f"{runner.title}: {runner.name_of(attack.attacker)} rerolls to hit: {attack.hits_on}+."
            if new := runner.fight.roll(len(attack.faces) - len(kept), text, attack.attacker):
                _rolled(runner, attack, kept + new, new, f"rerolls {len(new)}")


class AutoHit(OnSurvivor, Measured):
    """Hits that need no dice. Outside an attack they are an attack of their own, from any distance."""

    do: ClassVar = "auto_hit"
    critical: bool = False

    def describe(self) -> str:
        hits = "1 automatic hit" if self.amount == "1" else f"Automatic hits: {self.amount.words()}"
        return f"{hits}{', which inflicts a critical wound' * self.critical}"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight, attack, sure = runner.fight, runner.fight.nearest(Attacking), (True,) * amount * self.critical
        fight.say(f"{runner.name_of(key)} scores {counted(amount, 'automatic hit')} ({runner.title}).")
        if attack and attack.attacker == key and attack.stage in (*_BEFORE_THE_ROLL, "rolled"):
            fight.amend(attack, sure_hits=attack.sure_hits + amount, sure_wounds=attack.sure_wounds + sure)
        else:
            own = Attacking(key, runner.title, anyway=True, stage="rolled", sure_hits=amount, sure_wounds=sure)
            attacks.begin(fight, own)


class AutoWound(FightStep):
    """The attack's next wound roll succeeds, with no die."""

    do: ClassVar = "auto_wound"
    critical: bool = False

    def describe(self) -> str:
        return f"The next wound roll {'is a critical wound' if self.critical else 'succeeds'}"

    def perform(self, runner: Playing, key: str) -> None:
        if attack := _attack(runner, self, *_BEFORE_THE_ROLL, "rolled", "drawing", "wounding"):
            runner.fight.amend(attack, sure_wounds=(*attack.sure_wounds, self.critical))
            runner.say(f"{self.describe()} ({runner.title}).")


class ForgoHit(FightStep):
    """One hit draws no hit location. The steps after this one say what it does instead."""

    do: ClassVar = "forgo_hit"

    def describe(self) -> str:
        return "Draw one hit location fewer"

    def perform(self, runner: Playing, key: str) -> None:
        if attack := _attack(runner, self, "rolled", "drawing"):
            runner.fight.amend(attack, sure_hits=attack.sure_hits - 1, unread=max(attack.unread - 1, 0))
            runner.say(f"One hit draws no hit location ({runner.title}).")


class NoReactions(FightStep):
    """The monster does not react for the rest of this attack."""

    do: ClassVar = "no_reactions"

    def describe(self) -> str:
        return "The monster does not react for the rest of this attack"

    def perform(self, runner: Playing, key: str) -> None:
        if attack := _attack(runner, self, *_BEFORE_THE_ROLL, "rolled", "drawing", "wounding"):
            runner.fight.amend(attack, no_reactions=True)
            runner.say(f"{self.describe()} ({runner.title}).")


class EndAttack(FightStep):
    """The survivor's attack ends, and its other hit locations are discarded."""

    do: ClassVar = "end_attack"
    short: ClassVar = "end the attack"

    def describe(self) -> str:
        return "The attack ends"

    def perform(self, runner: Playing, key: str) -> None:
        if attack := runner.fight.nearest(Attacking):
            locations.end_attack(runner.fight, attack)


class CancelHit(FightStep):
    """Among a hit location's `effects`: it is discarded with no wound roll."""

    do: ClassVar = "cancel_hit"
    short: ClassVar = "cancel the hit"

    def describe(self) -> str:
        return "The hit is cancelled"

    def perform(self, runner: Playing, key: str) -> None:
        if attack := _attack(runner, self, "wounding"):
            locations.cancel_hit(runner.fight, attack)


class Disarm(OnSurvivor):
    """The attacker's weapon is useless until an activation picks it up, or with `for_good` is archived."""

    do: ClassVar = "disarm"
    short: ClassVar = "disarm"
    for_good: bool = False

    def describe(self) -> str:
        return "Archive the weapon" if self.for_good else "The weapon is dropped, until an activation picks it up"

    def perform(self, runner: Playing, key: str) -> None:
        fight, survivor, name = runner.fight, runner.fight.survivor(key), runner.occasion.gear
        if not (positions := runner.view(key).hand.positions(fight.gear(name))):
            return
        if self.for_good:
            changes.archive(fight, key, positions[0])
        else:
            fight.change_survivor(key, dropped=tuple(dict.fromkeys((*survivor.dropped, name))))
            fight.say(f"{survivor.name} drops {name}.")
        EndAttack().perform(runner, key)

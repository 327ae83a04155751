"""Steps with which survivors' cards help them."""

from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import Field, model_validator

from campaigns.language.amounts import Amount, Counter
from campaigns.language.modifiers import Modifier, TotalName
from campaigns.language.terms import TOTALS
from campaigns.language.words import capital, listed
from campaigns.language.writing import Mention
from showdowns.engine import lapsing, moments, state
from showdowns.engine.playing import Playing
from showdowns.engine.survivors import harm, survival
from showdowns.engine.verbs.base import MOST, FightStep, Measured, OnSurvivor, WithSteps, settled
from showdowns.engine.words import MONSTER, Part, Statistic, Until

_UNTIL: dict[Until, str] = {
    "wound_roll": "for the next wound roll",
    "attack": "for this attack",
    "next_attack": "for their next attack, in this round or a later one",
    "act": "until their act ends",
    "next_act": "until their next act",
    "monster_turn": "until the monster’s turn ends",
    "card": "until the monster’s card is resolved",
    "round": "until the round ends",
    "next_round": "until the next round ends",
    "showdown": "until the showdown ends",
}
_PREVENTED = {
    "trap": "cancels the trap",
    "reaction": "cancels the reaction",
    "ai_draw": "discards the AI card unplayed",
    "is_hit": "ignores a hit",
    "would_die": "lives",
}


_PREVENTED_FOR_MONSTER = {
    "ai_due": "takes the place of the AI draw",
    "ai_draw": "discards the AI card unplayed",
    "monster_moves": "stops the move",
    "wounding": "turns the wound into a failure",
}


def _attacker(runner: Playing, key: str, until: Until) -> str:
    """Whose attack a boost ends with: the one under way, or else the survivor's next."""
    under_way = lapsing.attacker(runner.fight)
    if until == "attack":
        return under_way if under_way == key or "attack" in runner.occasion.about else key
    return key if until != "wound_roll" or under_way == key else ""


def _frozen(modifier: Modifier, count: Counter) -> Modifier:
    """With its amounts as they are now, except those that only a later moment can tell."""

    def now(amount: Amount) -> Amount:
        value = amount.value(count)
        return amount if value is None else Amount(max(-MOST, min(value, MOST)))

    amounts = {key: {name: now(each) for name, each in getattr(modifier, key).items()} for key in ("add", "set")}
    return modifier.model_copy(update=amounts)


class Boost(OnSurvivor):
    """Lend the survivor modifiers for a while. Amounts and dice are settled now."""

    do: ClassVar = "boost"
    add: dict[TotalName, Amount] = Field({}, description="Added to totals, such as {strength: 1d10}.")
    modifiers: tuple[Modifier, ...] = ()
    until: Until = "attack"

    @model_validator(mode="after")
    def _lends_something(self) -> Self:
        if not self.add and not self.modifiers:
            raise ValueError("A boost needs “add” or “modifiers”")
        if any(modifier.to for modifier in self.modifiers):
            raise ValueError("Say whom a boost is for with “who”, and not with “to”")
        return self

    def describe(self) -> str:
        said = [amount.of(TOTALS[name]) for name, amount in self.add.items()]
        said += [(text := modifier.describe())[0].lower() + text[1:-1] for modifier in self.modifiers]
        if any(modifier.proviso for modifier in self.modifiers):
            return capital(f"{_UNTIL[self.until]}: {'; '.join(said)}")
        return capital(f"{listed(said)} {_UNTIL[self.until]}")

    def perform(self, runner: Playing, key: str) -> None:
        fight, totals = runner.fight, settled(runner, key, self, list(self.add.values()))
        added = [Modifier(add=dict(zip(self.add, map(Amount, totals), strict=True)))] if totals else []
        modifiers = (*added, *(_frozen(modifier, runner.view(key).count) for modifier in self.modifiers))
        card = runner.script.card or runner.title
        boost = state.Boost(key, card, self.until, _attacker(runner, key, self.until), modifiers)
        fight.change(boosts=(*fight.state.boosts, boost))
        words = Boost(modifiers=modifiers, until=self.until).describe()
        fight.say(f"{runner.name_of(key)}: {words} ({runner.title}).")

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        for modifier in self.modifiers:
            yield from modifier.mentions()


class MonsterBoost(FightStep):
    """Change one of the monster's attributes for a while."""

    do: ClassVar = "monster_boost"
    what: Statistic
    by: Amount
    until: Until = "attack"

    def describe(self) -> str:
        return f"The monster has {self.by.of(self.what)} {_UNTIL[self.until]}"

    def perform(self, runner: Playing, key: str) -> None:
        fight, [by] = runner.fight, settled(runner, key, self, [self.by])
        attacker = _attacker(runner, runner.holder or MONSTER, self.until) or runner.holder
        boost = state.Boost(MONSTER, runner.script.card or runner.title, self.until, attacker, (), {self.what: by})
        fight.change(boosts=(*fight.state.boosts, boost))
        fight.say(f"{self.model_copy(update={'by': Amount(by)}).describe()} ({runner.title}).")


class Prevent(FightStep):
    """Stop what is about to happen. At the moment `is_hit`, that is one hit."""

    do: ClassVar = "prevent"
    short: ClassVar = "prevent"

    def describe(self) -> str:
        return "Prevent it"

    def perform(self, runner: Playing, key: str) -> None:
        moment = runner.occasion.moment
        if moments.prevent(runner.fight, moment):
            what = _PREVENTED.get(moment, f"avoids the {moment.replace('_', ' ')}")
            if runner.holder:
                runner.say(f"{runner.name_of(runner.holder)} {what} ({runner.title}).")
            else:
                runner.say(f"{runner.title} {_PREVENTED_FOR_MONSTER.get(moment, 'prevents it')}.")


class ForOther(WithSteps):
    """Play the steps for the moment's other survivor: the one encouraged, or the one whose moment it is."""

    do: ClassVar = "for_other"

    def describe(self) -> str:
        return "For that survivor"

    def perform(self, runner: Playing, key: str) -> None:
        if runner.occasion.other:
            runner.push(self.steps, [runner.occasion.other])


class Stand(OnSurvivor):
    """The survivor stands."""

    do: ClassVar = "stand"
    short: ClassVar = "stand"

    def describe(self) -> str:
        return "Stand"

    def perform(self, runner: Playing, key: str) -> None:
        harm.stand(runner.fight, key)


class Encourage(OnSurvivor):
    """The survivor stands, if they can hear. It costs no survival."""

    do: ClassVar = "encourage"

    def describe(self) -> str:
        return "The survivor is encouraged"

    def perform(self, runner: Playing, key: str) -> None:
        survivor = runner.fight.survivor(key)
        if survivor.knocked_down and (why := survival.why_unheard(runner.fight, survivor)):
            runner.say(why)
        else:
            harm.stand(runner.fight, key)


class Extra(OnSurvivor):
    """One more movement or activation, in this act."""

    do: ClassVar = "extra"
    what: Part

    def describe(self) -> str:
        return f"Gain 1 {self.what}"

    def perform(self, runner: Playing, key: str) -> None:
        fight, survivor = runner.fight, runner.fight.survivor(key)
        if fight.on_board or self.what == "activation":  # a miniature's movement is spent unseen
            fight.change_survivor(key, spare=(*survivor.spare, self.what))
        fight.say(f"{survivor.name} gains 1 {self.what} ({runner.title}).")


class Block(OnSurvivor, Measured):
    """A Block that costs no activation."""

    do: ClassVar = "block"

    def describe(self) -> str:
        return f"Block {self.amount.words()}, for free"

    def apply(self, runner: Playing, key: str, amount: int) -> None:
        fight = runner.fight
        if why := runner.view(key).why_not("block"):
            fight.say(why)
        elif amount > fight.survivor(key).blocking:
            fight.change_survivor(key, blocking=amount, shield=runner.card)
            fight.say(f"{runner.name_of(key)} is ready to block ({runner.title}).")

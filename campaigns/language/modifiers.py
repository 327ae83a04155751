"""Modifiers hold while their card is held, and never write to a sheet."""

import re
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from campaigns.language import named_rules
from campaigns.language.amounts import FixedAmount
from campaigns.language.conditions import HELD_BY_ALL, OF_SURVIVOR, Condition, in_words
from campaigns.language.selectors import Selector
from campaigns.language.terms import DEEDS, IMMUNITIES, PERMISSIONS, STATES, TOTALS
from campaigns.language.words import capital, did_you_mean, fold, label, listed
from campaigns.language.writing import Mention, Several, Title, Written, one_of

_NEEDS_NO_IF = re.compile("(with|in|outside|at|on|against|after|during|rolling) ")


def _known_rule(rule: str) -> str:
    if not named_rules.is_known(rule):
        hint = did_you_mean(rule.lower(), named_rules.NAMED_RULES)
        raise ValueError(f"“{rule}” is not a named rule.{hint}".removesuffix("."))
    return rule


TotalName = Annotated[str, one_of(TOTALS, "something that a card can change")]
NamedRule = Annotated[Title, AfterValidator(_known_rule)]


class Conditional(Written):
    if_: Several[Condition] = Field((), alias="if", description="Conditions that must all hold.")
    unless: Several[Condition] = Field((), description="Conditions of which none may hold.")

    @property
    def proviso(self) -> str:
        return in_words(self.if_, self.unless)

    @property
    def circumstances(self) -> str:
        """Its conditions, with an "if" only before those that need one.

        >>> Conditional.model_validate({"if": ["insane", "with club"], "unless": "at head"}).circumstances
        'with club gear, except at the head, if the survivor is insane'
        """
        plain = [each for each in (*self.if_, *self.unless) if _NEEDS_NO_IF.match(each.words())]
        rest = in_words(*([each for each in side if each not in plain] for side in (self.if_, self.unless)))
        said = [("except " if each in self.unless else "") + each.words() for each in plain]
        return ", ".join([*said, *[f"if {rest}"] * bool(rest)])


class Modifier(Conditional):
    add: dict[TotalName, FixedAmount] = Field({}, description="Added to totals, such as {evasion: 1}.")
    set: dict[TotalName, FixedAmount] = Field(
        {}, description="Fixes a total. For armor it replaces only what the pieces print."
    )
    forbid: Several[Annotated[str, one_of(DEEDS, "something that a card can forbid")]] = ()
    allow: Several[Annotated[str, one_of(PERMISSIONS | DEEDS, "something that a card can allow")]] = ()
    despite: Several[Title] = Field((), description="With `allow`: the cards whose ban is lifted.")
    immune: Several[Annotated[str, one_of(IMMUNITIES, "something to be immune to")]] = ()
    is_: Several[Annotated[str, one_of(STATES, "something that a survivor can be")]] = Field((), alias="is")
    rules: Several[NamedRule] = Field((), description="Named rules that gear gains, such as Sharp.")
    without_rules: Several[NamedRule] = Field((), description="Named rules that gear loses.")
    keywords: Several[Title] = Field((), description="Keywords that gear gains, as `with` and `carries` read them.")
    without_keywords: Several[Title] = Field((), description="Keywords that gear loses.")
    ignore: Several[Title] = Field((), description="Cards of the survivor that then do nothing.")
    survival_action: Title = Field("", description="One that survivors learn.")
    to: Selector | None = Field(None, description="In a showdown, whom it holds for in place of the card's holder.")

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.keys:
            raise ValueError("A modifier needs something to do, such as “add: {luck: 1}” or “forbid: dodge”")
        if any(deed in DEEDS for deed in self.allow) != bool(self.despite):
            raise ValueError("To lift a ban, give both “allow” and, under “despite”, the card that imposes it")
        return self

    @property
    def keys(self) -> list[tuple[str, str]]:
        """What it bears on, so that the evaluator need not read the modifiers that do not."""
        lists = {"total": (*self.add, *self.set), "forbid": self.forbid, "allow": self.allow, "immune": self.immune}
        lists |= {"is": self.is_, "ignore": tuple(map(fold, self.ignore))}
        lists |= {"keyword": tuple(map(fold, (*self.keywords, *self.without_keywords)))}
        flags = {"rules": self.rules or self.without_rules, "survival_action": self.survival_action}
        keys = [(kind, name) for kind, names in lists.items() for name in names]
        return list(dict.fromkeys(keys)) + [(kind, "") for kind, given in flags.items() if given]

    def effects(self) -> Iterator[str]:
        yield from (amount.of(TOTALS[name]) for name, amount in self.add.items())
        yield from (f"{label(name)} is {amount.words()}" for name, amount in self.set.items())
        if self.forbid:
            yield f"cannot {listed((DEEDS[deed] for deed in self.forbid), 'or')}"
        if self.allow:
            despite = f" despite {listed(self.despite)}" if self.despite else ""
            yield f"may {listed((PERMISSIONS | DEEDS)[deed] for deed in self.allow)}{despite}"
        said = {
            "ignores": [*(IMMUNITIES[harm] for harm in self.immune), *self.ignore],
            "counts as": [f"a {state}" if state == "threat" else state for state in self.is_],
            "gear gains": (*self.rules, *self.keywords),
            "gear loses": (*self.without_rules, *self.without_keywords),
            "survivors can": [self.survival_action] * bool(self.survival_action),
        }
        yield from (f"{verb} {listed(things)}" for verb, things in said.items() if things)

    @property
    def _banned_gear(self) -> str:
        """Such as "heavy gear or metal gear", if all that it does is to ban that."""
        about_gear = self.forbid in (("wear",), ("activate",)) and len(self.if_) == 1 and not self.unless
        is_plain = about_gear and all(clause.startswith("with ") for clause in self.if_[0].split(" or "))
        return self.proviso.replace("with ", "") if is_plain else ""

    def describe(self) -> str:
        """
        >>> Modifier.model_validate({"add": {"strength": 1, "accuracy": 1}, "if": "bleeding >= 3"}).describe()
        '+1 strength and +1 accuracy, if bleeding is 3 or more.'
        >>> Modifier.model_validate({"forbid": "wear", "if": "with heavy"}).describe()
        'Cannot have heavy gear in the grid.'
        """
        whom = f"for {self.to.words()}: " if self.to else ""
        if (gear := self._banned_gear) and len(self.keys) == 1:
            return capital(f"{whom}{listed(self.effects()).replace('gear', gear)}.")
        return capital(f"{whom}{listed(self.effects())}{f', {self.circumstances}' if self.proviso else ''}.")

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        yield from (Mention("gear", word) for word in (*self.keywords, *self.without_keywords))
        kinds = (*OF_SURVIVOR, *HELD_BY_ALL, "gear", "weapon_type")
        yield from (Mention("card", name, kinds) for name in (*self.ignore, *self.despite))

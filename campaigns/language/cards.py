"""A card as the rules read it: what it prints, and what it does."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from campaigns.language import named_rules
from campaigns.language.amounts import Amount
from campaigns.language.conditions import Condition
from campaigns.language.modifiers import Modifier
from campaigns.language.moments import Side
from campaigns.language.steps.base import Step, walk
from campaigns.language.steps.sheet import Change
from campaigns.language.steps.table_talk import Remind
from campaigns.language.triggers import Action, Rule, Trigger
from campaigns.language.words import ATTRIBUTES, fold
from campaigns.language.writing import Written


@dataclass(frozen=True)
class CardRules:
    """A showdown stores these when it starts, so that no later edit can reach it."""

    name: str
    kind: str = "gear"
    aliases: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()  # named ones, such as Paired
    weapon: tuple[int, int, int] | None = None  # speed, accuracy and strength
    armor: dict[str, int] = field(default_factory=dict)
    affinities: dict[str, str] = field(default_factory=dict)
    bonus_needs: dict[str, dict[str, int]] = field(default_factory=dict)
    pairs_with: str = ""
    mastery_of: str = ""
    text: str = ""  # a reminder that belongs to no moment
    is_unknown: bool = False  # nobody has said what it does
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    actions: tuple[Action, ...] = ()

    def __str__(self) -> str:
        return self.name

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(map(fold, (self.name, *self.aliases)))

    @cached_property
    def words(self) -> frozenset[str]:
        """All that it answers to: its names, keywords and named rules, and `head armor` or `head` if worn there."""
        worn = [word for location in self.armor for word in (location, f"{location} armor")]
        rules = named_rules.ratings(self.rules)
        return self.names | frozenset(map(fold, (*self.keywords, *rules, *worn)))

    def is_(self, word: str) -> bool:
        return fold(word) in self.words

    @cached_property
    def modifiers_by_key(self) -> dict[tuple[str, str], list[Modifier]]:
        found: dict[tuple[str, str], list[Modifier]] = {}
        for modifier in self.modifiers:
            for key in modifier.keys:
                found.setdefault(key, []).append(modifier)
        return found

    @property
    def _rules(self) -> tuple[Rule, ...]:
        return (*self.triggers, *self.actions)

    def steps(self) -> Iterator[Step]:
        for rule in self._rules:
            yield from walk(rule.steps)

    @cached_property
    def reminders(self) -> list[Remind]:
        return [step for step in self.steps() if isinstance(step, Remind)]

    @cached_property
    def lasting(self) -> dict[str, int]:
        """The changes to attributes that gaining it always brings, which a paper sheet already includes."""
        plain = [each for each in self.triggers if (each.when, each.side) == ("gained", Side.STORY) and not each.terms]
        changes = [
            step for trigger in plain if not trigger.optional for step in trigger.steps if isinstance(step, Change)
        ]
        found = {what: sum(step.by.fixed or 0 for step in changes if step.what == what) for what in ATTRIBUTES}
        return {what: by for what, by in found.items() if by}

    @cached_property
    def takes_note(self) -> bool:
        """Whether something is written on it, as a Weak Spot's location is."""
        parts: list[Written] = [*self.modifiers, *self._rules, *self.steps()]
        phrases = [phrase for part in parts for phrase in part.phrases()]
        conditions = [phrase for phrase in phrases if isinstance(phrase, Condition)]
        amounts = [*(each for each in phrases if isinstance(each, Amount)), *(a for c in conditions for a in c.amounts)]
        return any(each.reads_note for each in conditions) or any("noted" in each.quantities for each in amounts)

    @cached_property
    def sentences(self) -> list[str]:
        """What it does, in words made from its data, so that they follow an edit."""
        parts: tuple[Modifier | Trigger | Action, ...] = (*self.modifiers, *self.triggers, *self.actions)
        return [*map(named_rules.explain, self.rules), *(part.describe() for part in parts), *filter(None, [self.text])]


@dataclass(frozen=True)
class Weapon:
    """A weapon in one survivor's hands, with the named rules that their cards give it."""

    card: CardRules
    rules: tuple[str, ...] = ()
    partner: CardRules | None = None  # the weapon with which it is paired, which is often its own second copy

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def keywords(self) -> tuple[str, ...]:
        """A pair of different weapons has the keywords, and so the types, of both."""
        return tuple(dict.fromkeys(self.card.keywords + (self.partner.keywords if self.partner else ())))

    def rating(self, rule: str) -> int:
        """The X of a rule such as Devastating X, or 0 if the weapon lacks it."""
        return named_rules.ratings(self.rules).get(rule, 0)


FIST_AND_TOOTH = CardRules("Fist & Tooth", keywords=("melee", "fist & tooth"), rules=("Deadly",), weapon=(2, 8, 0))

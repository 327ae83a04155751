"""The tests that a card can make, written as a few words: `insane`, `bleeding >= 3`, `not carries heavy`.

A condition holds, fails, or is unknown (None): a sheet cannot know whether its survivor will stand in the blind spot.
"""

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from campaigns.language.amounts import TALLY, Amount
from campaigns.language.terms import CAUSES, DEEDS, STATES
from campaigns.language.words import Location, did_you_mean, fold, listed
from campaigns.language.writing import Mention, Phrase

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator

Verdict = bool | None

# What only the runner can know, each with its words when it holds and when it does not.
FACTS = {
    "in showdown": ("in a showdown", "outside a showdown"),
    "on hunt": ("on a hunt or in a showdown", "in the settlement"),
    "nemesis": ("against a nemesis", "not against a nemesis"),
    "special showdown": ("in a special showdown", "not in a special showdown"),
    "victory": ("after a victory", "after a defeat"),
    "standing": ("standing", "knocked down"),
    "adjacent": ("adjacent to the monster", "not adjacent to the monster"),
    "blind spot": ("in the blind spot", "not in the blind spot"),
    "flank": ("adjacent, neither in front nor in the blind spot", "not at the monster’s flank"),
    "on the board": ("on the board", "off the board"),
    "monster on the board": ("the monster is on the board", "the monster is off the board"),
    "alone": ("the last survivor on the board", "another survivor is on the board"),
    "controller": ("the monster controller", "not the monster controller"),
    "priority target": ("the priority target", "not the priority target"),
    "own act": ("in their own act", "outside their own act"),
    "monster knocked down": ("the monster is knocked down", "the monster stands"),
    "first location": ("on the attack’s first hit location", "after the attack’s first hit location"),
    "all dice hit": ("every attack die hit", "an attack die missed"),
    "parry": ("on a Parry location", "not on a Parry location"),
    "persistent injury": ("on a location with a persistent injury", "on a location with no persistent injury"),
}
OF_SOMEONE = "(is|has|does|carries|can|cannot) "  # how words begin that need a subject
TICKS = ("female", "male", "named", "retired", "returning", "departing")
OF_SURVIVOR = ("fighting_art", "disorder", "ability", "impairment", "injury", "status")
OF_SETTLEMENT = ("innovation", "principle", "location", "monster")
HELD_BY_ALL = (*OF_SETTLEMENT, "campaign")
STORED = ("resource", "gear")
# A test may be about others than the survivor: the group, whether all must pass, and the words for holding and failing.
SCOPES = {
    "anyone": ("party", False, "someone {}", "nobody {}"),
    "another": ("party", False, "another survivor {}", "no other survivor {}"),
    "everyone": ("party", True, "everyone {}", "not everyone {}"),
    "any living": ("living", False, "someone in the settlement {}", "nobody in the settlement {}"),
}
_OF_ALL = {
    *("rank", "population", "nominees", "level", "deaths", "year", "endeavors", "resources", "lost_settlements"),
    *("distance", "party", "births", "roster", "innovations", "nemesis_defeats"),
}
_COMPARISONS = {
    ">=": (operator.ge, "{0} is {1} or more", "{0} is less than {1}"),
    "<=": (operator.le, "{0} is {1} or less", "{0} is more than {1}"),
    ">": (operator.gt, "{0} is more than {1}", "{0} is {1} or less"),
    "<": (operator.lt, "{0} is less than {1}", "{0} is {1} or more"),
    "=": (operator.eq, "{0} is {1}", "{0} is not {1}"),
}


@dataclass(frozen=True)
class Test:
    """One form of condition. In `form`, a word in capitals stands for what the card names."""

    form: str
    judge: Callable[..., Verdict]  # of the evaluator, and what the capitals stand for
    if_so: str
    if_not: str
    names: Callable[..., Iterable[Mention]] = lambda *named: ()
    of_survivor: bool = True

    def match(self, text: str) -> tuple[str, ...] | None:
        found = re.fullmatch(re.sub(r"\b[A-Z]+\b", lambda word: _BLANKS.get(word[0], "(.+)"), self.form), text, re.I)
        return found.groups() if found else None


_BLANKS = {
    "N": r"([0-9]{1,2})",
    "EDITION": r"(1\.[356])",
    "SIDE": "(left|right|top|bottom)",
    "LOCATION": f"({'|'.join(Location)})",
    "CAUSE": f"({'|'.join(CAUSES)})",
}


def _card(*kinds: str) -> Callable[..., Iterable[Mention]]:
    return lambda name, *rest: [Mention("card", name, kinds)]


def _gear(name: str, *rest: str) -> Iterable[Mention]:
    return [Mention("gear", name)]


def _event(name: str, *rest: str) -> Iterable[Mention]:
    return [Mention("event", name)]


def _entry(name: str) -> Iterable[Mention]:
    return [Mention("entry", name)]


def _of_settlement(form: str, if_so: str, if_not: str, names: Callable[..., Iterable[Mention]]) -> Test:
    return Test(form, lambda view, *named: view.situation.settlement(form, *named), if_so, if_not, names, False)


def _compare(sign: str) -> Test:
    compare, if_so, if_not = _COMPARISONS[sign]

    def judge(view: "Evaluator", left: str, right: str) -> Verdict:
        one, other = (Amount(side).value(view.count) for side in (left, right))
        return None if one is None or other is None else bool(compare(one, other))

    return Test(f"AMOUNT {sign} AMOUNT", judge, if_so, if_not)


def _simple(form: str, judge: Callable[["Evaluator", str], Verdict], if_so: str, if_not: str) -> Test:
    return Test(form, lambda view: judge(view, form), if_so, if_not)


TESTS = (
    *map(_compare, _COMPARISONS),
    *(
        _simple(state, lambda view, it: view.is_(it), f"is {words}", f"is not {words}")
        for state, words in STATES.items()
    ),
    *(_simple(tick, lambda view, it: it in view.survivor.ticks, f"is {tick}", f"is not {tick}") for tick in TICKS),
    *(_simple(fact, lambda view, it: view.situation.facts.get(it), *words) for fact, words in FACTS.items()),
    *(
        _simple(f"can {deed}", lambda view, it: not view.forbids(it[4:]), f"can {words}", f"cannot {words}")
        for deed, words in DEEDS.items()
    ),
    Test("affinities", lambda view: view.has_affinities(), "its affinities are met", "its affinities are not met"),
    Test("specialist", lambda view: view.is_specialist(), "is a specialist", "is no specialist"),
    Test("master", lambda view: view.is_master(), "is a master", "is no master"),
    Test("master of TYPE", lambda v, it: v.is_master(it), "is a {0} master", "is no {0} master", _card("weapon_type")),
    Test(
        "trains with TYPE",
        lambda view, name: fold(view.hand.weapon_type) == fold(name),
        "has {0} as weapon type",
        "does not have {0} as weapon type",
        _card("weapon_type"),
    ),
    Test(
        "marked WORD",
        lambda view, word: fold(word) in view.survivor.marks,
        "has had {0}",
        "has never had {0}",
        lambda word: [Mention("mark", word)],
    ),
    Test("has CARD", lambda view, name: view.has(name), "has {0}", "does not have {0}", _card(*OF_SURVIVOR)),
    Test(
        "carries only GEAR",
        lambda view, word: view.carries_only(word),
        "carries only {0} gear",
        "carries other than {0} gear",
        _gear,
    ),
    Test("carries GEAR", lambda view, word: view.carries(word), "carries {0} gear", "carries no {0} gear", _gear),
    Test("with injury CARD", lambda view, it: view.is_about(it), "it is {0}", "it is not {0}", _card("injury")),
    Test("with this", lambda view: view.uses_this(), "with this gear", "with other gear"),
    Test(
        "with gear on its SIDE",
        lambda view, side: view.uses_neighbour(side.lower()),
        "with the gear on its {0}",
        "not with the gear on its {0}",
    ),
    Test("with GEAR", lambda view, word: view.uses(word), "with {0} gear", "not with {0} gear", _gear),
    Test(
        "GEAR on its SIDE",
        lambda view, word, side: view.has_neighbour(word, side.lower()),
        "{0} is on its {1}",
        "no {0} is on its {1}",
        _gear,
    ),
    Test("noted in party", lambda v: v.noted_in_party(), "the one noted is there too", "the one noted is not there"),
    Test("noted WORD", lambda view, word: view.noted(word), "{0} is noted on it", "{0} is not noted on it"),
    Test("against noted", lambda v: v.against(None), "against the monster noted", "not against the monster noted"),
    Test("against MONSTER", lambda view, it: view.against(it), "against {0}", "not against {0}", _card("monster")),
    Test("rolling TABLE", lambda view, it: view.is_about(it), "rolling for {0}", "not rolling for {0}"),
    Test("spent on WORD", lambda view, it: view.is_about(it), "it is spent on {0}", "it is not spent on {0}"),
    Test(
        "using GEAR", lambda view, it: view.is_about(it), "it is for {0}’s action", "it is not for {0}’s action", _gear
    ),
    Test("at LOCATION", lambda view, it: view.is_about(it), "at the {0}", "not at the {0}"),
    Test("from CAUSE", lambda view, it: view.is_about(it), "it comes from {0}", "it does not come from {0}"),
    Test("for CAUSE", lambda view, it: view.is_about(it), "it is for {0}", "it is not for {0}"),
    Test("during EVENT", lambda view, it: view.is_about(it), "during {0}", "not during {0}", _event),
    Test(
        "TERRAIN on the board",
        lambda view, it: None if view.situation.terrain is None else fold(it) in map(fold, view.situation.terrain),
        "a {0} is on the board",
        "no {0} is on the board",
        lambda name: [Mention("terrain", name)],
        of_survivor=False,
    ),
    Test(
        "CARD in play",
        lambda view, it: None if view.situation.in_play is None else fold(it) in map(fold, view.situation.in_play),
        "{0} is in play",
        "{0} is not in play",
        of_survivor=False,
    ),
    Test(
        "in ring N",
        lambda view, most: None if (ring := view.count("ring")) is None else ring <= int(most),
        "is within {0} of the monster, diagonals included",
        "is not within {0} of the monster, diagonals included",
    ),
    _of_settlement(
        "settlement has CARD", "the settlement has {0}", "the settlement does not have {0}", _card(*HELD_BY_ALL)
    ),
    _of_settlement("owns CARD", "the settlement already has {0}", "the settlement has no {0}", _card(*STORED)),
    _of_settlement(
        "coming EVENT below rank N", "a {0} below rank {1} is coming", "no {0} below rank {1} is coming", _event
    ),
    _of_settlement("coming EVENT", "a {0} is coming", "no {0} is coming", _entry),
    _of_settlement("scheduled EVENT", "{0} has been on the timeline", "{0} has never been on the timeline", _entry),
    _of_settlement("fought MONSTER", "{0} has been fought", "{0} has never been fought", _card("monster")),
    _of_settlement("edition EDITION", "the edition is {0}", "the edition is not {0}", lambda edition: ()),
    _of_settlement("past darkness", "past Overwhelming Darkness", "not past Overwhelming Darkness", lambda: ()),
    _of_settlement("gear buried", "gear is buried", "no gear is buried", lambda: ()),
)


class Clause(NamedTuple):
    test: Test
    named: tuple[str, ...]
    negated: bool
    scope: str = ""

    @property
    def amounts(self) -> list[Amount]:
        return [Amount(side) for side in self.named] if self.test.form.startswith("AMOUNT") else []

    def words(self, holds: bool, *, of_someone: bool = False) -> str:
        """With `of_someone` the words can follow a name: "has courage 3 or more"."""
        named = [amount.words() for amount in self.amounts] or self.named
        words = self.test.if_not if holds == self.negated and not self.scope else self.test.if_so
        if self.amounts and (of_someone or self.scope):
            words = re.sub(r"^(.+) is (.+)", r"has \1 \2", words)
        if self.test.form == "carries GEAR" and (named[0][0].isupper() or named[0].endswith("armor")):
            words = words.removesuffix(" gear")
        if self.scope:
            _, _, if_so, if_not = SCOPES[self.scope]
            words = (if_not if holds == self.negated else if_so).replace("{}", words)
        return words.format(*named)

    def judge(self, view: "Evaluator") -> Verdict:
        """Without its "not"."""
        if not self.scope:
            return self.test.judge(view, *self.named)
        group, needs_all, _, _ = SCOPES[self.scope]
        if (others := view.situation.others(group)) is None:
            return None
        others = [each for each in others if self.scope != "another" or each.survivor.key != view.survivor.key]
        verdicts = {self.test.judge(each, *self.named) for each in others}
        return not needs_all if (not needs_all) in verdicts else None if None in verdicts else needs_all


def _clause(text: str) -> Clause:
    plain = re.sub(r" ?(>=|<=|[<>=]) ?", r" \1 ", text.replace("≥", ">=").replace("≤", "<="))
    negated = plain.lower().startswith("not ")
    plain = plain[4:] if negated else plain
    scope = next((scope for scope in SCOPES if plain.lower().startswith(f"{scope} ")), "")
    plain = plain[len(scope) :].lstrip()
    for test in TESTS:
        if (named := test.match(plain)) is not None:
            clause = Clause(test, named, negated, scope)
            for amount in clause.amounts:
                if amount.dice:
                    raise ValueError("A condition cannot roll dice. Use the step “chance”")
            return clause
    hint = did_you_mean(plain, [test.form for test in TESTS])
    raise ValueError(f"“{text}” is not a condition.{hint}".removesuffix("."))


@lru_cache(maxsize=4096)
def _clauses(text: str) -> tuple[Clause, ...]:
    try:
        return tuple(map(_clause, text.split(" or ")))
    except ValueError:
        return (_clause(text),)  # a card's name may have an "or" in it


class Condition(Phrase):
    """One test, or several joined by "or".

    >>> Condition("not insane or bleeding >= 3").words()
    'is not insane or bleeding is 3 or more'
    >>> Condition("not anyone understanding >= 3").words()
    'nobody has understanding 3 or more'
    """

    __slots__ = ()

    def check(self) -> None:
        _clauses(self)

    @property
    def amounts(self) -> list[Amount]:
        return [amount for clause in _clauses(self) for amount in clause.amounts]

    @property
    def is_of_survivor(self) -> bool:
        """Whether the answer can differ from one survivor to the next."""
        return any(
            {name for amount in clause.amounts for name in amount.quantities if not name.startswith(TALLY)} - _OF_ALL
            if clause.amounts
            else clause.test.of_survivor
            for clause in _clauses(self)
        )

    @property
    def reads_note(self) -> bool:
        return any("noted" in clause.test.form for clause in _clauses(self))

    def holds(self, view: "Evaluator") -> Verdict:
        verdict: Verdict = False
        for clause in _clauses(self):
            found = clause.judge(view)
            if found is None:
                verdict = None
            elif found != clause.negated:
                return True
        return verdict

    def words(self, holds: bool = True, *, of_someone: bool = False) -> str:
        said = (clause.words(holds, of_someone=of_someone) for clause in _clauses(self))
        return listed(said, "or" if holds else "and")

    def mentions(self) -> Iterator[Mention]:
        for clause in _clauses(self):
            yield from clause.test.names(*clause.named)
        for amount in self.amounts:
            yield from amount.mentions()


def all_hold(view: "Evaluator", wanted: Iterable[Condition], unwanted: Iterable[Condition] = ()) -> Verdict:
    """Whether every wanted condition holds, and none of the unwanted."""
    verdict: Verdict = True
    for conditions, expected in ((wanted, True), (unwanted, False)):
        for condition in conditions:
            found = condition.holds(view)
            if found is None:
                verdict = None
            elif found != expected:
                return False
    return verdict


def in_words(wanted: Iterable[Condition], unwanted: Iterable[Condition] = ()) -> str:
    """
    >>> in_words([Condition("insane"), Condition("carries bone")], [Condition("blind spot")])
    'the survivor is insane, carries bone gear and not in the blind spot'
    """
    said = [*(each.words() for each in wanted), *(each.words(holds=False) for each in unwanted)]
    needs_subject = [bool(re.match(OF_SOMEONE, words)) for words in said]
    return listed(
        f"the survivor {words}" if needs_subject[at] and not (at and needs_subject[at - 1]) else words
        for at, words in enumerate(said)
    )

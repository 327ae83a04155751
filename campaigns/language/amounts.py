"""Numbers as cards print them: 3, `★+2`, `2d10`, `half courage` or `insanity / 10`."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator

from campaigns.language.words import ATTRIBUTES, COLOURS, NUMBERS, did_you_mean, label, signed
from campaigns.language.writing import Mention, Phrase

# What an amount may count, with its words. `KEYWORD gear`, `remembered NAME` and `tally NAME` count too.
QUANTITIES = {
    **{number: label(number) for number in NUMBERS},
    **{colour: f"{colour} affinities" for colour in COLOURS},
    **{f"{attribute}_tokens": f"{attribute} tokens" for attribute in ATTRIBUTES},
    "affinities": "affinities",
    "tokens": "tokens held",
    "injuries": "permanent injuries",
    "fighting_arts": "fighting arts",
    "disorders": "disorders",
    "armored_locations": "the number of armored locations",
    "copies": "copies of this card",
    "noted": "the number noted on this card",
    "survival_limit": "the survival limit",
    "population": "the population",
    "deaths": "the death count",
    "births": "the number of children born",
    "roster": "the number of survivors, living and dead",
    "nemesis_defeats": "the number of defeats by a nemesis",
    "innovations": "the number of innovations",
    "year": "the lantern year",
    "endeavors": "the number of endeavors left",
    "resources": "the resources in storage",
    "lost_settlements": "the number of lost settlements",
    "distance": "the distance to the quarry",
    "party": "the size of the party",
    "nominees": "the number of nominees",
    "rank": "the rank",
    "amount": "the amount",
    "die": "the die",
    "result": "the result",
    "level": "★",
    "toughness": "the toughness that a wound roll met",
    "monster_damage": "the monster’s damage",
    "monster_movement": "the monster’s movement",
    "monster_distance": "the distance to the monster",
    "spaces_moved": "the spaces that the monster moved",
    "wounds_left": "the monster’s wounds left",
    "wound_stack": "the size of the wound stack",
    "armor_points": "armor points",
    "edge_distance": "the distance to an edge",
    "monster_size": "the side of the monster’s base",
    "gear_strength": "the gear’s strength",
    "gear_armor": "the gear’s armor",
}
REMEMBERED, TALLY, GEAR = "remembered ", "tally ", " gear"
COUNTERS = " counters"  # a showdown keeps these for a survivor or for the monster, under any name
MOST_TERMS = 6

# Gives a quantity, or None where it is not known.
Counter = Callable[[str], int | None]

_SIGN = re.compile(r"\s*(\+|−|(?<![a-z])-|(?<=\s)-)\s*")
_TERM = re.compile(
    r"(?:(?P<times>\d{1,2}) ?[*×] ?)?(?P<half>half[ _])?(?P<what>.+?)(?: ?/ ?(?P<per>[1-9]\d{0,3}))?", re.I
)
_DICE = re.compile(r"([1-9]?)d(5|10)", re.I)


def half(number: int) -> int:
    """Half, rounded up. 1d5 is half of a d10: 8 is 4 and 3 is 2."""
    return -(-number // 2)


class Term(NamedTuple):
    times: int
    quantity: str = ""  # with neither this nor dice, the term is the number `times`
    dice: tuple[int, ...] = ()  # the sides of each; a d5 is rolled on a d10
    halved: bool = False
    per: int = 1

    def words(self) -> str:
        if self.dice:
            what = f"{len(self.dice)}d{self.dice[0]}"
        elif self.quantity:
            what = QUANTITIES.get(self.quantity, self.quantity.replace(REMEMBERED, "the ", 1).removeprefix(TALLY))
        else:
            return str(abs(self.times))
        times = f"{abs(self.times)} × " if abs(self.times) != 1 else ""
        return f"{times}{'half of ' * self.halved}{what}{f' ÷ {self.per}' if self.per > 1 else ''}"


def _quantity(text: str) -> str:
    plain = "level" if text == "★" else "_".join(text.lower().split())
    if plain in QUANTITIES:
        return plain
    if text.startswith((REMEMBERED, TALLY)) or text.endswith((GEAR, COUNTERS)):
        return text
    hint = did_you_mean(plain, QUANTITIES) or " Write a number up to 999, or a sum such as ★+2, 2d10 or half courage."
    raise ValueError(f"“{text}” is not an amount.{hint}".removesuffix("."))


@lru_cache(maxsize=2048)
def _terms(text: str) -> tuple[Term, ...]:
    first, *rest = _SIGN.split(text)
    pairs = [("+", first)] * bool(first or not rest) + list(zip(rest[::2], rest[1::2], strict=True))
    if len(pairs) > MOST_TERMS:
        raise ValueError(f"An amount adds up at most {MOST_TERMS} parts")
    terms = []
    for sign, part in pairs:
        if not (match := _TERM.fullmatch(part)):
            raise ValueError(f"“{text}” is not an amount. A part of it is missing")
        times, what = (1 if sign == "+" else -1) * int(match["times"] or 1), match["what"]
        term = Term(times, halved=bool(match["half"]), per=int(match["per"] or 1))
        if re.fullmatch("[0-9]{1,3}", part):
            terms.append(Term(times * int(part)))
        elif dice := _DICE.fullmatch(what):
            terms.append(term._replace(dice=(int(dice[2]),) * int(dice[1] or 1)))
        else:
            terms.append(term._replace(quantity=_quantity(what)))
    return tuple(terms)


class Amount(Phrase):
    """
    >>> Amount("★+2").value({"level": 2}.get), Amount("1d5 + half courage").value({"courage": 5}.get, faces=[8])
    (4, 7)
    """

    __slots__ = ()

    def check(self) -> None:
        _terms(self)

    @classmethod
    def _read(cls, text: str) -> Self:
        """Without a leading plus, so that “+1” and 1 are the same amount."""
        return super()._read(text.removeprefix("+"))

    @property
    def dice(self) -> int:
        """How many d10 it takes."""
        return sum(len(term.dice) for term in _terms(self))

    @property
    def quantities(self) -> list[str]:
        return [term.quantity for term in _terms(self) if term.quantity]

    @property
    def fixed(self) -> int | None:
        """Its value, if it is a plain number."""
        return None if self.dice else self.value(lambda quantity: None)

    def value(self, count: Counter, faces: Sequence[int] = ()) -> int | None:
        """None if it counts something that is not known."""
        total, rolled = 0, iter(faces)
        for term in _terms(self):
            if term.dice:
                number: int | None = sum(half(next(rolled)) if sides == 5 else next(rolled) for sides in term.dice)
            else:
                number = count(term.quantity) if term.quantity else 1
            if number is None:
                return None
            total += term.times * ((half(number) if term.halved else number) // term.per)
        return total

    def words(self) -> str:
        parts = [f"{'−' if term.times < 0 else '+'} {term.words()}" for term in _terms(self)]
        text = " ".join(parts)
        return text.removeprefix("+ ") if text.startswith("+") else "−" + text[2:]

    def of(self, what: str) -> str:
        """
        >>> Amount("2").of("luck"), Amount("1d5").of("insanity"), Amount("2 * red").of("strength")
        ('+2 luck', '+1d5 insanity', '+(2 × red affinities) strength')
        """
        if self.fixed is not None:
            return f"{signed(self.fixed)} {what}"
        words = self.words()
        return f"+({words}) {what}" if " " in words or words.isalpha() else f"+{words} {what}".replace("+−", "−")

    def mentions(self) -> Iterator[Mention]:
        for quantity in self.quantities:
            if quantity.startswith(REMEMBERED):
                yield Mention("memory", quantity.removeprefix(REMEMBERED))
            elif quantity.startswith(TALLY):
                yield Mention("tally", quantity.removeprefix(TALLY))
            elif quantity.endswith(GEAR):
                yield Mention("gear", quantity.removesuffix(GEAR))


def _without_dice(amount: Amount) -> Amount:
    if amount.dice:
        raise ValueError("This takes a number or something to count, but no dice")
    return amount


FixedAmount = Annotated[Amount, AfterValidator(_without_dice)]

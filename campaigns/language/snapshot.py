"""What the evaluator is given: a survivor as they stand, and the situation that they are in."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from campaigns.language.cards import CardRules
from campaigns.language.modifiers import Modifier

if TYPE_CHECKING:
    from campaigns.language.evaluator import Evaluator

_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}


@cache
def neighbours(position: int) -> tuple[tuple[str, int], ...]:
    """The slots that touch one of the grid, by edge. 0 is the top left and 8 the bottom right."""
    row, column = divmod(position, 3)
    edges = {"top": row > 0, "bottom": row < 2, "left": column > 0, "right": column < 2}
    steps = {"top": -3, "bottom": 3, "left": -1, "right": 1}
    return tuple((edge, position + steps[edge]) for edge, inside in edges.items() if inside)


@dataclass(frozen=True)
class Hand:
    """Every card that bears on one survivor. It changes seldom, so what follows from it alone is worked out once."""

    traits: tuple[CardRules, ...] = ()  # fighting arts, disorders, abilities, impairments, injuries and statuses
    grid: dict[int, CardRules] = field(default_factory=dict)
    armor_sets: tuple[CardRules, ...] = ()  # those that the grid completes
    weapon_types: tuple[CardRules, ...] = ()  # their own, and those that the settlement has mastered
    settlement: tuple[CardRules, ...] = ()
    weapon_type: str = ""
    notes: dict[str, str] = field(default_factory=dict)  # what is written on a card, by its name
    adjustments: dict[str, int] = field(default_factory=dict)  # by hand: an attribute, a location or a colour

    @cached_property
    def gear(self) -> list[CardRules]:
        """A repeated card gives its affinities again, but not its benefits."""
        return list({card.name: card for card in self.grid.values()}.values())

    @cached_property
    def cards(self) -> list[CardRules]:
        return [*self.own_skills, *self.gear, *self.armor_sets, *self.settlement]

    @cached_property
    def own_skills(self) -> list[CardRules]:
        """Each trait once, and the weapon types."""
        return [*{(card.kind, card.name): card for card in self.traits}.values(), *self.weapon_types]

    def find(self, name: str) -> CardRules | None:
        return next((card for card in self.cards if card.name == name), None)

    @cached_property
    def _modifiers(self) -> dict[tuple[str, str], list[tuple[CardRules, Modifier]]]:
        return {}

    def modifiers(self, kind: str, name: str) -> list[tuple[CardRules, Modifier]]:
        """Those of one kind, such as ("total", "luck"), that are for the survivor themselves."""
        if (key := (kind, name)) not in self._modifiers:
            cards = [card for card in self.cards if key in card.modifiers_by_key]
            self._modifiers[key] = [(card, it) for card in cards for it in card.modifiers_by_key[key] if it.to is None]
        return self._modifiers[key]

    @cached_property
    def reminders(self) -> dict[str, list[tuple[CardRules, str]]]:
        """Their words, by the total that they could change."""
        found: dict[str, list[tuple[CardRules, str]]] = {}
        for card in self.cards:
            for reminder in card.reminders:
                for name in reminder.about:
                    found.setdefault(name, []).append((card, reminder.text))
        return found

    @cached_property
    def auras(self) -> list[tuple[CardRules, Modifier]]:
        """The modifiers that hold for others."""
        return [(card, modifier) for card in self.cards for modifier in card.modifiers if modifier.to]

    def positions(self, card: CardRules) -> list[int]:
        return [position for position, held in self.grid.items() if held.name == card.name]

    def beside(self, card: CardRules, side: str | None = None) -> list[CardRules]:
        touching = (other for at in self.positions(card) for edge, other in neighbours(at) if side in (None, edge))
        return [self.grid[other] for other in touching if other in self.grid]

    def links(self, position: int, *, prismatic: bool = False) -> dict[str, str]:
        """The edges of a card that complete an affinity, with their colours. For the prismatic any two halves do."""
        own = self.grid[position].affinities
        facing = {
            edge: self.grid[other].affinities.get(_OPPOSITE[edge])
            for edge, other in neighbours(position)
            if edge in own and other in self.grid
        }
        return {edge: own[edge] for edge, colour in facing.items() if colour and (prismatic or colour == own[edge])}

    def has_puzzle_pieces(self, position: int, *, prismatic: bool) -> bool:
        needed = self.grid[position].bonus_needs.get("puzzle", {})
        colours = list(self.links(position, prismatic=prismatic).values()) if needed else []
        return all((len(colours) if prismatic else colours.count(colour)) >= n for colour, n in needed.items())

    @cached_property
    def complete(self) -> Counter[str]:
        """The grid's complete affinities, for one who is not prismatic."""
        halves = Counter(colour for at in self.grid for colour in self.links(at).values())
        return Counter({colour: count // 2 for colour, count in halves.items()})

    @cached_property
    def complete_of_any_colour(self) -> int:
        """For one who is prismatic, each of these is of every colour."""
        return sum(len(self.links(at, prismatic=True)) for at in self.grid) // 2


@dataclass(frozen=True)
class Snapshot:
    """One survivor. The default is nobody, for what concerns only the settlement."""

    key: str = ""
    name: str = ""
    numbers: Mapping[str, int] = field(default_factory=dict)  # those of the sheet, and the survival limit
    hand: Hand = Hand()
    tokens: Mapping[str, int] = field(default_factory=dict)
    extra_armor: Mapping[str, int] = field(default_factory=dict)  # gained since they left home, by location
    ticks: frozenset[str] = frozenset()  # female or male, retired, returning, departing, and states of a fight
    marks: frozenset[str] = frozenset()  # once-in-a-life things that are used up, folded


class Lent(NamedTuple):
    """A modifier that is on none of the survivor's cards: a boost, an ally's aura, terrain."""

    card: CardRules
    modifier: Modifier
    is_sure: bool = True  # with miniatures the app cannot see whom an aura reaches


@dataclass(frozen=True)
class Situation:
    """What is going on. Whatever is left out is unknown, and so is every condition that asks for it."""

    facts: Mapping[str, bool] = field(default_factory=dict)  # of `conditions.FACTS`
    count: Callable[[str], int | None] = lambda quantity: None  # the quantities that are on no sheet
    gear: CardRules | None = None  # that is being used or put on
    as_printed: bool = False  # gear has only its own keywords, while the cards that change those are being judged
    about: frozenset[str] | None = None  # a table, a hit location, a cause or an event
    monster: str | None = None
    party: tuple[str, ...] | None = None  # by name
    terrain: tuple[str, ...] | None = None
    in_play: tuple[str, ...] | None = None  # the monster’s traits, moods and persistent injuries
    lent: tuple[Lent, ...] = ()
    # The living of the party, or with "living" of the whole settlement.
    others: Callable[[str], Sequence["Evaluator"] | None] = lambda group: None
    # Judges a condition on the settlement, given its form and what it names.
    settlement: Callable[..., bool | None] = lambda form, *named: None

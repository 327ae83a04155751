"""What a gear grid adds up to: affinities, bonuses, armor and weapons."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import HIT_LOCATIONS, Card, Kind, Survivor, fold

COLOURS = ("red", "green", "blue")
OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}


def neighbours(position: int) -> Iterator[tuple[str, int]]:
    row, column = divmod(position, 3)
    edges = {"top": row > 0, "bottom": row < 2, "left": column > 0, "right": column < 2}
    steps = {"top": -3, "bottom": 3, "left": -1, "right": 1}
    return ((edge, position + steps[edge]) for edge, inside in edges.items() if inside)


@dataclass(frozen=True)
class Weapon:
    name: str
    speed: int
    accuracy: int
    strength: int
    rules: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()  # a pair of different weapons has the keywords, and so the types, of both
    paired_with: str = ""  # `speed` already includes the partner's


FIST_AND_TOOTH = Weapon("Fist & Tooth", 2, 8, 0, ("Deadly",), ("weapon", "melee", "fist & tooth"))


class Outfit:
    def __init__(self, survivor: Survivor) -> None:
        self.survivor = survivor
        self.grid: Mapping[int, Card] = survivor.grid
        # A repeated card gives its affinities again, but not its benefits.
        self.cards = list(dict.fromkeys(self.grid.values()))

    def links(self, position: int) -> dict[str, str]:
        """The edges of a card that complete an affinity, with their colours."""
        own = self.grid[position].affinities
        return {
            edge: own[edge]
            for edge, other in neighbours(position)
            if other in self.grid and own.get(edge) in COLOURS
            if own[edge] == self.grid[other].affinities.get(OPPOSITE[edge])
        }

    @cached_property
    def affinities(self) -> dict[str, int]:
        halves = Counter(colour for position in self.grid for colour in self.links(position).values())
        return {colour: halves[colour] // 2 + self.survivor.adjustments.get(colour, 0) for colour in COLOURS}

    def bonus_is_met(self, position: int) -> bool:
        """Puzzle pieces lie on the card's own edges; squares anywhere, even in the same affinity."""
        needs = self.grid[position].bonus_needs
        puzzle = Counter(self.links(position).values())
        return (
            bool(needs)
            and Counter(needs.get("puzzle", {})) <= puzzle
            and Counter(needs.get("complete", {})) <= +Counter(self.affinities)
        )

    @cached_property
    def with_bonus(self) -> list[Card]:
        return list(dict.fromkeys(card for position, card in self.grid.items() if self.bonus_is_met(position)))

    @cached_property
    def armor_sets(self) -> list[Card]:
        if not self.cards:
            return []
        catalogue = self.survivor.settlement.catalogue
        sets = [card for card in catalogue.in_play(Kind.ARMOR_SET) if card.pieces]
        # A calcified piece still counts as the piece that it was.
        worn = {fold(name) for card in self.cards for name in (card.name, *card.other_names)}

        def is_worn(name: str) -> bool:
            piece = catalogue.find(name, Kind.GEAR)
            return fold(name) in worn or bool(piece and piece.calcifies_to and fold(piece.calcifies_to) in worn)

        return [card for card in sets if all(map(is_worn, card.pieces))]

    @cached_property
    def armor(self) -> dict[str, int]:
        cards = self.cards + self.armor_sets
        everywhere = sum(card.armor_everywhere for card in cards) + self.survivor.extra_armor
        by_hand = self.survivor.adjustments
        return {
            location: max(0, everywhere + sum(card.armor.get(location, 0) for card in cards) + by_hand.get(location, 0))
            for location in HIT_LOCATIONS
        }

    @cached_property
    def attributes(self) -> dict[str, int]:
        total: Counter[str] = Counter()
        for card in self.cards + self.armor_sets:
            total.update(card.attributes)
        for card in self.with_bonus:
            total.update(card.bonus.get("attributes", {}))
        return dict(total)

    @cached_property
    def weapons(self) -> list[Weapon]:
        return [*(self._weapon(card) for card in self.cards if card.is_weapon), FIST_AND_TOOTH]

    def _weapon(self, card: Card) -> Weapon:
        partner = self._partner(card)
        return Weapon(
            name=card.name,
            speed=(card.speed or 0) + (partner.speed or 0 if partner else 0),
            accuracy=card.accuracy or 10,
            strength=card.strength or 0,
            rules=(*card.rules, *(card.bonus.get("rules", []) if card in self.with_bonus else [])),
            keywords=tuple(dict.fromkeys(card.keywords + (partner.keywords if partner else []))),
            paired_with=partner.name if partner else "",
        )

    def _partner(self, card: Card) -> Card | None:
        positions = [position for position, held in self.grid.items() if held == card]
        if card.has_rule("Paired") and len(positions) > 1:
            return card
        beside = [self.grid[other] for at in positions for _, other in neighbours(at) if other in self.grid]
        return next((other for other in beside if card.pairs_with and fold(other.name) == fold(card.pairs_with)), None)

    def carries(self, keyword: str) -> bool:
        return any(keyword in card.keywords for card in self.cards)

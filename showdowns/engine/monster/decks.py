"""A deck and its piles. A card is its number in the monster's sheet, and is always in exactly one pile."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from showdowns.engine.dice import Dice

Pile = Literal["draw", "drawn", "discard", "in_play", "removed", "unused"]
PILES: tuple[Pile, ...] = get_args(Pile)


@dataclass(frozen=True)
class Deck:
    """The top of a pile is its first card."""

    draw: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()  # being resolved
    discard: tuple[int, ...] = ()
    in_play: tuple[int, ...] = ()  # moods, or persistent injuries
    removed: tuple[int, ...] = ()  # the wound stack, or archived hit locations
    unused: tuple[int, ...] = ()  # left in the box

    def pile(self, name: Pile) -> tuple[int, ...]:
        cards: tuple[int, ...] = getattr(self, name)
        return cards

    def moved(self, card: int, to: Pile) -> "Deck":
        """With the card on top of a pile."""
        piles = {name: tuple(other for other in self.pile(name) if other != card) for name in PILES}
        piles[to] = (card, *piles[to])
        return Deck(**{str(name): cards for name, cards in piles.items()})

    def swapped(self, one: int, other: int) -> "Deck":
        swap = {one: other, other: one}
        return Deck(*(tuple(swap.get(card, card) for card in self.pile(name)) for name in PILES))

    def reshuffled(self, dice: Dice) -> "Deck":
        return replace(self, draw=dice.shuffled(self.draw + self.discard), discard=())

    def refilled(self, dice: Dice) -> "Deck":
        """An empty deck is made again from its discards."""
        return self if self.draw else self.reshuffled(dice)

    def put_down(self) -> "Deck":
        """With every card that was being resolved discarded."""
        return replace(self, drawn=(), discard=self.drawn + self.discard)

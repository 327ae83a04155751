"""Where a piece of gear fits best in a grid, and what it would complete there."""

from collections import Counter
from dataclasses import dataclass, replace

from campaigns.language.evaluator import Evaluator
from campaigns.language.snapshot import Hand
from campaigns.models import GRID_SIZE, Card, Survivor
from campaigns.rules import grid


@dataclass(frozen=True)
class Fit:
    affinities: list[str]  # a colour for each that it completes
    bonuses: list[str]  # the cards whose bonus is met by it
    armor_sets: list[Card]

    @property
    def completes(self) -> list[str]:
        colours = [f"{count} {colour}" for colour, count in Counter(self.affinities).items()]
        return [*colours, *(f"{name}’s bonus" for name in self.bonuses), *map(str, self.armor_sets)]


def _links(survivor: Survivor, card: Card, slot: int) -> list[str]:
    laid = {position: held.does for position, held in survivor.grid.items()}
    return list(Hand(grid=laid | {slot: card.does}).links(slot).values())


def best_slot(survivor: Survivor, card: Card) -> int | None:
    """That of the armor which it replaces, or else the empty one where it completes the most. None in a full grid."""
    worn = (position for position, held in sorted(survivor.grid.items()) if grid.shared_locations(card, held))
    if (replaced := next(worn, None)) is not None:
        return replaced
    empty = [slot for slot in range(GRID_SIZE) if slot not in survivor.grid]
    if not card.affinities:
        return next(iter(empty), None)
    return max(empty, key=lambda slot: len(_links(survivor, card, slot)), default=None)


def fit(survivor: Survivor, view: Evaluator, card: Card, slot: int) -> Fit:
    """What putting the card into the slot would add. `view` is the survivor as they stand."""
    hand = replace(view.hand, grid=view.hand.grid | {slot: card.does})
    links, bonuses = list(hand.links(slot).values()), []
    if links or card.bonus_needs:
        after = Evaluator(replace(view.survivor, hand=hand), view.situation)
        met = (at for at in hand.grid if after.bonus_is_met(at) and (at == slot or not view.bonus_is_met(at)))
        bonuses = [hand.grid[at].name for at in met]
    names, before = {each.name for each in hand.gear}, {each.name for each in view.hand.armor_sets}
    sets = [each for each in grid.armor_sets(survivor.settlement) if names.issuperset(each.pieces)]
    return Fit(links, bonuses, [each for each in sets if each.name not in before])


def put_on(survivor: Survivor, cards: list[Card]) -> list[Card]:
    """Take each from storage into its best slot, first those that complete something. Returns what found no room."""

    def links(card: Card) -> int:
        slot = best_slot(survivor, card)
        return 0 if slot is None else len(_links(survivor, card, slot))

    waiting, left = list(cards), []
    while waiting:
        waiting.remove(card := max(waiting, key=links))
        if (slot := best_slot(survivor, card)) is None:
            left.append(card)
        else:
            grid.equip(survivor, slot, card)
    return left

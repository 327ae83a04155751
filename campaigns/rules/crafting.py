"""Crafting gear and building locations."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from campaigns.language.words import amounts, listed
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.remembering import rows_of
from campaigns.models import STORED, Card, Kind, PhaseBonus, Price, Recipe, Settlement, Survivor, fold
from campaigns.rules import endeavors, holdings, payment, storage


@dataclass(frozen=True)
class Offer:
    card: Card
    cost: payment.Cost | None  # None until the players enter it
    proposal: payment.Payment | None
    barred: str  # why the rules forbid it, apart from the cost
    endeavors: int
    recipe: Recipe

    @property
    def affordable(self) -> bool:
        return bool(self.proposal and not self.proposal.missing and not self.barred)

    @property
    def drawbacks(self) -> tuple[bool, int, int]:
        """Sorts a card's recipes: one that is allowed, that lacks the least, and that spends the least."""
        missing, spent = (self.proposal.missing.total(), self.proposal.spent.total()) if self.proposal else (0, 0)
        return bool(self.barred), missing, spent


class Workshop:
    """What the settlement could make now. It reads storage once, however many cards it is asked about."""

    def __init__(self, settlement: Settlement) -> None:
        self.settlement = settlement
        self.stored = storage.contents(settlement)
        self.prices = {price.card_id: price.amounts for price in rows_of(settlement, Price, level="")}
        self.carried = storage.in_grids(settlement)
        this_phase = [bonus.name for bonus in settlement.effects if bonus.gives == PhaseBonus.Gives.INGREDIENT]
        from_cards = [name for card in settlement.cards() for name in (card.name, *card.other_names, *card.provides)]
        self.places = [*(card.name for card in settlement.cards(Kind.LOCATION)), *dict.fromkeys(this_phase)]
        self.at_hand = {fold(name) for name in (*this_phase, *from_cards)}
        self._proposals: dict[tuple[tuple[str, int], ...], payment.Payment] = {}

    def gear_at(self, place: Card | str) -> list[Offer]:
        return [self.offer(card) for card in self.made_at(place)]

    def made_at(self, place: Card | str) -> list[Card]:
        """A place is a location, or an event that lets the settlement craft in this phase."""
        location = self.settlement.catalogue.find(str(place), Kind.LOCATION)
        names = location.does.names if location else {fold(str(place))}
        return [card for name in names for card in self._gear_by_source.get(name, ())]

    def may_afford(self, card: Card) -> bool:
        """False where every recipe has a part that nothing in storage pays for, which is quick to tell."""
        costs = [self.prices[card.pk]] if card.pk in self.prices else [each.cost for each in card.all_recipes]
        return any(all(fold(part) in self._payable for part in cost if cost[part]) for cost in costs)

    @cached_property
    def _payable(self) -> set[str]:
        return {word for card in self.stored for word in payment.answers_to(card)}

    def propose(self, cost: payment.Cost) -> payment.Payment:
        """Many recipes have the same cost."""
        if (key := tuple(cost.items())) not in self._proposals:
            self._proposals[key] = payment.propose(self.stored, cost)
        return self._proposals[key]

    @cached_property
    def _gear_by_source(self) -> dict[str, list[Card]]:
        found = defaultdict(list)
        for card in self.settlement.catalogue.in_play(Kind.GEAR):
            for source in {each.source for each in recipes(self.settlement, card)} or {""}:
                found[fold(source or card.source)].append(card)
        return found

    def _has(self, name: str) -> bool:
        gear = self.settlement.catalogue.find(name, Kind.GEAR)
        return fold(name) in self.at_hand or bool(gear and (gear in self.stored or gear.pk in self.carried))

    def locations_to_build(self) -> list[Offer]:
        """Those that no endeavor of the card data builds already, with the ones that can be built now first."""
        catalogue = self.settlement.catalogue
        sources = catalogue.in_play(Kind.INNOVATION, Kind.LOCATION)
        covered = self.at_hand.union(*(endeavor.gains for card in sources for endeavor in card.endeavors.all()))
        offers = [self.offer(card) for card in catalogue.in_play(Kind.LOCATION) if fold(card.name) not in covered]
        return sorted(offers, key=lambda offer: (bool(offer.barred), not offer.affordable))

    def offer(self, card: Card) -> Offer:
        """The best of a card's recipes."""
        offers = [self._offer(card, recipe) for recipe in recipes(self.settlement, card) or [Recipe()]]
        return min(offers, key=lambda each: each.drawbacks)

    def _offer(self, card: Card, recipe: Recipe) -> Offer:
        cost = self.prices.get(card.pk, recipe.cost if recipe.cost or recipe.is_free else None)
        proposal = None if cost is None else self.propose(cost)
        needs = [recipe.source or card.source] if card.kind == Kind.GEAR and card.source else []
        lacking = [name for name in needs + recipe.needs if not self._has(name)]
        barred = f"needs {listed(lacking)}" if lacking else ""
        if card.kind == Kind.LOCATION and card.source and not recipe.pk and cost is None:
            cost, proposal, barred = {}, payment.propose(self.stored, {}), f"comes from {card.source}"
        if card.has_rule("Unique") and (card in self.stored or card.pk in self.carried):
            barred = "is Unique, and the settlement has one"
        usual = int(card.kind == Kind.LOCATION)
        return Offer(card, cost, proposal, barred, usual if recipe.endeavors is None else recipe.endeavors, recipe)


def recipes(settlement: Settlement, card: Card) -> list[Recipe]:
    return [each for each in card.all_recipes if not each.editions or settlement.edition in each.editions]


def refund(settlement: Settlement, card: Card) -> None:
    """Gain what a piece of gear costs. A keyword is gained as the plainest basic resource that has it."""
    basic = sorted(set(storage.deck(settlement, "basic")), key=payment.worth)
    cost = Workshop(settlement).offer(card).cost
    if not cost:
        tell(f"{card} has no known recipe, so it gives nothing.")
    for part, count in (cost or {}).items():
        plain = (each for each in basic if payment.pays_for(each, part))
        if resource := settlement.catalogue.find(part, *STORED) or next(plain, None):
            storage.add(settlement, resource, count)
        else:
            tell(f"Add {count} {part} to storage by hand.")


def remember_cost(settlement: Settlement, card: Card, cost: Mapping[str, int]) -> None:
    cost = {part: count for part, count in cost.items() if count}
    Price.objects.update_or_create(settlement=settlement, card=card, level="", defaults={"amounts": cost})
    tell(f"{card} costs {amounts(cost) or 'no resources'}.")


def _pay_for(settlement: Settlement, card: Card, offered: Mapping[str, int], spender: Survivor | None = None) -> Recipe:
    workshop = Workshop(settlement)
    offer = workshop.offer(card)
    if offer.cost is None:
        raise Refused(f"The cost of {card} is not in the card data. Enter it once, and the settlement remembers it.")
    if offer.barred:
        object_to(f"{card} {offer.barred}.")
    if offer.endeavors:
        endeavors.spend(settlement, offer.endeavors, spender)
    # The players' own payment may fit another recipe than the proposed one.
    chosen = payment.named_cards(settlement, offered)
    costs = [offer.cost, *(recipe.cost for recipe in recipes(settlement, card) if recipe.cost)]
    exact = (cost for cost in costs if payment.propose(chosen, cost) == payment.Payment(chosen, Counter()))
    payment.pay(settlement, next(exact, offer.cost), offered)
    return offer.recipe


def craft(settlement: Settlement, gear: Card, offered: Mapping[str, int]) -> Recipe:
    """The caller then plays the recipe's steps."""
    tell(f"Crafted {gear}.")
    recipe = _pay_for(settlement, gear, offered)
    storage.add(settlement, gear)
    return recipe


def build(settlement: Settlement, location: Card, offered: Mapping[str, int], spender: Survivor | None = None) -> None:
    if location in settlement.cards():
        raise Refused(f"The settlement already has {location}.")
    tell(f"Built {location}.")
    _pay_for(settlement, location, offered, spender)
    holdings.gain(settlement, location)

"""Which campaign a settlement plays: the cards whose rules it holds, and the plan that they come to."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from campaigns.language.plans import Plan
from campaigns.models.cards import Card
from campaigns.models.content import fold


class Campaigns:
    """Some campaign cards, of which the earlier win a name."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = sorted(cards, key=lambda card: card.retired)

    def find(self, name: str, *, variant: bool | None = None) -> Card | None:
        named = (card for card in self.cards if fold(name) in card.does.names)
        return next((card for card in named if variant in (None, card.planned.variant)), None)

    def on_offer(self, *, variants: bool = False) -> list[Card]:
        cards = [card for card in self.cards if not card.retired and card.planned.variant == variants]
        return sorted(cards, key=lambda card: (not card.planned.default, card.pk))

    @property
    def default(self) -> Card | None:
        return next((card for card in self.cards if card.planned.default), None)

    def _line(self, card: Card | None) -> Iterator[Card]:
        """The card, the one that it is like, and so on."""
        seen = set()
        while card and card not in seen:
            seen.add(card)
            yield card
            card = self.find(card.planned.like) if card.planned.like else None

    def _plan(self, card: Card | None) -> Plan:
        plans = [each.planned for each in self._line(card)]
        return reduce(lambda base, plan: plan.based_on(base), reversed(plans)) if plans else Plan()

    def played(self, name: str, variants: Sequence[str] = ()) -> "Played":
        """A name that no card has plays as the default campaign."""
        campaign = self.find(name, variant=False) or self.default
        plan = self._plan(campaign)
        found = (self.find(each, variant=True) for each in (*plan.variants, *variants))
        laid = list(dict.fromkeys(filter(None, found)))
        cards = dict.fromkeys(each for card in (campaign, *laid) for each in self._line(card))
        return Played(campaign, laid, list(cards), reduce(Plan.with_variant, map(self._plan, laid), plan))


class Played(NamedTuple):
    campaign: Card | None
    variants: list[Card]
    cards: list[Card]  # those, and all that they are like
    plan: Plan

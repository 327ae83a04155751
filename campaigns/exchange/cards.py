"""Cards in the campaign file: finding them by name, and carrying those that another server may not have."""

from typing import Any

from campaigns import version1
from campaigns.exchange.layout import CardFacts
from campaigns.exchange.limits import MAX_OWN_CARDS
from campaigns.ledger.errors import Refused
from campaigns.models import Card, Settlement, fold
from campaigns.models.content import handle_for
from campaigns.packs.sections import OWN_CARD
from campaigns.packs.text import BadPack


def facts_of(card: Card) -> dict[str, Any]:
    spec = OWN_CARD[card.kind].spec_of(card)
    facts = {"kind": card.kind, **spec, **version1.old_keys(card.kind, spec)}
    if card.handle == handle_for(card.kind, card.name):
        del facts["handle"]
    return facts


class Cards:
    """Finds a file's cards. A name that no pack knows becomes the settlement's own, with any facts the file gives."""

    def __init__(self, settlement: Settlement, own: list[CardFacts], facts: list[CardFacts]) -> None:
        self.settlement = settlement
        self.unmatched: list[Card] = []
        self._facts = {(fold(each.name), each.kind.value): each for each in facts}
        self._own = {(fold(each.name), each.kind.value): self._create(each) for each in own}

    def find(self, name: str, *kinds: str, **facts: Any) -> Card:
        keys = [(fold(name), str(kind)) for kind in kinds]
        card = next((self._own[key] for key in keys if key in self._own), None)
        if card := card or self.settlement.catalogue.find(name, *kinds):
            return card
        if len(self._own) >= MAX_OWN_CARDS:
            raise Refused(f"This file names more than {MAX_OWN_CARDS:,} cards that no set has.")
        key = next((key for key in keys if key in self._facts), keys[0])
        card = self._own[key] = self._create(self._facts.get(key) or CardFacts(kind=key[1], name=name, **facts))
        self.unmatched.append(card)
        return card

    @property
    def remarks(self) -> list[str]:
        if not self.unmatched:
            return []
        cards = ", ".join(f"{card} ({card.get_kind_display().lower()})" for card in self.unmatched)
        return [f"No set has these, so they are kept as the settlement’s own cards: {cards}."]

    def _create(self, facts: CardFacts) -> Card:
        written = {"name": facts.name, **(facts.model_extra or {})}
        try:
            if {"modifiers", "triggers"}.isdisjoint(written):
                version1.upgrade_card(facts.kind, written)
            else:  # the old keys only repeat these, for programs that still read them
                written = {key: value for key, value in written.items() if key not in version1.KEYS}
            spec = OWN_CARD[facts.kind].clean(written)
        except (BadPack, ValueError) as error:
            raise Refused(f"The card “{facts.name}”: {error}") from None
        card: Card = Card.objects.create(settlement=self.settlement, kind=facts.kind.value, **spec)
        return card

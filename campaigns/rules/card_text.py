"""What a card does, in words made from its numbers, so that they follow an admin's edit."""

from collections.abc import Iterator, Mapping

from campaigns.models import Card
from campaigns.rules.words import counted, label, listed, signed


def changes(numbers: Mapping[str, int]) -> str:
    """Such as "+1 strength and +1 evasion"."""
    return listed(f"{signed(by)} {label(field)}" for field, by in numbers.items())


def reminder(card: Card) -> str:
    """Such as "+1 survival limit. Departing survivors gain +1 survival.", followed by the card's own text."""
    return " ".join([*(f"{effect[0].upper()}{effect[1:]}." for effect in _effects(card)), card.text]).strip()


def _effects(card: Card) -> Iterator[str]:
    if card.survival_limit:
        yield f"{signed(card.survival_limit)} survival limit"
    if card.survival_action:
        yield f"survivors can {card.survival_action}"
    for foe, amount in card.departing_survival.items():
        yield f"departing survivors gain {signed(amount)} survival{' against a nemesis' if foe == 'nemesis' else ''}"
    gains = {"the living": card.living_survivors, "newborns": card.newborns, "new survivors": card.new_survivors}
    yield from (f"{who} gain {changes(numbers)}" for who, numbers in gains.items() if numbers)
    if card.attributes:
        yield changes(card.attributes)
    if card.inheritance:
        yield "a newborn takes after one parent"
    if card.extra_endeavors:
        yield f"{counted(card.extra_endeavors, 'more endeavor')} on returning"
    if card.population_per_endeavor:
        yield f"1 more endeavor for each {card.population_per_endeavor} living"
    if card.innovation_draws:
        yield f"draw {card.innovation_draws} more when innovating"
    if card.mastery_of:
        yield f"the living are specialists with: {card.mastery_of}"
    if card.provides:
        yield f"provides {listed(card.provides)}"

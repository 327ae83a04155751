"""The Develop step: endeavors, building and crafting."""

from typing import Literal

from django.urls import reverse

from campaigns.commands.values import Amounts, Key, known_card, maybe_survivor
from campaigns.ledger.actions import tell
from campaigns.ledger.registry import command
from campaigns.ledger.values import Count, Id, Line, Maybe, Name
from campaigns.models import Kind, Settlement, StoryRun
from campaigns.rules import crafting, endeavors, innovations, timeline
from campaigns.rules.moments import Occasion
from campaigns.story import runner


@command("develop.endeavor")
def endeavor(
    settlement: Settlement,
    card: Name,
    name: Name,
    spender: Maybe[Key] = None,
    pay: Amounts = {},  # noqa: B006
    note: Line = "",
    by_hand: bool = False,
) -> str:
    """Spend on one of a card's endeavors. Without `pay`, the proposed resources are spent.

    With `by_hand`, one that has no steps opens the quick hand.
    """
    offer = endeavors.find(settlement, card, name)
    who = maybe_survivor(settlement, spender)
    endeavors.undertake(settlement, offer, who, pay, note)
    waiting = len(timeline.triggered(settlement))
    spenders, occasion = [who] if who else [], Occasion(about=offer.about)
    steps = offer.endeavor.steps or [{"do": "by_hand"}] * by_hand
    run = runner.play_steps(settlement, offer.endeavor.name, steps, spenders, keep=False, occasion=occasion)
    goes_on = run.status == StoryRun.Status.PLAYING or len(timeline.triggered(settlement)) > waiting
    return reverse("front" if goes_on else "develop", args=[settlement.pk])


@command("develop.other")
def other_endeavor(settlement: Settlement, note: Name, spender: Maybe[Key] = None) -> None:
    """Spend an endeavor on something that is not in the list."""
    endeavors.improvise(settlement, note, maybe_survivor(settlement, spender))


@command("develop.deck")
def deck(settlement: Settlement, card: Name, value: bool = True) -> None:
    """Put an innovation into the deck, or take it out."""
    innovations.set_in_deck(settlement, settlement.catalogue.find_or_add(card, Kind.INNOVATION), value)


@command("develop.craft")
def craft(settlement: Settlement, card: Name, pay: Amounts = {}) -> str:  # noqa: B006
    """Craft a piece of gear. Without `pay`, the proposed resources are spent."""
    gear = known_card(settlement, card, Kind.GEAR)
    steps = crafting.craft(settlement, gear, pay).steps
    asks = steps and runner.play_steps(settlement, gear.name, steps, keep=False).status == StoryRun.Status.PLAYING
    return reverse("front" if asks else "crafting", args=[settlement.pk])


@command("develop.build")
def build(settlement: Settlement, card: Name, spender: Maybe[Key] = None, pay: Amounts = {}) -> str:  # noqa: B006
    """Build a location, for an endeavor and its cost."""
    crafting.build(settlement, known_card(settlement, card, Kind.LOCATION), pay, maybe_survivor(settlement, spender))
    return reverse("develop", args=[settlement.pk])


@command("price.forget")
def forget_price(settlement: Settlement, price: Id) -> None:
    """Forget a cost or a monster's rewards that the players entered, so that it is asked again."""
    for found in settlement.prices.filter(pk=price):
        tell(f"Forgot what was entered for {settlement.catalogue[found.card_id]}.")
        found.delete()


@command("develop.cost")
def enter_cost(
    settlement: Settlement,
    kind: Literal["gear", "location"],
    card: Name,
    cost: Amounts = {},  # noqa: B006
    named: Line = "",
    named_count: Count = 1,
) -> None:
    """Enter a cost for this settlement to remember. `named` adds one more resource, by its name."""
    if named and named_count:
        cost = cost | {settlement.catalogue.find_or_add(named, Kind.RESOURCE, Kind.GEAR).name: min(named_count, 99)}
    crafting.remember_cost(settlement, known_card(settlement, card, kind), cost)

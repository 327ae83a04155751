"""The Develop step: endeavors, building and crafting."""

from typing import Literal

from django.urls import reverse

from campaigns.commands.values import Amounts, Key, known_card, maybe_survivor
from campaigns.language.words import listed
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Count, Id, Line, Maybe, Name
from campaigns.models import Card, Kind, Recipe, Settlement, StoryRun, Survivor
from campaigns.rules import crafting, endeavors, fitting, goals, innovations, timeline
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
def craft(settlement: Settlement, card: Name, pay: Amounts = {}, survivor: Maybe[Key] = None) -> str | None:  # noqa: B006
    """Craft a piece of gear, into storage or a survivor's grid. Without `pay`, the proposed resources are spent."""
    gear = known_card(settlement, card, Kind.GEAR)
    recipe = crafting.craft(settlement, gear, pay)
    return _finish(settlement, gear, {gear: recipe}, [gear], maybe_survivor(settlement, survivor))


@command("develop.craft_set")
def craft_set(settlement: Settlement, card: Name, survivor: Maybe[Key] = None) -> str | None:
    """Craft all that is missing of an armor set. A survivor puts it on, with its pieces from storage."""
    armor_set, wearer = known_card(settlement, card, Kind.ARMOR_SET), maybe_survivor(settlement, survivor)
    wanted = goals.project(crafting.Workshop(settlement), armor_set, wearer)
    goals.craft(settlement, wanted)
    recipes = {offer.card: offer.recipe for offer in wanted.offers}
    unworn = [piece for piece in wanted.owned if wearer and piece not in wearer.grid.values()]
    return _finish(settlement, armor_set, recipes, [*unworn, *recipes], wearer)


def _finish(
    settlement: Settlement, made: Card, recipes: dict[Card, Recipe], to_wear: list[Card], wearer: Survivor | None
) -> str | None:
    """Returns the front page if a recipe's own steps ask something."""
    if wearer and (left := fitting.put_on(wearer, to_wear)):
        tell(f"{wearer}’s grid has no room for {listed(left)}.")
    goals.unpin(settlement, made.name)
    runs = [runner.play_steps(settlement, gear.name, it.steps, keep=False) for gear, it in recipes.items() if it.steps]
    return settlement.get_absolute_url() if any(run.status == StoryRun.Status.PLAYING for run in runs) else None


@command("goal.pin")
def pin_goal(settlement: Settlement, card: Name, value: bool = True) -> None:
    """Pin a piece of gear or an armor set to the top of the crafting page, or unpin it."""
    if not value:
        goals.unpin(settlement, card)
    elif found := settlement.catalogue.find(card, *goals.KINDS):
        goals.pin(settlement, found)
    else:
        raise Refused(f"No gear or armor set is called {card}.")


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

"""Cards that belong to one settlement: house rules, and what an import matched with no set."""

import difflib
from typing import Any

from django.db.models import ManyToOneRel, RestrictedError
from django.dispatch import Signal

from campaigns.language.cards import CardRules
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.recording import Recorded
from campaigns.models import STORED, Card, GridSlot, Holding, Kind, Price, Settlement, Stock, Trait, fold
from campaigns.models.content import handle_for
from campaigns.rules import holdings, moments, storage, survivors

# Kinds that share one list on a sheet, so that a name must tell them apart, and an import may confuse them.
_FAMILIES = (STORED, (Kind.ABILITY, Kind.IMPAIRMENT, Kind.INJURY))

# Sent with the `settlement` and its `cards` when the group has changed what they do.
cards_changed = Signal()


def family(kind: str) -> tuple[str, ...]:
    return next((kinds for kinds in _FAMILIES if kind in kinds), (kind,))


def _check_free(settlement: Settlement, name: str, kind: str, but: Card | None = None) -> None:
    taken = settlement.catalogue.find(name, *family(kind))
    if taken and taken != but:
        hint = " To use that one instead, match this card to it." if but and taken.card_set_id else ""
        raise Refused(f"There is already a card called {taken}.{hint}")


def add(settlement: Settlement, kind: str, name: str) -> Card:
    _check_free(settlement, name, kind)
    card = settlement.catalogue.find_or_add(name, kind)
    tell(f"{card} is a new {card.get_kind_display().lower()} of the settlement’s own.")
    return card


def rename(settlement: Settlement, card: Card, name: str) -> None:
    _check_free(settlement, name, card.kind, but=card)
    tell(f"{card} is now called {name}.")
    _follow_name(settlement, card, name)
    _override_of(settlement, card).update(handle=_vacated(settlement, card.kind, name, card), draft={})
    card.change(name=name, handle=handle_for(card.kind, name))


def change_kind(settlement: Settlement, card: Card, kind: str, blank: dict[str, Any]) -> None:
    """`blank` clears the facts that the new kind does not have."""
    if kind not in family(card.kind):
        raise Refused(f"{card} cannot become a card of that kind.")
    _check_fits_grids(card, kind)
    _override_of(settlement, card).delete()  # its recipes or endeavors, which the new kind does not have
    card.change(kind=kind, handle=handle_for(kind, card.name), **blank)
    tell(f"{card} is now of the kind {card.get_kind_display().lower()}.")


def _override_of(settlement: Settlement, card: Card) -> Any:
    return settlement.overrides.filter(handle=handle_for(card.kind, card.name))


def _vacated(settlement: Settlement, kind: str, name: str, card: Card) -> str:
    """The handle for a new name. A file may have left changes under it, for a card that this server lacks."""
    handle = handle_for(kind, name)
    settlement.overrides.filter(handle=handle).exclude(handle=handle_for(card.kind, card.name)).delete()
    return handle


def _check_fits_grids(card: Card, kind: str) -> None:
    if kind != Kind.GEAR and GridSlot.objects.filter(card=card).exists():
        raise Refused(f"{card} is in a gear grid, so it has to stay gear.")


def remove(settlement: Settlement, card: Card) -> None:
    settlement.stock.filter(card=card, count=0).delete()
    settlement.prices.filter(card=card).delete()
    _override_of(settlement, card).delete()
    try:
        Card.objects.filter(pk=card.pk).delete()
    except RestrictedError:
        raise Refused(f"{card} is in use. Retire it instead, or take it off every sheet first.") from None
    tell(f"The settlement’s own card {card} is deleted.")


def shared_namesake(settlement: Settlement, name: str, kind: str) -> Card | None:
    """A set's card of that name and of a kind that could be meant, from the sets in play if there is one."""
    catalogue = settlement.catalogue
    named = [card for card in catalogue.shared.cards.named(name) if card.kind in family(kind)]
    return min(named, key=lambda card: not catalogue.is_in_play(card), default=None)


def likely_matches(settlement: Settlement, card: Card) -> list[Card]:
    """The sets' cards that it may really be. One of the same name is the only suggestion."""
    if same := shared_namesake(settlement, card.name, card.kind):
        return [same]
    shared = settlement.catalogue.shared.cards
    related = {fold(each.name): each for each in shared if each.kind in family(card.kind) and not each.retired}
    close = difflib.get_close_matches(fold(card.name), related, n=3, cutoff=0.75)
    words = set(card.name.casefold().split())
    within = [name for name, each in related.items() if words > set(each.name.casefold().split())]
    return [related[name] for name in dict.fromkeys(close + within)][:3]


def match(settlement: Settlement, card: Card, real: Card) -> None:
    """Put a set's card wherever the settlement's own is used, and delete that.

    Whoever gained the own card in play has its changes reversed, and gains the real one. A sheet that came with it
    is taken to include the real one's changes already.
    """
    _check_fits_grids(card, real.kind)
    for trait in _traits(settlement, card):
        holder = trait.survivor
        if survivors.is_duplicate(holder, real) or (trait.applied is not None and not settlement.copying):
            survivors.take_back(holder, trait.applied or {})
            trait.delete()
            holder.traits.remove(card)
            survivors.gain(holder, real)
        else:
            trait.change(applied=survivors.on_paper(real))
    gained_in_play = [each for each in settlement.holdings if each.card == card and each.year is not None]
    is_new = real not in settlement.cards()
    for holding in gained_in_play:
        holdings.take_back(holding)
        holding.change(applied={})
    if copies := storage.count(settlement, card):
        storage.move(settlement, real, copies)
    Stock.objects.filter(card=card).delete()
    for held in Holding.objects.filter(settlement=settlement, card=real):
        for twin in Holding.objects.filter(card=card):
            held.change(levels=sorted({*held.levels, *twin.levels}))
            twin.delete()
    Price.objects.filter(card=card, level__in=settlement.prices.filter(card=real).values("level")).delete()
    for relation in Card._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and issubclass(model := relation.field.model, Recorded):
            column = relation.field.name
            model.objects.filter(**{column: card}).update(**{column: real})
    _follow_name(settlement, card, real.name)
    _override_of(settlement, card).exclude(handle=real.handle).delete()
    tell(f"The settlement’s own {card} is matched to {real}.")
    Card.objects.filter(pk=card.pk).delete()
    vars(settlement).pop("holdings")
    if gained_in_play and is_new:
        moments.report(settlement, "gained", [], card=real)


def _traits(settlement: Settlement, card: Card) -> list[Trait]:
    """The copies of a card on sheets, each with the roster's own instance of its survivor."""
    traits = list(Trait.objects.filter(card=card).select_related("survivor").order_by("pk"))
    holders = settlement.roster.with_cards(settlement.roster.some(trait.survivor.key for trait in traits))
    by_pk = {holder.pk: holder for holder in holders}
    for trait in traits:
        trait.survivor = by_pk[trait.survivor_id]
    return traits


def edit(settlement: Settlement, card: Card, **facts: Any) -> None:
    before = card.does
    card.change(**facts)
    follow_changes(settlement, {card: before})


def follow_changes(settlement: Settlement, before: dict[Card, CardRules]) -> None:
    """Bring sheets and a fight in line with cards that the group has changed. Each comes with what it did before."""
    changed = [card for card in before if card.does != before[card]]
    if changed:
        cards_changed.send(Settlement, settlement=settlement, cards=changed)
    for card in changed:
        old, new = ([each for each in does.triggers if each.when == "gained"] for does in (before[card], card.does))
        if old != new and not settlement.copying:
            _gain_again(settlement, card)


def _gain_again(settlement: Settlement, card: Card) -> None:
    """Its living holders get the new effect for the old."""
    for trait in _traits(settlement, card):
        if trait.applied is not None and trait.survivor.alive:
            survivors.take_back(trait.survivor, trait.applied)
            trait.delete()
            Trait.objects.create(survivor=trait.survivor, card=card, note=trait.note, applied={})
            moments.report(settlement, "gained", [trait.survivor], card=card)
    for holding in settlement.holdings:
        if holding.card == card and holding.year is not None:
            holdings.take_back(holding)
            holding.change(applied={})
            moments.report(settlement, "gained", [], card=card)


def _follow_name(settlement: Settlement, card: Card, name: str) -> None:
    """Loadouts, the timeline and a monster's own cards hold names, not cards."""
    if card.kind in STORED:
        for loadout in settlement.loadouts.all():
            loadout.change(gear=[name if each == card.name else each for each in loadout.gear])
    if card.kind == Kind.MONSTER:
        settlement.timeline.filter(name=card.name).update(name=name)
        for override in settlement.overrides.filter(changes__monster=card.name):
            override.change(changes=override.changes | {"monster": name})

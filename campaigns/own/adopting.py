"""An admin makes one of a group's things the whole server's."""

from typing import Any

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth import get_permission_codename
from django.core.exceptions import PermissionDenied
from django.utils.text import slugify

from campaigns.ledger.actions import action, tell
from campaigns.ledger.errors import Refused
from campaigns.models import CardSet, Settlement
from campaigns.own import changing, things
from campaigns.own.things import Thing
from campaigns.packs.install import install
from campaigns.packs.pack import Item, Pack
from campaigns.packs.text import Placed
from campaigns.rules import own_cards, sets

NEW_THINGS = "House Rules"  # the set that takes what no set has


def may_adopt(user: Any, thing: Thing) -> bool:
    meta = thing.section.shape.model._meta
    right = f"{meta.app_label}.{get_permission_codename('change' if thing.row else 'add', meta)}"
    return bool(user.is_staff and thing.settlement.member.can_play and user.has_perm(right))


def adopt(user: Any, shown: Thing) -> None:
    """The group then has it from the server, as everyone does."""
    if not may_adopt(user, shown):
        raise PermissionDenied
    with action(shown.settlement.pk, user, undoable=False) as act:
        settlement = Settlement.objects.get(pk=shown.settlement.pk)
        act.year, thing = settlement.year, things.get(settlement, shown.handle)
        if thing.draft or thing.spec == thing.below:
            raise Refused(f"{thing} is unfinished, or is as the server has it.")
        card_set = _install(user, thing)
        tell(f"{thing} is adopted for the whole server, in the set {card_set}.")
        settlement.overrides.filter(handle=thing.handle).delete()
        changing.refresh(settlement)
        if not thing.row and card_set.pk not in settlement.catalogue.set_ids:
            sets.put_in_play(settlement, card_set)
        if (card := thing.own_card) and (real := own_cards.shared_namesake(settlement, card.name, card.kind)):
            own_cards.match(settlement, card, real)


def _install(user: Any, thing: Thing) -> CardSet:
    known = thing.row.card_set if thing.row else CardSet.objects.filter(name__iexact=NEW_THINGS).first()
    head = (
        {"name": known.name, "handle": known.handle} if known else {"name": NEW_THINGS, "handle": slugify(NEW_THINGS)}
    )
    item = Item(thing.section, thing.spec | {"handle": thing.handle}, Placed())
    for change in install(Pack(head, Placed(head), [item])):
        message = "\n".join(["Adopted from a settlement.", *change.lines])
        LogEntry.objects.log_actions(user.pk, [change.row], ADDITION if change.is_new else CHANGE, message)
    return CardSet.objects.get(handle=head["handle"])

"""A throw-away settlement, in which an editor tries an event or a card on the real pages."""

from collections.abc import Callable
from typing import Any

from django.db import transaction

from campaigns.exchange.cards import facts_of
from campaigns.exchange.loading import load
from campaigns.ledger.actions import action
from campaigns.ledger.models import Ledger
from campaigns.ledger.recording import NullRecorder, recording
from campaigns.models import OF_SETTLEMENT, OF_SURVIVOR, STORED, Kind, Settlement, StoryEvent
from campaigns.own import files
from campaigns.own.things import Thing
from campaigns.packs.sections import Spec
from campaigns.rules import grid, holdings, storage, survivors
from campaigns.story import runner

# The key of its first history entry, which no file or page can set.
_MARK = "scratch"
_NAMES = ("Ada", "Bram", "Cyra", "Dov", "Edda", "Finn")
# By section, how another app tries one of its things in a scratch settlement. Each returns the page to open.
TRIALS: dict[str, Callable[[Settlement, Spec], str]] = {}


def _campaign(name: str) -> dict[str, Any]:
    sheets = [
        {"key": name, "name": name, "sex": "FM"[n % 2], "hunt_xp": n, "courage": n, "understanding": n // 2}
        | {"survival": 1, "returning": n < 4}
        for n, name in enumerate(_NAMES)
    ]
    return {
        "name": f"Scratch: {name}"[:100],
        "notes": "For trying an event or a card. It is thrown away when you try the next one.",
        "year": 10,
        "survival_limit": 4,
        "endeavors": 4,
        "timeline": [],
        "storage": {
            "Monster Bone": 3,
            "Monster Hide": 3,
            "Monster Organ": 3,
            "Preserved Caustic Dung": 2,
            "Zanbato": 1,
        },
        "buried": ["Digging Claw"],
        "encounters": [{"monster": "White Lion", "level": 1, "year": 9, "party": list(_NAMES[:4])}],
        "survivors": sheets,
    }


def open_scratch(name: str, user: Any, **keys: Any) -> Settlement:
    """It takes the place of the user's last one. `keys` are those of a campaign file."""
    discard(members__user=user, members__role="owner")
    settlement = load(_campaign(name) | keys, user)
    settlement.ledger.entries.update(key=_MARK)
    return settlement


@transaction.atomic
def try_event(event: StoryEvent, rank: int | None, user: Any) -> Settlement:
    settlement = open_scratch(event.name, user, sets=[event.card_set.name])
    with action(settlement.pk, user) as act:
        act.year = settlement.year
        runner.play_event(settlement, event.name, rank)
    return settlement


def can_try(thing: Thing) -> bool:
    is_held = thing.section.prefix in (*STORED, *OF_SURVIVOR, *OF_SETTLEMENT)
    return bool(thing.spec) and (is_held or thing.section.key in TRIALS or thing.section.shape.model is StoryEvent)


@transaction.atomic
def try_thing(thing: Thing, user: Any) -> str:
    """With all of its group's content. An event is played, and a card is handed out. Returns the page to open."""
    name, kind, catalogue = str(thing), thing.section.prefix, thing.settlement.catalogue
    settlement = open_scratch(
        name,
        user,
        edition=thing.settlement.edition,
        sets=[each.name for each in catalogue.sets],
        own_cards=[facts_of(card) for card in catalogue.own],
        own_rules=files.dump(thing.settlement),
    )
    with action(settlement.pk, user) as act:
        act.year = settlement.year
        if trial := TRIALS.get(thing.section.key):
            return trial(settlement, thing.spec)
        card, first = settlement.catalogue.find(name, kind), settlement.roster[_NAMES[0]]
        if card is None:
            runner.play_event(settlement, name)
        elif kind in OF_SURVIVOR:
            survivors.gain(first, card)
        elif kind in OF_SETTLEMENT:
            holdings.gain(settlement, card)
        elif kind == Kind.GEAR:
            grid.set_slot(first, 0, card)
        else:
            storage.move(settlement, card, 1)
    return settlement.get_absolute_url()


def discard(**whose: Any) -> None:
    with recording(NullRecorder()):
        Ledger.objects.filter(entries__key=_MARK, entries__revision=1, **whose).delete()

"""A throw-away settlement, in which an editor tries an event on the real pages."""

from typing import Any

from django.db import transaction

from campaigns import exchange
from campaigns.ledger.actions import action
from campaigns.ledger.models import Ledger
from campaigns.ledger.recording import NullRecorder, recording
from campaigns.models import Settlement, StoryEvent
from campaigns.story import runner

# The key of its first history entry, which no file or page can set.
_MARK = "scratch"
_NAMES = ("Ada", "Bram", "Cyra", "Dov", "Edda", "Finn")


def _campaign(event: StoryEvent) -> dict[str, Any]:
    survivors = [
        {"key": name, "name": name, "sex": "FM"[n % 2], "hunt_xp": n, "courage": n, "understanding": n // 2}
        | {"survival": 1, "returning": n < 4}
        for n, name in enumerate(_NAMES)
    ]
    return {
        "name": f"Scratch: {event.name}"[:100],
        "notes": "For trying an event. It is thrown away when you try the next one.",
        "sets": [event.card_set.name],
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
        "survivors": survivors,
    }


@transaction.atomic
def try_event(event: StoryEvent, rank: int | None, user: Any) -> Settlement:
    discard(members__user=user, members__role="owner")
    settlement = exchange.load(_campaign(event), user)
    settlement.ledger.entries.update(key=_MARK)
    with action(settlement.pk, user) as act:
        act.year = settlement.year
        runner.play_event(settlement, event.name, rank)
    return settlement


def discard(**whose: Any) -> None:
    with recording(NullRecorder()):
        Ledger.objects.filter(entries__key=_MARK, entries__revision=1, **whose).delete()

"""The limits on a group's content. They lie far above real use, and keep any one group from holding up the server."""

import json
from typing import Any

from campaigns.ledger.errors import Refused
from campaigns.models import Settlement
from campaigns.packs.sections import Spec

MOST_THINGS = 1000
MOST_LETTERS_EACH = 40_000
MOST_LETTERS = 1_000_000
DEEPEST = 40
# These say how much is dealt or laid out.
_LARGEST = {"copies": 20, "ranks": 20, "random_terrain": 9, "basic": 99, "advanced": 99, "legendary": 99}


def _depth(value: Any) -> int:
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if inside is None else 1 + max(map(_depth, inside), default=0)


def _letters(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False, default=str))


def check_size(spec: Spec) -> None:
    if _letters(spec) > MOST_LETTERS_EACH:
        raise Refused(f"One card or event can hold {MOST_LETTERS_EACH:,} characters. Split this one in two.")
    if _depth(spec) > DEEPEST:
        raise Refused("These steps lie too deep inside each other. Move some of them into an event of their own.")


def check_counts(spec: Spec) -> None:
    levels = spec.get("levels")
    for part in (spec, *(levels if isinstance(levels, list) else ())):
        for key, most in _LARGEST.items():
            if part.get(key, 0) > most:
                raise Refused(f"{key.replace('_', ' ').capitalize()} can be at most {most}.")


def check_total(settlement: Settlement) -> None:
    stored = list(settlement.overrides.values_list("changes", "draft"))
    if len(stored) > MOST_THINGS:
        raise Refused(f"A settlement can correct or make {MOST_THINGS:,} things. Restore or delete some first.")
    if _letters(stored) > MOST_LETTERS:
        raise Refused(f"A settlement’s own rules can hold {MOST_LETTERS:,} characters. Restore or delete some first.")

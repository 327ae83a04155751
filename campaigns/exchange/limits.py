"""The limits on what is read, so that no file can hold up the server."""

import json
import math
import re
from collections import Counter
from typing import Any

from campaigns.ledger.errors import Refused
from campaigns.models.catalogue import MOST_OWN_CARDS
from campaigns.rules.population import MOST_SURVIVORS

MAX_BYTES = 20 * 2**20
MAX_DEPTH = 50
MAX_SURVIVORS = MOST_SURVIVORS
MAX_OWN_CARDS = MOST_OWN_CARDS
MAX_SETTLEMENTS = 100
MAX_ROWS = 10_000  # in any one list but history
MAX_VALUES = 3_000_000  # more than 20 MB of any tracker's file holds

_TOO_DEEP = f"This file is nested more than {MAX_DEPTH} deep, which no campaign is."
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refused(f"This file is larger than {MAX_BYTES // 2**20} MB, which is the most that can be imported.")


def check_survivors(count: int) -> None:
    if count > MAX_SURVIVORS:
        raise Refused(f"This file has more than {MAX_SURVIVORS:,} survivors, which is the most that can be imported.")


def check_settlements(count: int) -> None:
    if count > MAX_SETTLEMENTS:
        raise Refused(f"This file has more than {MAX_SETTLEMENTS} settlements, which is the most that can be imported.")


def check_rows(count: int, what: object) -> None:
    if count > MAX_ROWS:
        raise Refused(f"This file has more than {MAX_ROWS:,} entries in {what}, which no campaign does.")


def check_values(document: Any) -> None:
    """Refuse what is nested too deep, and the values that JSON allows but a database does not."""
    level, count = [document], 0
    for _ in range(MAX_DEPTH + 1):
        below: list[Any] = []
        for value in level:
            if isinstance(value, dict):
                below += [*value, *value.values()]
            elif isinstance(value, list):
                below += value
            elif isinstance(value, str) and _UNSTORABLE.search(value):
                raise Refused(f"The text {value[:40]!a} holds a character that cannot be stored.")
            elif isinstance(value, float) and not math.isfinite(value):
                raise Refused(f"This file holds {value} where a number belongs.")
        if not below:
            return
        if (count := count + len(below)) > MAX_VALUES:
            raise Refused(f"This file holds more than {MAX_VALUES:,} values, which no campaign does.")
        level = below
    raise Refused(_TOO_DEEP)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Refused(f"This file has the key {key[:40]!a} twice in one object, so one of its values would be lost.")
    return found


def read_json(text: str) -> Any:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise Refused("This file stops halfway: it was cut off. Save or download it again.") from None
        raise Refused(f"This is not valid JSON: {error.msg} at line {error.lineno}, column {error.colno}.") from None
    except RecursionError:
        raise Refused(_TOO_DEEP) from None
    except ValueError:
        raise Refused("This file holds a number that is thousands of digits long.") from None
    check_values(document)
    return document

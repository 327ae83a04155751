"""The game's small vocabularies, and how its sentences count and list."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache


class Attribute(StrEnum):
    MOVEMENT = "movement"
    ACCURACY = "accuracy"
    STRENGTH = "strength"
    EVASION = "evasion"
    LUCK = "luck"
    SPEED = "speed"


class Location(StrEnum):
    HEAD = "head"
    ARMS = "arms"
    BODY = "body"
    WAIST = "waist"
    LEGS = "legs"
    BRAIN = "brain"

    @property
    def boxes(self) -> tuple[str, ...]:
        return {Location.HEAD: ("heavy",), Location.BRAIN: ("light",)}.get(self, ("light", "heavy"))


class SurvivalAction(StrEnum):
    DODGE = "dodge"
    ENCOURAGE = "encourage"
    DASH = "dash"
    SURGE = "surge"
    ENDURE = "endure"


ATTRIBUTES = tuple(attribute.value for attribute in Attribute)
ARMORED = tuple(location for location in Location if location is not Location.BRAIN)
LOCATION_DIE = (Location.HEAD, Location.ARMS, Location.BODY, Location.BODY, Location.WAIST, Location.LEGS)
COLOURS = ("red", "green", "blue")
# The tick tracks of the sheet, with their lengths.
TRACKS = {"hunt_xp": 16, "courage": 9, "understanding": 9, "weapon_proficiency": 8}
# Every number of the sheet, with the range that it can hold.
NUMBERS = {
    **dict.fromkeys(ATTRIBUTES, range(-999, 1000)),
    **{track: range(length + 1) for track, length in TRACKS.items()},
    **dict.fromkeys(("survival", "insanity", "bleeding"), range(1000)),
}
SPECIALIST, MASTER = 3, TRACKS["weapon_proficiency"]
INSANE = 3


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """A name without case, accents, spaces or punctuation.

    >>> fold("King's Man") == fold("kings_man") == fold("kingsMan")
    True
    """
    plain = unicodedata.normalize("NFKD", name.replace("&", "and")).casefold()
    return re.sub(r"[\W_]", "", plain) or name.strip()


def listed(things: Iterable[object], last: str = "and") -> str:
    """
    >>> listed(["Ada", "Bram", "Cyra"])
    'Ada, Bram and Cyra'
    """
    *first, final = [str(thing) for thing in things] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "wound"), counted(2, "hit")
    ('1 wound', '2 hits')
    """
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def amounts(counts: Mapping[object, int] | Mapping[str, int]) -> str:
    """
    >>> amounts({"bone": 2, "Leather": 1})
    '2 bone and 1 Leather'
    """
    return listed(f"{count} {'of any resource' if thing == 'any' else thing}" for thing, count in counts.items())


def label(field: str) -> str:
    """
    >>> label("hunt_xp")
    'hunt XP'
    """
    return re.sub(r"\bxp\b", "XP", field.replace("_", " "))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def did_you_mean(word: object, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(str(word), list(known), n=1)
    return f" Did you mean “{close[0]}”?" if close else ""


def on_table(name: str) -> str:
    """What follows “roll” for a table of this name.

    >>> on_table("Graves"), on_table("On a hunt"), on_table("With Records")
    ('on Graves', 'on a hunt', 'with Records')
    """
    is_a_circumstance = name.startswith(("After ", "From ", "In ", "On ", "With ", "Without "))
    return name[0].lower() + name[1:] if is_a_circumstance else f"on {name}"

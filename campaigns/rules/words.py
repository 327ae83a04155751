"""Small helpers for the sentences that rules tell."""

from collections.abc import Iterable, Mapping

from django.utils.text import get_text_list


def listed(things: Iterable[object], last: str = "and") -> str:
    """`listed(["Ada", "Bram", "Cyra"])` is "Ada, Bram and Cyra"."""
    return str(get_text_list([str(thing) for thing in things], last))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def amounts(counts: Mapping[object, int] | Mapping[str, int]) -> str:
    """`amounts({"bone": 2, "Leather": 1})` is "2 bone and 1 Leather"."""
    return listed(f"{count} {'of any resource' if thing == 'any' else thing}" for thing, count in counts.items())


def label(field: str) -> str:
    return field.replace("_", " ").replace("xp", "XP")

"""Other trackers' names for cards, events and fights, as ours."""

import re
from collections.abc import Iterator
from typing import TypeVar

from campaigns.models import Card, Kind, StoryEvent, fold
from campaigns.models.catalogue import Index, shared

T = TypeVar("T", Card, StoryEvent)

_SMALL_WORDS = {"of", "the", "and", "in", "a", "to"}
_FIGHT = re.compile(r"^(nemesis( encounter)?|(special )?showdown)\b[\s:–-]*", re.IGNORECASE)
_LEVEL = re.compile(r"\b(?:level|lvl)\.? ?(\d{1,2})\b", re.IGNORECASE)
_PROLOGUE = re.compile(r"\(?\b(prologue|first story)\b\)?", re.IGNORECASE)
OPEN_NEMESIS = "Nemesis Encounter"


def readable(name: str) -> str:
    """ "bloodyCloth" and "bloody_cloth" are "Bloody Cloth". What a person typed stays as it is."""
    name = " ".join(name.split())[:100].strip()
    if " " in name or name[:1].isupper():
        return name
    words = re.sub(r"(?<=[a-z])(?=\d)|(?<=[a-z\d])(?=[A-Z])|[_-]", " ", name).lower().split()
    titled = [word if index and word in _SMALL_WORDS else word.capitalize() for index, word in enumerate(words)]
    return " ".join(titled)[:100].strip() or name


def _spellings(name: str) -> Iterator[str]:
    plain = readable(name)
    yield from (name, f"The {plain}", plain.removeprefix("The "), f"{name}s")
    yield re.sub(r"^Mastery\W+(.*)", r"\1 Mastery", plain)


class Names:
    def __init__(self) -> None:
        self.shared = shared()
        monsters = [card for card in self.shared.cards if card.kind == Kind.MONSTER]
        self._named_levels = {
            fold(level.name): (monster.name, level.level)
            for monster in monsters
            for level in monster.levels.all()
            if not _LEVEL.search(level.name)
        }

    def _all(self, index: Index[T], name: str) -> list[T]:
        return [thing for spelling in _spellings(name) for thing in index.named(spelling)]

    def card(self, name: str, *kinds: str) -> Card | None:
        return next((card for card in self._all(self.shared.cards, name) if card.kind in kinds), None)

    def set_of(self, card: Card) -> str:
        return self.shared.sets.by_pk[card.card_set_id or 0].name

    def event(self, name: str) -> StoryEvent | None:
        """KDM Manager's handles start with their box, as in "core_watched"."""
        unboxed = name.partition("_")[2]
        return next(iter(self._all(self.shared.events, name) or self.shared.events.named(unboxed)), None)

    def fight(self, text: str) -> tuple[str, int | None]:
        """The monster and level in "Nemesis Encounter: Butcher Lvl 2", "whiteLionLevel1" or "Beast of Sorrow"."""
        text = readable(text)
        stated = _LEVEL.search(text)
        level = int(stated[1]) if stated else 1 if _PROLOGUE.search(text) else None
        name = _FIGHT.sub("", _PROLOGUE.sub("", _LEVEL.sub("", text))).strip(" :–-,")
        if monster := self.card(name, Kind.MONSTER):
            return monster.name, level
        named = (self._named_levels.get(fold(spelling)) for spelling in _spellings(name))
        return next(filter(None, named), (name or OPEN_NEMESIS, level))

    def is_fight(self, text: str) -> bool:
        return bool(_FIGHT.match(text) or _LEVEL.search(text) or self.card(self.fight(text)[0], Kind.MONSTER))

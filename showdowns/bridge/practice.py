"""A party and an injury table of our own invention, so that a newcomer can fight with no box and no campaign."""

from functools import cache
from typing import Any

from campaigns.language.cards import CardRules
from campaigns.language.snapshot import Hand, Snapshot
from showdowns.engine.codec import Codec

_CARD = Codec[CardRules](CardRules)
_INJURIES = {"Deep Gash": 2, "Sprain": 1, "Nasty Cut": 1, "Close Call": 0}  # each with its bleeding
INJURY_TABLE = ("dead", "dead", *(name for name in _INJURIES for _ in range(2)))


def _card(name: str, kind: str = "gear", **facts: Any) -> CardRules:
    return _CARD.load({"name": name, "kind": kind, **facts})


@cache
def injuries() -> list[CardRules]:
    cards = []
    for name, bleeding in _INJURIES.items():
        steps = [{"do": "change", "what": "bleeding", "by": bleeding}]
        triggers = [{"when": "gained", "during": "showdown", "steps": steps}] * bool(bleeding)
        limp = [{"add": {"movement": "-copies"}}] * (name == "Sprain")
        cards.append(_card(name, "injury", triggers=triggers, modifiers=limp))
    return cards


@cache
def stand_ins() -> list[Snapshot]:
    lessons = [{"survival_action": action} for action in ("encourage", "dash", "surge")]
    training = _card("Practice Training", "innovation", modifiers=lessons)
    padding = _card("Practice Padding", modifiers=[{"add": {"armor": 1}}])
    shove = {"cost": "activation", "limit": "showdown", "steps": [{"do": "shove"}, {"do": "knock_down"}]}

    def stand_in(name: str, weapon: CardRules, *traits: CardRules) -> Snapshot:
        numbers = {"movement": 5, "survival": 3, "survival_limit": 3, "insanity": 2}
        return Snapshot(name.lower(), name, numbers, Hand(traits, {0: weapon, 1: padding}, settlement=(training,)))

    return [
        stand_in("Ash", _card("Practice Sword", weapon=(2, 6, 3), rules=["Block 1"])),
        stand_in("Briar", _card("Practice Spear", weapon=(2, 6, 3), rules=["Reach 2"])),
        stand_in("Cinder", _card("Practice Bow", weapon=(2, 7, 3), rules=["Range 6"], keywords=["stinky"])),
        stand_in(
            "Dusk",
            _card("Practice Maul", weapon=(1, 5, 6), rules=["Slow", "Deadly"]),
            _card("Practice Shove", "ability", actions=[shove]),
        ),
    ]

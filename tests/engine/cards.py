"""Cards and survivors for the engine's tests."""

from campaigns.language.cards import CardRules
from campaigns.language.snapshot import Hand, Snapshot
from showdowns.engine import verbs  # noqa: F401 (a card cannot be read until its verbs are known)
from showdowns.engine.codec import Codec

_CARD = Codec(CardRules)


def card(name, kind="ability", **facts):
    return _CARD.load({"name": name, "kind": kind, **facts})


def weapon(name, speed, accuracy, strength, rules=(), keywords=(), **facts):
    return card(name, "gear", weapon=(speed, accuracy, strength), rules=rules, keywords=keywords, **facts)


def on(moment, *steps, name="Charm", **keys):
    """A card with one trigger."""
    return card(name, triggers=[{"when": moment, "steps": steps, **keys}])


def modifying(name="Charm", **modifier):
    return card(name, modifiers=[modifier])


ZANBATO = weapon("Zanbato", 1, 6, 6, ("Slow", "Frail", "Deadly"), ("grand weapon", "two-handed"))
SWORD = weapon("Sword", 2, 6, 3, keywords=("sword",))
SHIELD = card("Shield", "gear", rules=["Block 1"])
STINK = modifying("Stink", **{"is": "stinky"})
STRENGTH = card(
    "Beetle Strength",
    actions=[{"cost": "activation", "limit": "showdown", "steps": [{"do": "shove"}, {"do": "knock_down"}]}],
)


def survivor(name, attributes=None, weapons=(SWORD, ZANBATO), gear=(), cards=(), armor=None, actions=(), **numbers):
    lessons = [card("Lessons", modifiers=[{"survival_action": each} for each in actions])] * bool(actions)
    worn = [card(f"{name}’s armor", "gear", armor=armor)] if armor else []
    hand = Hand((*cards, *lessons), dict(enumerate([*weapons, *gear, *worn])))
    return Snapshot(name.lower(), name, {"movement": 5, "survival_limit": 9, **(attributes or {}), **numbers}, hand)

"""The moments at which a card can act. The rules report them, and know nothing of what follows."""

from enum import Flag, auto
from typing import NamedTuple


class Side(Flag):
    """Which runner plays something."""

    STORY = auto()
    FIGHT = auto()
    BOTH = STORY | FIGHT


class Moment(NamedTuple):
    words: str
    side: Side
    preventable: bool = False  # it is about to happen, and the step `prevent` stops it


def _story(words: str) -> Moment:
    return Moment(words, Side.STORY)


def _fight(words: str, *, preventable: bool = False) -> Moment:
    return Moment(words, Side.FIGHT, preventable)


GAINS = ("survival", "insanity", "bleeding", "courage", "understanding", "hunt_xp")

MOMENTS = {
    "gained": Moment("When gained", Side.BOTH),
    "lost": _story("When lost"),
    "born": _story("At birth"),
    "joined": _story("On being born or joining the settlement"),
    "milestone": _story("At an Age milestone"),  # the amount is which, from 1 to 4
    "mastered": _story("On mastering a weapon type"),
    "retired": _story("On retiring"),
    "event": _story("When an event begins"),
    "rolled": _story("After a roll"),  # it is offered beside the result, and takes that result back
    "depart": _story("On departing"),
    "departed": _story("After all departing bonuses"),
    "stay_home": _story("When the party departs without them"),
    "hunt": _story("When the hunt is set up"),
    "hunt_event": _story("At a hunt event"),
    "aftermath": _story("In the aftermath of a showdown"),
    "return": _story("On returning"),
    "phase": _story("When a settlement phase begins"),
    "died": Moment("On a death", Side.BOTH),
    **{f"gains_{what}": Moment(f"On gaining {what.replace('_xp', ' XP')}", Side.BOTH) for what in GAINS},
    "set_up": _fight("When the showdown is set up"),
    "arrival": _fight("On arrival"),
    "monster_turn": _fight("When the monster’s turn begins"),
    "survivors_turn": _fight("When the survivors’ turn begins"),
    "act_start": _fight("When their act begins"),
    "act_end": _fight("When their act ends"),
    "moved": _fight("After spending a movement"),
    "blocks": _fight("On activating a Block"),
    "blocked": _fight("On blocking a hit"),
    "survival_action": _fight("After a survival action"),
    "survival_gone": _fight("When survival falls to 0"),
    "attack": _fight("Before rolling to hit"),
    "attack_roll": _fight("After rolling to hit"),  # the amount is the number of hits
    "hit": _fight("When an attack hits"),
    "perfect_hit": _fight("On each perfect hit"),
    "locations_drawn": _fight("When hit locations are drawn"),
    "trap": _fight("When the trap is drawn", preventable=True),
    "wound_roll": _fight("Before each wound roll"),
    "wound": _fight("On a wound"),
    "failed_wound": _fight("On failing to wound"),
    "critical": _fight("On a critical wound"),
    "reaction": _fight("Before the monster reacts", preventable=True),
    "attack_end": _fight("When their attack ends"),  # the amount is the number of wounds
    "activation": _fight("On spending an activation"),
    "wounding": _fight("Before a wound roll takes effect", preventable=True),  # to prevent it is to fail
    "monster_wounded": _fight("When the monster is wounded"),
    "monster_falls": _fight("When the monster is knocked down"),
    "monster_moves": _fight("Before the monster moves", preventable=True),
    "ai_due": _fight("Before the monster draws an AI card", preventable=True),
    "ai_draw": _fight("When the monster draws an AI card", preventable=True),
    "targeted": _fight("On being targeted"),
    "singled_out": _fight("On becoming doomed or the priority target"),
    "attacked": _fight("On being attacked"),
    "is_hit": _fight("On being hit", preventable=True),  # to prevent it is to ignore one hit
    "attack_damage": _fight("After the damage of the monster’s attack"),
    "damage": _fight("Before suffering damage", preventable=True),  # the amount is the damage
    "severe_injury": _fight("Before rolling for a severe injury", preventable=True),
    "injured": _fight("On gaining a severe injury"),  # `with injury NAME` says which
    "brain_trauma": _fight("Before rolling for brain trauma", preventable=True),
    "collision": _fight("Before a collision", preventable=True),
    "knockback": _fight("On suffering knockback", preventable=True),
    "knockdown": _fight("Before being knocked down", preventable=True),
    "knocked_down": _fight("On being knocked down"),
    "would_die": _fight("Before dying in a showdown", preventable=True),
    "showdown_end": _fight("When the showdown ends"),
}

# These come to everyone at once, so one of the monster's cards answers them once, and for nobody in particular.
SHARED_MOMENTS = frozenset(
    {"set_up", "arrival", "monster_turn", "survivors_turn", "showdown_end"}
    | {"ai_due", "ai_draw", "monster_moves", "monster_falls"}
)

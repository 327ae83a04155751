"""What a monster's card can do. Cards are lists of these, and players who read a printed card use the same ones.

Each says itself in plain words, so a card's text cannot disagree with what it does. "The target" is whom the card
picked; on a hit location it is the attacker.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from showdowns.engine.amounts import Amount, FixedAmount
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.monster.criteria import TargetLine
from showdowns.engine.words import Attribute, Location, Statistic, signed

Small = Annotated[int, Field(ge=-99, le=99)]
Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
ANYWHERE = 40


class _Strict:
    __pydantic_config__ = ConfigDict(extra="forbid")


@dataclass(frozen=True)
class PickTarget(_Strict):
    """Takes the first line that anyone fits. With nobody, the card ends and the monster follows its instinct."""

    lines: Annotated[tuple[TargetLine, ...], Field(min_length=1)]
    do: Literal["target"] = "target"

    def __str__(self) -> str:
        return f"Pick a target: {'; or else '.join(self.lines)}."


@dataclass(frozen=True)
class Each(_Strict):
    who: TargetLine
    effects: "Effects"
    do: Literal["each"] = "each"

    def __str__(self) -> str:
        return f"For each {self.who}: {describe(self.effects)}"


@dataclass(frozen=True)
class IfBall(_Strict):
    beside: "Effects" = ()
    apart: "Effects" = ()
    do: Literal["if_ball"] = "if_ball"

    def __str__(self) -> str:
        cases = [("Beside the ball", self.beside), ("Apart from the ball", self.apart)]
        return " ".join(f"{case}: {describe(effects)}" for case, effects in cases if effects)


@dataclass(frozen=True)
class Flow(_Strict):
    do: Literal["flow"] = "flow"

    def __str__(self) -> str:
        return "Flow: survivors may dash or surge."


@dataclass(frozen=True)
class MoveMonster(_Strict):
    way: Literal["towards", "through", "away", "forward", "to_ball"] = "towards"
    amount: Amount | None = None  # a full move, if left out
    do: Literal["move"] = "move"

    def __str__(self) -> str:
        where = {"away": "away from the target", "forward": "forward", "to_ball": "towards the ball"}
        distance = "Full move" if self.amount is None else f"Move {self.amount}"
        return f"{distance} {where.get(self.way, f'{self.way} the target')}."


@dataclass(frozen=True)
class Turn(_Strict):
    do: Literal["turn"] = "turn"

    def __str__(self) -> str:
        return "Turn to face the target."


@dataclass(frozen=True)
class Attack(_Strict):
    speed: Annotated[int, Field(ge=0, le=20)]
    accuracy: Small
    damage: FixedAmount
    reach: Annotated[int, Field(ge=1, le=ANYWHERE)] = 1
    effects: "Effects" = ()  # once, after the damage, if any hit landed
    do: Literal["attack"] = "attack"

    def __str__(self) -> str:
        reach = f", from up to {self.reach} spaces" if self.reach > 1 else ""
        after = f" After damage: {describe(self.effects)}" if self.effects else ""
        return f"Attack: speed {self.speed}, accuracy {self.accuracy}+, damage {self.damage}{reach}.{after}"


@dataclass(frozen=True)
class Damage(_Strict):
    """From outside an attack profile, so it gets no bonus and cannot be dodged."""

    amount: Amount = 1
    location: Location | None = None  # rolled, if left out
    do: Literal["damage"] = "damage"

    def __str__(self) -> str:
        return f"{self.amount} damage to {f'the {self.location}' if self.location else 'a rolled location'}."


@dataclass(frozen=True)
class Bleed(_Strict):
    amount: Amount = 1
    do: Literal["bleed"] = "bleed"

    def __str__(self) -> str:
        return f"Bleed {self.amount}."


@dataclass(frozen=True)
class KnockDown(_Strict):
    who: Literal["target", "monster"] = "target"
    do: Literal["knock_down"] = "knock_down"

    def __str__(self) -> str:
        return f"The {self.who} is knocked down."


@dataclass(frozen=True)
class Knockback(_Strict):
    amount: Amount = 5
    who: Literal["target", "monster"] = "target"
    direction: Direction | None = None  # away from the other of the two, if left out
    do: Literal["knockback"] = "knockback"

    def __str__(self) -> str:
        return f"The {self.who} suffers knockback {self.amount}."


@dataclass(frozen=True)
class Token(_Strict):
    attribute: Attribute
    by: Small
    do: Literal["token"] = "token"

    def __str__(self) -> str:
        return f"The target gains a {signed(self.by)} {self.attribute} token."


@dataclass(frozen=True)
class MonsterToken(_Strict):
    attribute: Statistic
    by: Small
    do: Literal["monster_token"] = "monster_token"

    def __str__(self) -> str:
        return f"The monster gains a {signed(self.by)} {self.attribute} token."


@dataclass(frozen=True)
class Gain(_Strict):
    what: Literal["survival", "insanity"]
    by: Small = 1
    do: Literal["gain"] = "gain"

    def __str__(self) -> str:
        return f"The target gains {signed(self.by)} {self.what}."


@dataclass(frozen=True)
class Status(_Strict):
    status: Literal["doomed", "stinky", "priority"]
    do: Literal["status"] = "status"

    def __str__(self) -> str:
        return f"The target is {'the priority target' if self.status == 'priority' else self.status}."


@dataclass(frozen=True)
class Wound(_Strict):
    amount: Amount = 1
    do: Literal["wound"] = "wound"

    def __str__(self) -> str:
        return f"Wound the monster: {self.amount}."


@dataclass(frozen=True)
class Heal(_Strict):
    amount: Amount = 1
    do: Literal["heal"] = "heal"

    def __str__(self) -> str:
        return f"Heal {self.amount}."


@dataclass(frozen=True)
class Loot(_Strict):
    resource: Name
    do: Literal["loot"] = "loot"

    def __str__(self) -> str:
        return f"Gain 1 {self.resource}."


@dataclass(frozen=True)
class RollBall(_Strict):
    way: Literal["towards", "through", "home", "north", "east", "south", "west"]
    amount: Amount
    effects: "Effects" = ()  # on collision, for each survivor
    do: Literal["roll_ball"] = "roll_ball"

    def __str__(self) -> str:
        where = {"towards": "towards the target", "through": "through the target", "home": "towards the monster"}
        collision = f" On collision: {describe(self.effects)}" if self.effects else ""
        return f"Roll the ball {self.amount} spaces {where.get(self.way, self.way)}.{collision}"


@dataclass(frozen=True)
class ReturnToBall(_Strict):
    do: Literal["return_to_ball"] = "return_to_ball"

    def __str__(self) -> str:
        return "Place the monster beside the ball, with the ball in its blind spot."


@dataclass(frozen=True)
class Burrow(_Strict):
    space: Space | None = None  # under the target, if left out
    effects: "Effects" = ()
    do: Literal["burrow"] = "burrow"

    def __str__(self) -> str:
        return f"Burrow, and surface {f'at {self.space}' if self.space else 'under the target'}. " + describe(
            self.effects
        )


@dataclass(frozen=True)
class RestoreLocation(_Strict):
    name: Name
    do: Literal["restore_location"] = "restore_location"

    def __str__(self) -> str:
        return f"Return one archived {self.name}, if there is one, to the top of the hit location deck."


@dataclass(frozen=True)
class Perform(_Strict):
    what: Literal["basic_action", "instinct", "ai_card"]
    do: Literal["perform"] = "perform"

    def __str__(self) -> str:
        return "Draw an AI card." if self.what == "ai_card" else f"Perform the {self.what.replace('_', ' ')}."


@dataclass(frozen=True)
class Note(_Strict):
    """Anything else. The app shows it and waits while the players carry it out by hand."""

    text: Annotated[str, Field(min_length=1, max_length=1000, pattern=r"^[^\x00]*$")]
    do: Literal["note"] = "note"

    def __str__(self) -> str:
        return self.text


Effect = Annotated[
    PickTarget
    | Each
    | IfBall
    | Flow
    | MoveMonster
    | Turn
    | Attack
    | Damage
    | Bleed
    | KnockDown
    | Knockback
    | Token
    | MonsterToken
    | Gain
    | Status
    | Wound
    | Heal
    | Loot
    | RollBall
    | ReturnToBall
    | Burrow
    | RestoreLocation
    | Perform
    | Note,
    Field(discriminator="do"),
]
Effects = tuple[Effect, ...]


def describe(effects: Iterable[Effect]) -> str:
    return " ".join(str(effect).strip() for effect in effects)


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects and all that they hold."""
    for effect in effects:
        yield effect
        for part in ("effects", "beside", "apart"):
            yield from flattened(getattr(effect, part, ()))


def needs_target(effect: Effect) -> bool:
    match effect:
        case MoveMonster() | RollBall():
            return effect.way in ("towards", "through", "away")
        case Knockback():
            return effect.who == "target" or effect.direction is None
        case KnockDown():
            return effect.who == "target"
        case Burrow():
            return effect.space is None
    return isinstance(effect, Turn | Attack | Damage | Bleed | Token | Gain | Status)

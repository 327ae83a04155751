"""What is still to be resolved. The state keeps a stack of these, so a fight can wait at any question for a week."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from showdowns.engine.monster.effects import Effects
from showdowns.engine.words import Location


@dataclass(frozen=True)
class Script:
    """The effects of a card that are not yet performed."""

    effects: Effects
    target: str = ""
    reaction: bool = False  # is cancelled if the monster falls first
    roller: str = ""  # the survivor who rolls its dice, if not the monster
    kind: Literal["script"] = "script"


@dataclass(frozen=True)
class Opportunity:
    reason: str
    kind: Literal["opportunity"] = "opportunity"


@dataclass(frozen=True)
class DrawAI:
    kind: Literal["draw_ai"] = "draw_ai"


@dataclass(frozen=True)
class DiscardAI:
    card: int
    kind: Literal["discard_ai"] = "discard_ai"


@dataclass(frozen=True)
class LiftDoom:
    """Doom lasts until the card that brought it is resolved."""

    kind: Literal["lift_doom"] = "lift_doom"


@dataclass(frozen=True)
class FinishMonsterTurn:
    kind: Literal["finish_monster_turn"] = "finish_monster_turn"


@dataclass(frozen=True)
class StartSurvivorsTurn:
    kind: Literal["start_survivors_turn"] = "start_survivors_turn"


@dataclass(frozen=True)
class RollToHit:
    attacker: str
    weapon: str
    blind_spot: bool = False
    anyway: bool = False  # the table allowed it, so range and standing are not checked again
    kind: Literal["roll_to_hit"] = "roll_to_hit"


@dataclass(frozen=True)
class Hits:
    """A survivor's hits that are not yet resolved. It stays on the stack until the attack is over."""

    attack: RollToHit
    unread: int = 0  # hits whose card is not drawn yet, or lies on the players' table
    cards: tuple[int, ...] = ()
    chosen: int | None = None
    savaged: bool = False
    shattered: bool = False
    kind: Literal["hits"] = "hits"


@dataclass(frozen=True)
class PutAway:
    """The end of a hit location card."""

    card: int
    pile: Literal["discard", "in_play", "removed"] = "discard"
    kind: Literal["put_away"] = "put_away"


@dataclass(frozen=True)
class MonsterHits:
    target: str
    unrolled: int
    damage: int
    effects: Effects = ()
    locations: tuple[Location, ...] = ()
    may_dodge: bool = True
    kind: Literal["monster_hits"] = "monster_hits"


@dataclass(frozen=True)
class SevereInjury:
    survivor: str
    location: Location
    kind: Literal["severe_injury"] = "severe_injury"


Step = Annotated[
    Script
    | Opportunity
    | DrawAI
    | DiscardAI
    | LiftDoom
    | FinishMonsterTurn
    | StartSurvivorsTurn
    | RollToHit
    | Hits
    | PutAway
    | MonsterHits
    | SevereInjury,
    Field(discriminator="kind"),
]

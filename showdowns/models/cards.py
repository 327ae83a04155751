"""Card data that only showdowns use. Effects are steps of the card language; `engine/verbs` has the showdown's own."""

from copy import copy
from typing import Annotated, Any, NotRequired, Self, get_args

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.deconstruct import deconstructible
from pydantic import AfterValidator, Field, with_config
from typing_extensions import TypedDict

from campaigns.language.cards import CardRules
from campaigns.language.conditions import Condition
from campaigns.language.modifiers import Modifier
from campaigns.language.moments import Side
from campaigns.language.steps.base import Steps, side_faults
from campaigns.language.triggers import Action, Rule, Trigger
from campaigns.language.writing import Small
from campaigns.models import Card, CardSet, Kind
from campaigns.models.catalogue import Catalogue, Index
from campaigns.models.content import Shipped, handle_for
from showdowns.engine import sheets, verbs  # noqa: F401 (a card cannot be read until its verbs are known)
from showdowns.engine.board.geometry import BOARD, Area, Direction, Space
from showdowns.engine.board.terrain import TerrainKind
from showdowns.engine.codec import Codec
from showdowns.engine.commands import Name
from showdowns.engine.errors import Illegal
from showdowns.engine.words import MONSTER, Statistic

LARGEST_MONSTER = 8


def base_size(monster: Card) -> int:
    return min(max(monster.size, 1), LARGEST_MONSTER)


def _on_the_board(space: Space) -> Space:
    if space not in BOARD:
        raise ValueError(f"{space} is off the board, which has {BOARD.width} columns and {BOARD.height} rows")
    return space


OnBoard = Annotated[Space, AfterValidator(_on_the_board)]


@with_config(extra="forbid")
class TileSpec(TypedDict):
    name: Annotated[str, Field(min_length=1)]
    at: OnBoard
    turned: NotRequired[bool]


def _for_a_fight(steps: Steps) -> Steps:
    for fault in side_faults(steps, Side.FIGHT):
        raise ValueError(fault)
    return steps


def _in_a_fight(rule: Rule) -> Rule:
    if rule.side is not Side.FIGHT:
        raise ValueError("A monster’s card acts only in a showdown. Name a moment of one, or add “during: showdown”")
    return rule


@with_config(extra="forbid")
class LevelSpec(TypedDict, total=False):
    """What replaces the keys of a set-up at one level."""

    monster_at: tuple[OnBoard, ...]
    terrain: Annotated[tuple[TileSpec, ...], Field(max_length=40)]
    random_terrain: Annotated[int, Field(ge=0, le=9)]
    survivors_first: bool
    opening: Annotated[Steps, AfterValidator(_for_a_fight)]


SHAPES: dict[str, Codec[Any]] = {
    "effects": Codec(Annotated[Steps, AfterValidator(_for_a_fight)]),
    "bonus": Codec(dict[Statistic, Small]),
    "modifiers": Codec(tuple[Modifier, ...]),
    "triggers": Codec(tuple[Annotated[Trigger, AfterValidator(_in_a_fight)], ...]),
    "actions": Codec(tuple[Annotated[Action, AfterValidator(_in_a_fight)], ...]),
    "conditions": Codec(tuple[Condition, ...]),
    "names": Codec(Annotated[tuple[Name, ...], Field(max_length=100)]),
    "levels": Codec(dict[Name, LevelSpec]),
    "spaces": Codec(tuple[OnBoard, ...]),
    "tiles": Codec(Annotated[tuple[TileSpec, ...], Field(max_length=40)]),
}


@deconstructible
class Shaped:
    """Holds a JSON column to the engine's own types, in packs and in the admin alike."""

    def __init__(self, shape: str) -> None:
        self.shape = shape

    @property
    def annotation(self) -> Any:
        """The type from which the editor makes its form."""
        return SHAPES[self.shape].shape

    def __call__(self, value: Any) -> None:
        try:
            SHAPES[self.shape].load(value)
        except Illegal as fault:
            raise ValidationError(str(fault)) from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shaped) and other.shape == self.shape


def shaped(shape: str, help_text: str = "") -> Any:
    default = dict if shape in ("bonus", "levels") else list
    return models.JSONField(default=default, blank=True, validators=[Shaped(shape)], help_text=help_text)


def _effects(written: Any) -> Steps:
    effects: Steps = SHAPES["effects"].load(written)
    return effects


def _monster(**options: Any) -> Any:
    return models.ForeignKey(
        Card, models.PROTECT, limit_choices_to={"kind": Kind.MONSTER, "settlement": None}, **options
    )


class ShowdownCard(Shipped):
    PREFIX: str

    card_set = models.ForeignKey(CardSet, models.PROTECT, related_name="+", verbose_name="set")

    class Meta:
        abstract = True
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["handle"], name="one_%(class)s_per_handle")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.handle = self.handle or self.own_handle()
        super().save(*args, **kwargs)

    @classmethod
    def seen_in(cls, catalogue: Catalogue) -> list[Self]:
        """Those that are not retired, as one settlement has them."""
        return catalogue.current(cls._default_manager.all(), cls.PREFIX)

    def own_handle(self) -> str:
        monster = getattr(self, "monster", None)
        return handle_for(self.PREFIX, f"{monster} {self.name}" if monster else self.name)


class AICard(ShowdownCard):
    PREFIX = "ai"

    monster = _monster(related_name="+")
    tier = models.CharField(
        max_length=10,
        choices={tier: tier.title() for tier in ("basic", "advanced", "legendary", "special")},
        default="basic",
    )
    kind = models.CharField(
        max_length=10,
        choices={kind: kind.title() for kind in get_args(sheets.Kind)},
        default="action",
        help_text=(
            "A mood stays in play once drawn, and a duration until it is drawn again. A trait is in play at each level "
            "that lists it, and a status at every level. An injury is in play with the hit location that names it. "
            "A routine is only performed by other cards."
        ),
    )
    copies = models.PositiveSmallIntegerField(default=1)
    effects = shaped("effects", "Performed when it is drawn.")
    turn_start = shaped("effects", "Performed at the start of each monster turn while it is in play.")
    turn_end = shaped("effects", "Performed at the end of each monster turn while it is in play.")
    while_in_play = shaped("bonus", "Changes to the monster: {damage: 1}.")
    drawn_again = shaped("effects", "For a duration.")
    modifiers = shaped("modifiers", "They hold for every survivor while it is in play.")
    triggers = shaped("triggers", "Steps at a moment, for the survivor whose moment it is.")
    actions = shaped("actions", "Buttons that every survivor has while it is in play.")

    class Meta(ShowdownCard.Meta):
        verbose_name = "AI card"

    def for_engine(self) -> sheets.AICard:
        rules = {name: SHAPES[name].load(getattr(self, name)) for name in ("modifiers", "triggers", "actions")}
        tier: Any = self.tier
        kind: Any = self.kind
        return sheets.AICard(
            name=self.name,
            tier=tier,
            kind=kind,
            effects=_effects(self.effects),
            turn_start=_effects(self.turn_start),
            turn_end=_effects(self.turn_end),
            bonus=SHAPES["bonus"].load(self.while_in_play),
            drawn_again=_effects(self.drawn_again),
            rules=CardRules(self.name, MONSTER, **rules) if any(rules.values()) else None,
        )


class HitLocationCard(ShowdownCard):
    PREFIX = "hit-location"

    monster = _monster(related_name="+")
    copies = models.PositiveSmallIntegerField(default=1)
    first_strike = models.BooleanField(default=False)
    first_strike_if = shaped("conditions", "It is First Strike only while these hold.")
    impervious = models.BooleanField(default=False)
    parry = models.BooleanField(default=False)
    super_dense = models.BooleanField("super-dense", default=False)
    persistent = models.BooleanField(default=False, help_text="A critical wound keeps it in play.")
    breaks = models.BooleanField(default=False, help_text="A wound archives it.")
    trap = shaped("effects", "With any effect here, the card is the trap.")
    critical = shaped("effects", "With none, no critical wound is possible.")
    wound = shaped("effects", "The reaction to a wound.")
    failure = shaped("effects", "The reaction to a failure.")
    reflex = shaped("effects", "The reaction to either.")
    effects = shaped("effects", "Played before the wound roll.")
    killing = shaped("effects", "Played if a wound here kills the monster.")
    modifiers = shaped("modifiers", "For the wound roll: - {add: {monster_toughness: 2}}")
    injury = models.CharField(max_length=100, blank=True, help_text="The persistent injury that a critical leaves.")

    def for_engine(self) -> sheets.HitLocation:
        return sheets.HitLocation(
            name=self.name,
            first_strike=self.first_strike,
            first_strike_if=SHAPES["conditions"].load(self.first_strike_if),
            impervious=self.impervious,
            parry=self.parry,
            super_dense=self.super_dense,
            persistent=self.persistent or bool(self.injury),
            breaks=self.breaks,
            trap=_effects(self.trap) or None,
            critical=_effects(self.critical) or (() if self.injury else None),
            wound=_effects(self.wound),
            failure=_effects(self.failure),
            reflex=_effects(self.reflex),
            effects=_effects(self.effects),
            killing=_effects(self.killing),
            modifiers=SHAPES["modifiers"].load(self.modifiers),
            injury=self.injury,
        )


class Terrain(ShowdownCard):
    PREFIX = "terrain"
    KEYWORDS = (
        *("width", "height", "obstacle", "impassable", "destructible", "indestructible", "rolls", "climbable"),
        *("hoppable", "stuns_burrower", "evasion", "hides", "tiles", "text"),
    )

    width = models.PositiveSmallIntegerField(default=1, choices={n: str(n) for n in range(1, 9)})
    height = models.PositiveSmallIntegerField(default=1, choices={n: str(n) for n in range(1, 9)})
    obstacle = models.BooleanField(default=False, help_text="Blocks sight.")
    impassable = models.BooleanField(default=False, help_text="To survivors. Monsters walk through.")
    destructible = models.BooleanField(default=False)
    indestructible = models.BooleanField(default=False, help_text="It also stops the ball.")
    rolls = models.BooleanField(default=False, help_text="Follows the Resin Dung Ball's rules.")
    climbable = models.BooleanField(default=False)
    hoppable = models.BooleanField(default=False)
    stuns_burrower = models.BooleanField(default=False, help_text="A monster that burrows into it is knocked down.")
    evasion = models.SmallIntegerField(default=0, help_text="For a survivor in it.")
    hides = models.BooleanField(default=False, help_text="An activation hides a survivor in it.")
    copies = models.PositiveSmallIntegerField(default=0, help_text="Of its card, in the deck of random terrain.")
    tiles = models.PositiveSmallIntegerField(
        default=1, choices={n: str(n) for n in range(1, 9)}, help_text="On a card."
    )
    text = models.TextField(blank=True, help_text="With this, a survivor beside it is offered an activation.")

    class Meta(ShowdownCard.Meta):
        verbose_name_plural = "terrain"

    def for_engine(self) -> TerrainKind:
        return TerrainKind(self.name, **{keyword: getattr(self, keyword) for keyword in self.KEYWORDS})


class Tactic(ShowdownCard):
    PREFIX = "tactic"

    text = models.TextField(blank=True, help_text="A reminder of what it does.")


class MonsterSetUp(ShowdownCard):
    """A monster's showdown page: its set-up, instinct and basic action."""

    PREFIX = "set-up"

    monster = _monster(related_name="+")
    same_type_as = _monster(
        related_name="+", null=True, blank=True, help_text="Whose cards and set-up it uses, where it has none."
    )
    practice = models.BooleanField(default=False, help_text="Our own invention. Fighting it changes no campaign.")
    unconfirmed = models.BooleanField(default=False, help_text="The placing is a guess at the printed diagram.")
    facing = models.CharField(max_length=5, choices={way.value: way.title() for way in Direction}, default="south")
    monster_at = shaped("spaces", "Its north-west space, as [[column, row]]. Left empty, the centre of the board.")
    survivors_at = shaped("spaces", "Where the survivors start: [[10, 15], [11, 14]].")
    terrain = shaped("tiles", "Each tile by its north-west space: [{name: Stone Column, at: [3, 3], turned: false}].")
    random_terrain = models.PositiveSmallIntegerField(default=0, help_text="Cards from the terrain deck.")
    survivors_first = models.BooleanField(default=False, help_text="They have the first turn.")
    opening = shaped("effects", "Played when the showdown is set up.")
    levels = shaped("levels", "Keys that are different at a level: {Prologue: {terrain: [], random_terrain: 0}}")
    ai_names = shaped("names", "The cards of its AI deck, once for each copy, whether or not their text is entered.")
    special_names = shaped("names", "Its traits and other special cards.")
    location_names = shaped("names", "The same for its hit locations.")
    basic_action = shaped("effects")
    instinct_name = models.CharField(max_length=100, blank=True)
    instinct = shaped("effects")
    keeps_ball = models.BooleanField(default=False, help_text="Sees through the ball, and never stands on it.")
    beetle_strength_wounds = models.PositiveSmallIntegerField(
        default=0, help_text="Extra wounds, and a fall, when Beetle Strength wounds it."
    )

    class Meta(ShowdownCard.Meta):
        verbose_name = "showdown set-up"

    def own_handle(self) -> str:
        return handle_for(self.PREFIX, self.name)

    def clean(self) -> None:
        Shaped("levels")(self.levels or {})
        for level in ("", *(self.levels or ())) if self.monster_id else ():
            self.at_level(level).deployment(Index(Terrain.objects.filter(retired=False)), base_size(self.monster))

    def at_level(self, name: str) -> Self:
        changed = copy(self)
        for key, value in (self.levels or {}).get(name, {}).items():
            setattr(changed, key, value)
        return changed

    def deployment(self, terrain: Index[Terrain], size: int) -> sheets.Deployment:
        """Raises `ValidationError` for a set-up that cannot be laid out."""
        monster_at, survivors_at = (SHAPES["spaces"].load(spaces) for spaces in (self.monster_at, self.survivors_at))
        monster = Area(1, 1, size, size).at(monster_at[0]) if monster_at else None
        if monster and not BOARD.encloses(monster):
            raise ValidationError("The monster hangs over the edge of the board.")
        laid: list[sheets.Placed] = []
        for tile in SHAPES["tiles"].load(self.terrain):
            card = terrain.find(tile["name"])
            if card is None:
                raise ValidationError(f"No terrain is called “{tile['name']}”.")
            area = card.for_engine().at(*tile["at"], turned=tile.get("turned", False)).area
            if not BOARD.encloses(area):
                raise ValidationError(f"The {card} on {area} hangs over the edge of the board.")
            if other := next((old for old in laid if old.area.overlaps(area)), None):
                raise ValidationError(f"The {card} on {area} overlaps the {other.name}.")
            laid.append(sheets.Placed(card.name, area))
        survivors = survivors_at or sheets.Deployment().survivors
        corner, facing = monster.corner if monster else None, Direction(self.facing)
        return sheets.Deployment(corner, facing, survivors, tuple(laid), self.random_terrain, self.survivors_first)

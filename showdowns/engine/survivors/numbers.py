"""The numbers that an attack needs, and its exact chances. The dice are judged by the same figures that are shown."""

from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from campaigns.language.cards import Weapon
from campaigns.language.evaluator import Evaluator
from campaigns.language.totals import Source, Strike, Total
from showdowns.engine.board import sight
from showdowns.engine.board.terrain import obstacles
from showdowns.engine.dice import LANTERN
from showdowns.engine.pending import Occasion
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import HitLocation
from showdowns.engine.state import Survivor
from showdowns.engine.words import Statistic

MOST_DICE = 30
FACES = range(1, LANTERN + 1)
ORDINARY = HitLocation("hit location", critical=())
PLAIN_WOUND = 6
HIGH_GROUND = 2  # range and accuracy, for a ranged weapon on top of a tile


def needed(number: int) -> int:
    """A 1 always fails and a lantern always succeeds."""
    return min(max(number, 2), LANTERN)


@dataclass(frozen=True)
class Numbers:
    dice: int
    hits_on: int
    to_beat: int  # toughness less strength
    critical_on: int | None
    sharp: bool = False
    sunders: bool = False  # a perfect hit would lower the monster's toughness
    perfect_on: int = LANTERN
    ignores_parry: bool = False
    # The hit locations that have modifiers, each with what it adds to `to_beat` and with its own `critical_on`.
    by_location: tuple[tuple[str, int, int | None], ...] = ()
    totals: Strike | None = field(default=None, compare=False)  # where the numbers come from

    @property
    def wounds_on(self) -> int:
        """Without a critical, and before a Sharp weapon's extra die."""
        return needed(self.to_beat)

    def is_parried(self, location: HitLocation) -> bool:
        return location.parry and not self.ignores_parry

    def is_critical(self, location: HitLocation, face: int) -> bool:
        possible = location.critical is not None or location.parry
        return possible and self.critical_on is not None and face >= self.critical_on

    def wounds(self, location: HitLocation, face: int, sharp_face: int = 0) -> bool:
        if location.impervious:
            return False
        if self.is_critical(location, face):
            return True
        return not self.is_parried(location) and face >= needed(self.to_beat - sharp_face)

    def percent(self, location: HitLocation = ORDINARY) -> int:
        """The chance that one wound roll succeeds, which is always a whole percentage."""
        own = next(((more, critical) for name, more, critical in self.by_location if name == location.name), None)
        numbers = replace(self, to_beat=self.to_beat + own[0], critical_on=own[1]) if own else self
        return _percent(numbers, location.impervious, location.parry, location.critical is not None)


@lru_cache(maxsize=1024)
def _percent(numbers: Numbers, impervious: bool, parry: bool, critical: bool) -> int:
    location = HitLocation("", impervious=impervious, parry=parry, critical=() if critical else None)
    return sum(numbers.wounds(location, face, extra * numbers.sharp) for face in FACES for extra in FACES)


def occasion_of(scene: Scene, weapon: str, blind_spot: bool, **facts: bool) -> Occasion:
    """With miniatures the players say whether an attack is from the blind spot."""
    known = {fact.replace("_", " "): holds for fact, holds in facts.items()}
    if not scene.on_board:
        known |= {"blind spot": blind_spot} | ({"flank": False} if blind_spot else {})
    return Occasion(about=("attack",), gear=weapon, facts=known)


def _plus(total: Total, title: str, *more: tuple[str, int], sign: int = 1) -> Total:
    sources = [Source(name, sign * amount) for name, amount in total.sources]
    sources += [Source(name, amount) for name, amount in more if amount]
    return Total(title, sum(source.amount for source in sources), tuple(sources), total.left_out)


def for_attack(scene: Scene, survivor: Survivor, weapon: Weapon, blind_spot: bool = False) -> Numbers:
    occasion = occasion_of(scene, weapon.name, blind_spot)
    usual, by_location, known = at(scene, survivor, occasion), [], {}
    for location in (each for each in scene.sheet.hit_locations if each.modifiers):
        if (alike := repr(location.modifiers)) not in known:
            known[alike] = at(scene, survivor, replace(occasion, modifiers=location.modifiers))
        by_location.append((location.name, known[alike].to_beat - usual.to_beat, known[alike].critical_on))
    return replace(usual, by_location=tuple(by_location))


def at(scene: Scene, survivor: Survivor, occasion: Occasion) -> Numbers:
    """The numbers at some point of an attack."""
    view, monster = scene.view(survivor, occasion), scene.state.monster
    statistic = partial(scene.statistic, view=view)
    weapon = view.weapon(scene.gear(occasion.gear))
    own = view.strike(weapon)
    to_hit = _plus(
        own.accuracy,
        "to hit",
        ("Blind spot", -bool(view.situation.facts.get("blind spot"))),
        ("High ground", -_high_ground(scene, survivor, weapon)),
        ("Monster’s evasion", statistic(Statistic.EVASION)),
    )
    if monster.knocked_down:
        to_hit = Total("to hit", 3, (Source("The monster is knocked down", 3),))
    toughness = statistic(Statistic.TOUGHNESS)
    to_wound = _plus(own.strength, "to wound", ("Toughness", toughness), sign=-1)
    if card := view.allows("double_wound_roll"):  # twice the total reaches the toughness when the total reaches half
        to_wound = _plus(to_wound, "to wound", (card, -(toughness // 2)))
    critical = _plus(own.luck, "critical", ("Lantern", LANTERN), ("Monster’s luck", statistic(Statistic.LUCK)), sign=-1)
    if plain := view.allows("plain_wound_roll"):
        to_wound = Total("to wound", PLAIN_WOUND, (Source(plain, PLAIN_WOUND),))
    if card := view.forbids("critical") or plain:
        critical = Total("critical", LANTERN + 1, (), (f"{card} forbids critical wounds.",))
    perfect_on = needed(LANTERN - view.total("perfect_range").value)
    return Numbers(
        dice=min(own.dice.value, MOST_DICE),
        hits_on=min(needed(to_hit.value), perfect_on),
        to_beat=to_wound.value,
        critical_on=needed(critical.value) if critical.value <= LANTERN else None,
        sharp=bool(weapon.rating("sharp")) and not plain,
        sunders=bool(weapon.rating("sunder")) and not monster.sundered and toughness > 1,
        perfect_on=perfect_on,
        ignores_parry=bool(view.immune("parry")),
        totals=Strike(own.dice, to_hit, to_wound, critical),
    )


def _high_ground(scene: Scene, survivor: Survivor, weapon: Weapon) -> int:
    shoots = weapon.rating("range") or weapon.rating("ammo - bow")
    return HIGH_GROUND if shoots and any(tile.kind.climbable for tile in scene.tiles_under(survivor)) else 0


def bows(view: Evaluator) -> list[Weapon]:
    return [weapon for weapon in view.weapons if weapon.card.is_("bow") and not weapon.rating("ammo - bow")]


def _range(view: Evaluator, weapon: Weapon) -> int:
    """An arrow has the range of the best bow."""
    if weapon.rating("ammo - bow"):
        return max((_range(view, bow) for bow in bows(view)), default=0)
    return view.using(weapon).total("range", weapon.rating("range")).value if weapon.rating("range") else 0


def out_of_reach(scene: Scene, survivor: Survivor, weapon: Weapon) -> str | None:
    """Why the weapon cannot reach the monster from here. Obstacles stop a ranged attack, but not Reach."""
    distance = scene.distance(survivor)
    if not scene.on_board or distance <= max(weapon.rating("reach"), 1):
        return None
    shoots = _range(scene.view(survivor), weapon) + _high_ground(scene, survivor, weapon)
    if distance > (reach := max(shoots, weapon.rating("reach"), 1)):
        return f"The monster is {distance} spaces away, and {weapon.name} reaches {reach}."
    if not sight.clear_line(survivor.space.area, scene.state.monster.area, obstacles(scene.tiles)):
        return f"An obstacle blocks {survivor.name}’s sight."
    return None

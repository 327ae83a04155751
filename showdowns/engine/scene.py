"""Questions about a showdown as it stands. Pages and rules ask the same ones."""

from collections.abc import Iterator

from showdowns.engine.board import paths, sight
from showdowns.engine.board.geometry import BOARD, Area, Space
from showdowns.engine.board.terrain import BUG_PATCH, Tile, impassable
from showdowns.engine.errors import Illegal
from showdowns.engine.sheets import AICard, Fighter, Injury, Placed, Setup, Weapon
from showdowns.engine.state import State, Survivor
from showdowns.engine.steps import Hits, RollToHit
from showdowns.engine.words import Attribute, Statistic, Talent

_AT_LEAST_ONE = (Statistic.MOVEMENT, Statistic.TOUGHNESS)


class Scene:
    def __init__(self, setup: Setup, state: State) -> None:
        self.setup = setup
        self.state = state
        self.sheet = setup.monster
        self._tiles: tuple[tuple[Placed, ...], list[Tile]] = (), []

    @property
    def on_board(self) -> bool:
        return self.state.habits.on_board

    # Survivors

    def survivor(self, key: str) -> Survivor:
        for survivor in self.state.survivors:
            if survivor.key == key:
                return survivor
        raise Illegal("That survivor is not in this showdown." if key else "Choose a survivor first.")

    def fighter(self, key: str) -> Fighter:
        return next(fighter for fighter in self.setup.party if fighter.key == key)

    def injuries(self, survivor: Survivor) -> list[Injury]:
        """Those suffered in this showdown; older ones are already in the fighter's numbers."""
        return [injury for name in survivor.injuries for injury in self.setup.injuries if injury.name == name]

    def attribute(self, survivor: Survivor, attribute: Attribute) -> int:
        value = self.fighter(survivor.key).attributes.get(attribute, 0) + survivor.tokens.get(attribute, 0)
        value += survivor.lasting.get(attribute, 0)
        value += sum(injury.attributes.get(attribute, 0) for injury in self.injuries(survivor))
        if attribute is Attribute.EVASION:
            value += sum(tile.kind.evasion for tile in self.tiles_under(survivor))
        return max(value, 1) if attribute is Attribute.MOVEMENT else value

    def forbidden(self, survivor: Survivor, what: str) -> bool:
        return what in self.fighter(survivor.key).forbids or any(what in i.forbids for i in self.injuries(survivor))

    def has(self, survivor: Survivor, talent: Talent) -> bool:
        is_art = talent in (Talent.BEETLE_STRENGTH, Talent.ZERO_PRESENCE)
        return talent in self.fighter(survivor.key).talents and not (
            is_art and self.forbidden(survivor, "use_fighting_arts")
        )

    def doomed(self, survivor: Survivor) -> bool:
        obsessed = self.has(survivor, Talent.VERMIN_OBSESSION)
        return survivor.doomed or (obsessed and any(tile.name == BUG_PATCH.name for tile in self.state.tiles))

    def attacking(self, survivor: Survivor) -> bool:
        attacks = (step.attack if isinstance(step, Hits) else step for step in self.state.pending)
        return any(isinstance(attack, RollToHit) and attack.attacker == survivor.key for attack in attacks)

    def weapon(self, survivor: Survivor, name: str) -> Weapon:
        for weapon in self.fighter(survivor.key).arsenal:
            if weapon.name == name:
                return weapon
        raise Illegal(f"{survivor.name} has no weapon called “{name}”.")

    def weapons(self, survivor: Survivor) -> list[Weapon]:
        """Those not lost."""
        return [w for w in self.fighter(survivor.key).arsenal if w.copies > survivor.lost_gear.count(w.name)]

    def partner(self, survivor: Survivor, weapon: Weapon) -> Weapon | None:
        """The other weapon of a pair, while the survivor still has both."""
        for other in self.fighter(survivor.key).weapons:
            left = other.copies - survivor.lost_gear.count(other.name) - (other.name == weapon.name)
            if other.name == weapon.partner and left > 0:
                return other
        return None

    # The monster

    def cards_in_play(self) -> list[AICard]:
        """The traits and moods whose text is entered."""
        cards = self.sheet.ai_cards
        traits = {card.name: card for card in cards if card.kind == "trait" and card.name in self.sheet.traits}
        moods = [cards[number] for number in reversed(self.state.ai.in_play)] if self.sheet.runs_itself else []
        return [*traits.values(), *moods]

    def statistic(self, statistic: Statistic) -> int:
        printed, monster = self.sheet.statistics.get(statistic, 0), self.state.monster
        value = printed + monster.tokens.get(statistic, 0)
        value += sum(card.bonus.get(statistic, 0) for card in self.cards_in_play())
        value -= statistic == Statistic.TOUGHNESS and monster.sundered
        return max(value, int(printed > 0)) if statistic in _AT_LEAST_ONE else value

    # The board

    @property
    def tiles(self) -> list[Tile]:
        if self._tiles[0] is not (placed := self.state.tiles):
            self._tiles = placed, [Tile(self.setup.terrain[tile.name], tile.area) for tile in placed]
        return list(self._tiles[1])

    @property
    def ball(self) -> Tile | None:
        return next((tile for tile in self.tiles if tile.kind.rolls), None)

    def tiles_under(self, survivor: Survivor) -> list[Tile]:
        return [tile for tile in self.tiles if survivor.space in tile.area] if self.on_board else []

    def survivors_in(self, *areas: Area) -> list[Survivor]:
        return [survivor for survivor in self.state.living if any(survivor.space in area for area in areas)]

    def distance(self, survivor: Survivor) -> int:
        return self.state.monster.area.distance(survivor.space.area)

    @property
    def blind_spot(self) -> Area:
        return sight.blind_spot(self.state.monster.area, self.state.monster.facing)

    def _blocks_monsters_sight(self) -> list[Area]:
        return [t.area for t in self.tiles if t.kind.obstacle and not (t.kind.rolls and self.sheet.keeps_ball)]

    def monster_sees(self, space: Space) -> bool:
        return sight.sees(self.state.monster.area, self.state.monster.facing, space, self._blocks_monsters_sight())

    def field_of_view(self) -> frozenset[Space]:
        return sight.field_of_view(self.state.monster.area, self.state.monster.facing, self._blocks_monsters_sight())

    def closed_to_monster(self) -> list[Area]:
        """Monsters walk through all terrain, but a ball's keeper goes round it."""
        ball = self.ball
        return [ball.area] if ball and self.sheet.keeps_ball else []

    def closed_to(self, survivor: Survivor) -> set[Space]:
        """Where a survivor can neither stand nor walk. One who is on top of a tile may stay on it."""
        tiles = [tile for tile in self.tiles if not (tile.kind.climbable and survivor.space in tile.area)]
        others = {other.space for other in self.state.living if other.key != survivor.key}
        return impassable(tiles) | others | set(self.state.monster.area)

    def walks(self, survivor: Survivor) -> set[Space]:
        """Where one movement can take a survivor."""
        movement = self.attribute(survivor, Attribute.MOVEMENT)
        return set(paths.reachable(survivor.space, movement, self.closed_to(survivor))) - {survivor.space}

    def nearest_free(self, survivor: Survivor, space: Space) -> Space:
        """The space itself if it is free, or else the closest one that is, as near the monster as it can be."""
        closed = self.closed_to(survivor)
        if space in BOARD and space not in closed:
            return space
        monster = self.state.monster.area
        free = [other for other in BOARD if other not in closed]
        if not free:
            raise Illegal(f"There is no free space left for {survivor.name}.")
        steps = min(map(space.distance, free))
        return min((other for other in free if space.distance(other) == steps), key=lambda s: monster.distance(s.area))

    def open_ground(self, area: Area, moving: Tile | None = None) -> Iterator[Area]:
        """The places for a tile that touch no piece and no other tile, nearest first."""
        taken = [tile.area for tile in self.tiles if tile != moving]
        taken += [self.state.monster.area, *(survivor.space.area for survivor in self.state.living)]
        for corner in sorted(BOARD, key=area.corner.distance):
            if BOARD.encloses(place := area.at(corner)) and not any(place.overlaps(other) for other in taken):
                yield place

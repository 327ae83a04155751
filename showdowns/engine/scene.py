"""Questions about a showdown as it stands. Pages and rules ask the same ones."""

from collections.abc import Iterable, Iterator

from campaigns.language.cards import FIST_AND_TOOTH, CardRules, Weapon
from campaigns.language.conditions import Verdict
from campaigns.language.evaluator import Evaluator
from campaigns.language.snapshot import Lent
from campaigns.language.totals import BY_HAND, Source, Total
from campaigns.language.words import Location
from showdowns.engine import situation
from showdowns.engine.board import paths, sight
from showdowns.engine.board.behaviours import Behaviour, behaviour_of
from showdowns.engine.board.geometry import BOARD, Area, Space
from showdowns.engine.board.terrain import Tile, impassable
from showdowns.engine.errors import Illegal
from showdowns.engine.party import Holding, OpenHand, Sheet, key_of
from showdowns.engine.pending import Attacking, Occasion
from showdowns.engine.sheets import AICard, MonsterSheet, Placed, Setup
from showdowns.engine.state import State, Survivor
from showdowns.engine.words import MONSTER, Statistic

_AT_LEAST_ONE = (Statistic.MOVEMENT, Statistic.TOUGHNESS)


class Scene:
    def __init__(self, setup: Setup, state: State) -> None:
        self.setup: Setup = setup
        self.state: State = state
        self.sheet: MonsterSheet = setup.monster
        self._tiles: tuple[tuple[Placed, ...], list[Tile]] = (), []
        self._views: tuple[State, dict[str, Evaluator]] = state, {}
        self._latest: tuple[Evaluator, Occasion, Evaluator] | None = None
        self._late_hands: tuple[tuple[CardRules, ...], dict[Holding, OpenHand]] = (), {}

    @property
    def on_board(self) -> bool:
        return self.state.habits.on_board

    # Cards

    def find_card(self, key: str) -> CardRules | None:
        late = (card for card in self.state.late_cards if key_of(card) == key)
        return next(late, None) or self.setup.cards_by_key.get(key)

    def card(self, key: str) -> CardRules:
        """One that the fight does not know is a name with no rules."""
        return self.find_card(key) or CardRules(key)

    def gear(self, name: str) -> CardRules:
        return self.find_card(f"gear:{name}") or (FIST_AND_TOOTH if name == FIST_AND_TOOTH.name else CardRules(name))

    def opened(self, survivor: Survivor) -> OpenHand:
        holding = survivor.holding
        # A late card belongs to this state alone: an undo can take it away again.
        late = self.state.late_cards
        if self._late_hands[0] is not late:
            self._late_hands = late, {}
        hands = self._late_hands[1] if late else self.setup.hands
        if holding not in hands:
            hands[holding] = holding.opened(self.card, self.setup.settlement)
        return hands[holding]

    # Survivors

    def survivor(self, key: str) -> Survivor:
        for survivor in self.state.survivors:
            if survivor.key == key:
                return survivor
        raise Illegal("That survivor is not in this showdown." if key else "Choose a survivor first.")

    def living(self, key: str) -> Survivor:
        survivor = self.survivor(key)
        if survivor.dead:
            raise Illegal(f"{survivor.name} is dead.")
        return survivor

    def arrived(self, survivor: Survivor) -> Sheet:
        return next(sheet for sheet in self.setup.party if sheet.key == survivor.key)

    def statuses(self, survivor: Survivor) -> tuple[str, ...]:
        return tuple(card.name for card in self.opened(survivor).hand.traits if card.kind == "status")

    def view(self, survivor: Survivor | None, occasion: Occasion | None = None) -> Evaluator:
        """A survivor as they stand now, with all their cards and all that is lent to them. With None, nobody."""
        if self._views[0] is not self.state:
            self._views = self.state, {}
        views, key = self._views[1], survivor.key if survivor else ""
        if key not in views:
            views[key] = situation.evaluator(self, self.survivor(key)) if key else situation.nobody(self)
        if not occasion:
            return views[key]
        # A weapon's row on a page asks several times about one attack.
        if self._latest is None or self._latest[:2] != (views[key], occasion):
            self._latest = views[key], occasion, situation.at(self, views[key], occasion)
        return self._latest[2]

    def attribute(self, survivor: Survivor, attribute: str) -> int:
        return self.view(survivor).total(attribute).value

    def armor(self, survivor: Survivor, location: Location) -> Total:
        """The points that are left."""
        total, lost = self.view(survivor).total(f"{location}_armor"), survivor.armor_lost.get(location, 0)
        if not (lost := min(lost, total.value)):
            return total
        sources = (*total.sources, Source("Lost" if lost > 0 else BY_HAND, -lost))
        return Total(total.name, total.value - lost, sources, total.left_out)

    def doomed(self, survivor: Survivor) -> bool:
        return self.view(survivor).is_("doomed")

    def stinky(self, survivor: Survivor) -> bool:
        return self.view(survivor).is_("stinky") if survivor.stinky is None else survivor.stinky

    def threat(self, survivor: Survivor) -> bool:
        return not survivor.dead and self.view(survivor).is_("threat")

    def adjacent(self, key: str, other: str) -> Verdict:
        return self.survivor(key).space.distance(self.survivor(other).space) == 1 if self.on_board else None

    def attacking(self, survivor: Survivor) -> bool:
        return any(isinstance(step, Attacking) and step.attacker == survivor.key for step in self.state.pending)

    def weapons(self, survivor: Survivor) -> list[Weapon]:
        return self.view(survivor).weapons

    def arsenal(self, survivor: Survivor) -> list[CardRules]:
        """The weapons that they hold, and those that they have lost or wounded with."""
        names = [*(weapon.name for weapon in self.weapons(survivor)), *survivor.lost_gear, *survivor.wounded_with]
        return [card for card in map(self.gear, dict.fromkeys(names)) if card.weapon]

    def weapon(self, survivor: Survivor, name: str) -> Weapon:
        """One of their arsenal."""
        view, card = self.view(survivor), self.gear(name)
        if not (card.weapon and view.hand.positions(card)) and card not in self.arsenal(survivor):
            raise Illegal(f"{survivor.name} has no weapon called “{name}”.")
        return view.weapon(card)

    # The monster

    def ai_name(self, number: int) -> str:
        """Empty for a printed card that the players have not named."""
        return self.sheet.ai_cards[number].name if self.sheet.runs_itself else self.state.ai_names.get(number, "")

    def names_in_play(self) -> tuple[str, ...]:
        """The monster's traits, moods, durations and persistent injuries."""
        state, locations = self.state, self.sheet.hit_locations
        names = [*self.sheet.traits, *(card.name for card in self.sheet.standing_cards), *state.standing]
        names += [self.ai_name(number) for number in reversed(state.ai.in_play)]
        names += [locations[number].injury or locations[number].name for number in state.hit_locations.in_play]
        return tuple(dict.fromkeys(filter(None, names)))

    def cards_in_play(self) -> list[AICard]:
        """Those of them whose text is entered."""
        cards = self.sheet.cards_by_name
        return [cards[name] for name in self.names_in_play() if name in cards] if cards else []

    def lent_by_monster(self) -> list[Lent]:
        rules = (card.rules for card in self.cards_in_play() if card.rules)
        return [Lent(card, modifier) for card in rules for modifier in card.modifiers]

    def statistic(self, statistic: Statistic, view: Evaluator | None = None) -> int:
        """With `view`, as it is in an attack by that survivor or on them."""
        printed, monster = self.sheet.statistics.get(statistic, 0), self.state.monster
        value = printed + monster.tokens.get(statistic, 0)
        value += sum(card.bonus.get(statistic, 0) for card in self.cards_in_play())
        value += (view or self.view(None)).total(f"monster_{statistic}").value
        value += sum(boost.statistics.get(statistic, 0) for boost in self.state.boosts if boost.whose == MONSTER)
        value -= statistic == Statistic.TOUGHNESS and monster.sundered
        return max(value, int(printed > 0)) if statistic in _AT_LEAST_ONE else value

    # The board

    @property
    def tiles(self) -> list[Tile]:
        if self._tiles[0] is not (placed := self.state.tiles):
            self._tiles = placed, [Tile(self.setup.terrain[tile.name], tile.area) for tile in placed]
        return list(self._tiles[1])

    @property
    def moving_tiles(self) -> dict[Behaviour, Tile]:
        return {behaviour: tile for tile in self.tiles if (behaviour := behaviour_of(tile.kind))}

    def tiles_under(self, survivor: Survivor) -> list[Tile]:
        return [tile for tile in self.tiles if survivor.space in tile.area] if self.on_board else []

    def in_cover(self, survivor: Survivor) -> bool:
        return any(tile.kind.hides for tile in self.tiles_under(survivor))

    def survivors_in(self, *areas: Area) -> list[Survivor]:
        return [survivor for survivor in self.state.present if any(survivor.space in area for area in areas)]

    def distance(self, survivor: Survivor) -> int:
        return self.state.monster.area.distance(survivor.space.area)

    def ring(self, survivor: Survivor) -> int:
        return self.state.monster.area.ring(survivor.space.area)

    @property
    def blind_spot(self) -> Area:
        return sight.blind_spot(self.state.monster.area, self.state.monster.facing)

    def _blocks_monsters_sight(self) -> list[Area]:
        kept = self.closed_to_monster()
        return [tile.area for tile in self.tiles if tile.kind.obstacle and tile.area not in kept]

    def monster_sees(self, space: Space) -> bool:
        return sight.sees(self.state.monster.area, self.state.monster.facing, space, self._blocks_monsters_sight())

    def field_of_view(self) -> frozenset[Space]:
        return sight.field_of_view(self.state.monster.area, self.state.monster.facing, self._blocks_monsters_sight())

    def closed_to_monster(self) -> list[Area]:
        """Monsters walk through all terrain, but for a tile that they keep."""
        return [tile.area for tile in self.moving_tiles.values()] if self.sheet.keeps_terrain else []

    def closed_to(self, survivor: Survivor) -> set[Space]:
        """Where a survivor can neither stand nor walk. One who is on top of a tile may stay on it."""
        tiles = [tile for tile in self.tiles if not (tile.kind.climbable and survivor.space in tile.area)]
        others = {other.space for other in self.state.present if other.key != survivor.key}
        return impassable(tiles) | others | set(() if self.state.monster.off_board else self.state.monster.area)

    def walks(self, survivor: Survivor) -> set[Space]:
        """Where one movement can take a survivor."""
        taken = {other.space for other in self.state.present}
        closed = self.closed_to(survivor) - (taken if self.view(survivor).allows("pass_survivors") else set())
        return set(paths.reachable(survivor.space, self.attribute(survivor, "movement"), closed)) - taken

    def nearest_free(self, survivor: Survivor, space: Space, avoid: Iterable[Space] = ()) -> Space:
        """The space itself if it is free, or else the closest one that is, as near the monster as it can be."""
        closed = self.closed_to(survivor).union(avoid)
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
        taken += [self.state.monster.area, *(survivor.space.area for survivor in self.state.present)]
        for corner in sorted(BOARD, key=area.corner.distance):
            if BOARD.encloses(place := area.at(corner)) and not any(place.overlaps(other) for other in taken):
                yield place

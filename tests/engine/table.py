"""A table to play at in the engine's tests, on the Dung Beetle Knight's set-up."""

from dataclasses import replace

from campaigns.language.words import SurvivalAction
from showdowns.engine import commands
from showdowns.engine.ball.rolling import ball_of
from showdowns.engine.board import terrain
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.board.terrain import BUG_PATCH, STONE_COLUMN, TerrainKind
from showdowns.engine.party import Sheet, key_of
from showdowns.engine.play import COMMAND, apply
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import Deployment, MonsterSheet, Placed, Setup
from showdowns.engine.start import start
from showdowns.engine.survivors.numbers import for_attack
from showdowns.engine.words import Statistic
from tests.engine.cards import card, survivor
from tests.engine.steps import Bleed, RestoreLocation, ReturnToBall

KNIGHT = {
    1: MonsterSheet(
        "Dung Beetle Knight",
        1,
        {"movement": 7, "toughness": 12},
        deck={"basic": 7, "advanced": 3},
        keeps_terrain=True,
        instinct_name="Defensive Spit Salve",
        instinct=(RestoreLocation("Century Carapace"), ReturnToBall()),
    )
}
KNIGHT[2] = replace(
    KNIGHT[1],
    level=2,
    statistics={"movement": 7, "toughness": 14, "speed": 1, "damage": 1},
    deck={"basic": 7, "advanced": 6, "legendary": 1},
)
KNIGHT[3] = replace(
    KNIGHT[1],
    level=3,
    statistics={"movement": 8, "toughness": 18, "speed": 2, "damage": 2},
    deck={"basic": 8, "advanced": 9, "legendary": 2},
    tokens={"accuracy": 1, "evasion": 1},
)
OLD_MASTER = replace(
    KNIGHT[1],
    name="Old Master",
    level=4,
    statistics={"movement": 9, "toughness": 25, "speed": 2, "damage": 5},
    tokens={"accuracy": 1, "luck": 3},
    life=25,
    deck={"basic": 6},
    shove_wounds=4,
)
LION = MonsterSheet("White Lion", 1, {"movement": 6, "toughness": 8}, deck={"basic": 7, "advanced": 3})

BROKEN_ARM = card(
    "Broken arm",
    "injury",
    modifiers=[{"add": {"accuracy": -1, "strength": -1}}],
    triggers=[{"when": "gained", "during": "showdown", "steps": [Bleed(1)]}],
)

COLUMNS = [STONE_COLUMN.at(*corner) for corner in [(3, 3), (3, 13), (5, 8), (18, 8), (20, 3), (20, 13)]]
RESIN_DUNG_BALL = TerrainKind("Resin Dung Ball", 2, 2, obstacle=True, impassable=True, rolls=True)
KINDS = terrain.KINDS | {RESIN_DUNG_BALL.name: RESIN_DUNG_BALL}
TERRAIN = [RESIN_DUNG_BALL.at(11, 6), *COLUMNS, BUG_PATCH.at(11, 4)]
ALL_ACTIONS = tuple(SurvivalAction)
BESIDE = (11, 10)  # in front of the monster
BEHIND = (11, 7)


def ball_at(column, row, *others):
    return [RESIN_DUNG_BALL.at(column, row), *(others or TERRAIN[1:])]


class Table:
    """Ada, Bo, Cy and Di face the level 1 Knight. `ada` and `bo` change their sheets, and `at` where they stand."""

    def __init__(self, monster=KNIGHT[1], tiles=TERRAIN, at=(), monster_at=None, ada=None, bo=None, **setup):
        party = (survivor("Ada", **ada or {}), survivor("Bo", **bo or {}), survivor("Cy"), survivor("Di"))
        held = [card for each in reversed(party) for card in each.hand.cards]
        cards = tuple({key_of(card): card for card in (*held, *setup.pop("cards", ()), BROKEN_ARM)}.values())
        spaces = (*(Space(*space) for space in at), *Deployment().survivors[len(at) :])
        placed = tuple(Placed(tile.kind.name, tile.area) for tile in tiles)
        deployment = Deployment(monster_at and Space(*monster_at), Direction.SOUTH, spaces, placed)
        sheets, injuries = tuple(map(Sheet.of, party)), ((BROKEN_ARM.name, "arms"),)
        numbers = {
            name: {Statistic(k): n for k, n in getattr(monster, name).items()} for name in ("statistics", "tokens")
        }
        setup.setdefault("terrain", KINDS)
        self.setup = Setup(
            replace(monster, **numbers), sheets, cards, deployment=deployment, injuries=injuries, **setup
        )
        self.state, _ = start(self.setup)
        self.log = []

    def do(self, *commands):
        for command in commands:
            self.state, happenings = apply(self.setup, self.state, COMMAND.load(vars(command)))
            self.log += [happening.text for happening in happenings]
        return self

    def play(self, effect, target="ada"):
        return self.do(commands.Play(effect, target))

    def roll(self, *faces, ticked=()):
        return self.do(commands.Reply(faces=faces, ticked=ticked))

    def choose(self, choice):
        return self.do(commands.Reply(choice=choice))

    def end_turn(self, times=1):
        return self.do(*[commands.EndTurn()] * times)

    def survivors_turn(self):
        return self.end_turn(2)

    def strike(self, weapon, *faces, by="ada"):
        return self.do(commands.Strike(by, weapon)).roll(*faces)

    def stack(self, deck, *names):
        """Puts these cards on top of a deck, in order."""
        cards = self.setup.monster.ai_cards if deck == "ai" else self.setup.monster.hit_locations
        pile = getattr(self.state, deck)
        for name in reversed(names):
            pile = pile.moved([card.name for card in cards].index(name), "draw")
        self.state = replace(self.state, **{deck: pile})
        return self

    def numbers(self, weapon="Zanbato", blind_spot=False):
        return for_attack(self.scene, self.ada, self.scene.weapon(self.ada, weapon), blind_spot)

    def armor(self, location):
        return self.scene.armor(self.ada, location).value

    @property
    def scene(self):
        return Scene(self.setup, self.state)

    @property
    def ada(self):
        return self.state.survivors[0]

    @property
    def bo(self):
        return self.state.survivors[1]

    @property
    def ball(self):
        return str(ball_of(self.scene).area)

    @property
    def monster(self):
        return str(self.state.monster.area)

    @property
    def terrain(self):
        return [tile.name for tile in self.state.tiles]

    @property
    def options(self):
        return [option.value for option in self.state.question.options]

"""An encounter to learn on. Its characters and numbers are our invention: none is from a printed board."""

from dataclasses import replace

from showdowns.engine.board.geometry import Area, Space
from showdowns.scenarios.maladum.rules.placing import AddFigure, Feature, GiveItem, Lay
from showdowns.scenarios.maladum.rules.resolution import EncounterCommand
from showdowns.scenarios.maladum.rules.state import Character, Encounter, Keyword, Side
from showdowns.scenarios.play import apply

WARDEN = Character("Example Warden", Side.ADVENTURERS, health=6, armour=2, move=4, actions=2)
WHALER = Character("Example Whaler", Side.ADVENTURERS, health=5, armour=1, move=4, range=5, harpoons=3, actions=2)
HOUND = Character("Example Hound", Side.BEASTS, health=2, move=5, keywords=(Keyword.RELENTLESS,), actions=2)
BAT = Character("Example Bat", Side.BEASTS, health=2, move=4, keywords=(Keyword.HIT_AND_RUN,), fly=2, actions=2)
LURKER = Character(
    "Example Lurker",
    Side.BEASTS,
    health=4,
    armour=1,
    range=2,
    keywords=(Keyword.IMMOBILE, Keyword.REACTIVE),
    bloodwyrm=True,
    actions=1,
)


def example() -> Encounter:
    walls = [(4, 1), (4, 2), (4, 3), (4, 8), (4, 9), (4, 10), (8, 4), (9, 4), (10, 4)]
    commands: list[EncounterCommand] = [
        AddFigure(WARDEN, Space(2, 5)),
        AddFigure(WHALER, Space(1, 6)),
        AddFigure(HOUND, Space(9, 6)),
        AddFigure(HOUND, Space(10, 7)),
        AddFigure(BAT, Space(8, 2)),
        AddFigure(LURKER, Space(7, 8)),
        GiveItem(1, "Example Snare", trap=True),
        GiveItem(2, "Example Shard", conduit=True),
        Lay(Feature.PIT, Space(6, 3)),
        *(Lay(Feature.WALL, Space(*wall)) for wall in walls),
    ]
    encounter = Encounter(grid=Area(1, 1, 10, 10))
    for command in commands:
        encounter, _ = apply(encounter, command)
    return replace(encounter, example=True)

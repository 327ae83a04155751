"""Setting anything in the showdown under way by hand."""

from typing import Literal

from campaigns.language.words import Location
from campaigns.ledger.registry import command
from campaigns.ledger.values import Line, Maybe, Name
from campaigns.models import Settlement
from showdowns.bridge import fights
from showdowns.commands.showdown import Coordinate, Few
from showdowns.engine import commands as engine
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.words import Outcome


@command("showdown.adjust")
def adjust(settlement: Settlement, survivor: Name, what: engine.Counter, by: Few) -> None:
    """Change a survivor's survival, insanity or bleeding, armor at a location, or tokens of an attribute."""
    fights.perform(settlement, engine.Adjust(survivor, what, by))


@command("showdown.fill_boxes")
def fill_boxes(settlement: Settlement, survivor: Name, location: Location, filled: Few) -> None:
    """Set how many of a location's injury boxes are filled."""
    fights.perform(settlement, engine.FillBoxes(survivor, location, filled))


@command("showdown.mark")
def mark(settlement: Settlement, survivor: Name, what: engine.Condition, value: bool = True) -> None:
    """Set or clear a survivor's condition, such as knocked down."""
    fights.perform(settlement, engine.Mark(survivor, what, value))


@command("showdown.note")
def note(settlement: Settlement, what: engine.Listing, name: Name, survivor: Line = "", value: bool = True) -> None:
    """Add to a list, or strike from it: a survivor's injuries, statuses, lost gear and the like, the loot, or the
    monster's cards in play."""
    fights.perform(settlement, engine.Record(what, name, survivor, value))


@command("showdown.adjust_monster")
def adjust_monster(settlement: Settlement, what: engine.MonsterCounter, by: Few) -> None:
    """Change the monster's tokens or its wounds left, or the round."""
    fights.perform(settlement, engine.AdjustMonster(what, by))


@command("showdown.mark_monster")
def mark_monster(
    settlement: Settlement, what: Literal["knocked_down", "sundered", "off_board"], value: bool = True
) -> None:
    """Set or clear one of the monster's conditions."""
    fights.perform(settlement, engine.MarkMonster(what, value))


@command("showdown.move_card")
def move_card(
    settlement: Settlement, deck: Literal["ai", "hit_locations"], source: engine.Pile, to: engine.Pile, name: Line = ""
) -> None:
    """Move a face-up card by name, or the top card of a pile. From `draw` to `draw` shuffles the deck."""
    fights.perform(settlement, engine.MoveCard(deck, source, to, name))


@command("showdown.place")
def place(settlement: Settlement, piece: Name, column: Coordinate, row: Coordinate, turned: bool = False) -> None:
    """Put a survivor, `monster` or `tile:N` on a space, by its north-west corner and with no collision."""
    fights.perform(settlement, engine.Place(piece, Space(column, row), turned))


@command("showdown.face")
def face(settlement: Settlement, direction: Direction) -> None:
    """Turn the monster."""
    fights.perform(settlement, engine.Face(direction))


@command("showdown.add_terrain")
def add_terrain(settlement: Settlement, name: Name) -> None:
    """Set up one more tile, on open ground."""
    fights.perform(settlement, engine.AddTerrain(name))


@command("showdown.draw_terrain")
def draw_terrain(settlement: Settlement, name: Line = "") -> None:
    """Set up a card of the terrain deck: the one named, or else a random one."""
    fights.perform(settlement, engine.DrawTerrain(name))


@command("showdown.adjust_counter")
def adjust_counter(settlement: Settlement, name: Name, by: Few, survivor: Line = "") -> None:
    """Change counters that the monster's cards keep, such as age, on a survivor or else on the monster."""
    fights.perform(settlement, engine.AdjustCounter(name, by, survivor))


@command("showdown.way")
def way(settlement: Settlement, way: Literal["board", "miniatures", "cards"]) -> None:
    """Play on the board, with miniatures and the app's decks, or with miniatures and your own cards."""
    fights.perform(settlement, engine.ChangeHabits(on_board=way == "board", app_draws=way != "cards"))


@command("showdown.remove_terrain")
def remove_terrain(settlement: Settlement, piece: Name, name: Line = "") -> None:
    """Archive `tile:N`. Give its name too, and a second tap cannot take the next tile."""
    fights.perform(settlement, engine.RemoveTerrain(piece, name))


@command("showdown.abandon")
def abandon(settlement: Settlement) -> None:
    """Drop the waiting question and all that would follow it, to resolve it by hand."""
    fights.perform(settlement, engine.Abandon())


@command("showdown.declare")
def declare(settlement: Settlement, outcome: Maybe[Outcome] = None) -> None:
    """Call the fight a victory or a defeat. With neither, take that back."""
    fights.perform(settlement, engine.Declare(outcome))


@command("showdown.habit")
def habit(settlement: Settlement, what: Literal["on_board", "app_draws", "app_controls"], value: bool) -> None:
    """Play on the board or with miniatures; let the app draw the cards; let it break the controller's ties."""
    fights.perform(settlement, engine.ChangeHabits(**{what: value}))  # type: ignore[arg-type]


@command("showdown.app_rolls")
def app_rolls(settlement: Settlement, dice: Literal["nothing", "monster", "everything"]) -> None:
    """Say which dice the app rolls without asking."""
    fights.perform(settlement, engine.ChangeHabits(app_rolls=dice))

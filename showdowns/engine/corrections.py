"""The table is always right: everything in a showdown can be set by hand, at any moment."""

from dataclasses import replace

from showdowns.engine import harm
from showdowns.engine.board.geometry import BOARD, Area, Space
from showdowns.engine.board.terrain import Tile
from showdowns.engine.commands import (
    Abandon,
    AddTerrain,
    Adjust,
    AdjustMonster,
    ChangeForGood,
    ChangeHabits,
    Declare,
    Face,
    FillBoxes,
    Mark,
    MarkMonster,
    MoveCard,
    Place,
    Record,
    RemoveTerrain,
)
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import scripts
from showdowns.engine.monster.decks import Deck
from showdowns.engine.monster.effects import MonsterToken, Token
from showdowns.engine.sheets import Placed
from showdowns.engine.words import ARMORED, Attribute, Location, Statistic, SurvivalAction, signed

MOST_TILES = 40
_MARKS: dict[str, tuple[str, str]] = {
    "knocked_down": ("is knocked down", "stands"),
    "dead": ("is dead", "is not dead after all"),
    "stinky": ("is stinky", "is no longer stinky"),
    "doomed": ("is doomed", "is no longer doomed"),
    "hidden": ("is hidden", "is no longer hidden"),
    "moved": ("has moved", "may still move"),
    "activated": ("has activated", "may still activate"),
    "acted": ("has acted", "may still act"),
    "shoved": ("has used Beetle Strength", "has not used Beetle Strength"),
    "priority": ("is the priority target", "is no longer the priority target"),
    "controller": ("belongs to the monster controller", "belongs to the monster controller"),
    "sundered": ("has −1 toughness this round", "has its toughness back"),
    **{action.value: (f"has used {action.title()}", f"may use {action.title()} again") for action in SurvivalAction},
}
_PILES = {"draw": "the deck", "discard": "the discards", "in_play": "play", "removed": "the wound stack"}


def adjust(fight: Fight, command: Adjust) -> None:
    survivor, what = fight.survivor(command.survivor), command.what
    if what in tuple(Attribute):
        scripts.give_token(fight, Token(Attribute(what), command.by), survivor.key)
        return
    what = "insanity" if what == Location.BRAIN else what
    is_armor = what in ARMORED
    label = f"{what} armor" if is_armor else what
    value = (survivor.armor.get(Location(what), 0) if is_armor else getattr(survivor, what)) + command.by
    if value < 0:
        raise Illegal(f"{survivor.name}’s {label} cannot go below 0.")
    if what == "survival" and command.by > 0 and value > fight.setup.survival_limit:
        fight.forbid(f"The survival limit is {fight.setup.survival_limit}.")
    if what == "bleeding" and command.by > 0:
        harm.bleed(fight, survivor.key, command.by)
        return
    if is_armor:
        fight.change_survivor(survivor.key, armor={**survivor.armor, Location(what): value})
    else:
        fight.change_survivor(survivor.key, **{str(what): value})
    fight.say(f"{survivor.name}: {signed(command.by)} {label}, now {value}.")


def change_for_good(fight: Fight, command: ChangeForGood) -> None:
    attribute, before = command.attribute, fight.survivor(command.survivor).lasting
    survivor = fight.change_survivor(
        command.survivor, lasting={**before, attribute: before.get(attribute, 0) + command.by}
    )
    fight.say(f"{survivor.name} fights on with {signed(command.by)} permanent {attribute}.")


def fill_boxes(fight: Fight, command: FillBoxes) -> None:
    survivor, location = fight.survivor(command.survivor), command.location
    if not 0 <= command.filled <= len(location.boxes):
        raise Illegal(f"The {location} has no such injury box.")
    fight.change_survivor(survivor.key, boxes={**survivor.boxes, location: command.filled})
    injury = f"a {location.boxes[command.filled - 1]}" if command.filled else "no"
    fight.say(f"{survivor.name} has {injury} injury to the {location}.")
    if "heavy" in location.boxes[survivor.boxes.get(location, 0) : command.filled]:
        harm.knock_down(fight, survivor.key)


def mark(fight: Fight, command: Mark) -> None:
    survivor, what, on = fight.survivor(command.survivor), command.what, command.on
    key = survivor.key
    if survivor.dead and what != "dead":
        raise Illegal(f"{survivor.name} is dead.")
    if what == "dead" and on:
        harm.die(fight, key, "killed")
        return
    if what == "dead":
        space, bleeding = fight.nearest_free(survivor, survivor.space), min(survivor.bleeding, harm.FATAL_BLEEDING - 1)
        fight.change_survivor(key, cause_of_death="", space=space, bleeding=bleeding)
    elif what == "knocked_down":
        fight.change_survivor(key, stands_in=(survivor.stands_in or fight.state.round + 1) if on else None)
    elif what == "priority":
        if on or fight.state.priority == key:
            fight.change(priority=key if on else "")
    elif what == "controller":
        fight.change(controller=key)
    elif what in tuple(SurvivalAction):
        others = tuple(action for action in survivor.used if action != what)
        fight.change_survivor(key, used=(*others, SurvivalAction(what)) if on else others)
    elif what == "acted" and not on:
        fight.change_survivor(key, acted=False, moved=False, activated=False)
    elif what in ("moved", "activated") and not on:
        fight.change_survivor(key, acted=False, **{what: False})
    else:
        fight.change_survivor(key, **{what: on})
    fight.say(f"{survivor.name} {_MARKS[what][not on]}.")


def record(fight: Fight, command: Record) -> None:
    what, name = command.what, command.name
    if what == "loot":
        fight.change(loot=_edited(fight.state.loot, command))
        fight.say(f"The survivors {'gain' if command.on else 'give back'} 1 {name}.")
        return
    survivor = fight.survivor(command.survivor)
    fighter = fight.fighter(survivor.key)
    if what == "tactic":
        fight.change_survivor(survivor.key, tactic=name if command.on else "")
        fight.say(f"{survivor.name} {'holds' if command.on else 'archives'} the tactic {name}.")
        return
    names = _edited(getattr(survivor, what), command)
    if command.on and what == "injuries":
        if name not in [injury.name for injury in fight.setup.injuries]:
            raise Illegal(f"No severe injury is called “{name}”.")
        harm.injure(fight, survivor.key, name)
        return
    if what == "lost_gear" and names.count(name) > fighter.gear.count(name):
        raise Illegal(f"{survivor.name} has no {name} to lose.")
    if what == "wounded_with":
        names = tuple(dict.fromkeys(fight.weapon(survivor, weapon).name for weapon in names))
    fight.change_survivor(survivor.key, **{what: names})
    verbs = {"lost_gear": ("loses", "still has"), "wounded_with": ("has wounded with", "has not wounded with")}
    fight.say(f"{survivor.name} {verbs.get(what, ('', 'did not suffer'))[not command.on]} {name}.")


def _edited(names: tuple[str, ...], command: Record) -> tuple[str, ...]:
    if command.on:
        return (*names, command.name)
    if command.name not in names:
        raise Illegal(f"“{command.name}” is not on that list.")
    index = names.index(command.name)
    return names[:index] + names[index + 1 :]


def adjust_monster(fight: Fight, command: AdjustMonster) -> None:
    if command.what == "round":
        if fight.state.round + command.by < 1:
            raise Illegal("The first round is 1.")
        for survivor in fight.state.living:
            if survivor.stands_in is not None:
                fight.change_survivor(survivor.key, stands_in=survivor.stands_in + command.by)
        fight.change(round=fight.state.round + command.by)
        fight.say(f"It is round {fight.state.round}.")
    elif command.what != "wounds_left":
        scripts.give_monster_token(fight, MonsterToken(Statistic(command.what), command.by))
    elif command.by < 0:
        harm.wound(fight, -command.by)
    else:
        for _ in range(command.by):
            _one_more_wound_left(fight)
        fight.say(f"{fight.sheet.name} has {fight.state.wounds_left} wounds left.")


def _one_more_wound_left(fight: Fight) -> None:
    """Takes back a wound; beyond the last, the monster is given one more life or AI card."""
    monster, ai = fight.state.monster, fight.state.ai
    if monster.life is not None:
        fight.change_monster(life=monster.life + 1, dead=False)
    elif monster.dead:
        fight.change_monster(dead=False)
    elif spare := ai.removed + ai.unused:
        fight.change(ai=ai.moved(spare[0], "draw"))
    else:
        raise Illegal("Every AI card is already in the deck.")


def mark_monster(fight: Fight, command: MarkMonster) -> None:
    fight.change_monster(**{command.what: command.on})
    fight.say(f"{fight.sheet.name} {_MARKS[command.what][not command.on]}.")


def move_card(fight: Fight, command: MoveCard) -> None:
    """The name of a face-down card is neither asked for nor told."""
    is_ai = command.deck == "ai"
    deck: Deck = fight.state.ai if is_ai else fight.state.hit_locations
    title, piles = ("AI", _PILES) if is_ai else ("hit location", {**_PILES, "removed": "the archive"})
    if command.to == command.source == "draw":
        fight.change(**{command.deck: replace(deck, draw=fight.dice.shuffled(deck.draw))})
        fight.say(f"The {title} deck is shuffled.")
        return
    cards = (fight.sheet.ai_cards if fight.sheet.runs_itself else ()) if is_ai else fight.sheet.hit_locations
    face_up = bool(cards) and command.source != "draw" and not (is_ai and command.source == "removed")
    found = [n for n in deck.pile(command.source) if not face_up or command.name in ("", cards[n].name)]
    if not found:
        raise Illegal(f"There is no such {title} card in {piles[command.source]}.")
    fight.change(**{command.deck: deck.moved(found[0], command.to)})
    name = cards[found[0]].name if face_up else f"One {title} card"
    fight.say(f"{name} goes from {piles[command.source]} to {piles[command.to]}.")


def place(fight: Fight, command: Place) -> None:
    if command.piece == "monster":
        area = fight.state.monster.area.at(command.to)
        _check_room(area, [*fight.closed_to_monster(), *(survivor.space.area for survivor in fight.state.living)])
        fight.change_monster(area=area)
        fight.say(f"{fight.sheet.name} is placed on {area}.")
    elif command.piece.startswith("tile:"):
        tile = _tile(fight, command.piece)
        moved = Tile(tile.kind, (tile.area.turned() if command.turned else tile.area).at(command.to))
        fight.change_tile(tile, moved)
        _check_tile(fight, moved)
        fight.say(f"The {tile.kind.name} is placed on {moved.area}.")
    else:
        survivor = fight.change_survivor(command.piece, space=command.to)
        _check_room(command.to.area, [space.area for space in fight.closed_to(survivor)])
        fight.say(f"{survivor.name} is placed on {command.to}.")


def _tile(fight: Fight, piece: str) -> Tile:
    tiles = {f"tile:{index}": tile for index, tile in enumerate(fight.tiles)}
    if piece not in tiles:
        raise Illegal("That terrain is no longer on the board.")
    return tiles[piece]


def _check_room(area: Area, taken: list[Area]) -> None:
    if not BOARD.encloses(area):
        raise Illegal(f"{area} is off the board.")
    if any(map(area.overlaps, taken)):
        raise Illegal(f"{area} is not free.")


def _check_tile(fight: Fight, tile: Tile) -> None:
    others = fight.tiles
    others.remove(tile)
    taken = [other.area for other in others]
    if tile.kind.impassable and not tile.kind.climbable:
        taken += [survivor.space.area for survivor in fight.state.living]
    _check_room(tile.area, [*taken, fight.state.monster.area] if tile.kind.rolls else taken)


def face(fight: Fight, command: Face) -> None:
    fight.change_monster(facing=command.direction)
    fight.say(f"{fight.sheet.name} faces {command.direction}.")


def add_terrain(fight: Fight, command: AddTerrain) -> None:
    kind = fight.setup.terrain.get(command.name)
    if not kind:
        raise Illegal(f"No terrain is called “{command.name}”.")
    if kind.rolls and fight.ball:
        raise Illegal("There is already a ball on the board.")
    area: Area | None = kind.at(*(command.to or Space(2, 2))).area
    if area and not command.to:
        area = next(fight.open_ground(area), None)
    if not area or len(fight.state.tiles) >= MOST_TILES:
        raise Illegal("The board has no room for more terrain.")
    fight.change(tiles=(*fight.state.tiles, Placed(kind.name, area)))
    _check_tile(fight, Tile(kind, area))
    fight.say(f"A {kind.name} is set up{f' on {area}' if fight.on_board else ''}.")


def remove_terrain(fight: Fight, command: RemoveTerrain) -> None:
    tile = _tile(fight, command.piece)
    if command.name not in ("", tile.kind.name):
        raise Illegal("That terrain is no longer on the board.")
    fight.change_tile(tile, None)
    fight.say(f"The {tile.kind.name} is archived.")


def drop_pending(fight: Fight) -> None:
    fight.change(pending=(), ai=fight.state.ai.put_down(), hit_locations=fight.state.hit_locations.put_down())


def abandon(fight: Fight, command: Abandon) -> None:
    if not fight.state.pending:
        raise Illegal("Nothing is waiting.")
    drop_pending(fight)
    fight.say("The players resolve the rest by hand.")


def declare(fight: Fight, command: Declare) -> None:
    fight.change(declared=command.outcome)
    fight.say(f"The players call it a {command.outcome}." if command.outcome else "The players fight on.")


def change_habits(fight: Fight, command: ChangeHabits) -> None:
    sentences = {
        ("on_board", True): "The showdown is played on the board.",
        ("on_board", False): "The showdown is played with miniatures.",
        ("app_rolls", "nothing"): "The app asks for every roll.",
        ("app_rolls", "monster"): "The app rolls the monster’s dice.",
        ("app_rolls", "everything"): "The app rolls all dice.",
        ("app_draws", True): "The app draws the cards.",
        ("app_draws", False): "The players draw from their own decks.",
        ("app_controls", True): "The app makes the monster controller’s choices.",
        ("app_controls", False): "The players make the monster controller’s choices.",
    }
    for (habit, value), sentence in sentences.items():
        if getattr(command, habit) == value:
            fight.change(habits=replace(fight.state.habits, **{habit: value}))  # type: ignore[arg-type]
            fight.say(sentence)

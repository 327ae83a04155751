"""Setting the monster and its decks by hand."""

from dataclasses import replace

from showdowns.engine import moments
from showdowns.engine.commands import AdjustCounter, AdjustMonster, MarkMonster, MoveCard
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import wounds
from showdowns.engine.monster.decks import Deck
from showdowns.engine.words import Statistic

_MARKS = {
    "knocked_down": ("is knocked down", "stands"),
    "off_board": ("leaves the board", "is back on the board"),
    "sundered": ("has −1 toughness this round", "has its toughness back"),
}
_PILES = {"draw": "the deck", "discard": "the discards", "in_play": "play", "removed": "the wound stack"}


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
        wounds.give_tokens(fight, Statistic(command.what), command.by)
    elif command.by < 0:
        wounds.wound(fight, -command.by)
    else:
        for _ in range(command.by):
            _one_more_wound_left(fight)
        fight.say(f"{fight.sheet.name} has {fight.state.wounds_left} wounds left.")


def _one_more_wound_left(fight: Fight) -> None:
    """Takes back a wound; beyond the last, the monster is given one more life or AI card."""
    monster, ai = fight.state.monster, fight.state.ai
    if monster.life is not None:
        fight.change_monster(life=monster.life + 1, dead=False, killed_by="")
    elif monster.dead:
        fight.change_monster(dead=False, killed_by="")
    elif spare := ai.removed + ai.unused:
        fight.change(ai=ai.moved(spare[0], "draw"))
    else:
        raise Illegal("Every AI card is already in the deck.")


def adjust_counter(fight: Fight, command: AdjustCounter) -> None:
    wounds.count(fight, command.survivor, command.name, command.by)


def mark_monster(fight: Fight, command: MarkMonster) -> None:
    fight.change_monster(**{command.what: command.on})
    if command.what == "knocked_down" and command.on:
        moments.report_to_all(fight, "monster_falls")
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
    names = {n: fight.ai_name(n) if is_ai else fight.sheet.hit_locations[n].name for n in deck.pile(command.source)}
    face_up = command.source != "draw" and not (is_ai and command.source == "removed")
    found = [n for n, name in names.items() if not (face_up and name) or command.name in ("", name)]
    found.sort(key=lambda n: face_up and bool(command.name) and names[n] != command.name)
    if not found:
        raise Illegal(f"There is no such {title} card in {piles[command.source]}.")
    fight.change(**{command.deck: deck.moved(found[0], command.to)})
    name = (face_up and names[found[0]]) or f"One {title} card"
    fight.say(f"{name} goes from {piles[command.source]} to {piles[command.to]}.")

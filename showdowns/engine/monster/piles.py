"""Moving the monster's cards by name."""

from dataclasses import replace

from showdowns.engine.fight import Fight
from showdowns.engine.monster.decks import PILES, Deck, Pile
from showdowns.engine.pending import DiscardAI, PutAway
from showdowns.engine.survivors.changes import without

_SAID = {
    "top": "goes on top of its deck",
    "bottom": "goes to the bottom of its deck",
    "discard": "is discarded",
    "play": "is in play",
    "archive": "is archived",
}
_FACE_UP_FIRST: tuple[Pile, ...] = ("drawn", "in_play", "draw", "discard", "unused", "removed")


def _moved(deck: Deck, card: int, to: str, archive: Pile) -> Deck:
    piles: dict[str, Pile] = {"discard": "discard", "play": "in_play", "archive": archive}
    deck = deck.moved(card, piles.get(to, "draw"))
    return replace(deck, draw=(*deck.draw[1:], card)) if to == "bottom" else deck


def put(fight: Fight, name: str, to: str, *, discarded: bool = False) -> bool:
    """Whether the monster has such a card. One that is no longer drawn is not put away again when it ends."""
    state, locations = fight.state, fight.sheet.hit_locations
    ai = [n for pile in _FACE_UP_FIRST for n in state.ai.pile(pile) if fight.ai_name(n) == name]
    own = [n for n, card in enumerate(locations) if name in (card.name, card.injury)]
    card = fight.sheet.cards_by_name.get(name)
    if name in state.standing and to != "play":
        fight.change(standing=without(state.standing, name))
    elif ai:
        fight.change(ai=_moved(state.ai, ai[0], to, "unused"))
        fight.change(pending=tuple(each for each in state.pending if not _ends(each, DiscardAI, ai[:1])))
    elif card and to == "play":
        fight.change(standing=tuple(dict.fromkeys((*state.standing, name))))
    elif own:
        ending = [each.card for each in state.pending if _ends(each, PutAway, own) and isinstance(each, PutAway)]
        sources = ["discard"] if discarded else [pile for pile in PILES if pile != "drawn"]
        moving = [n for pile in PILES for n in state.hit_locations.pile(pile) if n in own and pile in sources]
        if not (moving := moving + ending * (not discarded)):
            return True
        for number in moving:
            fight.change(hit_locations=_moved(fight.state.hit_locations, number, to, "removed"))
        fight.change(pending=tuple(each for each in state.pending if not _ends(each, PutAway, moving)))
    else:
        return bool(card)
    fight.say(f"{name} {_SAID[to]}.")
    return True


def _ends(step: object, kind: type[DiscardAI | PutAway], cards: list[int]) -> bool:
    return isinstance(step, kind) and step.card in cards

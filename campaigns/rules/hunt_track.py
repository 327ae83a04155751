"""The hunt track: where the party and its quarry stand, and what lies on the spaces between them."""

from collections.abc import Iterable

from campaigns.language.words import listed
from campaigns.ledger.actions import tell
from campaigns.models import Hunt, Settlement, StoryEvent, Survivor, fold
from campaigns.rules import events, hunt

# The party starts on 0. Each letter of a monster's track names the event that lies on its space.
LAST_SPACE = 12
EVENTS = {"H": "Hunt Event", "M": "Monster Hunt Event", "O": "Overwhelming Darkness"}
DARKNESS, STARVATION = EVENTS["O"], "Starvation"


def being_walked(settlement: Settlement) -> Hunt | None:
    chosen = hunt.current(settlement)
    return chosen if chosen and chosen.quarry_space is not None else None


def events_on(walk: Hunt, space: int) -> list[str]:
    if str(space) in walk.laid:
        return list(walk.laid[str(space)])
    return [EVENTS.get(walk.track[space - 1], EVENTS["H"])] if 0 < space <= min(len(walk.track), LAST_SPACE - 1) else []


def _leave(walk: Hunt, space: int, names: list[str]) -> None:
    walk.change(laid=walk.laid | {str(space): names})


def lay(walk: Hunt, spaces: Iterable[int], event: str, *, replaces: bool) -> None:
    spaces = [space for space in spaces if 0 < space < LAST_SPACE]
    for space in spaces:
        kept = [name for name in events_on(walk, space) if not replaces or name == DARKNESS]
        _leave(walk, space, kept if replaces and kept else [event, *kept])
    if spaces:
        tell(f"{event} lies on space {listed(spaces)}.")


def move(walk: Hunt, piece: str, space: int) -> None:
    """Put a piece on a space, and do nothing else."""
    walk.change(**{f"{piece}_space": space})
    tell(f"The {piece} moves to space {space}.")
    if walk.party_space == walk.quarry_space:
        tell("The party has found its quarry.")


def put(walk: Hunt, piece: str, space: int) -> None:
    """Move a piece as a rule does. A showdown on the last space starves the settlement."""
    had_met = walk.has_met
    move(walk, piece, max(0, min(space, LAST_SPACE)))
    if walk.has_met and not had_met and walk.party_space == LAST_SPACE:
        events.trigger(walk.settlement, STARVATION, "The showdown is on the last space")


def shift(walk: Hunt, piece: str, way: str, spaces: int) -> None:
    """A piece that would pass the other stops on its space."""
    own, other = walk.party_space, walk.quarry_space or 0
    own, other, towards = (own, other, walk.heading) if piece == "party" else (other, own, -walk.heading)
    step = {"closer": towards, "further": -towards, "forward": 1, "back": -1}[way]
    put(walk, piece, other if step == towards and 0 < walk.distance <= spaces else own + step * spaces)


def skip(walk: Hunt) -> None:
    """Pass over the next space, unless Overwhelming Darkness lies there. A quarry on it or just beyond is met."""
    ahead = walk.party_space + walk.heading
    if DARKNESS in events_on(walk, ahead) and walk.distance > 1:
        tell(f"{DARKNESS} cannot be skipped.")
        return
    _leave(walk, ahead, [])
    shift(walk, "party", "closer", walk.distance if walk.distance <= 2 else 1)


def go_to_darkness(walk: Hunt) -> None:
    """It is played even a second time. A quarry that the party lands on or passes comes to that space."""
    put(walk, "party", walk.darkness)
    if (walk.quarry_space or 0) < walk.darkness:
        put(walk, "quarry", walk.darkness)
    _leave(walk, walk.darkness, [])
    events.trigger(walk.settlement, DARKNESS, f"Space {walk.darkness}")


def enter(walk: Hunt, space: int) -> list[str]:
    """Move the party, and take up the events that lie there. The next survivor in turn reveals them."""
    put(walk, "party", space)
    found = [] if walk.has_met else events_on(walk, space)
    if found:
        _leave(walk, space, [])
        if upcoming := next_revealer(walk):
            walk.change(revealer=upcoming.key)
    return found


def revealer(settlement: Settlement) -> Survivor | None:
    chosen, party = hunt.current(settlement), settlement.roster.members("departing")
    return next((each for each in party if chosen and each.key == chosen.revealer), next(iter(party), None))


def next_revealer(walk: Hunt, party: list[Survivor] | None = None) -> Survivor | None:
    party = walk.settlement.roster.party() if party is None else party
    keys = [survivor.key for survivor in party]
    return party[(keys.index(walk.revealer) + 1 if walk.revealer in keys else 0) % len(party)] if party else None


def quarry_deck(settlement: Settlement) -> list[StoryEvent]:
    """The quarry's own hunt cards, less those that this hunt has had."""
    if not (walk := hunt.current(settlement)):
        return []
    names, seen = settlement.catalogue[walk.monster_id].does.names, {note["text"] for note in walk.log}
    deck = [event for event in settlement.catalogue.events if fold(event.quarry) in names and not event.retired]
    return [event for event in deck if event.name not in seen] or deck


def note(walk: Hunt, text: str) -> None:
    walk.change(log=[*walk.log, {"space": walk.party_space, "text": text}])

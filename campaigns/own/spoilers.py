"""What the editor keeps from a group that wants no spoilers."""

from campaigns.models import Kind, StoryEvent, StoryRun
from campaigns.own.parts import Part
from campaigns.own.things import Thing
from campaigns.rules.spoilers import Met


def would_spoil(thing: Thing) -> bool:
    """The editor shows a thing whole: every row of a table, and a monster's decks and rewards."""
    settlement = thing.settlement
    if not (settlement.no_spoilers and thing.row):
        return False
    if any(part.is_row or part.verb == "chance" for part in Part.whole(thing.section, thing.below).walk()):
        return True
    if thing.section.shape.model is StoryEvent:
        return not settlement.runs.filter(name=thing.row.name, status=StoryRun.Status.DONE).exists()
    return not thing.card or thing.card.kind == Kind.MONSTER or thing.card not in Met(settlement)

"""How much of the monsters' cards the app does by itself, for `manage.py card_coverage`."""

from collections.abc import Iterator, Sequence

from campaigns.language.conditions import Condition
from campaigns.language.coverage import Coverage
from campaigns.language.steps.base import Step, walk
from campaigns.language.steps.table_talk import Remind, Say
from showdowns.engine import sheets
from showdowns.models import AICard, HitLocationCard


def names_used(steps: Sequence[Step]) -> set[str]:
    """The names of the monster's own cards that these steps perform, move or ask about."""
    names = {getattr(step, "card", "") for step in steps if step.do in ("perform", "put", "put_in_play")}
    conditions = (phrase for step in steps for phrase in step.phrases() if isinstance(phrase, Condition))
    names |= {each.removeprefix("not ").removesuffix(" in play") for each in conditions if each.endswith(" in play")}
    return names - {""}


def _coverage(card: sheets.AICard | sheets.HitLocation) -> Coverage:
    """A hit location with no steps is whole: it is a plain wound."""
    steps = [step for step in walk(card.steps) if not any(step.branches())]
    reminders = [step for step in steps if isinstance(step, Remind | Say)]
    does = len(steps) > len(reminders) or isinstance(card, sheets.HitLocation) or card.bonus or card.rules
    if reminders:
        return Coverage.PARTLY if does else Coverage.REMINDED
    return Coverage.APPLIED if does else Coverage.SILENT


def monster_cards() -> Iterator[tuple[int, str, Coverage]]:
    """Each with its set and its name."""
    for model in (AICard, HitLocationCard):
        for card in model.objects.filter(retired=False).select_related("monster"):
            yield card.card_set_id, f"{card.name} ({card.monster})", _coverage(card.for_engine())

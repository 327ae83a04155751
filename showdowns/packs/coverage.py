"""How much of the monsters' cards the app does by itself, for `manage.py card_coverage`."""

from collections.abc import Sequence

from campaigns.language.conditions import Condition
from campaigns.language.coverage import Coverage
from campaigns.language.steps.base import Step, walk
from campaigns.language.steps.table_talk import Remind, Say
from campaigns.models import CardSet
from campaigns.packs.coverage import HEADINGS, Names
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


def monster_cards_by_set() -> dict[CardSet, Names]:
    """AI cards and hit locations."""
    found: dict[CardSet, Names] = {}
    for model in (AICard, HitLocationCard):
        for card in model.objects.filter(retired=False).select_related("monster", "card_set").order_by("name"):
            names = found.setdefault(card.card_set, {heading: [] for heading in HEADINGS})
            names[_coverage(card.for_engine())].append(f"{card.name} ({card.monster})")
    return dict(sorted(found.items(), key=lambda each: str(each[0])))

"""How much of the monsters' cards the app does by itself, for `manage.py card_coverage`."""

from campaigns.language.coverage import Coverage
from campaigns.language.steps.base import walk
from campaigns.language.steps.table_talk import Remind, Say
from campaigns.models import CardSet
from campaigns.packs.coverage import HEADINGS, Names
from showdowns.engine import sheets
from showdowns.models import AICard, HitLocationCard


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

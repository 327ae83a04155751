"""What keeps card data from being deleted. It says how often something is used, never by whom."""

from typing import Any

from django.db import models, transaction

from campaigns.admin import scratch
from campaigns.models import CardSet, ContentVersion, StoryEvent, StoryRun, TimelineEntry, fold
from campaigns.packs.checks import Checker
from campaigns.packs.sections import SECTIONS, SET
from campaigns.rules.words import counted


def uses(row: Any) -> list[str]:
    """Tries the deletion and rolls it back, so that no kind of use is overlooked."""
    if row.shipped:
        return ["It comes with Lantern Ledger, and the next upgrade would bring it back."]
    row = type(row)._base_manager.get(pk=row.pk)
    with transaction.atomic():
        found = _try_deleting(row)
        transaction.set_rollback(True)
    return found


def _try_deleting(row: Any) -> list[str]:
    try:
        delete(row)
    except models.RestrictedError as error:
        return [f"Campaigns use it in {counted(len(error.restricted_objects), 'place')}."]
    except models.ProtectedError:
        return ["It still has cards or events, or a campaign plays with it."]
    found = [f"{name} names it." for name in _broken_without(row)]
    if isinstance(row, StoryEvent):
        names = [row.name, *row.aliases]
        waiting = StoryRun.objects.filter(name__in=names, status=StoryRun.Status.WAITING)
        if count := waiting.count() + TimelineEntry.objects.filter(name__in=names, done=False).count():
            found.append(f"Campaigns are waiting to play it in {counted(count, 'place')}.")
    return found


def _broken_without(row: Any) -> list[str]:
    checker = Checker()
    specs = [section.shape.spec_of(each) for section in SECTIONS.values() for each in section.rows()]
    specs += [SET.spec_of(each) for each in CardSet.objects.prefetch_related("timeline")]
    names = [fold(name) for name in (row.name, *row.other_names)]
    return [
        spec["name"]
        for spec in specs
        if any(name in fold(text) for _, text in checker.problems(spec) for name in names)
    ]


def delete(row: Any) -> None:
    scratch.discard()  # a scratch settlement is no reason to keep a card
    row.delete()
    ContentVersion.bump()

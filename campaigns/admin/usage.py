"""What keeps card data from being deleted. It says how often something is used, never by whom."""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, models, transaction
from django.db.models.deletion import Collector

from campaigns.exchange import scratch
from campaigns.language.words import counted
from campaigns.models import CardSet, ContentVersion, StoryEvent, StoryRun, TimelineEntry, fold
from campaigns.packs.checks import Checker
from campaigns.packs.sections import SECTIONS, SET


def uses(row: Any) -> list[str]:
    if row.shipped:
        return ["It comes with Lantern Ledger, and the next upgrade would bring it back."]
    with transaction.atomic():
        scratch.discard()  # a scratch settlement is no reason to keep a card
        found = _in_rows(row) or [f"{name} names it." for name in _broken_without(row)]
        transaction.set_rollback(True)
    return found


def _in_rows(row: Any) -> list[str]:
    try:
        Collector(DEFAULT_DB_ALIAS).collect([row])
    except models.RestrictedError as error:
        return [f"Campaigns use it in {counted(len(error.restricted_objects), 'place')}."]
    except models.ProtectedError:
        return ["Other cards belong to it, or a campaign plays with it."]
    if isinstance(row, StoryEvent):
        names = [row.name, *row.aliases]
        waiting = StoryRun.objects.filter(name__in=names, status=StoryRun.Status.WAITING)
        if count := waiting.count() + TimelineEntry.objects.filter(name__in=names, done=False).count():
            return [f"Campaigns are waiting to play it in {counted(count, 'place')}."]
    return []


def _broken_without(row: Any) -> list[str]:
    specs = [section.shape.spec_of(each) for section in SECTIONS.values() for each in section.rows()]
    specs += [SET.spec_of(each) for each in CardSet.objects.prefetch_related("timeline")]
    others = [spec for spec in specs if spec["handle"] != row.handle]
    mentions = [spec for spec in others if any(fold(name) in fold(str(spec)) for name in (row.name, *row.other_names))]
    now, after = Checker(), Checker(without=row)
    return [spec["name"] for spec in mentions if len(after.problems(spec)) > len(now.problems(spec))]


def delete(row: Any) -> None:
    scratch.discard()
    row.delete()
    ContentVersion.bump()

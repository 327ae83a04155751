from collections.abc import Sequence
from typing import Any

from campaigns.language.coverage import Coverage
from campaigns.language.words import counted
from campaigns.models import CardSet
from campaigns.packs import coverage
from kdm_site.management.base import HostCommand
from kdm_site.startup import prepare
from showdowns.packs.coverage import monster_cards_by_set


class Command(HostCommand):
    help = "Print how many of each set's cards and events are applied, partly applied, reminded or silent."

    def handle(self, *args: Any, **options: Any) -> None:
        prepare()
        self.report(coverage.by_set(), "card")
        self.stdout.write("")
        self.report(coverage.events_by_set(), "event")
        self.stdout.write("")
        self.report(monster_cards_by_set(), "monster card")

    def report(self, sets: dict[CardSet, coverage.Names], noun: str) -> None:
        for card_set, names in sets.items():
            self.stdout.write(f"{card_set}: {_figures([names], noun)}")
            for heading, cards in names.items():
                if cards and heading != Coverage.APPLIED:
                    self.stdout.write(f"  {heading}: {'; '.join(cards)}")
        self.stdout.write(f"All sets: {_figures(list(sets.values()), noun)}")


def _figures(sets: Sequence[coverage.Names], noun: str) -> str:
    counts = {heading: sum(len(names[heading]) for names in sets) for heading in coverage.HEADINGS}
    parts = [f"{count} {heading}" for heading, count in counts.items() if count or heading != coverage.NO_SOURCE]
    return f"{counted(sum(counts.values()), noun)}, {', '.join(parts)}"

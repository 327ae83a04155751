import pytest

from showdowns.models import Game, Rulebook, Scenario
from showdowns.scenarios.views import open_table
from tests.group import Group


class Table(Group):
    """A stand-alone scenario, played through the same commands as its page."""

    @property
    def settlement(self):
        return Scenario.objects.get(pk=self.pk)

    @property
    def state(self):
        return Game.objects.filter(ledger=self.pk).last().state


@pytest.fixture
def table_for(user):
    return lambda rulebook, example=False: Table(user, open_table(user, Rulebook(rulebook), example).pk)

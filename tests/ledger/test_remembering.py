"""What a worker keeps between requests is never out of date."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.ledger.actions import action
from campaigns.ledger.remembering import rows_of
from campaigns.models import Holding


def held(group):
    """The settlement's cards as a page reads them."""
    settlement = group.settlement
    settlement.remembered = {}
    return {card.name for card in settlement.cards()}


def test_rows_are_read_once_until_their_own_table_changes(group):
    group.page("sheet/")
    group.do("storage.change", card="Skull", by=1)
    with CaptureQueriesContext(connection) as made:
        group.page("sheet/")
    assert not [query for query in made if "campaigns_holding" in query["sql"]]


def test_a_change_and_its_undo_are_seen_at_once(group):
    before = held(group)
    entry = group.do("settlement.gain", card="Paint", kind="innovation")
    assert held(group) == before | {"Paint"}
    group.undo(entry)
    assert held(group) == before


def test_a_page_shows_the_settlements_own_row_as_it_is_now(group):
    assert "Emberfall" not in group.page("sheet/")
    entry = group.do("settlement.name", value="Emberfall")
    assert "Emberfall" in group.page("sheet/")
    group.undo(entry)
    assert "Emberfall" not in group.page("sheet/")


def test_what_was_rolled_back_is_not_taken_for_the_next_change(group):
    before = held(group)
    with transaction.atomic():
        group.do("settlement.gain", card="Paint", kind="innovation")
        held(group)
        transaction.set_rollback(True)
    group.do("settlement.gain", card="Drums", kind="innovation")
    assert held(group) == before | {"Drums"}


@pytest.mark.parametrize("undoable", [True, False])
def test_an_action_sees_its_own_writes(group, undoable):
    with action(group.pk, group.user, undoable=undoable) as act:
        settlement = act.ledger.load_subject()
        rows_of(settlement, Holding)[0].change(year=7)
        assert rows_of(settlement, Holding)[0].year == 7


def test_each_reader_gets_rows_of_its_own(group):
    settlement = group.settlement
    settlement.remembered = {}
    rows_of(settlement, Holding)[0].levels.append(3)
    assert rows_of(settlement, Holding)[0].levels == []

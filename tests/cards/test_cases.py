"""Each shipped card has a worked case. The expected values are the printed cards', as the fan sources give them."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from showdowns.engine.errors import Illegal
from tests.cards import shipped, test_in_the_settlement
from tests.cards.table import misses


def read_cases():
    """A line in brackets names the kind of the cards below it. A row with no card is the last card's."""
    cases, kind, name = {}, "", ""
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("["):
                kind = line.strip("[]")
            elif line and not line.startswith("#"):
                card, *columns = (column.strip() for column in line.split("|"))
                name = card or name
                cases.setdefault((kind, name), []).append([column.split("; ") if column else [] for column in columns])
    return cases


CASES = read_cases()


@pytest.mark.parametrize(("kind", "name"), CASES)
def test_a_card_does_what_it_says(kind, name):
    card, rows = shipped.cards()[kind, name], CASES[kind, name]
    for row in rows:
        assert misses(card, *row) == {}, row
    blank = replace(card, modifiers=(), triggers=(), actions=())
    with suppress(Illegal, AssertionError):
        if not any(misses(blank, *row) for row in rows):
            pytest.fail("These rows also hold for a card that does nothing.")


def test_every_card_with_rules_has_a_case():
    with_rules = {key for key, card in shipped.cards().items() if card.modifiers or card.triggers or card.actions}
    with_rules -= {key for key in with_rules if key[0] == "campaign"}  # played in tests/rules/test_campaigns.py
    assert sorted(with_rules - CASES.keys() - test_in_the_settlement.PLAYED) == []

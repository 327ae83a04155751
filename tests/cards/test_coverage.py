from io import StringIO

import pytest
from django.core.management import call_command

from campaigns.language.cards import CardRules
from campaigns.language.coverage import Coverage, coverage
from campaigns.language.steps.base import parse
from campaigns.models import Card
from campaigns.models.catalogue import shared
from campaigns.packs.coverage import NO_SOURCE, asked_about, by_set, heading_of
from kdm_site.management.commands import card_coverage
from tests.cards import shipped


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Monster Grease", Coverage.APPLIED),
        ("Survivor's Lantern", Coverage.APPLIED),
        ("Red Fist", Coverage.PARTLY),
        ("Crossarm Block", Coverage.REMINDED),
        ("Pictograph", Coverage.SILENT),
    ],
)
def test_a_card_is_classed_by_its_data(name, expected):
    assert coverage(shipped.named(name)) is expected


def test_an_endeavor_without_steps_is_a_reminder():
    card, played = CardRules("Well", "innovation"), parse(["+1 courage"])
    found = [coverage(card, endeavors) for endeavors in ([played], [played, ()], [()])]
    assert found == [Coverage.APPLIED, Coverage.PARTLY, Coverage.REMINDED]


def test_no_card_with_a_known_rule_is_silent(db):
    sets = by_set().values()
    assert [name for names in sets for name in names[Coverage.SILENT]] == []
    incomplete = set(Card.objects.filter(incomplete=True).values_list("name", flat=True))
    unknown = {name for names in sets for name in names[NO_SOURCE] if not {name, name.split(" (")[0]} & incomplete}
    assert unknown <= {"Pictograph", "Portcullis Key"}


def test_a_card_without_rules_is_applied_by_an_event_that_asks_for_it(db):
    asked = asked_about(list(shared().events))
    blanks = [Card.objects.get(name=name) for name in ("Secretive", "Enfeebled", "Delicious")]
    for card in blanks:
        card.modifiers = card.triggers = []
    blanks[2].unconfirmed = "No source gives it."
    assert [heading_of(card, asked) for card in blanks] == [Coverage.APPLIED, Coverage.SILENT, NO_SOURCE]


def test_the_command_counts_and_names_what_is_not_applied(db, monkeypatch):
    monkeypatch.setattr(card_coverage, "prepare", lambda: None)
    blood = Card.objects.get(name="Nightmare Blood")
    blood.triggers = []
    blood.save()
    call_command("card_coverage", stdout=(printed := StringIO()))
    assert (
        "Lonely Tree: 4 cards, 1 applied, 1 partly applied, 1 reminded, 1 silent\n"
        "  partly applied: Nightmare Membrane\n"
        "  reminded: Super Hair\n"
        "  silent: Nightmare Blood\n"
    ) in printed.getvalue()

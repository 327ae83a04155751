"""An expansion must not damage the timeline."""

from campaigns.models import CardSet
from campaigns.rules import founding, sets
from tests.group import Group


def years_of(group, name):
    return [entry["year"] for entry in group.file["timeline"] if entry["event"] == name]


def slenderman():
    return CardSet.objects.get(name="Slenderman")


def test_slenderman_replaces_the_kings_man_from_the_start(user):
    group = Group(user, founding.found(user, "Ashfall", boxes=[slenderman()]).pk)
    assert (years_of(group, "It's Already Here"), years_of(group, "Slenderman")) == ([6], [9, 19, 28])
    assert years_of(group, "King's Man") == []


def test_added_in_year_nine_he_is_previewed_leaves_played_years_alone_and_can_be_undone(group_of):
    group = group_of(year=9, timeline=None)
    before = group.file["timeline"]

    preview = sets.preview(group.settlement, slenderman())
    assert [(entry.year, entry.name) for entry in preview.removed] == [(19, "King's Man"), (28, "King's Man")]
    assert "You have missed its introduction" in group.page("sheet/expansions/?add=Slenderman")
    assert group.file["timeline"] == before

    entry = group.do("sets.add", name="Slenderman")
    assert [each for each in group.file["timeline"] if each["year"] <= 9] == [
        each for each in before if each["year"] <= 9
    ]
    assert (years_of(group, "It's Already Here"), years_of(group, "Slenderman")) == ([10], [19, 28])
    assert years_of(group, "King's Man") == [9]

    group.undo(entry)
    assert group.file["timeline"] == before


def test_the_watcher_or_any_text_can_be_added_to_any_year(group):
    for year, name in ((0, "watcher"), (57, "Watcher"), (3, "Pizza night")):
        group.do("timeline.add", name=name, year=year)
    assert (years_of(group, "Watcher"), years_of(group, "Pizza night")) == ([0, 57], [3])

"""A mistake that is corrected leaves no trace."""

import pytest

from campaigns.ledger.actions import action
from campaigns.rules import chronicle, deaths, founding, milestones
from tests.group import Group, survivors


def on(group, command, name, **arguments):
    return group.do(f"survivor.{command}", survivor=group.key(name), **arguments)


def birth(group):
    return group.do("survivor.birth", mother=group.key("Ada"), father=group.key("Bram"), sex="F")


class TestUndoingOutOfOrder:
    @pytest.mark.parametrize(
        ("acts", "key", "event"),
        [
            ([lambda it: on(it, "die", "Ada"), lambda it: on(it, "die", "Dov")], "first_death", "Principle: Death"),
            ([birth, birth], "first_child", "Principle: New Life"),
        ],
    )
    def test_a_milestone_stays_while_it_is_met(self, group, acts, key, event):
        first, second = (act(group) for act in acts)
        group.undo(first)
        assert (milestones.reached(group.settlement), group.waiting) == ({key}, [event])
        group.undo(second)
        assert (milestones.reached(group.settlement), group.waiting) == (set(), [])

    @pytest.mark.parametrize(("courage", "waiting"), [(1, []), (2, ["Bold"])])
    def test_so_does_a_survivors(self, group_of, courage, waiting):
        group = group_of(survivors=survivors(Ada={"courage": courage}))
        first, _ = (on(group, "count", "Ada", field="courage", by=1) for _ in range(2))
        group.undo(first)
        assert group.waiting == waiting

    def test_undoing_in_order_restores_even_survival_above_the_limit(self, group_of):
        group = group_of(survivors=survivors(Ada={"survival": 5}))
        before = group.standing
        entries = [group.do("settlement.gain", kind="innovation", card=card) for card in ("Hovel", "Bed")]
        for entry in reversed(entries):
            group.undo(entry)
        assert group.standing == before


class TestADeathByMistake:
    @pytest.mark.parametrize("principles", [[], ["Graves"], ["Cannibalize"]])
    def test_alive_after_all_is_as_if_they_had_never_died(self, group_of, principles):
        ada = {
            "gear": ["Cloth", "Twilight Sword"],
            "gear_positions": [2, 7],
            "returning": True,
            "exhausted_as": "Farmer",
        }
        group = group_of(principles=principles, survivors=survivors(Ada=ada))
        before = group.standing
        on(group, "die", "Ada")
        on(group, "revive", "Ada")
        assert group.standing == before

    def test_the_resource_that_the_body_gave_goes_too(self, group_of):
        group = group_of(principles=["Cannibalize"])
        on(group, "die", "Ada")
        group.answer(None)
        assert sum(group.storage.values()) == 1
        revival = on(group, "revive", "Ada")
        assert (group.storage, group.run) == ({}, None)
        group.undo(revival)
        assert sum(group.storage.values()) == 1

    def test_gear_that_another_has_taken_is_not_doubled(self, group_of):
        group = group_of(survivors=survivors(Ada={"gear": ["Cloth"]}))
        on(group, "die", "Ada")
        group.do("grid.equip", survivor=group.key("Bram"), card="Cloth")
        assert "not back in the grid: Cloth" in on(group, "revive", "Ada").details[0]
        assert group["Ada"].grid == {}

    def test_an_endeavor_of_an_earlier_phase_is_not_taken_from_this_one(self, group_of):
        group = group_of(principles=["Graves"])
        on(group, "die", "Ada")
        group.do("timeline.advance")
        group.do("settlement.count", field="endeavors", by=2)
        on(group, "revive", "Ada")
        assert group.settlement.endeavors == 2

    def test_one_who_fell_in_the_showdown_comes_home_with_the_rest(self, group):
        group.fight(died=["Dov"])
        on(group, "revive", "Dov")
        assert (group["Dov"].departing, group["Dov"].returning) == (False, True)

    def test_removing_the_dead_takes_their_death_away(self, group):
        on(group, "die", "Dov")
        on(group, "remove", "Dov")
        assert (group.settlement.death_count, group.waiting) == (0, [])

    def test_a_milestone_that_was_played_stays_ticked(self, group):
        on(group, "die", "Dov")
        group.do("story.stop", run=group.settlement.runs.get().key)
        on(group, "revive", "Dov")
        assert milestones.reached(group.settlement) == {"first_death"}


def test_one_who_leaves_without_dying_never_touches_the_death_count(group_of, user):
    group = group_of(death_count=2, principles=["Graves"])
    with action(group.pk, user):
        deaths.kill(group.settlement.roster[group.key("Ada")], "Exiled", counts=False)
    file = group.file
    assert (file["death_count"], file["endeavors"], file["survivors"][0]["counts_as_death"]) == (2, 0, False)
    assert "Ada left the settlement (Exiled)." in group.page("chronicle/")
    on(group, "remove", "Ada")
    assert group.settlement.death_count == 2


@pytest.mark.parametrize("way", ["by hand", "the card is lost", "the card is undone"])
def test_survival_falls_with_the_limit(group, way):
    hovel = group.do("settlement.gain", kind="innovation", card="Hovel")
    on(group, "set", "Ada", field="survival", value=5)
    if way == "by hand":
        group.do("settlement.count", field="survival_limit", by=-1)
    elif way == "the card is lost":
        group.do("settlement.lose", kind="innovation", card="Hovel")
    else:
        group.undo(hovel)
    assert (group["Ada"].survival, group["Bram"].survival) == (4, 1)


def test_a_box_tapped_by_mistake_takes_its_event_with_it(group):
    for value, waiting in ((3, ["Bold"]), (2, []), (3, ["Bold"])):
        on(group, "set", "Ada", field="courage", value=value)
        assert group.waiting == waiting


class TestCopyingFromPaper:
    @pytest.fixture
    def group(self, user):
        group = Group(user, founding.found(user, "Ashfall", from_paper=True).pk)
        group.do("survivor.add", sexes=dict(enumerate("FMF")), names=dict(enumerate(["Ada", "Bram", "Cyra"])))
        past = group.settlement.timeline.filter(year__lte=5).values_list("pk", flat=True)
        group.do("paper.catch_up", year=5, ticked=list(past))
        return group

    @pytest.mark.parametrize(("field", "box", "event"), [("hunt_xp", 6, "Age"), ("courage", 3, "Bold")])
    def test_a_box_that_is_tapped_and_corrected_still_fires_later(self, group, field, box, event):
        for value in (box, box - 1):
            on(group, "set", "Ada", field=field, value=value)
        group.do("paper.copying", value=False)
        on(group, "set", "Ada", field=field, value=box)
        assert group.waiting == [event]

    def test_the_typed_death_count_includes_those_who_are_marked(self, group):
        group.do("settlement.count", field="death_count", by=1)
        steps = [("die", "Ada", 1), ("die", "Bram", 2), ("revive", "Bram", 1), ("revive", "Ada", 1)]
        for command, name, count in steps:
            on(group, command, name)
            assert group.settlement.death_count == count

    def test_a_ticked_nemesis_has_been_faced(self, group):
        assert (group.file["nemeses"], group.file["levels_faced"]) == (["Butcher"], {"Butcher": [1]})
        group.do("timeline.tick", entry=group.settlement.timeline.get(year=4, kind="nemesis").pk, value=False)
        assert group.file["nemeses"] == []

    def test_the_chronicle_tells_no_population_from_before_the_copy(self, group):
        group.do("paper.copying", value=False)
        group.do("timeline.advance")
        on(group, "die", "Ada")
        assert [year.population for year in chronicle.years(group.settlement)] == [None] * 5 + [3, 2]
        assert "The population before year 5 is not known." in group.page("chronicle/")


def test_a_roster_that_joins_sets_off_the_milestones_that_it_meets(group):
    group.do("survivor.import", survivors=[{"name": "Old", "alive": False}, *[{"name": "New"}] * 7])
    assert group.waiting == ["Principle: Death", "Principle: Society"]

"""A nomination in a population larger than a page lists."""

import pytest

from campaigns.ledger.errors import Objection
from campaigns.views.story import LISTED, event_view
from tests.story.test_runner import write_event

POPULATION = LISTED + 10
LAST = f"S{POPULATION - 1:03}"


@pytest.fixture
def crowd(group_of):
    """All alike, but for the last by name."""

    def of(**last):
        usual = [{"key": f"S{n:03}", "name": f"S{n:03}", "hunt_xp": 2} for n in range(POPULATION)]
        return group_of(survivors=[*usual[:-1], usual[-1] | last])

    return of


def nominate(group, **step):
    write_event("Omen", {"do": "nominate", **step}, {"do": "change", "what": "luck", "by": 1})
    group.play("Omen")
    return [option.label for option, _ in event_view(group.settlement, group.run).options]


def test_a_page_lists_the_first_and_offers_all_and_anyone_may_be_picked(crowd):
    group = crowd()
    assert len(nominate(group)) == LISTED
    assert (LAST in group.page(), f"List all {POPULATION} survivors" in group.page()) == (False, True)
    assert (LAST in group.page("?all"), "List all" in group.page("?all")) == (True, False)
    assert len(group.question.options) == POPULATION  # as the API lists them
    group.answer([LAST])
    assert group[LAST].luck == 1


@pytest.mark.parametrize(
    ("last", "step"),
    [
        ({"hunt_xp": 1}, {"lowest": "hunt_xp"}),
        ({"courage": 3}, {"where": "courage >= 3"}),
        ({"returning": True}, {"among": "returning"}),
    ],
)
def test_the_only_one_eligible_is_found_at_the_end_of_the_alphabet(crowd, last, step):
    group = crowd(**last)
    assert nominate(group, **step) == [LAST]
    with pytest.raises(Objection, match="S020"):
        group.answer(["S020"])


def test_the_victors_are_listed_wherever_their_names_fall(crowd):
    group = crowd()
    group.fight(party=["S000", LAST])
    assert nominate(group, among="victors") == ["S000", LAST]


def test_an_event_read_from_the_book_can_happen_to_anyone(crowd):
    group = crowd()
    group.play("A Dream Of Ours")
    assert (LAST in group.page(), "List all" in group.page(), LAST in group.page("?all")) == (False, True, True)


def test_there_are_no_more_embalmers_than_pieces_of_mineral_gear(group_of):
    group = group_of(storage={"Preserved Caustic Dung": 3, "Zanbato": 2, "Cloth": 1})
    group.play("Underground Sow", ["Ada"], 5)
    with pytest.raises(Objection, match="there is gear for 2"):
        group.answer(["Bram", "Cyra", "Dov"])
    group.answer(["Bram", "Cyra"])
    assert [group[name].exhausted_as for name in ("Cyra", "Dov")] == ["Embalmer", ""]


def test_there_are_no_more_restorers_than_pieces_of_buried_gear(group_of):
    group = group_of(buried=["Zanbato"])
    group.play("Black Harvest", ["Ada"], None, rank=1)
    with pytest.raises(Objection, match="there is gear for 1"):
        group.answer(["Bram", "Cyra"])

"""The White Lion's track is M M H H M O H M M H H, and at level 1 it starts on space 4."""

import pytest

from campaigns.ledger.errors import Objection
from campaigns.rules import hunt
from tests.group import PARTY, survivors


@pytest.fixture
def hunting(group_of):
    def depart(level=1, **campaign):
        group = group_of(**campaign)
        for name in PARTY:
            group.do("party.tick", survivor=group.key(name), value=True)
        group.do("hunt.choose", monster="White Lion", level=level)
        group.do("phase.depart")
        return group

    return depart


def walk(group):
    return hunt.current(group.settlement)


def test_a_monster_space_draws_from_what_this_hunt_has_not_had(hunting):
    group = hunting()
    group.do("hunt.enter", space=1)
    assert len(group.question.options) == 8
    group.answer("Lion in Heat")
    group.do("hunt.enter", space=2)
    assert "Lion in Heat" not in [option.label for option in group.question.options]


@pytest.mark.parametrize(("dice", "event"), [((9, 1), "The Beginning"), ((10, 2), "Corpse"), ((10, 10), "The Finale")])
def test_a_hunt_space_rolls_the_d100(hunting, dice, event):
    group = hunting()
    group.do("hunt.enter", space=3)
    group.answer(*dice)
    assert walk(group).log == [{"space": 3, "text": event}]


def test_a_revealer_with_indecision_takes_the_lower_of_two_rolls(hunting):
    group = hunting(survivors=survivors(Ada={"disorders": ["Indecision"]}))
    group.do("hunt.enter", space=3)
    group.answer(9, 1, 10, 2)
    assert walk(group).log == [{"space": 3, "text": "Corpse"}]


def test_the_revealer_passes_round_the_party_and_can_be_set(hunting):
    group, asked = hunting(level=3), []
    for space in (3, 4, 7):
        if space == 7:
            group.do("hunt.revealer", value=group.key("Ada"))
        group.do("hunt.enter", space=space)
        asked.append(group.question.text.partition(":")[0])
        group.answer(9, 1)
    assert asked == ["Ada", "Bram", "Ada"]


def test_a_space_has_its_event_once_and_an_open_event_holds_the_party(hunting):
    group = hunting()
    group.do("hunt.enter", space=3)
    with pytest.raises(Objection, match="Hunt Event is not finished"):
        group.do("hunt.enter", space=2)
    group.answer(3, 7)  # Lost: 2 spaces back
    assert walk(group).party_space == 1
    group.do("hunt.enter", space=3)
    assert group.run is None


def test_the_quarrys_space_has_no_event_and_moving_by_hand_starts_nothing(hunting):
    group = hunting()
    group.do("hunt.move", piece="party", value=3)
    group.do("hunt.enter", space=4)
    assert (group.run, walk(group).has_met, "Move to space" in group.page()) == (None, True, False)


def test_a_showdown_on_the_last_space_starves_the_settlement(hunting):
    group = hunting(storage={"Monster Bone": 9})
    group.do("hunt.move", piece="quarry", value=12)
    group.do("hunt.enter", space=12)
    group.play("Starvation", 6)
    assert group.storage == {"Monster Bone": 6}


def test_so_does_losing_the_whole_party_on_the_way(hunting):
    group = hunting()
    group.do("hunt.event", name="A rockfall")
    group.do("effect.death", run=group.run.key, who=group.keys(PARTY))
    group.do("phase.abandon")
    assert "Starvation" in group.waiting

"""In a real fight the sheet and the fight are one survivor, whichever is edited."""

import pytest

from showdowns.bridge import public
from tests.group import survivors
from tests.showdowns.arena import Arena

RAWHIDE = ["Rawhide Headband", "Rawhide Gloves", "Rawhide Boots", "Rawhide Vest", "Rawhide Pants"]


@pytest.mark.parametrize("what", ["survival", "insanity", "bleeding"])
def test_a_counter_follows_either_side_and_an_undo(group, what):
    arena, before = Arena(group), getattr(group["Ada"], what)

    def both():
        return getattr(group["Ada"], what) - before, getattr(arena.fighter("Ada"), what) - before

    arena.do("adjust", survivor="Ada", what=what, by=1)
    assert both() == (1, 1)
    entry = group.do("survivor.count", survivor=group.key("Ada"), field=what, by=1)
    assert both() == (2, 2)
    group.undo(entry)
    assert both() == (1, 1)


def test_a_card_on_the_sheet_acts_in_the_fight_at_once_and_stops_when_it_goes(group):
    arena, ada = Arena(group), group.key("Ada")
    entry = group.do("survivor.gain", survivor=ada, kind="fighting_art", card="Monster Claw Style")
    assert arena.view("Ada").has("Monster Claw Style")
    assert public.view(arena.showdown)["survivors"][0]["weapons"][0]["hits_on"] == 7
    group.undo(entry)
    assert public.view(arena.showdown)["survivors"][0]["weapons"][0]["hits_on"] == 8


def test_life_follows_either_side(group):
    arena = Arena(group)
    arena.do("mark", survivor="Ada", what="dead")
    group.do("survivor.die", survivor=group.key("Bram"))
    assert (group["Ada"].alive, arena.fighter("Bram").dead, group.settlement.death_count) == (False, True, 2)
    arena.do("mark", survivor="Ada", what="dead", value=False)
    assert (group["Ada"].alive, group.settlement.death_count) == (True, 1)


def test_the_page_shows_a_cards_action_with_its_cost_and_its_reminder_at_its_moment(group_of):
    group = group_of(survivors=survivors(Ada={"gear": [*RAWHIDE, "Frenzy Drink"]}))
    arena = Arena(group)
    arena.do("end_turn"), arena.do("end_turn")
    assert "for an activation and consuming it, once in a showdown" in arena.page(f"?as={group.key('Ada')}")
    arena.do("use", survivor="Ada", action="Frenzy Drink")
    arena.do("answer", faces=[10])
    assert (group["Ada"].insanity, group["Ada"].tokens) == (5, {"strength": 1, "speed": 1})


def test_a_card_of_the_monster_starts_a_story_event_about_its_target_which_the_showdown_page_shows(group):
    arena = Arena(group)
    arena.do("effect", do="call_event", name="Legendary Lungs", target="Bram")
    assert (group.run.name, group.run.who) == ("Legendary Lungs", [group.key("Bram")])
    assert f'id="story-{group.run.key}"' in arena.page()


def test_history_tells_once_of_a_change_that_reaches_both(group):
    Arena(group).do("adjust", survivor="Ada", what="insanity", by=1)
    entry = group.settlement.ledger.entries.latest("revision")
    assert (group["Ada"].insanity, f"{entry.sentence} {entry.details}".count("insanity")) == (1, 1)

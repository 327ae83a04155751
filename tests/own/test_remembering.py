"""What was played by hand is kept, and plays itself the next time."""

import pytest

from campaigns.ledger.errors import Refused
from campaigns.own import things
from tests.group import PARTY
from tests.showdowns.arena import Arena


def hand(group, who, what, by=1):
    group.do("hand.change", run=group.run.key, who=group.key(who) if who.istitle() else who, what=what, by=by)


def remember(group, **span):
    return group.do("own.remember", run=group.run.key, **span)


def take(group, text):
    group.do("own_pack.import", text=f"{{version: 2, name: Ours, {text}}}")


def test_a_row_of_the_plague_is_kept_for_its_range_and_its_roller(group):
    group.play("Plague", PARTY, 4)
    hand(group, "Ada", "insanity"), hand(group, "Ada", "insanity")
    assert "Next time, Plague:</b> +2 insanity." in group.page()
    assert "Remembered for Plague, on 3–5: +2 insanity." in remember(group, low=3, high=5).sentence
    group.do("story.stop", run=group.run.key)
    group.play("Plague", ["Edda", "Finn", "Gale", "Hob"])
    assert "30%" in group.page()
    group.answer(5, 6)
    assert (group["Edda"].insanity, group.question.form) == (2, "by_hand")
    with pytest.raises(Refused, match=r"still unknown here are 6\+"):
        remember(group, low=5)
    remember(group, low=6, or_more=True)
    plague = things.get(group.settlement, "event.plague").spec["steps"]
    assert [row["low"] for row in plague[-1]["steps"][0]["rows"]] == [1, 3, 6]
    assert len(plague[0]["endeavors"][0]["steps"][1]["rows"]) == 1


def test_an_event_that_no_pack_knows_is_kept_whole(group):
    group.play("Red Rain")
    hand(group, "everyone", "courage"), hand(group, "Bram", "understanding")
    group.do("hand.roll", run=group.run.key)
    group.do("hand.card", run=group.run.key, card="Skull")
    remember(group)
    group.play("Red Rain", "Cyra")
    assert (group["Hob"].courage, group["Cyra"].understanding, group.storage, group.run) == (2, 1, {"Skull": 2}, None)


def test_an_endeavors_row_is_kept_on_its_card(group_of):
    group = group_of(innovations=["Kites"], endeavors=2)
    roll = "{do: roll_rows, rows: {1+: [unknown row]}}"
    take(group, f"innovations: [{{name: Kites, endeavors: [{{name: Fly, steps: [{roll}]}}]}}]")
    group.do("develop.endeavor", card="Kites", name="Fly")
    group.answer(9)
    group.do("hand.card", run=group.run.key, card="Skull")
    remember(group)
    group.do("develop.endeavor", card="Kites", name="Fly")
    group.answer(9)
    assert (group.storage, group.run) == ({"Skull": 2}, None)


def test_a_reward_is_kept_on_the_monsters_level(group):
    take(group, "monsters: [{name: Moth, levels: [{name: Level 1, level: 1, victory: [by hand]}]}]")
    group.fight("Moth", anyway=True)
    group.do("hand.card", run=group.run.key, card="Skull")
    remember(group)
    assert group.settlement.catalogue.find("Moth").levels.all()[0].victory[0]["card"] == "Skull"


def test_undo_takes_back_the_lesson_with_the_answer(group):
    group.play("Plague", PARTY, 4)
    before = group.standing
    group.undo(remember(group))
    assert group.standing == before


def test_a_monsters_card_is_kept_and_runs_in_the_next_showdown(group):
    arena = Arena(group, practice=True)
    arena.do("end_turn")
    arena.do("name_card", name="Shoulder Bash")
    arena.do("effect", do="attack", target="Ada", speed=3, accuracy=5, damage="4")
    assert "Pick a target: one survivor. Attack: speed 3, accuracy 5+, damage 4." in arena.do("remember_card").sentence
    arena.do("call_off")
    arena = Arena(group)
    arena.do("end_turn")
    arena.do("name_card", name="Shoulder Bash")
    arena.do("answer", choice=group.key("Bram"))
    assert "Bram: 5+ to hit, 4 damage" in arena.state.question.text


def test_a_hunt_event_is_kept_for_whoever_reveals_it_next(group):
    take(group, "events: [{name: Black Ice, kind: hunt_event, steps: [by hand]}]")
    for key in group.keys(PARTY):
        group.do("party.tick", survivor=key, value=True)
    group.do("hunt.choose", monster="White Lion", level="Level 1")
    group.do("phase.depart", anyway=True)
    group.do("hunt.revealer", value=group.key("Bram"))  # is next, so this one is Ada's
    group.play("Black Ice")
    hand(group, "Ada", "courage")
    remember(group)
    group.do("hunt.revealer", value=group.key("Dov"))
    group.play("Black Ice")
    assert ([group[name].courage for name in PARTY], group.run) == ([1, 0, 1, 0], None)


def test_an_endeavor_with_no_steps_is_kept_whole_for_whoever_spends_it(group_of):
    group = group_of(innovations=["Kites"], endeavors=3)
    take(group, "innovations: [{name: Kites, endeavors: [{name: Fly}]}]")
    group.do("develop.endeavor", card="Kites", name="Fly")
    assert group.run is None  # as programs know it
    assert "by_hand" in group.page("develop/endeavor/?card=Kites&name=Fly")
    group.do("develop.endeavor", card="Kites", name="Fly", spender=group.key("Ada"), by_hand=True)
    hand(group, "Ada", "courage")
    remember(group)
    group.do("develop.endeavor", card="Kites", name="Fly", by_hand=True)
    group.answer(["Bram"])
    assert (group["Bram"].courage, group.run) == (1, None)

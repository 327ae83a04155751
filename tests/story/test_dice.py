"""Entering dice and cards one at a time, and taking a roll back with a reroll."""

import pytest

from campaigns.ledger.errors import Objection, Refused


def test_two_dice_come_one_at_a_time_and_the_first_can_be_undone(group):
    group.play("Age", ["Ada"], rank=2)
    group.undo(group.answer(10))
    group.answer(1)
    assert (group.question.dice, group["Ada"].movement) == (2, 5)
    group.answer(1)
    assert group["Ada"].movement == 6  # a 2 on the second table


def test_the_app_rolls_only_the_dice_that_are_left(group):
    group.play("Age", ["Ada"], 4, rank=2)
    assert [die["typed"] for die in group.answer(None).dice] == [False]


def test_real_cards_are_tapped_from_what_is_left_of_the_deck(group):
    party = group.keys(["Ada"])
    group.do("showdown.record", monster="White Lion", level=1, outcome="victory", party=party)
    group.answer("Skull", "Monster Hide", "Monster Hide")
    assert "Skull" not in [option.label for option in group.question.options]  # the deck has one
    group.answer(None)
    assert (sum(group.storage.values()), group.question.text) == (4, "Draw 4 White Lion resources.")


def test_a_count_of_cards_from_a_bot_is_still_held_to_the_draw(group):
    group.do("showdown.record", monster="White Lion", level=1, outcome="victory", party=group.keys(["Ada"]))
    with pytest.raises(Objection, match="The draw is 4 basic resources, not 1"):
        group.do("story.answer", run=group.run.key, amounts={"Skull": 1})


def test_the_lifetime_reroll_takes_back_a_roll_that_killed_and_comes_once(group_of):
    group = group_of(principles=["Survival of the Fittest"])
    group.play("Phoenix Feather", ["Ada"], 1)
    run, card = group.settlement.runs.get(name="Phoenix Feather").key, "Survival of the Fittest: Ada"
    assert (group["Ada"].alive, f"Reroll with {card}" in group.page()) == (False, True)
    group.do("story.reroll", run=run, card=card)
    assert (group["Ada"].alive, group["Ada"].marks, group.settlement.death_count) == (True, ["Reroll"], 0)
    group.answer(2)
    assert (group["Ada"].understanding, "Reroll with" in group.page()) == (1, False)
    with pytest.raises(Refused, match="no longer be taken back"):
        group.do("story.reroll", run=run, card=card)


def test_a_reroll_that_an_event_lent_is_for_its_kind_of_roll_and_is_used_up(group_of):
    group = group_of(locations=["Organ Grinder"], endeavors=1)
    group.play("Bold", ["Ada"], 1)
    group.play("Legendary Lungs", ["Bram"], 1)
    assert "Reroll with" not in group.page()
    group.do("develop.endeavor", card="Organ Grinder", name="Augury", spender=group.key("Bram"))
    run = group.run.key
    group.answer(4)
    group.do("story.reroll", run=run, card="Bold: Bram")
    group.answer(8)
    assert (group["Bram"].survival, group.waiting, group.settlement.bonuses.count()) == (1, ["Intimacy"], 0)

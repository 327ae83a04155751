import json

import pytest

from campaigns import exchange
from campaigns.ledger.errors import Entangled, Objection, Refused
from showdowns.bridge import public
from showdowns.engine.play import COMMAND, replay
from tests.group import Group
from tests.showdowns.arena import Arena


@pytest.fixture
def practice(group):
    """In the middle of a card that the monster is playing."""
    arena = Arena(group, "Tallow Roller", party=[], practice=True, on_board=True)
    arena.do("app_rolls", dice="nothing")
    arena.do("end_turn")
    assert arena.state.question
    return arena


def play_on(arena, moves):
    for _ in range(moves):
        if arena.state.outcome:
            return
        if question := arena.state.question:
            arena.do("answer", choice="" if question.dice else question.options[0].value)
        else:
            arena.do("end_turn")


def test_the_stored_log_replays_to_the_stored_state(practice):
    play_on(practice, 25)
    showdown = practice.showdown
    commands = [COMMAND.load(move.command) for move in showdown.moves()[::-1][1:]]
    assert replay(showdown.setup, commands) == showdown.state


def test_history_keeps_only_the_pointer(group):
    entry = Arena(group).do("wound")
    assert [list(change["after"]) for change in entry.changes] == [["move_id"]]
    assert entry.sentence == "Dung Beetle Knight suffers 1 wound and has 10 left."


def test_undo_takes_back_only_the_newest_move(group):
    arena = Arena(group)
    wound = arena.do("wound")
    survival = arena.do("adjust", survivor="Ada", what="survival", by=1)
    with pytest.raises(Entangled):
        group.undo(wound)
    group.undo(survival)
    assert (arena.state.wounds_left, arena.state.survivors[0].survival) == (10, 1)


def test_undoing_a_reshuffle_restores_both_piles_in_their_order(practice):
    practice.do("abandon")
    while practice.state.ai.draw:
        practice.do("move_card", deck="ai", source="draw", to="discard")
    before = practice.state.ai
    entry = practice.do("wound")
    assert practice.state.ai.discard == ()
    practice.group.undo(entry)
    assert practice.state.ai == before


def test_the_log_follows_the_path_that_stands_after_undo_and_redo(group):
    arena = Arena(group)
    undo = group.undo(arena.do("adjust_monster", what="luck", by=1))
    group.undo(arena.do("adjust_monster", what="speed", by=1))
    group.undo(undo)
    arena.do("wound")
    told = " ".join(sentence for move in arena.showdown.moves() for sentence in move.sentences)
    assert ("luck" in told, "speed" in told, len(arena.showdown.moves())) == (True, False, 3)


def test_a_rules_refusal_can_be_overruled_and_history_marks_it(group):
    arena = Arena(group)
    with pytest.raises(Objection, match="has not learned Surge"):
        arena.do("spend_survival", survivor="Ada", action="surge")
    assert "Surge" in arena.do("spend_survival", survivor="Ada", action="surge", anyway=True).house_ruling


def test_history_has_the_dice_and_knows_which_were_typed(group):
    arena = Arena(group)
    arena.do("effect", do="attack", target="Ada", speed=2, accuracy=2, damage="1")
    dice = arena.do("answer", faces=[7]).dice
    assert ([die["typed"] for die in dice], dice[0]["face"]) == ([True, False], 7)


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ({"do": "damage", "amount": "plenty", "target": "Ada"}, "is not an amount"),
        ({"do": "attack", "speed": 1, "accuracy": 2, "damage": "1"}, "Choose a survivor"),
        ({"do": "dance"}, "dance"),
        ({"do": "roll_ball", "way": "up", "amount": "3"}, "Way"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused_with_the_cause(group, effect, cause):
    arena = Arena(group)
    with pytest.raises(Refused, match=cause):
        arena.do("effect", **effect)
    assert arena.showdown.move.number == 0


def test_the_public_view_is_the_same_whatever_the_order_of_the_decks(practice):
    before = public.view(practice.showdown)
    for deck in ("ai", "hit_locations"):
        practice.do("move_card", deck=deck, source="draw", to="draw")
    after = public.view(practice.showdown)
    assert before | {"log": []} == after | {"log": []}
    assert "seed" not in json.dumps(after)


def test_an_unfinished_showdown_comes_back_from_the_campaign_file_and_plays_on(practice, user):
    file = json.loads(json.dumps(practice.group.file))
    copy = Group(user, exchange.load(file, user).pk)
    assert copy.file["showdowns"] == file["showdowns"]
    question = practice.state.question
    practice.group = copy
    assert practice.state.question == question
    play_on(practice, 5)
    assert practice.showdown.move.number > 3


def test_the_campaign_file_gives_away_no_order_and_no_seed(practice):
    [saved] = practice.group.file["showdowns"]
    assert saved["setup"]["seed"] == 0
    assert all(saved["state"][deck]["draw"] == sorted(saved["state"][deck]["draw"]) for deck in ("ai", "hit_locations"))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("state", "ai", "draw"), [999], "AI deck holds cards"),
        (("state", "controller"), "nobody", "not in its party"),
        (("state", "monster", "area", "column"), 40, "off the board"),
        (("state", "pending"), [{"kind": "put_away", "card": 3}], "card or survivor that it lacks"),
        (("state", "version"), 3, "version"),
        (("setup", "terrain"), {}, "terrain that its set-up lacks"),
        (("setup", "party"), [], "party is empty"),
        (("log",), [], "log: needs"),
    ],
)
def test_a_damaged_showdown_in_a_file_is_refused_with_the_cause(practice, user, path, value, cause):
    file = practice.group.file
    part = file["showdowns"][0]
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(Refused, match=cause):
        exchange.load(file, user)


def test_each_move_knows_its_entry_so_that_the_page_can_undo_one_after_another(group):
    arena = Arena(group)
    arena.do("wound"), arena.do("wound")
    for left in (10, 11):
        group.do("history.undo", revision=arena.showdown.move.revision)
        assert arena.state.wounds_left == left

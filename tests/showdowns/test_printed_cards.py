"""The three ways to play, terrain, and decks of which the app knows only the names."""

from dataclasses import replace

import pytest

from campaigns.ledger.errors import Refused
from campaigns.models import Card, CardSet
from showdowns.bridge import public
from showdowns.engine import commands
from showdowns.engine.monster.attacks import coming_hits_on
from showdowns.engine.play import apply
from showdowns.engine.scene import Scene
from showdowns.engine.start import start
from showdowns.engine.survivors.chances import chance_of_trap
from showdowns.models import AICard, HitLocationCard
from tests.showdowns.arena import Arena

pytestmark = pytest.mark.django_db


def enter(model, name, **facts):
    whose = {
        "monster": Card.objects.get(name="Dung Beetle Knight", kind="monster"),
        "card_set": CardSet.objects.first(),
    }
    model.objects.create(name=name, **whose, **facts)


@pytest.mark.parametrize(
    ("app_rolls", "app_draws", "taps"), [("nothing", False, 6), ("monster", False, 2), ("monster", True, 1)]
)
def test_with_miniatures_a_claw_takes_few_taps(printed, app_rolls, app_draws, taps):
    setup = printed["White Lion", "Prologue"]
    party = tuple(replace(each, survival=0) for each in setup.party)  # so that nobody is offered a dodge
    setup, made = replace(setup, on_board=False, party=party), 0
    state, _ = apply(setup, start(setup)[0], commands.ChangeHabits(app_rolls=app_rolls, app_draws=app_draws))
    state, _ = apply(
        setup, replace(state, survivors=tuple(replace(s, survival=0) for s in state.survivors)), commands.EndTurn()
    )
    while question := state.question:
        choice = "" if question.dice else "Claw" if question.form == "draw" else "bram"
        state, _ = apply(setup, state, commands.Reply((5,) * question.dice, choice))
        made += question.dice or 1
    assert (made, state.phase) == (taps, "survivors")


def test_each_survivor_is_told_what_the_card_in_play_hits_them_on(printed):
    setup = replace(printed["White Lion", "Prologue"], on_board=False)
    state, _ = apply(setup, start(setup)[0], commands.Adjust("bram", "evasion", 2))
    scene = Scene(setup, apply(setup, state, commands.EndTurn())[0])
    assert [coming_hits_on(scene, each) for each in scene.state.survivors] == [3, 5, 3, 3]  # Claw's 2+, and evasion 1


def test_the_chance_of_the_trap_counts_the_cards_that_are_left(printed):
    setup = printed["White Lion", "Level 1"]
    assert chance_of_trap(Scene(setup, start(setup)[0]), 3) * 23 == 3


def test_what_is_left_in_the_decks_is_told_in_the_order_of_the_alphabet(group):
    left = public.view(Arena(group, "White Lion", "Prologue").showdown)["foe"]["left"]
    assert left["ai"] == ["Chomp", "Claw", "Enraged", "Grasp", "Maul", "Power Swat", "Size Up", "Terrifying Roar"]
    assert (len(left["hit_locations"]), left["hit_locations"][0]) == (23, "Beast's Back")


def test_on_the_board_random_terrain_is_laid_on_open_ground(printed):
    for seed in range(20):
        state, _ = start(replace(printed["White Lion", "Level 1"], seed=seed))
        pieces = [state.monster.area, *(each.space.area for each in state.survivors), *(t.area for t in state.tiles)]
        assert (len(state.terrain_drawn), state.terrain_to_draw) == (2, 0)
        assert not any(one.overlaps(other) for at, one in enumerate(pieces) for other in pieces[:at])


def test_with_miniatures_the_players_name_the_terrain_that_they_drew_and_may_use_it(group):
    arena = Arena(group, "White Lion")
    assert "2 random terrain cards to draw" in arena.page()
    arena.do("draw_terrain", name="Stone Column"), arena.do("draw_terrain", name="Bug Patch")
    assert [tile.name for tile in arena.state.tiles] == [*["Tall Grass"] * 2, *["Stone Column"] * 3, "Bug Patch"]
    with pytest.raises(Refused, match="has no Bug Patch left"):
        arena.do("draw_terrain", name="Bug Patch")
    arena.do("activate", survivor="Ada", use="terrain", gear="Bug Patch", anyway=True)
    assert [notice.text for notice in arena.state.notices] == ["Roll on its card’s table."]


@pytest.mark.parametrize(("monster", "phase"), [("Butcher", "survivors"), ("Gorm", "monster")])
def test_the_set_up_says_who_goes_first(group, monster, phase):
    arena = Arena(group, monster, practice=True)
    arena.do("end_turn")
    assert (arena.state.round, arena.state.phase) == (1, phase)


def test_a_card_that_the_group_has_entered_runs_by_itself_among_those_that_it_has_not(group):
    enter(AICard, "Smash Shot", effects=[{"do": "each", "who": "survivor", "steps": ["+1 bleeding"]}])
    arena = Arena(group)
    arena.do("end_turn")
    arena.do("name_card", name="Smash Shot")
    assert ([each.bleeding for each in arena.state.survivors], arena.state.wounds_left) == ([1] * 4, 11)
    with pytest.raises(Refused, match="no AI card called “Claw”"):
        arena.do("name_card", name="Claw")


def test_an_unentered_mood_and_a_persistent_injury_are_named(group):
    arena = Arena(group)
    arena.do("end_turn")
    arena.do("name_card", name="Genius Architect")
    arena.do("move_card", deck="ai", source="discard", to="in_play")
    arena.do("note", what="in_play", name="Filthy Wings")
    assert "Filthy Wings · Genius Architect" in arena.page()


def test_an_unentered_card_remembers_its_values_into_the_next_fight(group):
    arena = Arena(group, practice=True)
    arena.do("end_turn")
    arena.do("name_card", name="Shoulder Bash")
    arena.do("effect", do="attack", target="Ada", speed=3, accuracy=5, damage="4")
    arena.do("call_off")
    arena = Arena(group)
    arena.do("end_turn")
    arena.do("name_card", name="Shoulder Bash")
    assert "Last time: Attack: speed 3, accuracy 5+, damage 4." in arena.page()
    arena.do("play_again", target="Bram")
    assert (arena.state.question.dice, "Bram: 5+ to hit, 4 damage" in arena.state.question.text) == (3, True)


def test_an_entered_hit_location_joins_the_names_of_the_others(group):
    enter(HitLocationCard, "Filthy Gut", wound=["+2 bleeding"])
    arena = Arena(group)
    arena.do("end_turn"), arena.do("end_turn")
    arena.do("strike", survivor="Ada", weapon="Fist & Tooth")
    arena.do("answer", faces=[10, 10])
    for choice in ("Filthy Gut", "Slam Dunk", "Filthy Gut"):
        arena.do("answer", choice=choice)
    arena.do("answer", faces=[10])
    assert (len(arena.sheet.hit_locations), arena.fighter("Ada").bleeding) == (24, 2)
    assert "Parry" in [tick.label for tick in arena.state.question.ticks]
    arena.do("answer", faces=[1])
    assert len(arena.state.hit_locations.discard) == 2


def test_the_set_up_names_a_trait_that_the_app_cannot_play(group):
    assert "Read and apply Indomitable yourselves." in Arena(group, "White Lion", "3").page()

from dataclasses import replace
from random import Random

import pytest

from showdowns.engine.board.geometry import Space
from showdowns.engine.codec import Codec
from showdowns.engine.errors import AgainstTheRules, Illegal
from showdowns.scenarios.maladum.rules import Encounter, apply
from showdowns.scenarios.maladum.rules.example import example
from showdowns.scenarios.maladum.rules.placing import (
    AddFigure,
    AdjustDread,
    AdjustFigure,
    Correct,
    Feature,
    FlipTrap,
    GiveItem,
    Lay,
    PartWithItem,
    PlaceFigure,
    RemoveFigure,
    Resize,
)
from showdowns.scenarios.maladum.rules.state import Character, EnteredPit, FreeAttack, Keyword, Phase, Side, SprungTrap
from showdowns.scenarios.maladum.rules.turns import (
    Attack,
    EndTurn,
    MoveFigure,
    NextRound,
    OtherAction,
    PickUpTrap,
    ResolveAttack,
    ResolvePit,
    ResolveTrap,
    SetTrap,
    StartTurn,
    WaiveAttack,
    Withdraw,
)

HIT_AND_RUN, IMMOBILE, CONDUIT, REACTIVE, RELENTLESS = Keyword


def play(encounter, *commands):
    for command in commands:
        encounter, _ = apply(encounter, command)
    return encounter


def hero(column, row, *keywords, **numbers):
    character = Character("Hero", Side.ADVENTURERS, health=10, move=4, keywords=keywords)
    return AddFigure(replace(character, **numbers), Space(column, row))


def beast(column, row, *keywords, **numbers):
    return hero(column, row, *keywords, **{"name": "Beast", "side": Side.BEASTS, **numbers})


def turn_of(figure, *placed):
    """Whatever is placed takes the ids 1, 2, 3 ... in order."""
    return play(Encounter(), *placed, NextRound(), StartTurn(figure, anyway=True))


def wall(column, row):
    return Lay(Feature.WALL, Space(column, row))


class TestRounds:
    def test_a_round_is_the_adventurers_then_the_beasts_then_assessment(self):
        encounter, phases = play(Encounter(), hero(1, 1), hero(1, 3), beast(9, 9), NextRound()), []
        for figure in (2, 1, 3):
            encounter = play(encounter, StartTurn(figure), EndTurn())
            phases.append(encounter.phase)
        assert phases == [Phase.ADVENTURERS, Phase.BEASTS, Phase.ASSESSMENT]
        assert play(encounter, NextRound()).round == 2

    @pytest.mark.parametrize(
        ("command", "rule"),
        [
            (StartTurn(1), "has had a turn"),
            (StartTurn(3), "beasts’ phase"),
            (MoveFigure(2, Space(2, 3)), "not Hero 2’s"),
        ],
    )
    def test_each_character_has_one_turn_in_its_own_phase(self, command, rule):
        with pytest.raises(AgainstTheRules, match=rule):
            play(turn_of(1, hero(1, 1), hero(1, 3), beast(9, 9)), EndTurn(), command)

    def test_the_last_side_standing_wins_and_a_correction_reopens_the_encounter(self):
        encounter, happenings = apply(turn_of(1, hero(1, 1), beast(2, 1, health=1)), Attack(1, 2, hits=1))
        assert happenings[-1] == "The adventurers win the encounter."
        assert play(encounter, AdjustFigure(2, health=1)).winner is None

    def test_the_players_can_call_the_encounter(self):
        assert play(example(), Correct(3, Phase.BEASTS, Side.BEASTS)).winner is Side.BEASTS


class TestMovesAndAttacks:
    @pytest.mark.parametrize(("hits", "health"), [(0, 10), (2, 10), (3, 9), (5, 7), (40, 0)])
    def test_each_point_of_armour_cancels_a_hit_and_diagonals_are_adjacent(self, hits, health):
        assert play(turn_of(1, hero(1, 1), beast(2, 2, armour=2)), Attack(1, 2, hits)).figure(2).health == health

    def test_a_move_counts_diagonals_as_one_and_goes_round_walls(self):
        assert play(turn_of(1, hero(1, 1), beast(9, 9)), MoveFigure(1, Space(5, 5))).figure(1).at == (5, 5)
        with pytest.raises(AgainstTheRules, match=r"Move 4, and \(3, 1\) is 6 away"):
            apply(turn_of(1, hero(1, 1), beast(9, 9), wall(2, 1), wall(2, 2)), MoveFigure(1, Space(3, 1)))

    @pytest.mark.parametrize("placed", [[beast(5, 1)], [beast(4, 1), wall(2, 1)]])
    def test_an_attack_needs_range_and_a_clear_line(self, placed):
        with pytest.raises(AgainstTheRules, match="range of 3, or behind a wall"):
            apply(turn_of(1, hero(1, 1, range=3), *placed), Attack(1, 2, 1))

    def test_leaving_an_enemy_offers_it_one_attack_of_opportunity(self):
        encounter = play(turn_of(1, hero(2, 1), beast(1, 1)), MoveFigure(1, Space(5, 1)))
        assert encounter.pending[0] == FreeAttack(2, 1, opportunity=True)
        for answer, health in ((ResolveAttack(2), 8), (WaiveAttack(), 10)):
            figure = play(encounter, answer).figure(1)
            assert (figure.health, figure.at) == (health, (5, 1))

    def test_each_shot_spends_a_harpoon_and_melee_spends_none(self):
        encounter = turn_of(1, hero(1, 1, range=5, harpoons=1), beast(5, 1), beast(1, 2))
        encounter = play(encounter, Attack(1, 3, 1), Attack(1, 2, 0))
        with pytest.raises(AgainstTheRules, match="no harpoons"):
            apply(encounter, Attack(1, 2, 1))
        assert play(encounter, AdjustFigure(1, harpoons=1), Attack(1, 2, 1)).figure(2).health == 9


class TestFly:
    def test_a_flier_ignores_the_first_hit_of_an_attack_of_opportunity_only(self):
        assert (
            play(turn_of(1, hero(2, 1, fly=2), beast(1, 1)), MoveFigure(1, Space(5, 1)), ResolveAttack(3))
            .figure(1)
            .health
            == 8
        )
        assert play(turn_of(1, hero(2, 1, fly=2), beast(1, 1, REACTIVE)), ResolveAttack(3)).figure(1).health == 7

    @pytest.mark.parametrize(("fly", "prone"), [(None, True), (0, False), (2, False)])
    def test_a_flier_is_never_knocked_prone_but_suffers_the_rest(self, fly, prone):
        figure = play(turn_of(1, hero(1, 1), beast(2, 1, fly=fly)), Attack(1, 2, 3, prone=True)).figure(2)
        assert (figure.prone, figure.health) == (prone, 7)

    def test_scramble_applies_nothing(self):
        with pytest.raises(Illegal, match="no way through"):
            apply(turn_of(1, hero(1, 1, fly=9), beast(9, 9), wall(2, 1), wall(1, 2)), MoveFigure(1, Space(3, 1)))


class TestHitAndRun:
    @pytest.mark.parametrize(
        ("others", "ends_on"),
        [
            ([], (10, 5)),
            ([wall(9, 5)], (8, 5)),
            ([wall(7, 5)], (6, 5)),
            ([hero(10, 6)], (8, 5)),
            ([beast(8, 5)], (7, 5)),
        ],
    )
    def test_it_moves_directly_away_while_there_is_space_and_engages_nobody_else(self, others, ends_on):
        encounter = play(turn_of(2, hero(5, 5), beast(6, 5, HIT_AND_RUN), *others), Attack(2, 1, 1))
        assert (encounter.figure(2).at, encounter.pending) == (ends_on, ())

    def test_it_runs_diagonally_and_stops_at_the_edge(self):
        assert play(turn_of(2, hero(4, 4), beast(3, 3, HIT_AND_RUN)), Attack(2, 1, 0)).figure(2).at == (1, 1)

    @pytest.mark.parametrize("defender", [hero(5, 5, health=1), hero(3, 5)])
    def test_it_stays_after_a_kill_or_a_ranged_attack(self, defender):
        encounter = turn_of(2, defender, beast(6, 5, HIT_AND_RUN, range=3), hero(1, 12))
        assert play(encounter, Attack(2, 1, 1)).figure(2).at == (6, 5)

    def test_after_a_kill_it_runs_if_another_enemy_still_engages_it(self):
        encounter = turn_of(2, hero(5, 5, health=1), beast(6, 5, HIT_AND_RUN), hero(5, 4))
        assert play(encounter, Attack(2, 1, 1)).figure(2).at == (10, 5)


class TestImmobile:
    @pytest.mark.parametrize("forced", [False, True])
    def test_it_cannot_move_or_be_moved_unless_a_rule_says_so(self, forced):
        encounter = turn_of(2, hero(1, 1), beast(6, 5, IMMOBILE))
        with pytest.raises(AgainstTheRules, match="Immobile"):
            apply(encounter, MoveFigure(2, Space(7, 5), forced))
        assert play(encounter, MoveFigure(2, Space(7, 5), forced, anyway=True)).figure(2).at == (7, 5)

    def test_it_does_not_hit_and_run(self):
        assert play(turn_of(2, hero(5, 5), beast(6, 5, IMMOBILE, HIT_AND_RUN)), Attack(2, 1, 1)).figure(2).at == (6, 5)


class TestMalacyticConduit:
    def test_each_of_its_turns_adds_a_blue_peg(self):
        encounter = play(turn_of(1, hero(1, 1, CONDUIT), beast(9, 9)), EndTurn(), StartTurn(2), EndTurn())
        assert encounter.blue_pegs == 1
        encounter = play(encounter, NextRound(), StartTurn(1), AdjustDread(other=3))
        assert (encounter.blue_pegs, encounter.dread) == (2, 5)

    def test_on_an_item_it_applies_while_carried(self):
        encounter = turn_of(1, hero(1, 1), hero(1, 2), beast(9, 9), GiveItem(1, "Shard", conduit=True))
        assert encounter.blue_pegs == 1
        assert play(encounter, PartWithItem(1, 4, to=2), EndTurn(), StartTurn(2)).blue_pegs == 2
        assert play(encounter, PartWithItem(1, 4), EndTurn(), StartTurn(1, anyway=True)).blue_pegs == 1

    def test_two_sources_add_one_peg(self):
        assert turn_of(1, hero(1, 1, CONDUIT), beast(9, 9), GiveItem(1, "Shard", conduit=True)).blue_pegs == 1


class TestReactive:
    def interrupted(self, **numbers):
        return play(turn_of(1, hero(1, 1, **numbers), beast(5, 3, REACTIVE, range=2)), MoveFigure(1, Space(5, 1)))

    def test_it_interrupts_a_move_on_the_first_square_in_range(self):
        encounter = self.interrupted()
        assert (encounter.figure(1).at, encounter.pending[0]) == ((3, 1), FreeAttack(2, 1))
        with pytest.raises(Illegal, match="interruption"):
            apply(encounter, EndTurn())

    def test_a_mover_who_survives_goes_on_and_is_attacked_once_a_turn(self):
        encounter = play(self.interrupted(), ResolveAttack(2), MoveFigure(1, Space(6, 1)))
        assert (encounter.figure(1).at, encounter.figure(1).health, encounter.pending) == ((6, 1), 8, ())

    def test_a_mover_who_falls_goes_no_further(self):
        encounter = play(self.interrupted(health=2), ResolveAttack(2))
        assert (encounter.figure(1).at, encounter.pending) == ((3, 1), ())

    def test_it_attacks_each_enemy_who_starts_a_turn_in_range(self):
        encounter = turn_of(1, hero(1, 1), hero(1, 2), beast(2, 1, REACTIVE))
        assert encounter.pending == (FreeAttack(3, 1),)
        assert play(encounter, ResolveAttack(0), EndTurn(), StartTurn(2)).pending == (FreeAttack(3, 2),)

    def test_it_attacks_on_a_forced_move_which_provokes_nothing_else(self):
        encounter = play(
            turn_of(2, hero(2, 1), beast(1, 1), beast(5, 1, REACTIVE)), MoveFigure(1, Space(4, 1), forced=True)
        )
        assert encounter.pending == (FreeAttack(3, 1),)

    @pytest.mark.parametrize("other", [hero(2, 1, REACTIVE), beast(4, 1, REACTIVE, range=5, harpoons=0)])
    def test_it_spares_friends_and_needs_ammunition(self, other):
        assert turn_of(1, hero(1, 1), other, beast(9, 9)).pending == ()


class TestRelentless:
    def pack(self, armour):
        return turn_of(
            2, hero(5, 5, armour=armour, health=20), beast(6, 5, RELENTLESS), beast(4, 5, RELENTLESS), beast(5, 4)
        )

    @pytest.mark.parametrize(("armour", "met"), [(3, [3, 2, 1, 0]), (2, [2, 1, 0, 0])])
    def test_armour_falls_by_0_1_2_to_a_minimum_of_zero_whichever_of_them_attacks(self, armour, met):
        encounter, cancelled = self.pack(armour), []
        for attacker in (2, 3, 2, 3):
            before = encounter.figure(1).health
            encounter = play(encounter, Attack(attacker, 1, 3, anyway=True))
            cancelled.append(3 - before + encounter.figure(1).health)
        assert cancelled == met

    def test_other_attackers_meet_the_full_armour_and_do_not_count(self):
        encounter = play(self.pack(3), Attack(2, 1, 0), Attack(4, 1, 0, anyway=True))
        assert [encounter.armour_against(encounter.figure(id), encounter.figure(1)) for id in (3, 4)] == [2, 3]

    def test_the_count_is_for_one_defender_and_one_round(self):
        encounter = play(self.pack(3), hero(7, 5, armour=3), Attack(2, 1, 0))
        assert encounter.armour_against(encounter.figure(2), encounter.figure(5)) == 3
        assert play(encounter, NextRound(anyway=True)).armour_against(encounter.figure(2), encounter.figure(1)) == 3

    @pytest.mark.parametrize(("round", "armour"), [(1, 2), (2, 3)])
    def test_a_round_that_is_set_by_hand_starts_the_count_again(self, round, armour):
        encounter = play(self.pack(3), Attack(2, 1, 0), Correct(round, Phase.BEASTS))
        assert encounter.armour_against(encounter.figure(2), encounter.figure(1)) == armour


class TestTrap:
    def carrying(self):
        return turn_of(1, hero(5, 3), beast(1, 1, move=7), GiveItem(1, "Snare", trap=True))

    def sprung(self):
        return play(self.carrying(), SetTrap(1, 3, Space(5, 2)), EndTurn(), StartTurn(2), MoveFigure(2, Space(8, 1)))

    def test_an_adventurer_sets_it_in_an_adjacent_square(self):
        with pytest.raises(AgainstTheRules, match="adjacent square"):
            apply(self.carrying(), SetTrap(1, 3, Space(7, 3)))
        with pytest.raises(AgainstTheRules, match="Only an adventurer"):
            play(self.carrying(), PartWithItem(1, 3, to=2), EndTurn(), StartTurn(2), SetTrap(2, 3, Space(2, 1)))

    def test_an_enemy_takes_no_detour_and_triggers_it_from_an_adjacent_square(self):
        assert (self.sprung().figure(2).at, self.sprung().pending[0]) == ((4, 1), SprungTrap(3, 2))

    def test_it_resolves_once_then_lies_face_down_until_the_assessment_phase(self):
        encounter = play(self.sprung(), ResolveTrap(hits=2))
        assert (encounter.figure(2).health, encounter.figure(2).at, encounter.pending) == (8, (8, 1), ())
        assert encounter.traps[0].item.face_down
        assert not play(encounter, EndTurn()).traps[0].item.face_down

    def test_a_skull_discards_it(self):
        encounter = play(self.sprung(), ResolveTrap(hits=1, skull=True, stops=True))
        assert (encounter.traps, encounter.figure(2).health, encounter.figure(2).at) == ((), 9, (4, 1))

    def test_the_setters_side_does_not_trigger_it(self):
        assert play(self.carrying(), SetTrap(1, 3, Space(5, 2)), MoveFigure(1, Space(5, 2))).pending == ()

    def test_an_adventurer_picks_it_up_which_does_not_reset_it(self):
        encounter = play(self.carrying(), SetTrap(1, 3, Space(5, 2)), FlipTrap(3, True), PickUpTrap(1, 3))
        assert (encounter.traps, encounter.figure(1).items[0].name) == ((), "Snare")
        assert play(encounter, SetTrap(1, 3, Space(4, 3))).traps[0].item.face_down


class TestSmallPit:
    def withdrawn(self):
        return play(turn_of(2, hero(1, 1), beast(3, 1, IMMOBILE, bloodwyrm=True)), Withdraw(2), EndTurn())

    def test_a_withdrawing_bloodwyrm_leaves_one_and_can_come_back(self):
        encounter = self.withdrawn()
        assert (encounter.pits, encounter.figure(2).at, encounter.winner) == (((3, 1),), None, None)
        assert play(encounter, PlaceFigure(2, Space(8, 8))).figure(2).in_play

    def test_only_a_bloodwyrm_withdraws(self):
        with pytest.raises(AgainstTheRules, match="not a Bloodwyrm"):
            apply(turn_of(2, hero(1, 1), beast(3, 1)), Withdraw(2))

    def test_a_move_goes_round_it_where_it_can(self):
        assert play(self.withdrawn(), StartTurn(1), MoveFigure(1, Space(5, 1))).pending == ()

    @pytest.mark.parametrize(("stops", "ends_on"), [(True, (3, 1)), (False, (5, 1))])
    def test_entering_it_is_flagged_for_the_players(self, stops, ends_on):
        encounter = play(self.withdrawn(), wall(3, 2), StartTurn(1), MoveFigure(1, Space(5, 1)))
        assert encounter.pending[0] == EnteredPit(1)
        assert play(encounter, ResolvePit(stops)).figure(1).at == ends_on


def test_the_example_says_that_it_is_ours():
    assert example().example
    assert all(figure.name.startswith("Example") for figure in example().figures)


def test_the_grid_cannot_shrink_from_under_a_piece():
    with pytest.raises(Illegal, match="off the grid"):
        apply(example(), Resize(5, 5))


@pytest.mark.parametrize("seed", range(6))
def test_random_commands_never_stack_figures_or_break_the_stored_form(seed):
    random, encounter, codec = Random(seed), play(example(), NextRound()), Codec(Encounter)
    played = 0
    for _ in range(400):
        one, other, hits = random.randint(1, 6), random.randint(1, 6), random.randint(0, 2)
        square = Space(random.randint(1, 11), random.randint(1, 10))
        commands = [
            *(StartTurn(one), EndTurn(), NextRound(), MoveFigure(one, square), MoveFigure(one, square, forced=True)),
            *(Attack(one, other, hits), SetTrap(1, 7, square), PickUpTrap(1, 7), Withdraw(6), WaiveAttack()),
            *(
                ResolveAttack(hits),
                ResolveTrap(hits),
                ResolvePit(bool(hits)),
                Lay(random.choice(list(Feature)), square),
            ),
            *(PlaceFigure(one, square), AdjustFigure(one, health=1), RemoveFigure(4)),
        ]
        try:
            encounter, _ = apply(encounter, replace(random.choice(commands), anyway=random.random() < 0.5))
        except Illegal:
            continue
        squares = [figure.at for figure in encounter.figures if figure.in_play]
        assert len(set(squares)) == len(squares)
        assert all(square in encounter.grid and square not in encounter.walls for square in squares)
        assert codec.load(codec.dump(encounter)) == encounter
        played += 1
    assert played > 40


class TestActions:
    def test_a_third_action_of_two_is_objected_to_until_the_next_turn(self):
        encounter = play(turn_of(1, hero(1, 1, actions=2), beast(5, 1)), MoveFigure(1, Space(4, 1)), Attack(1, 2, 1))
        for third in (Attack(1, 2, 1), MoveFigure(1, Space(4, 2)), OtherAction(1)):
            with pytest.raises(AgainstTheRules, match="has taken its 2 actions"):
                apply(encounter, third)
        assert play(encounter, Attack(1, 2, 1, anyway=True)).actions_taken == 3
        assert play(encounter, EndTurn(), StartTurn(2)).actions_taken == 0

    def test_a_move_in_stages_is_one_action_until_it_is_used_up(self):
        encounter = play(turn_of(1, hero(1, 1), beast(9, 9)), MoveFigure(1, Space(3, 1)), MoveFigure(1, Space(3, 3)))
        assert encounter.actions_taken == 1
        assert play(encounter, MoveFigure(1, Space(3, 4))).actions_taken == 2

    def test_a_forced_move_and_a_free_attack_take_none(self):
        encounter = turn_of(1, hero(1, 1, actions=1), beast(4, 1, REACTIVE))
        assert play(encounter, MoveFigure(1, Space(3, 1), forced=True), ResolveAttack(1)).actions_taken == 0

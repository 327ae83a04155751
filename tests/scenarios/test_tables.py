"""Stand-alone scenarios: who may reach them, what is kept, and how their commands reach the games."""

from html import unescape

import pytest
from django.test import Client

from campaigns.ledger.errors import Objection, Refused
from campaigns.rules import dice
from showdowns.models import Rulebook, SavedProfile, Scenario

GUARDS = {"name": "Guards", "move": 4, "cost": 5}
OGRE = {"name": "Ogre", "side": "beasts", "health": 5, "move": 3, "keywords": ["Reactive"]}


@pytest.fixture
def guest(django_user_model):
    client = Client()
    client.user = django_user_model.objects.create_user("guest")
    client.force_login(client.user)
    return client


@pytest.mark.parametrize("rulebook", Rulebook.values)
def test_a_table_opens_from_the_list_and_only_its_members_see_it(guest, user, client, rulebook):
    client.force_login(user)
    address = client.post("/scenarios/", {"rulebook": rulebook}).url
    pk = Scenario.objects.get().pk
    pages = [address, f"/scenarios/{pk}/rules/", f"/groups/{pk}/history/", f"/groups/{pk}/members/"]
    assert [client.get(page).status_code for page in pages] == [200] * 4
    assert [guest.get(page).status_code for page in pages] == [404] * 4
    assert guest.post(f"/groups/{pk}/do/scenario.rename", {"value": "Mine"}).status_code == 404
    assert address in client.get("/scenarios/").text
    assert address not in guest.get("/scenarios/").text


def test_an_unknown_rulebook_opens_nothing(guest):
    assert guest.post("/scenarios/", {"rulebook": "chess"}).status_code == 400
    assert not Scenario.objects.exists()


@pytest.mark.parametrize(("role", "status"), [("player", 200), ("viewer", 403)])
def test_a_table_is_shared_by_invitation_like_a_settlement(table_for, guest, role, status):
    table = table_for("maladum", example=True)
    table.do("group.invite", role=role)
    assert guest.post(table.settlement.ledger.invitations.get().get_absolute_url(), follow=True).status_code == 200
    assert guest.post(f"/groups/{table.pk}/do/maladum.next_round").status_code == status


def test_a_deleted_table_is_gone_until_its_owner_brings_it_back(table_for, guest):
    table = table_for("damsel")
    table.do("group.delete")
    assert table.client.get(table.settlement.get_absolute_url()).status_code == 404
    assert guest.post(f"/deleted/{table.pk}/restore/").status_code == 404
    assert "Muster" in table.client.post(f"/deleted/{table.pk}/restore/", follow=True).text


def test_each_table_takes_only_its_own_games_commands(table_for, group):
    for command in ("aya.start", "aya.sword", "maladum.next_round"):
        with pytest.raises(Refused):
            table_for("damsel").do(command)
    assert group.client.post(f"/groups/{group.pk}/do/damsel.begin").status_code == 404


def test_moves_undo_newest_first(table_for):
    table = table_for("maladum", example=True)
    begun, turn = table.do("maladum.next_round"), table.do("maladum.start_turn", figure=2)
    with pytest.raises(Refused, match="cannot be undone on its own"):
        table.undo(begun)
    table.undo(turn)
    assert (table.state.active, table.state.dread) == (None, 0)
    assert f'"revision":{begun.revision}' in unescape(table.page())


def test_a_rule_that_the_table_overrules_is_marked_as_a_house_ruling(table_for):
    table = table_for("damsel")
    table.do("damsel.enter_type", side="attacker", **GUARDS)
    with pytest.raises(Objection, match="500 army points"):
        table.do("damsel.take_unit", side="attacker", type="Guards", stands=101)
    entry = table.do("damsel.take_unit", side="attacker", type="Guards", stands=101, anyway=True)
    assert ("500 army points" in entry.house_ruling, table.state.units[0].cost) == (True, 505)


def test_unit_types_and_characters_are_entered_once_and_kept_for_later_tables(table_for):
    table_for("damsel").do("damsel.enter_type", side="attacker", **GUARDS)
    table_for("maladum").do("maladum.enter_character", **OGRE)
    meadow, dungeon = table_for("damsel"), table_for("maladum")
    meadow.do("damsel.recall_type", side="defender", name="Guards")
    dungeon.do("maladum.add", name="Ogre", column=2, row=3)
    dungeon.do("scenario.forget", name="Ogre")
    assert meadow.state.defender.types[0].cost == 5
    assert dungeon.state.figures[0].character.keywords == ("Reactive",)
    assert [kept.name for kept in SavedProfile.objects.all()] == ["Guards"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"health": 0}, "Health must be from 1 to 99"), ({"move": "far"}, "whole number"), ({"name": "a\0"}, "control")],
)
def test_a_bad_character_is_refused_with_the_cause_and_not_kept(table_for, changes, cause):
    with pytest.raises(Refused, match=cause):
        table_for("maladum").do("maladum.enter_character", **OGRE | changes)
    assert not SavedProfile.objects.exists()


def test_players_text_stays_text(table_for):
    table, name = table_for("maladum"), '<b x="">Ogre'
    table.do("maladum.enter_character", **OGRE | {"name": name})
    table.do("maladum.add", name=name, column=2, row=3)
    assert name not in table.page()
    assert name in unescape(table.page())


def test_the_app_rolls_fives_and_sixes_again_and_history_keeps_each_die(table_for):
    table = table_for("damsel")
    with dice.seeded(19):
        entries = [table.do("damsel.terrain", name="Bush", width=2, depth=2, anyway=True) for _ in range(8)]
    rolls = [[die["face"] for die in entry.dice] for entry in entries]
    assert [faces[-1] for faces in rolls] == [piece.quarter for piece in table.state.terrain]
    assert {face for faces in rolls for face in faces[:-1]} == {5, 6}


def test_two_taps_on_end_turn_end_one_turn(table_for):
    table = table_for("damsel")
    table.do("damsel.correct", stage="battle", turn=1, edge="north")
    table.do("damsel.end_turn", turn=1)
    with pytest.raises(Refused, match="no longer turn 1"):
        table.do("damsel.end_turn", turn=1)


def test_the_second_answer_to_one_interruption_does_not_answer_the_next(table_for):
    table = table_for("maladum", example=True)
    table.do("maladum.place", figure=1, column=10, row=6)
    table.do("maladum.next_round")
    table.do("maladum.start_turn", figure=1)
    table.do("maladum.move", figure=1, column=10, row=5)
    table.do("maladum.resolve_attack", hits=3, seen=4)
    with pytest.raises(Refused, match="Someone else acted first"):
        table.do("maladum.resolve_attack", hits=3, seen=4)


@pytest.mark.parametrize(
    ("rulebook", "commands"),
    [
        ("aya", ["aya.start", "aya.patrol"]),
        ("damsel", []),
        ("maladum", ["maladum.next_round"]),
    ],
)
def test_a_viewer_sees_the_game_and_is_offered_nothing_to_do(table_for, guest, rulebook, commands):
    table = table_for(rulebook, example=True)
    for command in commands:
        table.do(command)
    table.settlement.ledger.members.create(user=guest.user, role="viewer")
    page = guest.get(table.settlement.get_absolute_url()).text
    assert ('id="log"' in page, "data-do=" in page, "data-board-take" in page) == (True, False, False)

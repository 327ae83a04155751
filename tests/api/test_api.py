import json

import pytest
from django.test import Client

from campaigns.api.models import Token
from campaigns.ledger.registry import COMMANDS
from campaigns.models import Settlement


class Bot:
    def __init__(self, user, pk, **options):
        self.client = Client(
            enforce_csrf_checks=True, headers={"Authorization": f"Bearer {Token.issue(user, 'Bot', **options)}"}
        )
        self.home = f"/api/v1/settlements/{pk}"

    def get(self, path=""):
        return self.client.get(self.home + path)

    def do(self, command, /, headers=None, **arguments):
        return self.client.post(f"{self.home}/commands/{command}", arguments, "application/json", headers=headers)


@pytest.fixture
def bot(group):
    return Bot(group.user, group.pk)


def test_an_action_goes_through_the_write_path_acts_once_and_can_be_undone(bot, group):
    first, again = (bot.do("storage.change", {"Idempotency-Key": "a1"}, card="skull", by=2).json() for _ in range(2))
    assert first == again
    assert (first["entry"]["who"], group.storage) == ("alex", {"Skull": 2})
    bot.do("history.undo", revision=first["revision"])
    assert group.storage == {}
    assert [entry["revision"] for entry in bot.get("/history?after=1").json()] == [2, 3]
    assert [entry["undone"] for entry in bot.get("/history?before=3&limit=1").json()] == [True]


def test_a_bot_reads_and_writes_a_campaigns_fields(bot, group):
    bot.do("settlement.variant", name="Arc Survivors", value=True)
    bot.do("field.set", survivor=group.key("Ada"), name="Lumi", value=4)
    bot.do("defeated.add", card="Butcher", level=1)
    sheet = bot.get().json()
    assert (sheet["survivors"][0]["fields"], sheet["fields"]["Collective cognition"]) == ({"Lumi": 4}, 3)


def test_a_bot_plays_an_event_from_what_it_reads(bot, group):
    bot.do("timeline.add", name="Rumbling in the Dark", year=10)
    bot.do("timeline.play", entry=bot.get().json()["timeline"][0]["id"])
    [event] = bot.get().json()["events"]
    options = {option["name"]: option for option in event["question"]["options"]}
    answer = {"run": event["run"], "turn": event["turn"], "picks": [options["Bram"]["value"]]}
    assert options["Bram"]["barred"] == "is not female"
    refusal = bot.do("story.answer", **answer)
    assert (refusal.status_code, refusal.json()["anyway"]) == (409, True)
    assert bot.do("story.answer?anyway=true", **answer).json()["entry"]["house_ruling"] == "Bram is not female."
    assert group["Bram"].strength == 1


def test_the_sheet_holds_no_raw_state(bot, group):
    group.play("Spelunking of Death")
    assert not {"runs", "showdowns", "history"} & bot.get().json().keys()


def test_cards_are_listed_with_their_facts_and_own_ones_only_to_their_group(bot, group):
    group.do("own_card.add", kind="gear", name="Pot Lid")
    [axe] = bot.client.get("/api/v1/cards?search=bone+axe&set=core").json()
    assert (axe["speed"], axe["recipes"]) == (2, [{"cost": {"bone": 1, "organ": 1}}])
    in_play = {card["name"] for card in bot.get("/cards?kind=gear").json()}
    assert ("Pot Lid" in in_play, "Digging Claw" in in_play, "Gaxe" in in_play) == (True, True, False)
    assert bot.client.get("/api/v1/cards?search=pot+lid").json() == []


def test_every_command_has_a_route(client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    wanted = {name for name, command in COMMANDS.items() if issubclass(Settlement, command.subject_type)}
    assert {path.rpartition("/")[2] for path in paths if "/settlements/{id}/commands/" in path} == wanted
    assert {path.rpartition("/")[2] for path in paths if "/commands/" in path} == set(COMMANDS)


def test_every_route_describes_its_error_answers(client):
    description = client.get("/api/v1/openapi.json").json()
    operations = [each for path in description["paths"].values() for each in path.values()]
    assert all(each["responses"].keys() >= {"400", "401", "403", "404", "409", "422"} for each in operations)
    schemas = {each["responses"]["404"]["content"]["application/json"]["schema"]["$ref"] for each in operations}
    assert schemas == {"#/components/schemas/Problem"}
    assert "Problem" in description["components"]["schemas"]


def test_roles_and_read_only_tokens_hold(bot, group, django_user_model):
    stranger = Bot(django_user_model.objects.create_user("sam"), group.pk)
    assert {stranger.get(path).status_code for path in ("", "/history", "/cards", "/group")} == {404}
    assert stranger.do("storage.change", card="Skull").status_code == 404
    assert stranger.client.get("/api/v1/settlements").json() == []

    group.do("group.invite")
    reader = Bot(group.user, group.pk, read_only=True)
    assert reader.do("storage.change", card="Skull").status_code == 403
    assert (len(bot.get("/group").json()["invitations"]), reader.get("/group").json()["invitations"]) == (1, [])

    group.user.memberships.update(role="player")
    assert (bot.do("group.invite").status_code, bot.get("/group").json()["invitations"]) == (403, [])
    group.user.memberships.update(role="viewer")
    assert (bot.get().status_code, bot.do("storage.change", card="Skull").status_code) == (200, 403)
    assert group.storage == {}


def test_a_wrong_argument_is_named(bot):
    response = bot.do("storage.change", card="Skull", by="many")
    assert (response.status_code, response.json()) == (422, {"message": "By: must be a whole number."})
    assert bot.do("settlement.notes", value="x" * 20_001).status_code == 422
    not_an_object = bot.client.post(f"{bot.home}/commands/storage.change", [1], "application/json")
    assert (not_an_object.status_code, not_an_object.json()["message"][:10]) == (422, "Arguments:")
    assert bot.client.post(f"{bot.home}/commands/storage.change", "{", "application/json").status_code == 400


@pytest.mark.parametrize("name", ["storage.chnage", "damsel.take_unit"])
def test_a_command_that_no_settlement_has_is_not_found(bot, name):
    response = bot.do(name)
    assert (response.status_code, "no command of that name" in response.json()["message"]) == (404, True)


def test_a_command_that_needs_no_arguments_needs_no_body(bot, group):
    assert bot.client.post(f"{bot.home}/commands/timeline.advance", "", "application/json").status_code == 200
    assert group.settlement.year == 11


def test_a_token_is_shown_once_and_works_until_revoked(group):
    page = group.client
    secret = page.post("/tokens/", {"name": "Chat bot", "access": "play"}).context["secret"]
    assert secret not in page.get("/tokens/").text + json.dumps(list(Token.objects.values()), default=str)

    def status():
        return Client().get("/api/v1/settlements", headers={"Authorization": f"Bearer {secret}"}).status_code

    assert status() == 200
    page.post(f"/tokens/{Token.objects.get().pk}/revoke/")
    assert status() == 401


def test_neither_a_session_nor_a_closed_accounts_token_opens_the_api(bot, group):
    assert group.client.get("/api/v1/settlements").status_code == 401
    group.user.is_active = False
    group.user.save()
    assert bot.get().status_code == 401

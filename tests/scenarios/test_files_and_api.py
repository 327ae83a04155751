import json
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaigns.api.models import Token
from campaigns.ledger.errors import Refused
from showdowns.models import Scenario
from showdowns.scenarios import files
from tests.exchange.test_fuzzing import JUNK, slots

OPENINGS = {
    "aya": [("aya.start", {})],
    "damsel": [
        ("damsel.enter_type", {"side": "attacker", "name": "Guards", "move": 4, "cost": 5}),
        ("damsel.take_unit", {"side": "attacker", "type": "Guards", "stands": 2}),
        ("damsel.correct", {"stage": "battle", "turn": 1, "edge": "north"}),
        ("damsel.place", {"unit": 1, "column": 3, "row": 3}),
    ],
    "maladum": [
        ("maladum.place", {"figure": 1, "column": 7, "row": 7}),
        ("maladum.next_round", {}),
        ("maladum.start_turn", {"figure": 1}),
    ],
}


@pytest.fixture(params=OPENINGS)
def table(request, table_for):
    table = table_for(request.param, example=True)
    for name, arguments in OPENINGS[request.param]:
        table.do(name, **arguments)
    return table


def test_a_downloaded_table_is_imported_as_it_stood(table):
    saved = table.client.get(f"/scenarios/{table.pk}/export/")
    preview = table.client.post("/import/", {"file": SimpleUploadedFile("table.json", saved.content)})
    assert ("a scenario’s file" in preview.text, Scenario.objects.count()) == (True, 1)
    page = table.client.post("/import/", {"ticket": preview.context["ticket"], "chosen": "0"}, follow=True)
    copy = page.context["scenario"]
    assert copy.pk != table.pk
    assert files.dump(copy) == saved.json()


def test_a_damaged_file_is_refused_or_its_page_draws(table):
    chance, sound, outcomes = Random(3), json.dumps(files.dump(table.settlement)), set()
    for _ in range(25):
        document = json.loads(sound)
        holder, key = chance.choice(list(slots(document["games"][0]["state"])))
        holder[key] = chance.choice([*JUNK[:9], 2, 40])
        try:
            outcomes.add(table.client.get(files.load(document, table.user).get_absolute_url()).status_code)
        except Refused:
            outcomes.add("refused")
    assert outcomes == {200, "refused"}


def test_a_table_is_opened_read_and_played_through_the_api(user, django_user_model):
    def bot(who, **options):
        return Client(headers={"Authorization": f"Bearer {Token.issue(who, 'Bot', **options)}"})

    mine, wanted = bot(user), {"rulebook": "maladum", "example": True}
    opened = mine.post("/api/v1/scenarios", wanted, "application/json").json()
    home = f"/api/v1/scenarios/{opened['id']}"
    assert mine.get("/api/v1/scenarios").json() == [opened]
    mine.post(f"{home}/commands/maladum.next_round", {}, "application/json")
    assert mine.get(home).json()["game"]["state"]["round"] == 1
    assert mine.get(f"{home}/history").json()[0]["sentence"] == "Round 1 begins."
    assert mine.post(f"{home}/commands/storage.change", {}, "application/json").status_code == 404

    reader, stranger = bot(user, read_only=True), bot(django_user_model.objects.create_user("sam"))
    for address in ("/api/v1/scenarios", f"{home}/commands/maladum.end_turn"):
        assert reader.post(address, wanted, "application/json").status_code == 403
    assert {stranger.get(home + path).status_code for path in ("", "/history", "/group")} == {404}

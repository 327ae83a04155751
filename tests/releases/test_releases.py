"""What was stored with a release still opens, and what it offered still works.

Each folder here holds three files that the release itself wrote: a backup, its settlement 1 as a campaign file, and the
API's description. In the backup, alex has a fight on the board, an event waiting for a choice, 3 Pot Lids of which the
last came with the last action, a table for each scenario (2 to 4), and a Bone Axe whose speed an admin has set to 3.
"""

import json
import lzma
from contextlib import nullcontext
from pathlib import Path

import pytest

from campaigns import exchange
from tests.exchange.test_campaign_file import holds
from tests.postgres import Postgres
from tests.server import PASSWORD, Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sqlite3.xz"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def unpacked(path):
    return lzma.decompress(path.read_bytes())


def arguments(description, operation):
    """The names of an operation's parameters and of its body's fields, each with whether it is required."""
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
    name = body.get("allOf", [body])[0].get("$ref", "").rpartition("/")[2]
    fields = description["components"]["schemas"].get(name, {})
    in_body = {field: field in fields.get("required", ()) for field in fields.get("properties", ())}
    return {each["name"]: each["required"] for each in operation["parameters"]} | in_body


@each_release
def test_the_api_still_takes_every_call_that_it_took(release, db, client):
    then, now = json.loads(unpacked(release / "openapi.json.xz")), client.get("/api/v1/openapi.json").json()
    for path, methods in then["paths"].items():
        for method, operation in methods.items():
            old, new = arguments(then, operation), arguments(now, now["paths"][path][method])
            assert old.keys() <= new.keys(), path
            assert [name for name, required in new.items() if required and not old.get(name)] == [], path


@each_release
def test_its_campaign_file_imports_whole(release, user):
    file = json.loads(unpacked(release / "campaign.json.xz"))
    again = exchange.dump(exchange.load(file, user))
    assert [key for key in file.keys() - {"version"} if not holds(again[key], file[key])] == []


@pytest.mark.slow
@each_release
@pytest.mark.parametrize("way", ["served in place", "restored to PostgreSQL"])
def test_its_database_opens_whole_and_play_goes_on(release, way, tmp_path):
    stored = tmp_path / "lantern-ledger.sqlite3"
    stored.write_bytes(unpacked(release / "database.sqlite3.xz"))
    with (
        Postgres() if "PostgreSQL" in way else nullcontext() as postgres,
        Server(tmp_path, postgres=postgres.url if postgres else "") as server,
        server.client() as client,
    ):
        if postgres:
            server.stop()
            server.manage("restore", stored)
            server.start()
        file = json.loads(server.manage("export_campaign", 1))
        assert holds(file, json.loads(unpacked(release / "campaign.json.xz")) | {"version": file["version"]})

        client.get("/sign-in/")
        form = {"username": "alex", "password": PASSWORD, "csrfmiddlewaretoken": client.cookies["csrftoken"]}
        assert client.post("/sign-in/", data=form).is_redirect
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        for page in ("settlements/1/", "settlements/1/showdowns/1/", *(f"scenarios/{pk}/play/" for pk in (2, 3, 4))):
            assert client.get(f"/{page}").status_code == 200

        def do(command, **form):
            return client.post(f"/groups/1/do/{command}", data=form).raise_for_status().json()

        revision = int(client.get("/settlements/1/").text.partition('data-revision="')[2].partition('"')[0])
        do("history.undo", revision=revision)
        do("story.answer", run=next(run["key"] for run in file["runs"] if run["status"] == "playing"), picks="Go on")
        do("showdown.wound")
        after = json.loads(server.manage("export_campaign", 1))
        assert (after["storage"]["Pot Lid"], after["storage"]["Iron"]) == (2, file["storage"].get("Iron", 0) + 1)
        speed = server.manage("shell", "-v0", "-c", "print(Card.objects.get(handle='gear.bone-axe').speed)")
        assert speed.strip() == "3"

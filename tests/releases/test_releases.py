"""What was stored with a release still opens, and what it offered still works.

Each folder here holds three files that the release itself wrote: a backup, its settlement 1 as a campaign file, and the
API's description. In the backup, alex has a fight on the board, an event waiting for a choice, 3 Pot Lids of which the
last came with the last action, a table for each scenario (2 to 4), and a Bone Axe whose speed an admin has set to 3.

Release 1.1 is the last in which a card's effects were columns, so its folder holds more.

- `pack.yaml` is the admin's set House Rules, which uses every effect key of every kind of card, every step and
  condition, and every effect of the engine. `core.yaml` and `dung-beetle-knight.yaml` are those sets, unedited.
- `shipped-cards.json` is `/api/v1/cards` on a new server, and `cards.json` the same from the backup.
- The backup has House Rules installed. An admin has edited Hovel (departing survival 2), Lucky Charm (a bonus of
  2 luck), Prey (forbids dash), Symposium (no survival limit), the text of Dismembered Leg, and the steps of Rumbling in
  the Dark and Plague.
- Settlement 1 has five own cards with effects, all held (`settlement-1-cards.json`). Its waiting event is The Well,
  with two `if`s, `damage` and `say` to come.
- Settlement 5 is fighting the Knight (`showdown-5.json`). The party has gear and every talent. Ada has spent survival,
  Bram has a Broken Arm and is asked for his dice to hit, and Dov is dead.
- Settlement 6 is at home, half-way through Underground Sow. It has a phase bonus of each kind, an endeavor spent in
  revision 17, and Aya's Visit in place of Murder. Gale gained Dismembered Leg in play.
- Settlement 7 is at home, half-way through The Well.

`campaign-5.json` and the like are those settlements' files.
"""

import json
import lzma
from contextlib import nullcontext
from pathlib import Path

import pytest
import yaml

from campaigns import exchange
from campaigns.api.models import Token
from campaigns.models import CardSet, StoryRun
from campaigns.packs.install import install
from campaigns.packs.pack import read_pack, write_pack
from campaigns.packs.sections import SECTIONS
from kdm_site.autoplay import Autoplayer
from tests.exchange.test_campaign_file import holds
from tests.group import Group
from tests.postgres import Postgres
from tests.server import PASSWORD, Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sqlite3.xz"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def unpacked(path):
    return lzma.decompress(path.read_bytes())


def kept(pattern):
    return sorted(Path(__file__).parent.glob(f"*/{pattern}"))


def short_name(path):
    return f"{path.parent.name}/{path.stem}"


def as_kept(path):
    """A campaign file, less the inner state of showdowns and events. That is upgraded, and is tested by playing on."""
    file = json.loads(unpacked(path))
    for showdown in file["showdowns"]:
        del showdown["setup"], showdown["state"]
    for run in file["runs"]:
        del run["state"], run["tables"]
    return file


def import_pack(path):
    return install(read_pack({"": unpacked(path).decode()}), keep=True)


def sign_in(client):
    client.get("/sign-in/")
    form = {"username": "alex", "password": PASSWORD, "csrfmiddlewaretoken": client.cookies["csrftoken"]}
    assert client.post("/sign-in/", data=form).is_redirect
    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]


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


@pytest.mark.parametrize("path", kept("campaign*.json.xz"), ids=short_name)
def test_its_campaign_files_import_whole(path, user):
    if (pack := path.with_name("pack.yaml.xz")).exists():
        import_pack(pack)
    file, again = as_kept(path), exchange.dump(exchange.load(json.loads(unpacked(path)), user))
    assert [key for key in file.keys() - {"version"} if not holds(again[key], file[key])] == []


@pytest.mark.parametrize("number", [6, 7])
def test_an_event_that_was_half_played_in_a_file_goes_on_to_its_end(number, user):
    release = Path(__file__).parent / "1.1"
    import_pack(release / "pack.yaml.xz")
    group = Group(user, exchange.load(json.loads(unpacked(release / f"campaign-{number}.json.xz")), user).pk)
    run, player = group.run, Autoplayer(user, group.pk, seed=1)
    while group.run:
        player.answer(group.run)
    assert len(StoryRun.objects.get(pk=run.pk).log) > len(run.log)
    assert not group.settlement.ledger.entries.filter(sentence__contains="Skipped").exists()


@pytest.mark.parametrize("path", kept("*.yaml.xz"), ids=short_name)
def test_its_packs_import_with_every_card(path, db):
    import_pack(path)
    then = yaml.safe_load(unpacked(path))
    now = yaml.safe_load(write_pack(CardSet.objects.get(name=then["name"])))
    for section in then.keys() & SECTIONS.keys():
        assert {each["name"] for each in then[section]} <= {each["name"] for each in now[section]}, section


@pytest.mark.parametrize("path", kept("shipped-cards.json.xz"), ids=short_name)
def test_the_api_still_lists_its_cards_with_every_key(path, user, client):
    answer = client.get("/api/v1/cards", headers={"Authorization": f"Bearer {Token.issue(user, 'Test')}"})
    now = {(card["kind"], card["name"]): card for card in answer.json()}
    for card in json.loads(unpacked(path)):
        assert card.keys() <= now[card["kind"], card["name"]].keys(), card["name"]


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
        assert holds(file, as_kept(release / "campaign.json.xz") | {"version": file["version"]})

        sign_in(client)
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


@pytest.mark.slow
def test_what_was_under_way_in_1_1_goes_on(tmp_path):
    release = Path(__file__).parent / "1.1"
    (tmp_path / "lantern-ledger.sqlite3").write_bytes(unpacked(release / "database.sqlite3.xz"))
    with Server(tmp_path, postgres="") as server, server.client() as client:
        for pk in (5, 6, 7):
            file = json.loads(server.manage("export_campaign", pk))
            assert holds(file, as_kept(release / f"campaign-{pk}.json.xz") | {"version": file["version"]})
        sign_in(client)

        def do(pk, command, **form):
            return client.post(f"/groups/{pk}/do/{command}", data=form).raise_for_status().json()["message"]

        assert "Bram" in do(5, "showdown.answer", faces=[1, 1, 1])
        assert "Mend the roof" in do(6, "history.undo", revision=17)  # it wrote to a table that has been renamed
        do(6, "aya.correct", what="phase", value="caught")
        timeline = json.loads(server.manage("export_campaign", 6))["timeline"]
        assert [entry["event"] for entry in timeline if entry["year"] == 11] == ["Murder"]

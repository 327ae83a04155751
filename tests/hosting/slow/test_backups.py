import json
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from tests.group import campaign, survivors
from tests.postgres import Postgres
from tests.server import PASSWORD, Server

pytestmark = pytest.mark.slow


def signed_in(server, name):
    client = server.client()
    client.get("/sign-in/")
    form = {"username": name, "password": PASSWORD, "csrfmiddlewaretoken": client.cookies["csrftoken"]}
    assert client.post("/sign-in/", data=form).is_redirect
    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
    server.sessions[name] = {"cookies": client.cookies, "headers": client.headers}
    return closing(client)


def played(server):
    """A settlement with a fight under way, whose last action removed the newest survivor."""
    with closing(server.sign_up()) as client:
        party = [sheet | {"key": sheet["name"]} for sheet in survivors()]
        pk = server.import_campaign(campaign(survivors=party, notes="שלום 🏮", storage={"Pot Lid": 2}), client.username)
        fight = {"monster": "Dung Beetle Knight", "level": 1, "party": ["Ada"], "on_board": 1}
        client.post(f"/groups/{pk}/do/showdown.start", data=fight).raise_for_status()
        removal = client.post(f"/groups/{pk}/do/survivor.remove", data={"survivor": "Hob"}).json()["undo"]
    return client.username, pk, removal


def refusal(server, *arguments):
    with pytest.raises(subprocess.CalledProcessError) as failure:
        server.manage(*arguments)
    assert "Traceback" not in failure.value.stderr
    return failure.value.stderr


def test_a_backup_of_a_running_server_restores_it_as_it_was(tmp_path, database):
    with Server(tmp_path, postgres=database) as server:
        name, pk, _ = played(server)
        file, backup = server.manage("export_campaign", pk), server.manage("backup").strip()
        with signed_in(server, name) as client:
            client.post(f"/groups/{pk}/do/storage.change", data={"card": "Skull"}).raise_for_status()
        server.stop()
        assert "Add --replace" in refusal(server, "restore", backup)
        assert "before-restore" in server.manage("restore", backup, "--replace")
        assert server.manage("export_campaign", pk) == file
        server.start()
        with signed_in(server, name) as client:
            assert client.get(f"/settlements/{pk}/showdowns/1/").status_code == 200


def test_moving_from_sqlite_to_postgresql_keeps_accounts_play_and_undo(tmp_path, postgres):
    with Server(tmp_path / "old", postgres="") as old:
        name, pk, removal = played(old)
        file = json.loads(old.manage("export_campaign", pk))
    with Server(tmp_path / "new", postgres=postgres.url) as new:
        new.stop()
        new.manage("restore", old.folder / "lantern-ledger.sqlite3")
        new.start()
        assert json.loads(new.manage("export_campaign", pk)) == file
        with signed_in(new, name) as client:
            new.import_campaign(campaign(), name)  # its survivors must not take the id of the removed one
            client.post(f"/groups/{pk}/do/history.undo", data={"revision": removal}).raise_for_status()
            assert "Hob" in client.get(f"/settlements/{pk}/survivors/").text


def test_a_command_that_cannot_do_its_work_names_the_cause(tmp_path):
    host = Server(tmp_path, postgres="")
    assert "There is no database at" in refusal(host, "backup")
    assert "There is no folder" in refusal(host, "backup", tmp_path / "missing/file")
    assert "There is no settlement" in refusal(host, "export_campaign", 10**30)
    with Postgres() as postgres:
        host.manage("shell", "--command", "for name in 'Éé': User.objects.create_user(name)")  # one name, to PostgreSQL
        host.env["DATABASE_URL"] = postgres.url
        assert "Nothing was changed" in refusal(host, "restore", tmp_path / "lantern-ledger.sqlite3")
        postgres.stop()
        assert "The database cannot be used" in refusal(host, "make_admin", "Sam")
    host.env["DATA_DIR"] = str(tmp_path / "secret-key")
    assert "DATA_DIR must be a folder" in refusal(host, "backup")


def test_serve_backs_up_sqlite_before_it_migrates_and_restore_refuses_what_it_cannot_trust(tmp_path):
    with Server(tmp_path, postgres="", empty=True) as server:
        assert not (tmp_path / "backups").exists()
        name, pk, _ = played(server)
        server.stop()
        file = server.manage("export_campaign", pk)
        server.manage("migrate", "sessions", "zero")  # as if a release had brought a new table
        server.start()
        server.stop()
        [backup] = (tmp_path / "backups").glob("before-upgrade-*")
        with closing(sqlite3.connect(backup)) as old:
            assert old.execute("SELECT username FROM accounts_user").fetchall() == [(name,)]
            assert not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_session'").fetchall()
        server.manage("restore", backup, "--replace")

        (cut := tmp_path / "cut").write_bytes(backup.read_bytes()[:100_000])
        assert "not a whole backup" in refusal(server, "restore", cut, "--replace")
        with closing(sqlite3.connect(backup)) as later, later:
            later.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('ledger', '9999_later', '')")
        assert "later release" in refusal(server, "restore", backup, "--replace")
        assert "already exists" in refusal(server, "backup", backup)
        assert server.manage("export_campaign", pk) == file


def test_serve_keeps_a_daily_backup_of_sqlite_and_removes_only_the_oldest_of_those(tmp_path):
    with Server(tmp_path, postgres="", DAILY_BACKUPS="3") as server:
        name, _, _ = played(server)
        (folder := tmp_path / "backups").mkdir()
        older = ["backup-2001-01-01-000000.sqlite3", *(f"daily-2002-01-0{day}-000000.sqlite3" for day in (1, 2, 3))]
        for each in older:
            (folder / each).touch()
        server.restart()
        deadline = time.monotonic() + 60
        while (folder / older[1]).exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        server.manage("shell", "-c", "from kdm_site.startup import tidy; tidy()")  # an hour later
    *kept, today = sorted(folder.iterdir())
    assert [each.name for each in kept] == [older[0], *older[2:]]
    with closing(sqlite3.connect(today)) as backup:
        assert backup.execute("SELECT username FROM accounts_user").fetchall() == [(name,)]

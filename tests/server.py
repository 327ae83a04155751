"""A real server in a process of its own, on loopback, with a database of its own."""

import json
import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests import databases

ROOT = Path(__file__).parent.parent
PASSWORD = "a dim room"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`postgres` is the address of a PostgreSQL server, or "" for SQLite. Other keywords are environment variables.

    Its database has the cards already, unless it is `empty` or the folder has one.
    """

    def __init__(self, folder, *options, postgres=None, empty=False, **env):
        self.folder, self.options, self.port, self.empty = folder, options, free_port(), empty
        self.url = f"http://127.0.0.1:{self.port}"
        usual = {"DATA_DIR": str(folder), "DATABASE_URL": "", "DJANGO_SETTINGS_MODULE": "tests.server_settings"}
        self.env = os.environ | usual | env
        self.env.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)  # only the browser tests' own process needs it
        self.program = [sys.executable, str(ROOT / "manage.py")]
        self.sessions = {}
        self.postgres = os.environ.get("DATABASE_URL") if postgres is None else postgres
        self.database = f"server_{secrets.token_hex(4)}"

    def __enter__(self):
        self.folder.mkdir(exist_ok=True)
        if self.postgres:
            self.env["DATABASE_URL"] = databases.address_of(self.postgres, self.database)
            if self.empty:
                databases.administer(self.postgres, f"CREATE DATABASE {self.database}")
            else:
                databases.copy_postgres(self.postgres, self.database)
        elif not (self.empty or self.env["DATABASE_URL"] or (self.folder / databases.SQLITE_FILE).exists()):
            databases.copy_sqlite(self.folder / databases.SQLITE_FILE)
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        if self.postgres:
            databases.administer(self.postgres, f"DROP DATABASE {self.database} WITH (FORCE)")

    def start(self):
        self.folder.mkdir(exist_ok=True)
        command = [*self.program, "serve", "--port", str(self.port), *self.options]
        self.process = subprocess.Popen(command, cwd=self.folder, env=self.env, start_new_session=True)
        deadline = time.monotonic() + 120
        with self.client() as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get("/healthz").is_success:
                        return
                time.sleep(0.1)
        self.stop()
        raise RuntimeError("The server did not start.")

    def stop(self, how=signal.SIGKILL):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, how)
        self.process.wait(timeout=30)

    def restart(self):
        self.stop()
        self.start()

    def client(self, **options):
        # Plain HTTP needs no certificates, which are slow to load.
        return httpx.Client(base_url=self.url, trust_env=False, timeout=60, verify=False, **options)

    def manage(self, *arguments):
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True, check=True).stdout

    def import_campaign(self, campaign, owner):
        """Load a campaign file for a user, and return the settlement's id."""
        with self.client(**self.sessions[owner]) as client:
            preview = client.post("/import/", files={"file": ("campaign.json", json.dumps(campaign))}).text
            ticket = re.search('name="ticket" value="([^"]+)"', preview)[1]
            imported = client.post("/import/", data={"ticket": ticket, "chosen": "0"})
        return int(imported.headers["Location"].split("/")[-2])

    def sign_up(self, name="player"):
        """An HTTP client that is signed in to a new account, whose name is its `username`."""
        client = self.client()
        client.username = f"{name}{secrets.randbelow(10**6)}"
        client.get("/sign-up/")
        account = {"username": client.username, "password": PASSWORD}
        assert client.post("/sign-up/", data=account, headers={"X-CSRFToken": client.cookies["csrftoken"]}).is_redirect
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        self.sessions[client.username] = {"cookies": client.cookies, "headers": client.headers}
        return client

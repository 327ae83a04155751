"""A PostgreSQL server of one's own, on loopback, that may be stopped and restarted."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.disk import small_disk
from tests.server import free_port


def program(name):
    """Debian keeps the server's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    if not found:
        raise RuntimeError(f"This needs PostgreSQL's {name}. Install the server, such as Debian's postgresql.")
    return str(found)


class Postgres:
    """Given `megabytes`, its files are on a `disk` of that size."""

    def __init__(self, password="", megabytes=None):
        self.password, self.megabytes, self.port = password, megabytes, free_port()
        self.url = f"postgres://lantern@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="lantern-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.stack, self.disk = ExitStack(), None
        self.stack.callback(shutil.rmtree, self.folder)
        if self.megabytes:
            (self.folder / "disk").mkdir()
            self.disk = self.stack.enter_context(small_disk(self.folder / "disk", self.megabytes, self.user))
        (self.folder / "password").write_text(self.password or "unused")
        auth = ["--auth", "scram-sha-256" if self.password else "trust", "--pwfile", self.folder / "password"]
        self._run("initdb", "--username", "lantern", "--encoding", "UTF8", "--locale", "C.UTF-8", "--no-sync", *auth)
        self.start()
        return self

    def __exit__(self, *error):
        with self.stack:
            if self.is_running():
                self.stop()

    def _run(self, name, *arguments, check=True):
        command = [*(self.disk.prefix if self.disk else []), program(name), "-D", self.folder / "disk/data", *arguments]
        return subprocess.run(command, cwd=self.folder, user=self.user, check=check, stdout=subprocess.DEVNULL)

    def is_running(self):
        return self._run("pg_ctl", "status", check=False).returncode == 0

    def start(self):
        options = f"-c listen_addresses=127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "--wait", "--log", self.folder / "log", "--options", options, "start")

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "--wait", "--mode", "immediate", "stop")

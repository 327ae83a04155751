"""A PostgreSQL server of one's own, on loopback, that may be stopped and restarted."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.server import free_port


def program(name):
    """Debian keeps the server's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    if not found:
        raise RuntimeError(f"This needs PostgreSQL's {name}. Install the server, such as Debian's postgresql.")
    return str(found)


class Postgres:
    def __init__(self, password=""):
        self.password, self.port = password, free_port()
        self.url = f"postgres://lantern@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="lantern-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "password").write_text(self.password or "unused")
        auth = ["--auth", "scram-sha-256" if self.password else "trust", "--pwfile", "password"]
        self._run("initdb", "--username", "lantern", "--encoding", "UTF8", "--locale", "C.UTF-8", "--no-sync", *auth)
        self.start()
        return self

    def __exit__(self, *error):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def _run(self, name, *arguments):
        command = [program(name), "-D", self.folder / "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-c listen_addresses=127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "--wait", "--log", "log", "--options", options, "start")

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "--wait", "--mode", "immediate", "stop")

"""Databases to test on. Migrating and loading the packs is slow, so it is done once, and each test gets a copy."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

ROOT = Path(__file__).parent.parent
SQLITE_FILE = "lantern-ledger.sqlite3"
# All that decides what a new database holds.
SOURCES = ["requirements.txt", "*/migrations/*.py", "*/*/migrations/*.py", "*/packs/*.py", "*/packs/*/*.yaml"]


@cache
def _folder():
    files = sorted(path for pattern in SOURCES for path in ROOT.glob(pattern))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]
    (folder := Path(tempfile.gettempdir()) / "lantern-ledger-tests" / digest).mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def _alone(name):
    with (_folder() / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _prepare(folder, url=""):
    env = os.environ | {"DATA_DIR": str(folder), "DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "kdm_site.settings"}
    work = "from kdm_site.startup import connection, prepare; prepare(); connection.close()"
    subprocess.run([sys.executable, ROOT / "manage.py", "shell", "-v0", "-c", work], env=env, check=True)


def copy_sqlite(target):
    prepared = _folder() / SQLITE_FILE
    with _alone("sqlite"):
        if not prepared.exists():
            with tempfile.TemporaryDirectory() as scratch:  # so that a run that is cut short leaves nothing
                _prepare(scratch)
                shutil.move(Path(scratch) / SQLITE_FILE, prepared)
    shutil.copy(prepared, target)


def address_of(postgres, name):
    return urlsplit(postgres)._replace(path=f"/{name}").geturl()


def administer(postgres, statement, *values):
    with psycopg.connect(postgres, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


def copy_postgres(postgres, name):
    template = f"prepared_{_folder().name}"
    with _alone("postgres"):
        if not administer(postgres, "SELECT 1 FROM pg_database WHERE datname = %s", template):
            administer(postgres, f"CREATE DATABASE {name}")
            _prepare(_folder(), address_of(postgres, name))
            administer(postgres, f"ALTER DATABASE {name} RENAME TO {template}")
        administer(postgres, f"CREATE DATABASE {name} TEMPLATE {template}")

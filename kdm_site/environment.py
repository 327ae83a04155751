"""What the settings read from outside: variables, folders and the secret key."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = (PACKAGE.parent / "manage.py").exists()
# A wheel carries templates and static files inside the package.
ASSETS = PACKAGE.parent if IN_CHECKOUT else PACKAGE


def flag(name: str, default: bool = False) -> bool:
    value = os.environ.get(name, "").strip().lower()
    return value in {"1", "true", "yes", "on"} if value else default


def listed(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def number(name: str, default: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not value.isdecimal():
        raise SystemExit(f"{name} must be a whole number, not “{value}”.")
    return int(value)


def choice(name: str, default: str, *others: str) -> str:
    value = os.environ.get(name, "").strip().lower() or default
    if value not in (default, *others):
        raise SystemExit(f"{name} must be one of {', '.join([default, *others])}, not “{value}”.")
    return value


def origin(name: str) -> str:
    value = os.environ.get(name, "").strip().rstrip("/").lower()
    parts = urlsplit(value)
    if value and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise SystemExit(f"{name} must look like https://ledger.example.org, with no path, not “{value}”.")
    return value


def database(name: str) -> dj_database_url.DBConfig:
    try:
        return dj_database_url.parse(url, conn_health_checks=True) if (url := os.environ.get(name)) else {}
    except ValueError:  # the value is not repeated, since it may hold a password
        raise SystemExit(f"{name} must look like postgres://lantern:password@localhost/lantern.") from None


def digest(folder: Path, *packages: str) -> str:
    """A short name for a folder's contents and some packages' versions, the same on every server."""
    contents = [path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()]
    return hashlib.sha256(b"\0".join([*contents, *(version(each).encode() for each in packages)])).hexdigest()[:10]


def data_dir() -> Path:
    default = PACKAGE.parent / "data" if IN_CHECKOUT else Path.home() / ".lantern-ledger"
    folder = Path(os.environ.get("DATA_DIR") or default).resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(f"DATA_DIR must be a folder, and {folder} cannot be made one: {error.strerror}.") from None
    return folder


def secret_key(folder: Path) -> str:
    """`SECRET_KEY` if it is set, or else a key that is generated once and kept in the folder."""
    if given := os.environ.get("SECRET_KEY"):
        return given
    path = folder / "secret-key"
    try:
        if not path.exists():
            # Linking a finished file means that processes which start together agree on one whole key.
            with tempfile.TemporaryDirectory(dir=folder) as scratch, suppress(FileExistsError):
                (draft := Path(scratch) / path.name).touch(0o600)
                draft.write_text(secrets.token_urlsafe(50))
                os.link(draft, path)
        return path.read_text().strip()
    except OSError as error:
        raise SystemExit(f"The secret key cannot be kept in {path}: {error.strerror}.") from None

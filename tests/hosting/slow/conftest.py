import pytest

from tests.postgres import Postgres
from tests.server import Server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session", params=["SQLite", "PostgreSQL"])
def database(request):
    """What `Server` takes as `postgres`."""
    return request.getfixturevalue("postgres").url if request.param == "PostgreSQL" else ""


@pytest.fixture(scope="session")
def server(tmp_path_factory, database):
    """In place of the usual shared server, one on each database."""
    with Server(tmp_path_factory.mktemp("server"), postgres=database) as running:
        yield running

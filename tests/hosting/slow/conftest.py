import pytest

from tests.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def database(request):
    """What `Server` takes as `postgres`."""
    return request.getfixturevalue("postgres").url if request.param == "PostgreSQL" else ""

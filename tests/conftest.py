import gc
import os
import secrets

import pytest
from django.conf import settings
from django.db import connection

from campaigns.rules import dice
from tests import databases
from tests.group import Group
from tests.luck import LUCK
from tests.server import Server

# Playwright keeps an event loop running in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, tmp_path_factory):
    """A copy of a prepared database, in place of migrating a new one."""
    postgres, database = os.environ.get("DATABASE_URL"), connection.settings_dict
    if postgres:
        database["NAME"] = f"test_{secrets.token_hex(4)}"
        databases.copy_postgres(postgres, database["NAME"])
    else:
        database["NAME"] = tmp_path_factory.mktemp("database") / databases.SQLITE_FILE
        databases.copy_sqlite(database["NAME"])
    yield
    if postgres:
        databases.administer(postgres, f"DROP DATABASE {database['NAME']} WITH (FORCE)")


@pytest.fixture(autouse=True)
def luck():
    with dice.seeded(LUCK):
        yield


@pytest.fixture
def user(db, django_user_model):
    return django_user_model.objects.create_user("alex")


@pytest.fixture
def group_of(user):
    """Builds a `Group` from the keys of a campaign file, laid over a small campaign in year 10."""
    return lambda **campaign: Group.load(user, **campaign)


@pytest.fixture
def group(group_of):
    return group_of()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real `manage.py serve`, with a database of its own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def pytest_sessionstart():
    """Or each test's client would first index every static file."""
    settings.WHITENOISE_AUTOREFRESH = True


def pytest_collection_finish():
    """Sweeping memory would take a fifth of the run, mostly over modules that stay."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish(session):
    """In CI a skipped test is a failed one."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("FAIL_ON_SKIP") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED

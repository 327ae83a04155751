import gc
import os

import pytest

from campaigns.packs import load_shipped
from tests.group import Group
from tests.server import Server

# Playwright keeps an event loop running in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        load_shipped()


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
    """A real `manage.py serve`, with two workers and a database of its own."""
    with Server(tmp_path_factory.mktemp("server"), "--workers", "2") as running:
        yield running


def pytest_collection_finish():
    """Sweeping memory would take a fifth of the run, mostly over modules that stay."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish(session):
    """In CI a skipped test is a failed one."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("FAIL_ON_SKIP") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED

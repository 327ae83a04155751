import pytest

from tests.showdowns.printed import build_all


@pytest.fixture(scope="session")
def printed(django_db_setup, django_db_blocker):
    """The set-ups of the monsters that run themselves, by monster and level."""
    with django_db_blocker.unblock():
        return build_all()

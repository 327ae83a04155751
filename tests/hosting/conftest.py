from contextlib import ExitStack, closing

import pytest

from tests.hosting.players import Player


@pytest.fixture
def sign_up(server):
    """Makes a `Player` on the test's server."""
    with ExitStack() as players:
        yield lambda: players.enter_context(closing(Player(server)))

"""Commit 932158f saved this fight on the board: the Knight is on its way to its ball, and asks where to stop."""

import json
from pathlib import Path

from campaigns import exchange
from showdowns.engine.ball.rolling import ball_of
from showdowns.engine.board.geometry import Area
from showdowns.models import LoggedMove
from showdowns.models.showdown import _setup_of
from tests.group import Group
from tests.releases.test_releases import unpacked


def test_the_knight_still_keeps_its_ball_and_ends_its_move(user):
    file = json.loads(unpacked(Path(__file__).parent / "932158f" / "campaign-ball.json.xz"))
    group = Group(user, exchange.load(file, user).pk)
    imported = group.settlement.showdowns.get().setup
    LoggedMove.objects.filter(number=0).update(command=file["showdowns"][0]["setup"])  # as a database holds it
    _setup_of.cache_clear()
    group.do("showdown.answer", choice="15,8")
    scene = group.settlement.showdowns.get().scene
    assert (scene.state.monster.area, ball_of(scene).area) == (Area(15, 8, 2, 2), Area(16, 6, 2, 2))
    assert (imported.monster.keeps_terrain, scene.closed_to_monster()) == (True, [Area(16, 6, 2, 2)])

import re
import time
from contextlib import closing

import pytest

from tests.hosting.players import Player
from tests.hosting.slow.every_command import BATTLE, FIGHT, HER_TURN, TRAP, lay_table
from tests.server import Server

pytestmark = pytest.mark.slow

COUNT_ROWS = """
from django.apps import apps
kept = [model for model in apps.get_models() if model._meta.app_label in ("ledger", "campaigns", "showdowns")]
print({model.__name__: model._base_manager.count() for model in kept if model.__name__ != "SavedProfile"})
"""
AGE = """
from datetime import timedelta
Ledger.objects.filter(pk__in={}).update(deleted=timezone.now() - timedelta(days=30, hours={}))
"""


def test_a_deleted_group_can_be_brought_back_for_30_days_and_then_nothing_of_it_is_left(tmp_path, database):
    with Server(tmp_path, postgres=database) as server, closing(Player(server)) as owner:

        def shell(code):
            return server.manage("shell", "--verbosity", 0, "--command", f"from django.utils import timezone\n{code}")

        spared = lay_table(owner, "settlement")
        file = spared.file
        spared.do("group.delete")
        rows, doomed = shell(COUNT_ROWS), []
        for example in (FIGHT, HER_TURN, BATTLE, TRAP):
            table = lay_table(owner, example.family)
            example.play(table)
            table.invite(), table.do("group.delete")
            doomed.append(table.pk)
        shell(AGE.format([spared.pk], -1) + AGE.format(doomed, 1))
        assert {owner.post(f"/deleted/{pk}/restore/").status_code for pk in doomed} == {404}

        server.restart()  # it tidies as it starts, and then daily
        deadline = time.monotonic() + 60
        while (left := shell(COUNT_ROWS)) != rows:
            assert time.monotonic() < deadline, left
        assert owner.post(f"/deleted/{spared.pk}/restore/").is_redirect
        assert spared.file | {"history": None} == file | {"history": None}


def test_an_admin_deletes_accounts_as_their_owners_would(server, sign_up):
    admin, first, second = sign_up(), sign_up(), sign_up()
    server.manage("make_admin", admin.name)
    table = first.found()
    table.admit(second), table.admit(admin)

    def id_of(player):
        return re.search(r"/user/(\d+)/change/", admin.get("/admin/accounts/user/", params={"q": player.name}).text)[1]

    def members():
        return [(each["name"], each["role"]) for each in admin.api(f"/settlements/{table.pk}/group").json()["members"]]

    admin.post(f"/admin/accounts/user/{id_of(first)}/delete/", data={"post": "yes"})
    assert members() == [(second.name, "owner"), (admin.name, "player")]
    ticked = {"action": "delete_selected", "_selected_action": id_of(second), "post": "yes"}
    admin.post("/admin/accounts/user/", data=ticked)
    assert members() == [(admin.name, "owner")]

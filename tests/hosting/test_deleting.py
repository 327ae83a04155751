"""Deleting a settlement or an account, on a real server. What needs time to pass, or an admin, is in `slow/`."""

from tests.hosting.players import losing_the_stream
from tests.server import PASSWORD


def roles(player, table):
    return {each["name"]: each["role"] for each in player.api(f"/settlements/{table.pk}/group").json()["members"]}


def test_a_deleted_settlement_is_gone_by_every_way_in_until_an_owner_brings_it_back_whole(sign_up):
    owner, friend, stranger = sign_up(), sign_up(), sign_up()
    table = owner.found(storage={"Skull": 3})
    table.admit(friend)
    links, before, restore = [table.invite(), table.share()], table.file, f"/deleted/{table.pk}/restore/"

    def statuses():
        responses = list(map(stranger.get, links))
        for player in (owner, friend):
            responses += [player.get(table.address), player.api(f"/settlements/{table.pk}")]
            responses.append(player.by_page(table, "storage.change", {"card": "Skull", "by": 0}))
        return {each.status_code for each in responses}

    assert friend.by_page(table, "group.delete", {}).status_code == 403
    with losing_the_stream(friend, table.address):
        assert table.do("group.delete")["next"] == "/"
    assert statuses() == {404}
    assert "Ashfall" not in friend.get("/").text
    assert {friend.post(restore).status_code, stranger.post(restore).status_code} == {404}

    assert "Bring back Ashfall" in owner.get("/").text
    assert owner.post(restore).headers["Location"] == table.address
    assert statuses() == {200}
    assert table.file | {"history": None} == before | {"history": None}


def test_a_deleted_account_leaves_its_history_and_its_settlement_to_the_first_player(sign_up):
    owner, viewer, first, second = (sign_up() for _ in range(4))
    table = owner.found()
    for player, role in ((viewer, "viewer"), (first, "player"), (second, "player")):
        table.admit(player, role)
    tap = table.do("storage.change", card="Skull", by=3)["revision"]
    assert f"goes to {first.name}" in owner.get("/account/delete/").text
    assert "That is not your password." in owner.post("/account/delete/", data={"password": "a guess"}).text
    assert roles(owner, table)[owner.name] == "owner"

    assert owner.post("/account/delete/", data={"password": PASSWORD}).is_redirect
    assert (owner.get(table.address).status_code, owner.api("/settlements").status_code) == (404, 401)
    assert not owner.post("/sign-in/", data={"username": owner.name, "password": PASSWORD}).is_redirect
    assert roles(first, table) == {viewer.name: "viewer", first.name: "owner", second.name: "player"}
    entry = first.api(f"/settlements/{table.pk}/history?after={tap - 1}").json()[0]
    assert (entry["who"], entry["sentence"]) == (owner.name, "+3 Skull (now 3).")
    assert first.by_page(table, "history.undo", {"revision": tap}).status_code == 200


def test_a_settlement_that_nobody_else_plays_in_goes_with_the_account(sign_up):
    owner, viewer = sign_up(), sign_up()
    table = owner.found()
    table.admit(viewer, "viewer")
    assert "will be deleted" in owner.get("/account/delete/").text
    owner.post("/account/delete/", data={"password": PASSWORD})
    assert viewer.get(table.address).status_code == 404

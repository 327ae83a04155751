from datetime import timedelta

import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone

from campaigns.ledger import deleting
from campaigns.ledger.models import Ledger, Role
from tests.hosting.every_command import busy_settlement, scenario
from tests.server import PASSWORD


def age(group, **time):
    Ledger.objects.filter(pk=group.pk).update(deleted=timezone.now() - timedelta(**time))


def join(group, name, role):
    user = type(group.user).objects.create_user(name, password=PASSWORD)
    group.settlement.ledger.members.create(user=user, role=role)
    client = Client()
    client.force_login(user)
    return client


def close_account(group, password=PASSWORD):
    group.user.set_password(PASSWORD)
    group.user.save()
    return group.client.post("/account/delete/", {"password": password})


def test_a_deleted_settlement_is_gone_by_every_way_in(group, client):
    group.do("group.invite"), group.do("group.share", on=True)
    ledger = group.settlement.ledger
    assert group.client.post(f"/groups/{group.pk}/do/group.delete").json()["next"] == "/"
    assert group.client.get(f"/settlements/{group.pk}/").status_code == 404
    assert group.client.post(f"/groups/{group.pk}/do/storage.change", {"card": "Skull"}).status_code == 404
    for link in (ledger.invitations.get().get_absolute_url(), f"/shared/{ledger.share_token}/"):
        assert client.get(link).status_code == 404


def test_only_an_owner_brings_a_settlement_back_and_nothing_is_missing(group):
    player, before = join(group, "sam", Role.PLAYER), group.file
    group.do("group.delete")
    age(group, days=29, hours=23)
    deleting.purge()
    assert "Ashfall" not in player.get("/").text
    assert player.post(f"/deleted/{group.pk}/restore/").status_code == 404
    assert "Bring back Ashfall" in group.client.get("/").text
    assert group.client.post(f"/deleted/{group.pk}/restore/", follow=True).status_code == 200
    assert group.file | {"history": None} == before | {"history": None}


def test_after_30_days_nothing_of_it_is_left_and_other_groups_are_whole(user, group):
    def rows():
        kept = ("ledger", "campaigns", "showdowns")
        return {model: model._base_manager.count() for model in apps.get_models() if model._meta.app_label in kept}

    before, file = rows(), group.file
    for doomed in (busy_settlement(user), scenario(user, "aya"), scenario(user, "maladum")):
        doomed.do("group.delete")
        age(doomed, days=30, seconds=1)
        assert doomed.client.post(f"/deleted/{doomed.pk}/restore/").status_code == 404
    deleting.purge()
    assert rows() == before
    assert group.file == file


def test_deleting_an_account_needs_its_password(group, django_user_model):
    assert "That is not your password." in close_account(group, "a guess").text
    assert django_user_model.objects.filter(username="alex").exists()


def test_a_deleted_account_leaves_its_history_and_its_settlement_to_the_first_player(group, django_user_model):
    join(group, "vic", Role.VIEWER)
    sam = join(group, "sam", Role.PLAYER)
    join(group, "kit", Role.PLAYER)
    entry = group.do("storage.change", card="Skull", by=3)
    assert "goes to sam" in group.client.get("/account/delete/").text
    assert close_account(group).status_code == 302
    assert not django_user_model.objects.filter(username="alex").exists()
    members = group.settlement.ledger.members.values_list("user__username", "role")
    assert dict(members) == {"vic": "viewer", "sam": "owner", "kit": "player"}
    entry.refresh_from_db()
    assert (entry.author, entry.author_name) == (None, "alex")
    assert "+3 Skull" in sam.get(f"/groups/{group.pk}/history/").text


def test_a_settlement_that_nobody_else_plays_in_goes_with_the_account(group):
    join(group, "vic", Role.VIEWER)
    close_account(group)
    assert group.settlement.ledger.deleted


@pytest.mark.parametrize("way", ["one", "many"])
def test_an_admin_deletes_an_account_the_same_way(group, admin_client, way):
    join(group, "sam", Role.PLAYER)
    if way == "one":
        admin_client.post(f"/admin/accounts/user/{group.user.pk}/delete/", {"post": "yes"})
    else:
        admin_client.post(
            "/admin/accounts/user/", {"action": "delete_selected", "_selected_action": group.user.pk, "post": "yes"}
        )
    assert list(group.settlement.ledger.members.values_list("user__username", "role")) == [("sam", "owner")]

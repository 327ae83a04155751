import json
import re

import pytest
from django.conf import settings
from django.test import Client

from campaigns.api.models import Token
from campaigns.ledger import registry
from campaigns.ledger.models import Member, Role
from campaigns.ledger.registry import COMMANDS
from tests.hosting.every_command import busy_settlement, fields_of, good_form, home_of, is_id, post, rolled_back
from tests.server import ROOT

FORMS = [
    *("/sign-up/", "/sign-in/", "/sign-out/", "/password/", "/password/reset/", "/account/email/", "/account/delete/"),
    *("/settlements/new/", "/import/", "/scenarios/", "/tokens/", "/deleted/1/restore/", "/join/token/"),
]


def test_no_id_from_one_settlement_works_in_any_command_of_another(user):
    ours, theirs = busy_settlement(user), busy_settlement(user)
    tried, revision = 0, ours.settlement.ledger.revision
    for command in (each for each in COMMANDS if home_of(each) == "settlement"):
        form, accepted = good_form(ours, command)
        for name in (
            name for name, shape in fields_of(command) if accepted and name in form and is_id(ours, name, shape)
        ):
            with rolled_back():
                response = post(ours, command, form | {name: theirs.ids[name]})
            assert response.status_code == 409 or json.loads(response.text)["revision"] == revision, (command, name)
            tried += 1
    assert tried > 50


def test_the_api_takes_no_id_from_another_settlement(group_of, client):
    ours, theirs = group_of(), group_of()
    headers = {"Authorization": f"Bearer {Token.issue(ours.user, 'bot')}"}
    address = f"/api/v1/settlements/{ours.pk}/commands/survivor.die"
    assert client.post(address, {"survivor": theirs.key("Ada")}, "application/json", headers=headers).status_code == 409
    assert theirs["Ada"].alive


def test_a_removed_member_loses_the_api_at_once(group, client, django_user_model):
    member = group.settlement.ledger.members.create(user=django_user_model.objects.create_user("sam"), role=Role.PLAYER)
    headers = {"Authorization": f"Bearer {Token.issue(member.user, 'bot')}"}
    assert client.get(f"/api/v1/settlements/{group.pk}", headers=headers).status_code == 200
    group.do("group.remove", member=member.pk)
    assert client.get(f"/api/v1/settlements/{group.pk}", headers=headers).status_code == 404


def test_a_member_removed_while_waiting_for_the_lock_changes_nothing(group, django_user_model, monkeypatch):
    member = group.settlement.ledger.members.create(user=django_user_model.objects.create_user("sam"), role=Role.PLAYER)
    action = registry.action

    def after_the_owner(*arguments, **options):
        monkeypatch.undo()
        group.do("group.remove", member=member.pk)
        return action(*arguments, **options)

    client = Client()
    client.force_login(member.user)
    monkeypatch.setattr(registry, "action", after_the_owner)
    assert client.post(f"/groups/{group.pk}/do/storage.change", {"card": "Skull"}).status_code == 404
    assert not Member.objects.filter(pk=member.pk).exists()
    assert group.storage == {}


def test_no_command_or_form_works_without_the_csrf_token_or_from_another_site(group):
    client = Client(enforce_csrf_checks=True)
    client.force_login(group.user)
    client.get("/")
    token = {"X-CSRFToken": client.cookies["csrftoken"].value}
    addresses = [*FORMS, *(f"/groups/{group.pk}/do/{name}" for name in COMMANDS)]
    assert {client.post(address).status_code for address in addresses} == {403}
    invite = f"/groups/{group.pk}/do/group.invite"
    assert client.post(invite, headers=token | {"Origin": "https://elsewhere.example"}).status_code == 403
    assert client.get(invite).status_code == 405
    assert client.post(invite, headers=token).status_code == 200


def test_a_session_cookie_does_not_open_the_api(group):
    assert group.client.post(f"/api/v1/settlements/{group.pk}/commands/group.invite").status_code == 401


@pytest.mark.parametrize("address", ["/", "/sign-in/", "/nowhere/", "/admin/login/"])
def test_the_content_policy_allows_nothing_inline_and_no_eval(db, client, address):
    policy = client.get(address)["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_no_template_has_an_inline_script_handler_or_style():
    inline = re.compile(r"<script(?![^>]*(src=|application/json))|<style|\s(on[a-z]+|hx-on\S*|style)=\"|javascript:")
    templates = list((ROOT / "templates").rglob("*.html"))
    assert len(templates) > 50
    assert [path.name for path in templates if inline.search(path.read_text())] == []


def test_static_files_are_compressed_and_kept_by_the_browser(db, client):
    response = client.get(f"{settings.STATIC_URL}js/app.js", headers={"Accept-Encoding": "gzip"})
    assert b"".join(response.streaming_content).startswith(b"\x1f\x8b")
    assert "max-age=31536000" in response["Cache-Control"]

"""Who is kept out of a real server. The sweeps of every command are in `slow/`, and open pages in `tests/browser`."""

import re

from django.test import Client
from django.urls import get_resolver

from campaigns.ledger import registry
from campaigns.ledger.models import Member, Role
from campaigns.ledger.registry import COMMANDS
from tests.hosting.players import losing_the_stream
from tests.ledger.test_access import routes
from tests.server import PASSWORD, ROOT

SKULL = ("storage.change", {"card": "Skull"})


def test_a_removed_member_gets_nothing_more_and_cannot_come_back_by_the_old_link(sign_up):
    table, friend = sign_up().found(), sign_up()
    link, member = table.invite(), table.admit(friend)

    def statuses():
        pages = (table.address, table.history_page, f"{table.address}files/campaign.json")
        reads = [*map(friend.get, pages), friend.api(f"/settlements/{table.pk}")]
        return {each.status_code for each in (*reads, friend.by_page(table, *SKULL), friend.by_api(table, *SKULL))}

    assert statuses() == {200}
    with losing_the_stream(friend, table.address):
        table.do("group.remove", member=member)
        assert statuses() == {404}
    assert friend.post(link).status_code == 404
    assert "Ashfall" not in friend.get("/").text + friend.api("/settlements").text
    assert table.file["storage"] == {"Skull": 2}


def test_a_revoked_invitation_shows_nothing_and_lets_nobody_in(sign_up):
    table, stranger = sign_up().found(), sign_up()
    link = table.invite()
    assert "Ashfall" in stranger.get(link).text
    table.do("group.revoke", invitation=table.read("/group")["invitations"][0]["id"])
    assert {stranger.get(link).status_code, stranger.post(link).status_code} == {404}
    stranger.sign_out()
    assert stranger.post(link, data={"username": f"{stranger.name}b", "password": PASSWORD}).status_code == 404
    assert len(table.read("/group")["members"]) == 1


def test_a_shared_link_ends_when_sharing_stops_and_stays_dead_when_it_starts_again(sign_up):
    table, stranger = sign_up().found(), sign_up()
    stranger.sign_out()
    link = table.share()
    with losing_the_stream(stranger, link):
        table.do("group.share", on=False)
        assert stranger.get(link).status_code == 404
    assert [stranger.get(each).status_code for each in (table.share(), link)] == [200, 404]


def test_a_revoked_token_opens_nothing_and_only_its_owner_can_revoke_it(sign_up):
    owner = sign_up()
    table = owner.found()

    def statuses():
        return {owner.api("/settlements").status_code, owner.by_api(table, *SKULL).status_code}

    assert statuses() == {200}
    revoke = re.search(r"/tokens/\d+/revoke/", owner.get("/tokens/").text)[0]
    sign_up().post(revoke)
    assert statuses() == {200}
    owner.post(revoke)
    assert statuses() == {401}  # though each request also had the owner's session cookie


def test_a_member_removed_while_waiting_for_the_lock_changes_nothing(group, django_user_model, monkeypatch):
    """In process, since from outside nobody can choose who gets the lock first."""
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


def test_no_command_or_form_works_without_the_csrf_token_or_from_another_site(sign_up):
    owner = sign_up()
    table = owner.found()
    pages = [each for each in routes(get_resolver().url_patterns) if not each.startswith(("api/", "admin/", "^admin/"))]
    addresses = ["/admin/login/", *("/" + re.sub("<.*?>", str(table.pk), each) for each in pages)]
    addresses += [f"/groups/{table.pk}/do/{name}" for name in COMMANDS]
    token = {"X-CSRFToken": owner.browser.headers.pop("X-CSRFToken")}
    assert [each for each in addresses if owner.post(each).status_code != 403] == []

    invite = f"/groups/{table.pk}/do/group.invite"
    for headers in (token | {"Origin": "https://elsewhere.example"}, {"X-CSRFToken": "x" * 32}):
        assert owner.post(invite, headers=headers).status_code == 403
    assert owner.get(invite).status_code == 405
    assert owner.post(f"/api/v1/settlements/{table.pk}/commands/group.invite", headers=token).status_code == 401
    assert owner.post(invite, headers=token).json()["revision"] == 2


def test_the_content_policy_allows_nothing_inline_and_no_eval(sign_up):
    player = sign_up()
    for address in ("/", player.found().address, "/sign-in/", "/nowhere/", "/admin/login/"):
        policy = player.get(address).headers["Content-Security-Policy"]
        assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; ")), address
        assert "unsafe" not in policy, address
        assert "script-src" not in policy, address


def test_no_template_has_an_inline_script_handler_or_style():
    inline = re.compile(r"<script(?![^>]*(src=|application/json))|<style|\s(on[a-z]+|hx-on\S*|style)=\"|javascript:")
    templates = list((ROOT / "templates").rglob("*.html"))
    assert len(templates) > 50
    assert [path.name for path in templates if inline.search(path.read_text())] == []


def test_static_files_are_compressed_and_kept_by_the_browser(sign_up):
    player = sign_up()
    script = player.get(re.search(r'/static/[^"]+/app\.js', player.get("/").text)[0])
    assert script.headers["Content-Encoding"] == "gzip"
    assert "max-age=31536000" in script.headers["Cache-Control"]

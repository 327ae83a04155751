"""Every route and every command of a settlement, tried in each role."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Role
from campaigns.ledger.registry import COMMANDS
from campaigns.models import Settlement

QUERIES = {"crafting/make/": "?card=Bone Axe", "develop/endeavor/": "?card=Lantern Hoard&name=Innovate"}


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


ROUTES = [each for each in routes(get_resolver().url_patterns) if re.match("(settlements|groups)/<int:pk>/", each)]


@pytest.fixture
def addresses(group):
    group.do("party.tick", survivor=group.key("Ada"), value=True)
    group.do("hunt.choose", monster="White Lion", level=1)
    group.do("phase.depart")
    group.do("showdown.start")
    values = {"pk": group.pk, "key": group.key("Ada"), "number": 1}
    pages = [route for route in ROUTES if "/do/" not in route]
    filled = ["/" + re.sub(r"<\w+:(\w+)>", lambda found: str(values[found[1]]), route) for route in pages]
    return [path + next((query for end, query in QUERIES.items() if path.endswith(end)), "") for path in filled]


def client_as(group, role, django_user_model):
    client = Client()
    if role != "signed out":
        user = django_user_model.objects.create_user(role)
        client.force_login(user)
    if role in Role.values:
        group.settlement.ledger.members.create(user=user, role=role)
    return client


@pytest.mark.parametrize("role", ["signed out", "stranger", *Role.values])
def test_members_see_every_page_and_anyone_else_gets_404(group, addresses, role, django_user_model):
    client = client_as(group, role, django_user_model)
    assert len(addresses) > 20
    statuses = {address: client.get(address).status_code for address in addresses}
    assert statuses == dict.fromkeys(addresses, 200 if role in Role.values else 404)


@pytest.mark.parametrize("role", ["signed out", "stranger", Role.VIEWER, Role.PLAYER])
def test_no_command_is_open_to_a_lesser_role(group, role, django_user_model):
    client = client_as(group, role, django_user_model)
    order = ["signed out", "stranger", *Role.values]
    closed = [name for name, command in COMMANDS.items() if order.index(role) < order.index(command.role)]
    before = group.file
    statuses = {client.post(f"/groups/{group.pk}/do/{name}").status_code for name in closed}
    assert statuses == {403 if role in Role.values else 404}
    assert group.file == before


def test_a_viewer_can_only_leave():
    assert [name for name, command in COMMANDS.items() if command.role == Role.VIEWER] == ["group.leave"]


def test_a_friend_joins_by_the_link_in_one_form(group, client):
    group.do("group.invite")
    link = group.settlement.ledger.invitations.get().get_absolute_url()
    response = client.post(link, {"username": "Sam", "password": "a dim room"}, follow=True)
    assert response.request["PATH_INFO"] == group.settlement.get_absolute_url()
    assert group.settlement.ledger.members.get(user__username="Sam").role == Role.PLAYER


def test_the_last_owner_cannot_leave_or_step_down(group):
    with pytest.raises(Refused, match="needs an owner"):
        group.do("group.leave")
    with pytest.raises(Refused, match="needs an owner"):
        group.do("group.role", member=group.settlement.ledger.members.get().pk, value="player")


def test_the_shared_timeline_needs_no_account_and_ends_when_sharing_stops(group_of, client):
    group = group_of(timeline=[{"year": 12, "event": "Watched"}], notes="Our secret")
    group.do("group.share", on=True)
    link = f"/shared/{Settlement.objects.get(pk=group.pk).ledger.share_token}/"
    page = client.get(link).text
    assert "Watched" in page
    assert "Our secret" not in page
    assert "data-do" not in page
    group.do("group.share", on=False)
    assert client.get(link).status_code == 404

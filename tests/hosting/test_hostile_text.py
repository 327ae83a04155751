"""Whatever is typed into any field is kept as text or refused with a reason. An exception fails these tests."""

import json
import re

import pytest
from django.test import Client
from django.utils.html import escape

from campaigns import exchange
from campaigns.api.models import Token
from campaigns.ledger.models import Ledger
from campaigns.ledger.registry import COMMANDS
from tests.hosting.every_command import busy_settlement, fields_of, good_form, home_of, post, rolled_back, scenario
from tests.ledger.test_access import QUERIES, ROUTES

MARKUP = "<x-x a='1\">{{7}}%s{0}& 🏮 \u202eשלום"
LONGEST = "ﷺß" * 50  # as long as a name may be, and longer once it is normalised or capitalised
HUGE = "9" * 30
TEXTS = [MARKUP, LONGEST, "a\0b", "x" * 20_001, HUGE, "²", "?!", " "]
NUMBERS = [HUGE, f"-{HUGE}", "9" * 5000, "nan", "1\0", MARKUP]
PARAMETERS = "add as before card count field kinds least monster move name only page q show slot sort year".split()  # noqa: SIM905


def spoiled(name, shape):
    """Forms with one hostile value: also the ends of a number's range, and hostile keys for a mapping."""
    if shape.get("type") == "string" and "enum" not in shape:
        values = TEXTS
    else:
        ends = [shape.get("minimum"), shape.get("maximum"), shape.get("exclusiveMaximum", 1) - 1]
        values = [*NUMBERS, *filter(None, ends)]
    yield from ({name: value} for value in values)
    if name.endswith(".1"):
        yield from ({name[:-1] + text[:200].replace('"', ""): shape.get("enum", [1])[0]} for text in TEXTS)


def pages_of(table):
    subject = Ledger.objects.get(pk=table.pk).load_subject()
    if "survivor" not in table.ids:
        return [subject.get_absolute_url(), f"/groups/{table.pk}/history/", "/scenarios/"]
    values = {"pk": table.pk, "key": table.ids["survivor"], "number": 1}
    pages = [
        "/" + re.sub(r"<\w+:(\w+)>", lambda found: str(values[found[1]]), each) for each in ROUTES if "/do/" not in each
    ]
    pages += [f"/settlements/{table.pk}/showdowns/1/?as={who}" for who in ("monster", values["key"])]
    return ["/", *(page + next((query for end, query in QUERIES.items() if page.endswith(end)), "") for page in pages)]


def shows_only_text(client, address):
    response = client.get(address)
    assert response.status_code < 500, address
    is_page = response["Content-Type"].startswith("text/html")
    assert not is_page or "<x-x" not in response.text, address
    return is_page and escape(MARKUP) in response.text


@pytest.mark.parametrize("home", ["settlement", "aya", "damsel", "maladum"])
def test_every_field_of_every_command_keeps_hostile_text_as_text_or_refuses_it(user, home):
    table = busy_settlement(user) if home == "settlement" else scenario(user, home)
    forms = {command: good_form(table, command) for command in COMMANDS if home_of(command) == home}
    assert sum(accepted for _, accepted in forms.values()) > len(forms) / 3
    kept, faults = [], []
    for command, (form, _) in forms.items():
        for hostile in (each for name, shape in fields_of(command) for each in spoiled(name, shape)):
            with rolled_back():
                try:
                    response = post(table, command, form | hostile)
                except Exception as error:
                    faults.append(f"{command} {str(hostile)[:60]}: {error!r:.150}")
                    continue
            if response.status_code != 200:
                assert (response.status_code, bool(json.loads(response.text)["message"])) == (409, True)
            elif {MARKUP, LONGEST} & set(hostile.values()):
                kept.append((command, form | hostile))
    assert faults == []

    # Now keep what was accepted, the markup last, and look at it.
    for command, form in sorted(kept, key=lambda each: MARKUP in each[1].values()):
        if command not in ("showdown.record", "showdown.start"):  # these would end the fight
            post(table, command, form)
    shown = [shows_only_text(table.client, address) for address in pages_of(table)]
    assert any(shown) or home == "aya"  # which has no text to enter
    if home == "settlement":
        assert Ledger.objects.get(pk=exchange.load(table.file, user).pk).load_subject().name == MARKUP


def test_hostile_text_in_an_address_is_harmless(user):
    group = busy_settlement(user)
    client = group.client
    for page in pages_of(group):
        for text in (MARKUP, "a\0b", HUGE):
            response = client.get(page.partition("?")[0], dict.fromkeys(PARAMETERS, text))
            assert response.status_code < 500
            assert "<x-x" not in response.text
    bearer = {"Authorization": f"Bearer {Token.issue(user, 'bot')}"}
    for address in ("settlements/{}/", "groups/{}/history/", "scenarios/{}/play/", "api/v1/settlements/{}"):
        assert client.get("/" + address.format(HUGE), headers=bearer).status_code in (404, 422)
    assert client.get(f"/settlements/{group.pk}/showdowns/{HUGE}/").status_code == 302
    for address in ("groups/{}/do/group.leave", "deleted/{}/restore/"):
        assert client.post("/" + address.format(HUGE)).status_code == 404
    assert client.post(f"/tokens/{HUGE}/revoke/").status_code == 302


@pytest.mark.parametrize(
    ("address", "form"),
    [
        ("/sign-up/", {"username": "Sam", "password": "a dim room"}),
        ("/sign-in/", {"username": "Sam", "password": "a dim room", "next": "/"}),
        ("/admin/login/", {"username": "Sam", "password": "a dim room"}),
        ("/password/reset/", {"email": "sam@example.org"}),
        ("/password/", {"old_password": "x", "new_password1": "y", "new_password2": "y"}),
        ("/account/email/", {"email": "sam@example.org", "password": "x"}),
        ("/account/delete/", {"password": "x"}),
        ("/settlements/new/", {"name": "Ashfall", "edition": "1.5", "boxes": []}),
        ("/scenarios/", {"rulebook": "aya"}),
        ("/tokens/", {"name": "Bot", "access": "read"}),
        ("/import/", {"text": "Name\nAda"}),
        ("/import/", {"ticket": "a", "chosen": "0"}),
    ],
)
def test_the_forms_outside_any_group_take_hostile_text_too(user, address, form):
    for name in form:
        for text in TEXTS:
            client = Client()
            if "username" not in form:
                client.force_login(user)
            response = client.post(address, form | {name: text})
            assert response.status_code < 500
            assert "<x-x" not in response.text

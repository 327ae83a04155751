"""A plain form that reaches the server twice acts once."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from campaigns.ledger.models import Ledger
from tests.group import campaign


def hidden_fields(response):
    return dict(re.findall(r'<input type="hidden" name="(once|ticket)" value="([^"]+)"', response.text))


@pytest.fixture
def client(client, user):
    client.force_login(user)
    return client


@pytest.mark.parametrize(
    ("address", "fields"), [("/settlements/new/", {"edition": "1.5"}), ("/scenarios/", {"rulebook": "damsel"})]
)
def test_one_form_opens_one_ledger_and_a_fresh_form_another(client, address, fields):
    form = hidden_fields(client.get(address)) | fields
    assert client.post(address, form).url == client.post(address, form).url
    assert Ledger.objects.count() == 1
    client.post(address, hidden_fields(client.get(address)) | fields)
    assert Ledger.objects.count() == 2


def test_a_form_that_is_filled_in_anew_after_back_acts_anew(client):
    form = hidden_fields(client.get("/settlements/new/")) | {"edition": "1.5"}
    for name in ("Ashfall", "Lowlight"):
        client.post("/settlements/new/", form | {"name": name})
    assert Ledger.objects.count() == 2


def test_an_import_that_is_sent_twice_leads_twice_to_its_settlement(client):
    form = hidden_fields(client.post("/import/", {"text": json.dumps(campaign())})) | {"chosen": "0"}
    addresses = [client.post("/import/", form).url for _ in range(2)]
    assert addresses == [f"/settlements/{Ledger.objects.get().pk}/"] * 2


def test_two_requests_at_once_found_one_settlement(server):
    with closing(server.sign_up()) as client, ThreadPoolExecutor() as pool:
        form = hidden_fields(client.get("/settlements/new/")) | {"edition": "1.5"}
        replies = list(pool.map(lambda _: client.post("/settlements/new/", data=form), range(4)))
    assert len({reply.headers["Location"] for reply in replies}) == 1

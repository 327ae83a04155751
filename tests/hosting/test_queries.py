import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import exchange
from tests.group import Group
from tests.hosting.long_campaign import LIVING_PARTY, long_campaign

PAGES = ["", "timeline/", "survivors/", "sheet/", "survivors/s0/", "storage/"]
BOARDS = ["showdowns/1/", "showdowns/1/?as=s0", "showdowns/1/?as=monster"]


def count(group, pages):
    """Each page's queries, with the two for the session and its user, once the process has its card data."""
    client, counts = group.client, {}
    for page in pages:
        address = f"/settlements/{group.pk}/{page}"
        client.get(address)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(address).status_code == 200
        counts[page] = len(queries)
    return counts


def through_a_year(user, survivors):
    file = long_campaign(3)
    file |= {"survivors": file["survivors"][:survivors], "history": file["history"][: survivors * 5]}
    group = Group(user, exchange.load(file, user).pk)
    counts = {"at home": count(group, PAGES)}
    group.play("Underground Sow")
    counts["nominating"] = count(group, PAGES)
    group.do("story.answer", run=group.run.key, picks=["s8"])
    counts["rolling"] = count(group, PAGES)
    group.do("story.stop", run=group.run.key)
    group.do("showdown.start", monster="Dung Beetle Knight", level=1, party=LIVING_PARTY, on_board=True, anyway=True)
    return counts | {"fighting": count(group, PAGES + BOARDS)}


@pytest.mark.django_db
def test_a_page_takes_at_most_15_queries_however_large_the_campaign(user):
    small, large = through_a_year(user, 12), through_a_year(user, 300)
    assert small == large
    assert large["nominating"].pop("") <= 17  # the one exception: it weighs each living survivor's cards
    assert {(moment, page): n for moment, counts in large.items() for page, n in counts.items() if n > 15} == {}

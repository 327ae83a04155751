"""A page takes a bounded number of queries, and as many in a large campaign as in a small one."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns import exchange
from campaigns.rules import phase
from tests.group import Group
from tests.hosting.long_campaign import LIVING_PARTY, long_campaign

PAGES = ["", "timeline/", "survivors/", "sheet/", "survivors/s0/", "storage/"]
BOARDS = ["showdowns/1/", "showdowns/1/?as=s0", "showdowns/1/?as=monster"]
MOST_QUERIES, MOST_ANSWERS = 15, 6
# Between them these ask every form of question.
EVENTS = [
    *("Spelunking of Death", "Underground Sow", "Black Harvest", "Endless Screams", "Age", "Intimacy", "Hands of Heat"),
    *("Plague", "White Speaker", "Cancer Pigeons", "Hunt Event"),
]


def through_a_year(group):
    """Yields a name for each moment, and the pages to open in it."""
    group.do("bonus.add", source="Shrine", gives="survival", amount=1)
    yield "at home", PAGES
    for step in phase.steps(group.settlement):
        group.do("phase.go", step=step)
        yield step, [""]
    group.do("showdown.start", monster="Dung Beetle Knight", level=1, party=LIVING_PARTY, on_board=True, anyway=True)
    yield "fighting", PAGES + BOARDS
    group.play("Secret Meeting")
    yield "an event in the fight", PAGES + BOARDS


def through_events(group):
    party = {"party": LIVING_PARTY, "anyway": True}
    group.do("showdown.record", monster="Dung Beetle Knight", level=1, outcome="victory", **party)
    group.do("story.stop", run=group.run.key)
    for event in EVENTS:
        with transaction.atomic():
            group.do("story.play", event=event, anyway=True)
            for turn in range(MOST_ANSWERS):
                if not (question := group.question):
                    break
                yield f"{event}, {question.form} {turn}", [""]
                picks = [option.value for option in question.open_options[:1] if question.form != "draw_resources"]
                group.do("story.answer", run=group.run.key, picks=picks, face=8, anyway=True)
            transaction.set_rollback(True)


def queries(user, moments, survivors):
    """Each page's count, with the two for the session and its user, once the process has its card data."""
    file = long_campaign(3)
    file |= {"survivors": file["survivors"][:survivors], "history": file["history"][:survivors], "buried": ["Zanbato"]}
    group = Group(user, exchange.load(file, user).pk)
    client, counts = group.client, {}
    for moment, pages in moments(group):
        for page in pages:
            if page in BOARDS:
                client.get(f"/settlements/{group.pk}/{page}")  # a process reads a fight's set-up once
            with CaptureQueriesContext(connection) as made:
                assert client.get(f"/settlements/{group.pk}/{page}").status_code == 200
            counts[moment, page] = len(made)
    return counts


@pytest.mark.parametrize("moments", [through_a_year, through_events])
def test_a_page_takes_few_queries_however_large_the_campaign(user, moments):
    small, large = queries(user, moments, survivors=12), queries(user, moments, survivors=200)
    assert len(large) > 25
    assert {where: count for where, count in large.items() if count > MOST_QUERIES} == {}
    # A nomination that finds too few among the likeliest reads the other survivors, and their cards.
    assert {where: count for where, count in large.items() if count > small[where] + 2} == {}

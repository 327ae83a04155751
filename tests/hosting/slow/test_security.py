"""Every command, sent to a real server on each database by someone who may not, or with another settlement's ids."""

import re
from itertools import product

import pytest

from campaigns.ledger.registry import COMMANDS
from campaigns.models import Settlement
from tests.hosting.players import Player
from tests.hosting.slow.every_command import (
    BY_HAND,
    EXAMPLES,
    SETTLEMENT,
    WITHOUT_ARGUMENTS,
    last_reminder,
    lay_table,
    newest,
    pages_of,
    roads,
)

pytestmark = pytest.mark.slow

# These pass over an id that is not the settlement's, as over one that someone has just removed.
PASSES_OVER = {"price.forget price", "bonus.remove bonus", "paper.catch_up ticked"}
OF_THE_OWNER = {"own_pack.take source"}  # any settlement of the same player will do
WITH_FORMS = ("/scenarios/", "/own-cards/edit/", "/own-cards/pack/")


@pytest.mark.parametrize("kind", ["settlement", "aya", "damsel", "maladum"])
def test_a_viewer_changes_nothing_by_any_command_or_page(sign_up, kind):
    owner, viewer = sign_up(), sign_up()
    table = lay_table(owner, kind)
    table.admit(viewer, "viewer")
    examples = SETTLEMENT if table.is_settlement else [each for each in EXAMPLES if each.family == kind]
    if table.is_settlement:
        BY_HAND.play(table)
    attempts = {each.command: each.arguments_at(table) for each in (*examples, *WITHOUT_ARGUMENTS)}
    del attempts["group.leave"]
    table.invite(), table.do("group.share", on=True)
    revision = table.revision
    for command, arguments in attempts.items():
        in_api = table.is_settlement and issubclass(Settlement, COMMANDS[command].subject_type)
        for send in [Player.by_page, Player.by_api] if in_api else [Player.by_page]:
            refusal = send(viewer, table, command, arguments)
            assert (refusal.status_code, refusal.json()["message"]) == (403, "Viewers cannot change anything."), command
    for page in pages_of(table):
        assert not re.search("/join/|/shared/", viewer.get(page, follow_redirects=True).raise_for_status().text), page
        assert viewer.post(page).status_code == 405 or page.partition("?")[0].endswith(WITH_FORMS), page
    preview = viewer.post("/import/", data={"text": "Name,Sex\nIvo,M"}).text
    choices = {"ticket": re.search('name="ticket" value="([^"]+)"', preview)[1], "chosen": 0, "into": table.pk}
    assert "You do not play in that settlement." in viewer.post("/import/", data=choices).text
    assert table.revision == revision


def ids_in(example):
    """The arguments that name a row. A revision or a reminder is no such id: each table counts them from 1."""
    for name, value in example.arguments.items():
        parts = value if isinstance(value, list) else [value]
        if any(callable(each) and each not in (newest, last_reminder) for each in parts):
            yield name


def test_no_id_from_one_settlement_works_in_any_command_of_another(sign_up):
    owner = sign_up()  # of both, so that only the id is wrong
    ours, theirs = lay_table(owner, "settlement"), lay_table(owner, "settlement")
    BY_HAND.play(theirs)
    foreign = {each: each.arguments_at(theirs) for each in SETTLEMENT if any(ids_in(each))}
    before, passed_over = theirs.file, set()
    for example, their_arguments in foreign.items():
        with example.ready_at(ours) as good:
            for name, send in product(ids_in(example), roads(ours)):
                response = send(owner, ours, example.command, good | {name: their_arguments[name]})
                assert response.status_code in (200, 409), (example.command, name)
                if response.status_code == 200:
                    passed_over.add(f"{example.command} {name}")
    assert theirs.file == before
    assert passed_over == PASSES_OVER | OF_THE_OWNER
    assert len(foreign) > 70


def test_no_id_from_one_settlement_opens_a_page_of_another(sign_up):
    owner = sign_up()
    ours, theirs = owner.found(), lay_table(owner, "settlement")
    for page in pages_of(theirs):
        if page.startswith(theirs.address) and not page.endswith("/pack/"):  # that one lists the owner's settlements
            response = owner.get(page.replace(theirs.address, ours.address), follow_redirects=True)
            assert response.status_code in (200, 404), page
            assert "🏮" not in response.text, page  # which is in every name of theirs

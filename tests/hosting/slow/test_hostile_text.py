"""Whatever is put into any field is kept as text or refused with a reason, by a real server on each database."""

import json
import re
from contextlib import closing
from functools import cache
from urllib.parse import quote

import pytest
from django.urls import get_resolver
from django.utils.html import escape

from campaigns.ledger.registry import COMMANDS
from tests.hosting.players import Player
from tests.hosting.slow.every_command import EXAMPLES, FIGHT, lay_table, pages_of, roads
from tests.ledger.test_access import routes
from tests.server import PASSWORD

pytestmark = pytest.mark.slow

MARKUP = "<x-x a='1\">{{7}}%s{0}& 🏮 \u202eשלום"
LONGEST = "ﷺß" * 50  # as long as a name may be, and longer once it is normalised or capitalised
NUL, HUGE, OVERLONG, HALF_AN_EMOJI = "a\0b", "9" * 30, "x" * 20_001, "\ud83c"
ODDITIES = [HUGE, "²", "?!", " "]  # for the rules that read a text, which are the same by either road
TEXTS = [MARKUP, LONGEST, NUL, OVERLONG, HALF_AN_EMOJI, *ODDITIES]
NUMBERS = [10**30, -(10**30), "9" * 5000, float("nan")]
PARAMETERS = ["add", "all", "as", "before", "card", "count", "field", "for", "kinds", "least", "monster", "move"]
PARAMETERS += ["name", "only", "open", "order", "page", "q", "show", "slot", "sort", "year"]

# The commands with arguments that hostile text does not reach in a state where they are accepted.
NOT_REACHED = set()
# No form can hold its list of sheets. Pages send a roster to /import/ instead.
ONLY_AS_JSON = {"survivor.import"}
# These may pass over a text: it only pairs a sex with a name, or the example has no use for it.
UNUSED = {
    *("survivor.add sexes key", "survivor.add names key", "paper.catch_up reached", "story.answer amounts key"),
    *("showdown.note survivor", "showdown.move_card name", "showdown.activate gear"),
    *("survivor.import survivors card_notes", "survivor.import survivors card_notes key"),
}
# An import drops nothing.
UNLIMITED = {"survivor.import survivors notes"}


def spoiled(shape, good, definitions):
    """Copies of a good value that has this JSON schema, each as (where, hostile value, copy)."""
    while inner := shape.get("$ref") or shape.get("anyOf"):
        shape = definitions[inner.rpartition("/")[2]] if isinstance(inner, str) else inner[0]
    shape = {"type": "string"} | shape  # free JSON has no type
    if "properties" in shape:
        for name, field in shape["properties"].items():
            for where, hostile, copy in spoiled(field, good.get(name), definitions):
                yield f" {name}{where}", hostile, good | {name: copy}
    elif shape["type"] == "array":
        first = good[0] if good and isinstance(good, list) else None
        for where, hostile, copy in spoiled(shape["items"], first, definitions):
            yield where, hostile, [copy]
    elif shape["type"] == "object":
        key, value = next(iter((good if good and isinstance(good, dict) else {"1": 1}).items()))
        yield from ((" key", text, {text: value}) for text in TEXTS)
        for where, hostile, copy in spoiled(shape["additionalProperties"], value, definitions):
            yield where, hostile, {key: copy}
    elif "enum" in shape or shape["type"] == "boolean":
        yield "", MARKUP + NUL, MARKUP + NUL
    else:
        ends = [shape.get("minimum"), shape.get("maximum"), shape.get("exclusiveMaximum", 1) - 1]
        values = TEXTS if shape["type"] == "string" else [*NUMBERS, *filter(None, ends)]
        yield from (("", each, each) for each in values)


def text_of(player, address, **options):
    """A page, which must have no fault and none of a player's markup."""
    response = player.get(address, **options)
    assert response.status_code < 500, address
    assert "<x-x" not in response.text or "html" not in response.headers["Content-Type"], address
    return response.text


def holds_markup(table, pages):
    """Whether a page or the campaign file has it, as text. History does not count: it has the earlier cases too."""
    showing = {page for page in pages if escape(MARKUP) in text_of(table.owner, page)} - {table.history_page}
    return showing or (table.is_settlement and json.dumps(MARKUP)[1:-1] in json.dumps(table.file | {"history": []}))


def can_be_imported(table):
    preview = table.owner.post("/import/", files={"file": ("campaign.json", json.dumps(table.file))})
    return 'name="ticket"' in preview.text


@pytest.fixture(scope="module")
def table_for(server):
    """One table for each family of commands, so that no history grows long."""
    with closing(Player(server)) as owner:
        yield cache(lambda family: lay_table(owner, family))


def test_every_command_that_takes_an_argument_has_an_example():
    with_arguments = {name for name, command in COMMANDS.items() if command.schema.model_fields}
    assert with_arguments - {example.command for example in EXAMPLES} == NOT_REACHED


@pytest.mark.parametrize("example", EXAMPLES, ids=str)
def test_each_field_of_a_command_keeps_hostile_text_as_text_or_refuses_it(table_for, example):
    table, command = table_for(example.family), example.command
    owner, pages, schema = table.owner, pages_of(table), COMMANDS[command].schema.model_json_schema()
    in_view = f"{table.address}showdowns/1/" if example.family == "showdown" else table.address
    ways = [Player.by_api] if command in ONLY_AS_JSON else roads(table)
    for send in ways:
        with example.ready_at(table) as good:
            revision = table.revision
            for where, hostile, arguments in spoiled(schema, good, schema.get("$defs")):
                if send is not ways[0] and hostile in ODDITIES:
                    continue
                response, case = send(owner, table, command, arguments), f"{command}{where} = {hostile!a:.40}"
                assert response.status_code in (200, 409, 422), case
                if response.status_code != 200:
                    assert response.json()["message"], case
                    continue
                assert hostile != NUL, case
                assert hostile != OVERLONG or command + where in UNLIMITED, case
                if response.json()["revision"] == revision:
                    continue
                # Looking costs more than sending, so each kind of look is taken after one road, on one database.
                if send is ways[0] and not owner.server.postgres:
                    text_of(owner, in_view)
                    assert hostile != MARKUP or holds_markup(table, pages) or command + where in UNUSED, case
                elif send is ways[0] and hostile == LONGEST and table.is_settlement:  # only PostgreSQL minds a length
                    assert can_be_imported(table), case
                revision = table.do("history.rewind", revision=revision + 1)["revision"]

            # The refusals changed nothing, and were the hostile value's doing.
            response = send(owner, table, command, good)
            assert (response.status_code, response.json().get("revision")) == (200, revision + 1), response.text
            text_of(owner, in_view)


def test_hostile_text_in_an_address_is_harmless(table_for):
    table = table_for("showdown")
    owner = table.owner
    with FIGHT.ready_at(table) as arguments:
        table.do(FIGHT.command, **arguments)
        for text in (MARKUP, NUL, HUGE):
            for page in pages_of(table):
                text_of(owner, page.partition("?")[0], params=dict.fromkeys(PARAMETERS, text))
    for text in (quote(MARKUP), quote(NUL), HUGE):
        for path in ("/cards", f"/settlements/{table.pk}/cards", f"/settlements/{table.pk}/history"):
            for name in ("kind", "set", "search", "before", "after", "limit"):
                assert owner.api(f"{path}?{name}={text}").status_code in (200, 422)
        for route in routes(get_resolver().url_patterns):
            if "<" in route and not route.startswith("admin/") and "/commands/" not in route:
                # The table's own id where another part follows, so that the request gets as far as that part.
                first = re.sub("<(int:pk|id)>(?=.*<)", str(table.pk), route)
                address = "/" + re.sub("<.*?>", text, first)
                text_of(owner, address, headers={"Authorization": f"Bearer {owner.token}"})
                assert owner.post(address).status_code < 500, address


@pytest.mark.parametrize(
    ("address", "form"),
    [
        ("/sign-up/", {"username": "Sam", "password": PASSWORD}),
        ("/sign-in/", {"username": "Sam", "password": PASSWORD, "next": "/"}),
        ("/admin/login/", {"username": "Sam", "password": PASSWORD}),
        ("/password/reset/", {"email": "sam@example.org"}),
        ("/password/", {"old_password": PASSWORD, "new_password1": "y", "new_password2": "y"}),
        ("/account/email/", {"email": "sam@example.org", "password": PASSWORD}),
        ("/account/delete/", {"password": "x"}),
        ("/settlements/new/", {"name": "Ashfall", "edition": "1.5", "boxes": []}),
        ("/scenarios/", {"rulebook": "aya"}),
        ("/tokens/", {"name": "Bot", "access": "read"}),
        ("/import/", {"text": "Name\nAda"}),
        ("/import/", {"ticket": "a", "chosen": "0"}),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_the_forms_outside_any_group_take_hostile_text_too(sign_up, address, form):
    player = sign_up()
    for name in form:
        for text in TEXTS:
            if "username" in form:
                player.sign_out()
            response = player.send(address, form | {name: text})
            assert response.status_code in (200, 302, 400, 429), f"{name} = {text!a:.40}"
            assert "<x-x" not in response.text
            text_of(player, "/")


def test_a_roster_takes_hostile_text_in_its_cells_and_in_the_choices_of_its_preview(table_for):
    table = table_for("survivor")
    owner = table.owner

    def preview(*rows):
        response = owner.send("/import/", {"text": "\n".join(map("\t".join, rows))})
        assert (response.status_code, "<x-x" in response.text) == (200, False)
        return re.findall('name="ticket" value="([^"]+)"', response.text)

    def keep(ticket, choices):
        response = owner.send("/import/", {"ticket": ticket, "chosen": 0} | choices)
        assert (response.status_code in (200, 302), "<x-x" in response.text) == (True, False)
        return text_of(owner, response.headers.get("Location", "/"))

    for text in TEXTS:
        for ticket in preview(["Name", "Sex", "Hunt XP", "Fighting arts", text], [text, "F", text, text, text]):
            assert (escape(MARKUP) in keep(ticket, {"into": table.pk})) or text != MARKUP
        for name in ("name-0", "year-0", "into", "chosen"):
            [ticket] = preview(["Name", "Sex"], ["Ivo", "M"])
            keep(ticket, {name: text})

"""Finds a form that each command accepts, so that one field at a time can be spoiled with the others in order."""

from contextlib import contextmanager
from itertools import islice, product

from django.db import transaction
from django.test import RequestFactory

from campaigns.ledger import views
from campaigns.ledger.registry import COMMANDS
from showdowns.models import Rulebook
from showdowns.views.scenarios import open_table
from tests.group import PARTY, Group, survivors

# Values worth trying, by the name of the field.
LIKELY = {
    "card": ["Bone Axe", "Tumble", "Language", "Graves", "Butcher", "Bone Smith", "Lantern Hoard", "White Lion"],
    "name": ["Guards", "Innovate", "Gorm", "Dung Beetle Knight"],
    "monster": ["White Lion"],
    "type": ["Guards"],
    "event": ["Underground Sow"],
    "weapon": ["Bone Axe"],
    "fact": ["text"],
    "year": [12],
    "column": [3, 12],
    "row": [5, 4],
    "slot": [0],
    "figure": [1],
    "defender": [3],
}
MOST_TRIES = 16


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def post(table, command, form):
    request = RequestFactory().post("/", form | {"anyway": "1"})
    request.user = table.user
    return views.do(request, table.pk, command)


def busy_settlement(user):
    """A settlement with one of everything that a command can name. Its `ids` are those things, by field."""
    group = Group.load(
        user,
        survivors=survivors(Ada={"gear": ["Bone Axe"], "fighting_arts": ["Tumble"]}),
        storage={"Bone Axe": 2, "Monster Bone": 9, "Monster Hide": 9, "Monster Organ": 9, "Pot Lid": 1},
        timeline=[{"year": 12, "event": "Black Harvest", "rank": 1}],
        defeated=[{"monster": "White Lion", "level": 1}],
        nemeses=["Butcher"],
        buried=["Zanbato"],
        endeavors=5,
    )
    settlement, ada = group.settlement, group.key("Ada")
    friend = type(user).objects.create_user(f"friend{group.pk}")
    group.do("group.invite")
    group.do("loadout.save", survivor=ada, name="Guards")
    group.do("showdown.start", monster="Dung Beetle Knight", level=1, party=group.keys(PARTY), on_board=True)
    group.do("bonus.add", source="Shrine", gives="survival", amount=1)
    group.play("A Dream Of Ours")
    group.ids = {
        **dict.fromkeys(["survivor", "mother", "spender", "embalmer", "who", "party", "died", "wounded"], ada),
        "father": group.key("Bram"),
        "run": group.run.key,
        "entry": settlement.timeline.first().pk,
        "piece": settlement.burials.get().pk,
        "encounter": settlement.encounters.get().pk,
        "bonus": settlement.bonuses.last().pk,
        "invitation": settlement.ledger.invitations.get().pk,
        "member": settlement.ledger.members.create(user=friend, role="player").pk,
        "card": settlement.catalogue.own.find("Pot Lid").pk,
    }
    return group


def scenario(user, rulebook):
    table = Group(user, open_table(user, Rulebook(rulebook), with_example=True).pk)
    table.ids = {}
    if rulebook == "aya":
        table.do("aya.start")
    for side in ("attacker", "defender") if rulebook == "damsel" else ():
        table.do("damsel.enter_type", side=side, name="Guards", move=4, cost=5)
        table.do("damsel.take_unit", side=side, type="Guards", stands=2)
    return table


def home_of(command):
    """Which kind of table a command is played at."""
    family = command.partition(".")[0]
    return {"scenario": "damsel"}.get(family, family if family in Rulebook.values else "settlement")


def fields_of(command):
    """Each field's name in a form, with the JSON schema of one value in it."""
    schema = COMMANDS[command].schema.model_json_schema()
    for name, shape in schema["properties"].items():
        key = f"{name}.1" if shape.get("type") == "object" else name
        while inner := next(filter(None, map(shape.get, ("items", "anyOf", "$ref"))), None) or (
            "properties" not in shape and shape.get("additionalProperties")
        ):
            inner = inner[0] if isinstance(inner, list) else inner
            shape = schema["$defs"][inner.rpartition("/")[2]] if isinstance(inner, str) else inner
        yield key, shape | {"required": name in schema.get("required", [])}


def is_id(table, name, shape):
    return name in table.ids and isinstance(table.ids[name], int) == (shape.get("type") == "integer")


def _candidates(table, name, shape):
    if is_id(table, name, shape):
        return [table.ids[name]]
    numeric = shape.get("type") in ("integer", "number", "boolean")
    likely = [value for value in LIKELY.get(name, []) if isinstance(value, int) == numeric]
    return shape.get("enum") or likely or ([1, 2] if numeric else ["Guards", "1", table.ids.get("survivor", "aya")])


def good_form(table, command):
    """A form with the required fields, and whether the command accepted it."""
    choices = {name: _candidates(table, name, shape) for name, shape in fields_of(command) if shape["required"]}
    forms = [dict(zip(choices, values, strict=True)) for values in islice(product(*choices.values()), MOST_TRIES)]
    for form in forms:
        with rolled_back():
            if post(table, command, form).status_code == 200:
                return form, True
    return forms[0], False

"""The campaign file, out and in."""

import json
import re
from contextlib import suppress
from io import StringIO
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns import exchange
from campaigns.exchange import layout
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import Ledger
from campaigns.ledger.recording import Recorded
from campaigns.models import CardSet, Gear, Settlement
from tests.group import Group, survivors

HERE = Path(__file__).parent
MANUAL = (HERE.parent.parent / "docs" / "import-export.md").read_text("utf-8")
EXAMPLE = json.loads(re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1])

ROLLING = {"blocks": [{"steps": [{"do": "roll", "table": "T"}]}]}


def holds(whole, part):
    """Whether everything in `part` is also in `whole`, which may have more keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_the_manuals_example_comes_back_with_every_key(through):
    assert holds(through(EXAMPLE), EXAMPLE)


def test_a_name_alone_is_a_new_settlement_with_nobody_in_it(through):
    file = through({"name": "Ashfall"})
    assert holds(file, {"sets": ["Core"], "year": 0, "survival_limit": 2, "storage": {}, "survivors": [], "buried": []})
    assert holds(file, {"innovations": ["Language"], "locations": ["Lantern Hoard"], "quarries": ["White Lion"]})
    assert holds(file["timeline"][4], {"year": 4, "event": "Butcher", "level": 1, "done": False})


def test_loading_grants_nothing_and_marks_what_is_reached(through):
    sheets = [
        {"name": "Ada", "strength": 2, "severe_injuries": ["broken arm"], "courage": 9},
        {"name": "Bo", "mother": "ada"},
    ]
    file = through(
        {"name": "A", "innovations": ["CLAN OF DEATH"], "death_count": 3, "survival_limit": 0, "survivors": sheets}
    )
    assert [(each["strength"], each["survival"]) for each in file["survivors"]] == [(2, 0), (0, 0)]
    assert (file["innovations"], file["survival_limit"], file["runs"]) == (["Clan of Death"], 0, [])
    assert file["milestones"] == ["first_child", "first_death"]


def test_who_cannot_depart_for_no_other_cause_skips_the_hunt(through):
    file = through({"name": "A", "survivors": [{"can_depart": False}, {"can_depart": False, "retired": True}]})
    assert [(each["can_depart"], each["skip_next_hunt"]) for each in file["survivors"]] == [
        (False, True),
        (False, False),
    ]


def test_a_short_list_that_was_edited_overrules_its_details(through):
    file = through({"name": "A", "burials": [{"gear": "Zanbato", "buried_year": 3}, {"gear": "Digging Claw"}]})
    file = through(file | {"buried": ["Zanbato", "Zanbato"]})
    assert [(each["gear"], each["buried_year"]) for each in file["burials"]] == [("Zanbato", 3), ("Zanbato", None)]


def test_unknown_keys_are_reported_and_kept_as_notes(bring):
    [file] = bring({"name": "A", "motto": "Dig", "survivors": [{"name": "Ada", "strenght": 2}]})
    assert (file["notes"], file["survivors"][0]["notes"]) == ("motto: Dig", "strenght: 2")
    assert "“strenght”" in file["remarks"]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ({"format": "lantern-ledger"}, "Name: is needed."),
        ({"name": "A", "version": 2}, "from a later release"),
        ({"name": "A", "survivors": [{}, {"courage": 10}]}, "Survivors › 2 › courage: can be at most 9."),
        ({"name": "A", "storage": {"Skull": -1}}, "must be at least 0"),
        ({"name": "A", "survivors": [{"gear": ["Cloth"] * 10}]}, "at most 9"),
        ({"name": "A", "survivors": [{"key": "a"}, {"key": "a"}]}, "Two survivors have the key “a”"),
        ({"name": "A", "survivors": [{"key": "a", "mother": "b"}, {"key": "b", "mother": "a"}]}, "own ancestor"),
        (
            {"name": "A", "runs": [{"name": "X", "year": 1, "state": {"blocks": [{"steps": [{"do": "x"}]}]}}]},
            "Runs › 1 › state",
        ),
        ({"name": "A", "own_cards": [{"kind": "gear", "name": "X", "armor": {"tail": 1}}]}, "The card “X”: armor"),
        ({"name": "A", "notes": "a\0b"}, "cannot be stored"),
        ({"name": "A", "survivors": [{}] * 5001}, "more than 5,000 survivors"),
        ('{"name": "A", "x": ' + "[" * 51 + "]" * 51 + "}", "nested more than 50 deep"),
        ("[" * 100_000, "nested more than 50 deep"),
        ('{"name": "A", "year": NaN}', "where a number belongs"),
        ('{"name": "A",, }', "line 1, column 14"),
        ('{"name": "A", "storage": {"Skull": 1, "Skull": 2}}', "the key 'Skull' twice"),
        ({"name": "A", "runs": [{"name": "X", "year": 1, "state": ROLLING}]}, "X has no table “T”"),
        ({"name": "A", "history": [0] * 3_000_001}, "more than 3,000,000 values"),
        ('// ours\n{"name": "A"}', "not valid JSON: Expecting value at line 1"),
        ('{"recipes": []}', "not from Scribe, Archivist or KDM Manager"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "file",
)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(bring, file, message):
    with pytest.raises(Refused) as refusal:
        bring(file)
    assert message in str(refusal.value)
    assert not Ledger.objects.exists()


def test_a_cut_off_file_changes_nothing(bring):
    whole = (HERE / "files" / "version-1.json").read_bytes()
    for length in range(1, len(whole) - 2, 97):
        with pytest.raises(Refused, match=r"stops halfway|not valid JSON"):
            bring(whole[:length])
    assert not Ledger.objects.exists()


@pytest.mark.parametrize("version", range(1, layout.VERSION + 1))
def test_the_export_of_every_release_still_imports_whole(through, version):
    old = json.loads((HERE / "files" / f"version-{version}.json").read_text("utf-8"))
    assert holds(through(old), old | {"version": layout.VERSION})


def test_every_table_of_a_settlement_is_in_the_file(user):
    """A new model has to get a place in the file, and a row in the release's sample."""
    sample = json.loads((HERE / "files" / f"version-{layout.VERSION}.json").read_text("utf-8"))
    exchange.load({"own_rules": [{"handle": "gear.bone-axe", "changes": {"strength": 4}}]} | sample, user)
    models = [model for model in apps.get_app_config("campaigns").get_models() if issubclass(model, Recorded)]
    assert [model for model in models if not model._meta.proxy and not model.objects.exists()] == []


def test_a_half_played_event_goes_on_after_a_move(group, importer):
    group.fight()
    group.play("Spelunking of Death", ["Ada", "Bram"], 7)
    moved = Group(importer, exchange.load(json.loads(json.dumps(group.file)), importer).pk)
    assert moved.file == group.file
    moved.answer(8, 5)
    assert (moved["Ada"].strength, moved["Bram"].courage, moved.run) == (1, 1, None)
    with pytest.raises(Refused):
        moved.do("history.undo", revision=2)


def test_a_card_that_an_admin_made_arrives_as_an_own_card_where_it_is_unknown(group_of, through):
    bucket = Gear.objects.create(name="Bucket", card_set=CardSet.objects.get(handle="core"), armor={"head": 1})
    file = group_of(storage={"Bucket": 1}).file
    bucket.change(name="Pail", handle="gear.pail")
    assert through(file)["own_cards"] == [{"kind": "gear", "name": "Bucket", "armor": {"head": 1}}]


def test_the_file_holds_no_address_password_or_invitation(group):
    group.user.username, group.user.email = "alex@example.com", "other@example.org"
    group.user.set_password("a dim room")
    group.user.save()
    group.do("group.invite")
    group.do("group.share", on=True)
    group.do("group.role", member=group.user.memberships.get().pk, value="owner")
    ledger, text = group.settlement.ledger, json.dumps(group.file)
    assert [
        secret
        for secret in ("@", group.user.password, ledger.share_token, ledger.invitations.get().token)
        if secret in text
    ] == []


WORDS = st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=8).filter(str.strip)


def names(*known):
    return st.sampled_from(known) | WORDS


SHEETS = st.fixed_dictionaries(
    {"name": WORDS},
    optional={
        "alive": st.booleans(),
        "can_depart": st.booleans(),
        "luck": st.integers(-9, 9),
        "notes": WORDS,
        "weapon_type": names("axe"),
        "fighting_arts": st.lists(names("Tumble", "Red Fist"), max_size=3),
        "abilities": st.lists(names("Tinker", "Leprosy", "Blind"), max_size=3),
        "gear": st.lists(names("Cloth", "Digging Claw"), max_size=4),
    },
)
CAMPAIGNS = st.fixed_dictionaries(
    {"name": WORDS, "survivors": st.lists(SHEETS, max_size=3).map(lambda more: survivors() + more)},
    optional={
        "sets": st.lists(names("Gorm", "Slenderman"), max_size=2),
        "year": st.integers(0, 40),
        "survival_limit": st.integers(0, 9),
        "innovations": st.lists(names("Language", "Paint"), max_size=3),
        "nemeses": st.lists(names("Butcher"), max_size=2),
        "storage": st.dictionaries(names("Skull", "???", "Zanbato"), st.integers(0, 5), max_size=4),
        "buried": st.lists(names("Zanbato"), max_size=2),
        "timeline": st.lists(
            st.fixed_dictionaries({"year": st.integers(0, 50), "event": names("Black Harvest", "Butcher")}), max_size=3
        ),
    },
)
MOVES = st.sampled_from(
    [
        lambda group: group.fight(),
        lambda group: group.fight(outcome="defeat"),
        lambda group: group.play("Underground Sow", ["Edda"]),
        lambda group: group.play("Black Harvest", ["Finn"], rank=2),
        lambda group: group.do("timeline.advance"),
        lambda group: group.do("survivor.die", survivor=group.key("Hob"), cause="Plague"),
        lambda group: group.do("survivor.birth", mother=group.key("Gale"), father=group.key("Finn")),
        lambda group: group.do("own_card.add", kind="gear", name="Bucket"),
        lambda group: group.do("history.undo", revision=group.settlement.ledger.revision),
    ]
)


@settings(max_examples=15, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(CAMPAIGNS, st.lists(MOVES, max_size=4))
def test_export_import_export_is_equal(importer, through, campaign, moves):
    group = Group(importer, exchange.load(campaign, importer).pk)
    for move in moves:
        with suppress(Refused):
            move(group)
    assert through(json.loads(json.dumps(group.file))) == group.file


def run(*arguments):
    out, err = StringIO(), StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def test_the_commands_import_for_a_new_owner_and_export(db, tmp_path):
    (path := tmp_path / "a.json").write_text(json.dumps(EXAMPLE | {"storage": {"Odd Pebble": 1}}))
    out, err = run("import_campaign", path, "--owner", "nadia")
    settlement = Settlement.objects.get()
    assert out == f"{settlement.pk}\tAshfall\n"
    assert "Created the account nadia without a password" in err
    assert "Odd Pebble" in err
    assert not settlement.ledger.members.get().user.has_usable_password()
    assert json.loads(run("export_campaign", settlement.pk)[0]) == exchange.dump(settlement)


def test_the_command_stores_not_even_the_owner_of_a_bad_file(db, tmp_path, django_user_model):
    (path := tmp_path / "a.json").write_text('{"name": "A", "year": "soon"}')
    with pytest.raises(CommandError, match="Year: must be a whole number"):
        run("import_campaign", path, "--owner", "nadia")
    assert not django_user_model.objects.exists()


def test_an_event_in_play_with_no_step_left_is_refused(group_of):
    with pytest.raises(Refused, match="holds none of its steps"):
        group_of(runs=[{"name": "Murder", "year": 10, "status": "playing"}])

"""Packs that an admin brings."""

import random
import re
from pathlib import Path
from textwrap import dedent

import pytest

from campaigns.ledger.errors import Refused
from campaigns.models import CardSet, Gear, StoryEvent
from campaigns.packs.install import install
from campaigns.packs.pack import read_pack

pytestmark = pytest.mark.django_db

WELL = """\
name: House Rules
gear:
  - name: Bucket
    keywords: [item]
    recipes: [{cost: {bone: 1, Leather: 1}, needs: [Heat]}]
events:
  - name: The Well
    steps:
      - {do: nominate}
      - {do: roll, table: Depths, add: [luck]}
    tables:
      Depths:
        - {low: 8, steps: [{do: gain, card: Bucket}]}
        - {low: 1, high: 2, steps: [{do: die}]}
        - {low: 3, high: 7, steps: [{do: change, what: courage, by: 1}]}
"""


def bring(text, **options):
    return install(read_pack({"": dedent(text)}), **options)


def test_a_pack_adds_its_set_cards_and_events():
    assert [str(change.row) for change in bring(WELL)] == ["House Rules", "Bucket", "The Well"]
    assert list(StoryEvent.objects.get(name="The Well").tables.get().rows.values_list("low", flat=True)) == [1, 3, 8]


def test_a_choice_may_be_between_yes_and_no():
    pack = read_pack({"": "name: Ours\nevents: [{name: Dare, steps: [{do: choose, options: {Yes: [], No: []}}]}]"})
    assert list(pack.items[0].spec["steps"][0]["options"]) == ["Yes", "No"]


def test_the_manuals_pack_imports():
    manual = (Path(__file__).parents[2] / "docs" / "cards.md").read_text("utf-8")
    assert len(bring(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[-1])) == 3


def test_a_preview_says_what_would_change_and_keeps_nothing():
    [change] = bring(
        "name: Core\ngear: [{name: Cloth, source: Starting Gear, keywords: [armor], armor: {waist: 2}}]", keep=False
    )
    assert change.lines == ["− armor: {waist: 1}", "+ armor: {waist: 2}"]
    assert Gear.objects.get(name="Cloth").armor == {"waist": 1}


def test_a_set_may_have_its_own_version_of_another_sets_card():
    for text in ("First", "Second"):
        bring(f"name: House Rules\ngear: [{{name: Cloth, text: {text}}}]")
    assert dict(Gear.objects.filter(name="Cloth").values_list("card_set__name", "text")) == {
        "Core": "",
        "House Rules": "Second",
    }


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("keywords:", "keyword:", "Line 4: “keyword” is not known here. Did you mean “keywords”?"),
        (
            "keywords: [item]",
            "affinities: {top: pink}",
            "Line 4: affinities: “pink” is not known here. Use red, green or blue.",
        ),
        ("keywords: [item]", "name: Pail", "Line 4: “name” is given twice."),
        ("keywords: [item]", "keywords: [item", "Line 5: This is not valid YAML"),
        ("gear:", "gears:", "Line 2: “gears” is no section of a pack. Did you mean “gear”?"),
        ("gear:", "version: 3\ngear:", "Line 2: This release reads packs"),
        ("card: Bucket", "card: Buckett", "Line 13: The Well: There is no card “Buckett”. Did you mean “Bucket”?"),
    ],
)
def test_a_fault_is_refused_with_its_cause_and_line(right, wrong, message):
    with pytest.raises(Refused) as refusal:
        bring(WELL.replace(right, wrong))
    assert message in str(refusal.value)
    assert not CardSet.objects.filter(name="House Rules").exists()


# Each line of a pack, and what is wrong with it.
SENSELESS = {
    "name: House Rules": "",
    "timeline: [{year: 3, name: Pizza}]": "There is no event “Pizza”",
    "gear:": "",
    "- {name: A, recipes: [{cost: {bnoe: 1}}]}": "No resource has the keyword “bnoe”",
    "- {name: B, recipes: [{needs: [Hot]}]}": "There is no card “Hot”",
    "- {name: C, speed: 2}": "A weapon needs all three",
    "- {name: D, calcifies_to: Nothing}": "There is no gear “Nothing”",
    "innovations: [{name: E, endeavors: [{name: Dig, steps: [{do: roll, table: T}]}]}]": "Only an event has tables",
    "ai_cards: [{name: F, monster: Gorm, effects: [{do: loot, resource: Skul}]}]": "There is no card “Skul”",
    "set_ups: [{name: G, monster: Gorm, terrain: [{name: Pond, at: [1, 1]}]}]": "There is no terrain “Pond”",
    "events:": "",
    "- {name: H, tables: {T: [{low: 1, high: 2}, {low: 4}]}}": "T: there is a gap: no row covers 3.",
    "- {name: I, tables: {T: [{low: 1, high: 4}, {low: 4}]}}": "T: the rows overlap: two of them cover 4.",
    "- {name: J, tables: {T: [{low: 1}, {low: 8}]}}": "“1 or more” also covers 8",
    "- {name: K, tables: {T: [{low: 3}]}}": "no row covers 1 to 2.",
    "- {name: L, tables: {T: [{low: 1, high: 9}]}}": "no row covers 10.",
    "- {name: M, steps: [{do: dye}]}": "There is no step “dye”. Did you mean “die”?",
    "- {name: N, steps: [{do: change, what: charm, by: 1}]}": "“charm” is not a number of the sheet",
    "- {name: O, steps: [{do: roll, table: T}]}": "This event has no table “T”",
    "- {name: P, steps: [{do: roll, table: T, add: [lcuk]}], tables: {T: [{low: 1}]}}": "No step remembers “lcuk”",
    "- {name: Q, steps: [{do: play, event: Q}]}": "call each other without end: Q → Q",
    "- {name: R, steps: [{do: trigger, event: R}]}": "call each other without end: R → R",
    "- {name: S, steps: [{do: draw_resources, deck: lion}]}": "There is no resource deck “lion”",
    "- {name: T, steps: [{do: schedule, event: Black Harvest, rank: 4, years: 1}]}": "Black Harvest has no rank 4",
    "- {name: U, steps: [{do: if, all: [{test: has, name: Tumbel}]}]}": "There is no card “Tumbel”",
    "- {name: Murder}": "Another event has this name",
}


def test_all_that_makes_no_sense_is_listed_by_line():
    with pytest.raises(Refused) as refusal:
        bring("\n".join(SENSELESS))
    found = {place.line: text for place, text in refusal.value.problems}
    wanted = {line: text for line, text in enumerate(SENSELESS.values(), 1) if text}
    assert {line: wanted[line] if wanted[line] in text else text for line, text in found.items()} == wanted


def test_events_that_play_each_other_are_refused():
    with pytest.raises(Refused, match="Ping → Pong → Ping"):
        bring("""
            name: House Rules
            events:
              - {name: Ping, steps: [{do: play, event: Pong}]}
              - {name: Pong, steps: [{do: play, event: Ping}]}
        """)


def test_a_table_may_roll_again_only_if_it_has_a_way_out():
    pack = """
        name: House Rules
        events:
          - name: Loop
            steps: &again [{do: roll, table: A}]
            tables: {A: [{low: 1, high: 5, steps: *again}, {low: 6, steps: %s}]}
    """
    with pytest.raises(Refused, match="every row rolls again"):
        bring(pack % "*again")
    assert bring(pack % "[]")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "unpacks to more"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)), "nested more than 50"),
        ("name: &a [*a]", "refers to nothing, or to what holds it"),
        ("[" * 100_000, "nested more than 50"),
        ("name: !!python/name:os.getcwd", "not valid YAML"),
    ],
    ids=["wide aliases", "deep aliases", "a circle", "brackets", "python tags"],
)
def test_yaml_that_unpacks_without_bound_is_refused(text, message):
    with pytest.raises(Refused, match=message):
        read_pack({"": text})


def test_a_mangled_pack_is_read_or_refused_and_nothing_else():
    chance = random.Random(5)
    scraps = [
        "[",
        "]",
        "{",
        "}",
        ": ",
        ", ",
        "\n",
        "null",
        "-9999",
        "1e99",
        ".nan",
        "*a",
        "&a ",
        '"\\0"',
        "<<: ",
        "2020-01-01",
        "? ",
        "!!set ",
        "!!binary ",
    ]
    words = ["null", "[]", "{}", "7", "-9999", "[[1]]", "{a: b}", "true", "''", "x" * 200]
    refused = 0
    for round_ in range(400):
        at = chance.randrange(len(WELL))
        text = WELL[:at] + chance.choice(scraps) + WELL[at + chance.randrange(4) :]
        if round_ % 2:
            text = WELL.replace(
                chance.choice(["[item]", "Bucket", "[luck]", "{do: die}", "Depths", "8", "House Rules"]),
                chance.choice(words),
                1,
            )
        try:
            pack = read_pack({"": text})
            if round_ < 8:  # installing reads all card data again, which is the slow part
                install(pack, keep=False)
        except Refused:
            refused += 1
    assert 100 < refused < 400

"""Packs that an admin brings."""

import random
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
        ("low: 3, high: 7", "low: 4, high: 7", "Line 12: The Well: Depths: there is a gap: no row covers 3."),
        ("low: 3, high: 7", "low: 3, high: 8", "Line 12: The Well: Depths: the rows overlap: two of them cover 8."),
        ("low: 3, high: 7", "low: 3", "“3 or more” also covers 8"),
        ("low: 1, high: 2", "low: 2, high: 2", "no row covers 1."),
        ("low: 8,", "low: 8, high: 9,", "no row covers 10."),
        ("card: Bucket", "card: Buckett", "Line 13: The Well: There is no card “Buckett”. Did you mean “Bucket”?"),
        ("do: die", "do: dye", "Line 14: The Well: There is no step “dye”. Did you mean “die”?"),
        ("what: courage", "what: charm", "Line 15: The Well: change › What: charm is not one of"),
        ("table: Depths", "table: Depth", "Line 10: The Well: This event has no table “Depth”"),
        ("add: [luck]", "add: [lcuk]", "A roll cannot add “lcuk”"),
        ("{do: die}", "{do: play, event: The Well}", "call each other without end: The Well → The Well"),
        ("{do: nominate}", "{do: trigger, event: The Well}", "call each other without end"),
        ("{do: die}", "{do: draw_resources, deck: lion}", "There is no resource deck “lion”"),
        ("{do: die}", "{do: schedule, event: Black Harvest, rank: 4, years: 1}", "Black Harvest has no rank 4"),
        ("{do: die}", "{do: if, all: [{test: has, name: Tumbel}]}", "There is no card “Tumbel”"),
        ("name: The Well", "name: Murder", "Another event has this name"),
        ("bone: 1", "bnoe: 1", "Line 5: Bucket: No resource has the keyword “bnoe”"),
        ("[Heat]", "[Hot]", "There is no card “Hot”"),
        ("keywords:", "keyword:", "Line 4: “keyword” is not known here. Did you mean “keywords”?"),
        ("keywords: [item]", "speed: 2", "A weapon needs all three"),
        ("keywords: [item]", "affinities: {top: pink}", "Line 4: affinities: Top: Input should be 'red'"),
        ("keywords: [item]", "name: Pail", "Line 4: “name” is given twice."),
        ("keywords: [item]", "keywords: [item", "Line 5: This is not valid YAML"),
        ("gear:", "gears:", "Line 2: “gears” is no section of a pack. Did you mean “gear”?"),
        ("gear:", "version: 2\ngear:", "This release reads packs of version 1"),
    ],
)
def test_a_fault_is_refused_with_its_cause_and_line(right, wrong, message):
    with pytest.raises(Refused) as refusal:
        bring(WELL.replace(right, wrong))
    assert message in str(refusal.value)
    assert not CardSet.objects.filter(name="House Rules").exists()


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
            if round_ < 30:  # installing reads all card data again, which is the slow part
                install(pack, keep=False)
        except Refused:
            refused += 1
    assert 100 < refused < 400

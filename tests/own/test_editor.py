"""The editor, through its commands and pages."""

import os
import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import exchange
from campaigns.ledger.actions import action
from campaigns.ledger.errors import Conflict, Refused
from campaigns.models import Card, Settlement, StoryEvent
from campaigns.own import advice, editing, things
from campaigns.own.parts import Part
from campaigns.own.schema import AnyStep, Box, ListOf, MapOf
from campaigns.packs.sections import SECTIONS
from campaigns.views.own_controls import Control, Sheet
from tests.group import Group, survivors
from tests.own.spoiling import spoiled


class Editor:
    def __init__(self, group, section, name, **more):
        self.group = group
        group.do("own.open", section=section, name=name, **more)
        self.it = SECTIONS[section].handle({"name": name, **more})

    @property
    def thing(self):
        return things.get(self.group.settlement, self.it)

    def do(self, command, **arguments):
        return self.group.do(f"own.{command}", it=self.it, **arguments)

    def write(self, at, value, **more):
        return self.do("write", at=at, value=str(value), **more)

    def add(self, at, choice=""):
        return self.do("add", at=at, choice=choice)

    def page(self, at=""):
        return self.group.page(f"own-cards/edit/?it={self.it}&at={at}")

    def press(self, button):
        return self.group.client.post(self.thing.page(), {button: ""})


def test_a_correction_shows_its_difference_and_is_restored(group):
    axe = Editor(group, "gear", "Bone Axe")
    assert axe.write("strength", 5).sentence == "Bone Axe: strength is now 5."
    assert group.file["own_rules"] == [{"handle": "gear.bone-axe", "changes": {"strength": 5}}]
    assert "<b>Strength</b><small>Was: 3</small>Now: 5" in axe.page()
    assert "Correct it for our group" in group.page("card/?name=Bone Axe")
    axe.do("restore")
    assert group.file["own_rules"] == []


def test_a_value_that_another_phone_has_changed_is_not_overwritten(group):
    axe = Editor(group, "gear", "Bone Axe")
    axe.write("strength", 5)
    with pytest.raises(Conflict):
        axe.write("strength", 4, seen="3")
    first = Part.whole(axe.thing.section, axe.thing.spec).nearest("rules/0").digest
    axe.do("remove", at="rules/0", shown=first)
    with pytest.raises(Refused, match="just changed"):
        axe.do("remove", at="rules/0", shown=first)


def test_an_unfinished_change_waits_while_the_last_version_plays(group_of):
    group = group_of(survivors=survivors(Ada={"gear": ["Monster Grease"]}))
    grease = Editor(group, "gear", "Monster Grease")
    grease.add("modifiers")
    assert "A modifier needs something to do.<" in grease.page()
    grease.write("modifiers/0/add/evasion", 2)
    assert group.total("Ada", "evasion") == 1
    assert exchange.dump(exchange.load(group.file, group.user))["own_rules"] == group.file["own_rules"]
    grease.add("modifiers/2/add", "luck")
    assert (group.total("Ada", "evasion"), group.total("Ada", "luck"), grease.thing.draft) == (2, 1, {})


def test_confirming_takes_the_mark_away_and_pins_nothing_else(group):
    intimacy = Editor(group, "events", "Intimacy")
    assert "Our copy agrees" in intimacy.page()
    intimacy.do("confirm")
    assert group.file["own_rules"] == [{"handle": "event.intimacy", "changes": {"unconfirmed": None}}]


@pytest.fixture
def harvest(group):
    event = Editor(group, "events", "Harvest Moon")
    event.add("steps", "couple")
    event.add("steps", "2d10")
    event.write("steps/1/rows/0/high", 14)
    event.add("steps/1/rows/0/steps", "die")
    event.add("steps/1/rows/1/steps", "birth")
    return event


def test_an_event_is_written_with_its_odds_and_played(group, harvest):
    # Of the 100 ways in which 2d10 fall, 21 make 15 or more.
    assert 'On 15+ <span class="odds">· 21%' in harvest.page("steps/1")
    assert "dies 79%" in harvest.page()
    group.play("Harvest Moon", ["Ada", "Bram"], 7, 8)
    assert group.settlement.roster.population() == 9


def test_a_step_that_can_fall_on_nobody_is_warned_of(harvest):
    assert "can fall on nobody" not in harvest.page()
    harvest.do("move_up", at="steps/1")
    assert "“Die” can fall on nobody" in harvest.page()


def test_a_table_keeps_no_gap_as_rows_come_and_go(harvest):
    harvest.add("steps/1/rows")
    harvest.do("remove", at="steps/1/rows/1")
    assert [(row["low"], row.get("high")) for row in harvest.thing.spec["steps"][1]["rows"]] == [(2, 17), (18, None)]


def test_trying_it_plays_in_a_scratch_settlement_and_changes_nothing_at_home(group, harvest):
    before, address = group.file, harvest.press("try").url
    scratch = Settlement.seen_by(group.user).exclude(pk=group.pk).get()
    assert (address, group.file) == (scratch.get_absolute_url(), before)
    assert Group(group.user, scratch.pk).question.text == "Nominate one female and one male survivor."
    for section, name in (("gear", "Bone Axe"), ("disorders", "Prey"), ("innovations", "Drums")):
        assert Editor(group, section, name).press("try").status_code == 302
    assert Settlement.seen_by(group.user).count() == 2


def test_an_own_event_is_renamed_but_a_printed_one_is_not(group, harvest):
    harvest.write("name", "Hunter’s Moon")
    assert [each["handle"] for each in group.file["own_rules"]] == ["event.hunters-moon"]
    with pytest.raises(Refused, match="cannot be changed"):
        Editor(group, "events", "Plague").write("name", "Flu")


def test_a_new_monster_gets_levels_and_cards(group):
    moth = Editor(group, "monsters", "Moth")
    moth.add("levels")
    moth.write("levels/0/toughness", 9)
    Editor(group, "hit_locations", "Wing", monster="Moth").add("wound", "+1 bleeding")
    bite = Editor(group, "ai_cards", "Bite", monster="Moth")
    with pytest.raises(Refused, match="cannot be played here"):
        bite.add("effects", "birth")
    group.do("showdown.start", monster="Moth", level=1, practice=True)
    sheet = group.settlement.showdowns.get().setup.monster
    assert (sheet.statistics["toughness"], [each.name for each in sheet.hit_locations]) == (9, ["Wing"])
    assert (sheet.ai_cards, "Bite" in moth.page()) == ((), True)


def test_only_an_admin_adopts_a_thing_for_the_server(group, group_of, harvest):
    axe, other = Editor(group, "gear", "Bone Axe"), group_of()
    axe.write("strength", 5)
    assert (axe.press("adopt").status_code, "Adopt it" in axe.page()) == (403, False)
    group.user.is_staff = group.user.is_superuser = True
    group.user.save()
    for editor in (axe, harvest, Editor(group, "gear", "Pot Lid")):
        assert editor.press("adopt").status_code == 302
    assert other.settlement.catalogue.find("Bone Axe").strength == 5
    assert StoryEvent.objects.get(name="Harvest Moon").card_set.name == "House Rules"
    assert (group.file["own_rules"], group.file["own_cards"], "House Rules" in group.file["sets"]) == ([], [], True)


def test_the_admin_opens_a_card_in_the_same_editor(admin_client):
    page = f"/admin/campaigns/gear/{Card.objects.get(name='Bone Axe').pk}/change/"
    assert "Open in the editor" in admin_client.get(page).text
    assert 'id="key-strength"' in admin_client.post(f"{page}editor/", follow=True).text


def test_a_pack_is_downloaded_and_uploaded(group, group_of, harvest):
    other, text = group_of(), group.client.get(f"/settlements/{group.pk}/files/rules.yaml").text
    address = f"/settlements/{other.pk}/own-cards/pack/"
    refused = other.client.post(address, {"file": SimpleUploadedFile("a.yaml", text.replace("birth", "x").encode())})
    assert "Nothing was taken in" in refused.text
    other.client.post(address, {"file": SimpleUploadedFile("a.yaml", text.encode("utf-16"))})
    assert other.file["own_rules"] == group.file["own_rules"]


def test_spelling_out_a_shipped_thing_loses_nothing(group):
    for section in SECTIONS.values():
        for row in things.shared_rows(group.settlement.catalogue, section):
            spec = section.shape.spec_of(row)
            whole = Part.whole(section, spec)
            assert whole.value.keys() == spec.keys() - {"handle"}
            assert section.shape.clean(whole.value).keys() == whole.value.keys()
            assert "(unfinished)" not in whole.words, row


def test_every_step_on_offer_can_be_added_and_has_a_form(group):
    seen = set()
    for section, name, more in (("events", "All", {}), ("ai_cards", "All", {"monster": "Butcher"})):
        thing, key = Editor(group, section, name, **more).thing, "effects" if more else "steps"
        steps = Part.whole(thing.section, thing.written).nearest(key)
        for choice, _ in (
            each for some in Control(Sheet(thing, steps), steps).steps_on_offer.values() for each in some
        ):
            whole = Part.whole(thing.section, {"name": name, key: [{"do": choice}]})
            assert all(each.template for each in Sheet(thing, whole.nearest(f"{key}/0")).controls)
            assert all(note.text for note in advice.faults(thing, whole, whole.value))
            seen.add(choice)
    assert len(seen) > 120


TYPED = [
    "",
    "0",
    "1",
    "3",
    "-2",
    "99999",
    "1d10",
    "x",
    "<b>x</b>",
    "true",
    "insane",
    "everyone",
    "Skull",
    "4, 5",
    "a/b",
]


@pytest.mark.parametrize(
    ("section", "name", "more"),
    [
        ("events", "Intimacy", {}),
        ("gear", "Monster Grease", {}),
        ("monsters", "Butcher", {}),
        ("ai_cards", "Claw", {"monster": "White Lion"}),
        ("set_ups", "White Lion", {"monster": "White Lion"}),
    ],
)
def test_random_edits_are_kept_or_clearly_refused(group, section, name, more):
    chance, editor, kept = random.Random(name), Editor(group, section, name, **more), 0
    refusals = []
    for turn in range(int(os.environ.get("FUZZ_ROUNDS", "25"))):
        thing = editor.thing
        whole = Part.whole(thing.section, thing.written)
        part = chance.choice([child for each in whole.walk() for child in each.children])
        try:
            if isinstance(part.form, Box):
                editor.write(part.path, chance.choice([*TYPED, *part.form.options]))
            elif isinstance(part.form, ListOf | MapOf):
                is_steps = isinstance(part.form.item, AnyStep)
                editor.add(part.path, chance.choice(list(editing.steps_for(part)) if is_steps else TYPED))
            else:
                editor.do(chance.choice(["remove", "move_up"]), at=part.path)
            kept += 1
        except Refused as refusal:
            refusals.append(str(refusal))
        if turn % 5 == 0:
            assert "<b>x</b>" not in editor.page(part.path)
        if turn % 8 == 0:
            editor.do("discard")
    assert kept > 5
    assert all(refusals)


def test_any_draft_that_a_file_brings_can_be_opened(group, harvest):
    chance, sound = random.Random(16), Part.whole(SECTIONS["events"], Editor(group, "events", "Intimacy").thing.spec)
    thing = harvest.thing
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", "15"))):
        draft = spoiled(sound.value, chance) | {"name": "Harvest Moon"}
        with action(group.pk, group.user):
            thing.override.change(draft=draft)
        assert "Not in play yet" in harvest.page(chance.choice(["", "steps/1"]))

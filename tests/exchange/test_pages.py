"""The import page, and the files that a settlement's page offers."""

import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from campaigns.models import Settlement
from tests.exchange import others
from tests.group import survivors


@pytest.fixture
def page(user, client):
    client.force_login(user)
    return client


def upload(page, document):
    return page.post("/import/", {"file": SimpleUploadedFile("backup.txt", json.dumps(document).encode())})


def test_the_preview_shows_what_was_found_and_stores_nothing(page):
    preview = upload(page, others.scribe())
    assert preview.context["glances"][0].figures == {"Living": 2, "Dead": 1, "Items": 6, "Victories": 1}
    assert all(text in preview.text for text in ("a Scribe backup", "Muddy Cloak", "Not automated"))
    assert not Settlement.objects.exists()


def test_only_the_ticked_are_imported_and_only_once(page):
    choices = {"ticket": upload(page, others.archivist()).context["ticket"], "chosen": "0", "year-0": "1"}
    page.post("/import/", choices)
    assert "imported already" in page.post("/import/", choices).text
    assert list(Settlement.objects.values_list("name", "year")) == [("Tallow", 1)]


def test_a_preview_belongs_to_whoever_uploaded_it(page, importer):
    ticket = upload(page, {"name": "Ashfall"}).context["ticket"]
    page.force_login(importer)
    page.post("/import/", {"ticket": ticket, "chosen": "0"})
    assert not Settlement.objects.exists()


def test_a_bad_roster_names_its_fault_and_keeps_the_text(page):
    response = page.post("/import/", {"text": "Name,Luck\nAda,lots"})
    assert "Row 2, Luck: “lots” is not a whole number. Nothing was imported." in response.text
    assert "Ada,lots</textarea>" in response.text


def test_a_roster_joins_a_settlement_as_one_action_that_can_be_undone(page, group):
    before = group.standing
    ticket = page.post("/import/", {"text": "Name\tMother\tStatus\tDisorders\nIda\tAda\tdead\tGloom"}).context["ticket"]
    page.post("/import/", {"ticket": ticket, "chosen": "0", "into": group.pk})
    assert (group["Ida"].mother, group.settlement.death_count) == (group["Ada"], 1)
    assert group.waiting == ["Principle: New Life", "Principle: Death"]
    group.undo(group.settlement.ledger.entries.latest("revision"))
    assert group.standing == before


def test_joining_warns_of_names_that_are_there_already(page, group):
    preview = page.post("/import/", {"text": "Name\nada\nIda"})
    assert preview.context["namesakes"] == {group.settlement: ["Ada"]}
    assert "Ashfall already has Ada" in preview.text


def test_the_preview_names_the_encoding_and_reads_the_file_again_in_another(page):
    first = page.post("/import/", {"file": SimpleUploadedFile("Gap.csv", "Name;Sex\nJürgen;M".encode("cp1252"))})
    assert "It was read as Windows Western." in first.text
    second = page.post("/import/", {"ticket": first.context["ticket"], "again": "", "encoding": "cp1251"})
    page.post("/import/", {"ticket": second.context["ticket"], "chosen": "0"})
    assert list(Settlement.objects.values_list("name", "survivors__name")) == [("Gap", "Jьrgen")]


def test_another_trackers_file_is_not_kept_since_it_may_hold_addresses(page):
    ticket = upload(page, others.kdm_manager()).context["ticket"]
    assert "Choose the file again" in page.post("/import/", {"ticket": ticket, "again": ""}).text


@pytest.mark.parametrize("note", ["\n- one\n- two", "'\n- one", "'=1", "'tis"])
def test_a_note_gains_and_loses_no_apostrophe_on_a_round_trip(group_of, bring, note):
    group = group_of(survivors=[{"name": "Ada", "notes": note}])
    [copy] = bring(group.client.get(reverse("export_roster", args=[group.pk])).content)
    assert copy["survivors"][0]["notes"] == note.strip()


def test_a_viewer_cannot_add_a_roster(page, group):
    group.user.memberships.update(role="viewer")
    ticket = page.post("/import/", {"text": "Name\nIda"}).context["ticket"]
    assert "You do not play in that" in page.post("/import/", {"ticket": ticket, "chosen": "0", "into": group.pk}).text


def test_a_browser_with_no_data_of_its_own_finds_the_whole_campaign(group):
    group.do("storage.change", card="Skull", by=2)
    group.user.set_password("a dim room")
    group.user.save()
    fresh = Client()
    fresh.post(reverse("login"), {"username": "alex", "password": "a dim room"})
    assert fresh.get(reverse("export", args=[group.pk])).json() == group.file


def test_a_name_stays_text_in_the_files_name(group_of):
    group = group_of(name='Zoë’s "<camp>"; /x')
    response = group.client.get(reverse("export", args=[group.pk]))
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''zo%C3%ABs-camp-x-year-10.json"


def table(group, name):
    return list(
        csv.DictReader(io.StringIO(group.client.get(reverse(name, args=[group.pk])).content.decode("utf-8-sig")))
    )


def test_a_formula_stays_text_and_a_negative_number_stays_a_number(group_of):
    group = group_of(
        survivors=[{"name": "=1+1", "luck": -1, "notes": "\t@SUM(A1)"}], storage={"+Pebble": 1, "Skull": 2}
    )
    [row] = table(group, "export_roster")
    assert (row["Name"], row["Luck"], row["Notes"]) == ("'=1+1", "-1", "'\t@SUM(A1)")
    assert [(row["Name"], row["Count"]) for row in table(group, "export_storage")] == [
        ("'+Pebble", "1"),
        ("Skull", "2"),
    ]


def test_the_exported_roster_imports_as_the_same_survivors(group_of, bring):
    ada = {"name": "=1+1", "luck": -2, "fighting_arts": ["Tumble", "Tough"], "gear": ["Cloth"], "notes": 'One;\n"two"'}
    group = group_of(survivors=survivors(Ada=ada, Bram={"alive": False, "died_year": 3, "weapon_type": "Fist & Tooth"}))
    [copy] = bring(group.client.get(reverse("export_roster", args=[group.pk])).content)
    new = {"key": "", "entered_year": 0}
    assert [each | new for each in copy["survivors"]] == [each | new for each in group.file["survivors"]]
    assert copy["remarks"] == ""


def test_the_printed_sheets_show_the_settlement_and_whoever_is_asked_for(group_of):
    group = group_of(
        survivors=survivors(Ada={"departing": True, "gear": ["Skull Helm"]}, Hob={"alive": False}), buried=["Zanbato"]
    )
    assert all(text in group.page("files/print/") for text in ("Ashfall", "Language", "Zanbato", "Hob"))
    assert group.page("files/print/survivors/").count("<article>") == 7
    party = group.page("files/print/survivors/?only=party")
    assert party.count("<article>") == 1
    assert "<dt>Head</dt> <dd> 3" in party

from io import StringIO

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from campaigns.admin.base import ContentAdmin, page_of
from campaigns.models import CardSet, Gear, Recipe, Settlement, StoryEvent
from showdowns.models import AICard

PAGES = {
    model._meta.model_name: model for model, page in admin.site._registry.items() if isinstance(page, ContentAdmin)
}
ADD_GEAR, ADD_EVENT = "/admin/campaigns/gear/add/", "/admin/campaigns/storyevent/add/"


def core():
    return CardSet.objects.get(handle="core").pk


def spelunking():
    return StoryEvent.objects.get(name="Spelunking of Death")


@pytest.mark.parametrize("name", PAGES)
def test_every_kind_is_listed_searched_filtered_by_set_and_opened(editor, name):
    model = PAGES[name]
    address = f"/admin/{model._meta.app_label}/{name}/"
    listing = editor.get(address, {"q": "e"}).context["cl"]
    assert name == "cardset" or listing.filter_specs[0].title == "set"
    assert editor.get(f"{address}{listing.result_list[0].pk}/change/").status_code == 200


@pytest.mark.parametrize("row", [spelunking, lambda: Gear.objects.get(name="Zanbato"), lambda: AICard.objects.first()])
def test_saving_an_untouched_form_changes_nothing(editor, row):
    assert editor.save(row()) == ""
    assert LogEntry.objects.get().change_message == "Nothing changed."


def test_an_edit_is_recorded_shown_against_the_shipped_card_and_can_be_restored(editor, group):
    axe = Gear.objects.get(name="Bone Axe")
    assert editor.save(axe, strength=4, affinities="left: red, top: blue", recipes__0__cost="bone: 2") == ""
    assert group.settlement.catalogue.find("Bone Axe").affinities == {"left": "red", "top": "blue"}
    for page in (page_of(axe), page_of(axe).replace("change", "history"), "/admin/admin/logentry/"):
        assert "− strength: 3" in editor.get(page).text
    assert LogEntry.objects.get().user == editor.user
    assert list(editor.get("/admin/campaigns/gear/?origin=edited").context["cl"].result_list) == [axe]

    editor.post(page_of(axe) + "restore/")
    axe.refresh_from_db()
    assert (axe.strength, axe.affinities, axe.recipes.get().cost) == (3, {"left": "red"}, {"bone": 1, "organ": 1})


def test_a_renamed_card_still_answers_to_its_old_names(editor, group):
    zanbato = group.settlement.catalogue.find("Zanbato")
    assert editor.save(zanbato, name="Big Sword") == editor.save(zanbato, name="Huge Sword") == ""
    assert {group.settlement.catalogue.find(name).name for name in ("Zanbato", "Big Sword")} == {"Huge Sword"}


def test_a_gap_in_a_table_is_refused_and_what_was_typed_stays(editor):
    table = spelunking().tables.first()
    assert "there is a gap: no row covers 2" in editor.save(
        table.event, tables__0__rows="- {low: 1, high: 1}\n- {low: 3}"
    )
    assert "overlap" in editor.save(f"/admin/campaigns/rolltable/{table.pk}/change/", rows__0__high=3)
    assert list(table.rows.values_list("low", "high")) == [(1, 1), (2, 4), (5, 6), (7, None)]


def test_faults_in_typed_fields_name_their_cause(editor):
    assert "Line 2: There is no step “gian”" in editor.save(spelunking(), steps="- {do: end}\n- {do: gian}")
    recipe = f"/admin/campaigns/recipe/{Recipe.objects.first().pk}/change/"
    assert "There is no card “Lether”" in editor.save(recipe, cost="Lether: 1")
    assert "already there" in editor.save(ADD_GEAR, name="cloth", card_set=core())
    refusal = editor.save(AICard.objects.first(), effects="- {do: dance}")
    assert "dance" in refusal


def test_steps_are_read_back_with_their_odds(editor):
    [table, *_] = editor.get(page_of(spelunking())).context["reading"].tables
    assert [row[:2] for row in table.rows] == [("1", "10%"), ("2–4", "30%"), ("5–6", "20%"), ("7+", "40%")]
    assert {("dies", "20.8%"), ("Hidden Crimson Jewel", "0.4%")} <= set(table.outcomes)


def test_an_edit_changes_neither_history_nor_an_event_under_way(editor, group):
    group.play("Rumbling in the Dark")
    history = group.file["history"]
    assert editor.save(StoryEvent.objects.get(name="Rumbling in the Dark"), steps="- {do: say, text: Silence}") == ""
    assert group.file["history"] == history
    group.answer(["Ada"])
    assert group["Ada"].strength == 1


def test_trying_an_event_plays_it_in_one_scratch_settlement_of_ones_own(editor, group):
    before = group.file
    for _ in range(2):
        response = editor.post(page_of(spelunking()) + "try/")
    scratch = Settlement.seen_by(editor.user).get()
    assert response.url == scratch.get_absolute_url()
    assert scratch.runs.get(status="playing").name == "Spelunking of Death"
    assert group.file == before


def test_a_card_in_use_can_only_be_retired(editor, group_of):
    assert editor.save(ADD_GEAR, name="Bucket", card_set=core()) == ""
    bucket = Gear.objects.get(name="Bucket")
    group = group_of(storage={"Bucket": 1})
    page = editor.post(page_of(bucket).replace("change", "delete"), {"post": "yes"}).text
    assert "Campaigns use it in 1 place" in page
    assert "Ashfall" not in page
    editor.post("/admin/campaigns/gear/", {"action": "retire", "_selected_action": bucket.pk})
    assert bucket not in group.settlement.catalogue.in_play("gear")
    assert group.storage == {"Bucket": 1}


def test_only_a_card_that_nothing_names_and_no_pack_ships_can_be_deleted(editor):
    def delete(row):
        return editor.post(page_of(row).replace("change", "delete"), {"post": "yes"})

    editor.save(ADD_GEAR, name="Bucket", card_set=core())
    assert editor.save(ADD_EVENT, name="The Well", card_set=core(), steps="- {do: gain, card: Bucket}") == ""
    assert "The Well names it" in delete(Gear.objects.get(name="Bucket")).text
    assert "comes with Lantern Ledger" in delete(Gear.objects.get(name="Cloth")).text
    delete(StoryEvent.objects.get(name="The Well"))
    delete(Gear.objects.get(name="Bucket"))
    assert not Gear.objects.filter(name="Bucket").exists()


def test_card_editors_see_no_campaigns_accounts_or_own_cards(editor, group_of):
    group = group_of(survivors=[{"name": "Ada", "gear": ["Secret Spoon"]}])
    spoon = group.settlement.catalogue.find("Secret Spoon")
    assert editor.get("/admin/accounts/user/").status_code == editor.get("/admin/auth/group/").status_code == 403
    assert editor.get(f"/groups/{group.pk}/history/").status_code == 404
    assert "Spoon</a>" not in editor.get("/admin/campaigns/gear/?q=spoon").text
    assert editor.get(page_of(spoon)).status_code == 302
    assert {app["app_label"] for app in editor.get("/admin/").context["app_list"]} == {
        "admin",
        "campaigns",
        "showdowns",
    }


def test_an_account_that_may_only_look_can_open_an_event(editor):
    editor.user.groups.clear()
    editor.user.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    assert "Trial of Valor" in editor.get(page_of(spelunking())).text


def test_a_pack_is_previewed_then_imported_and_exported(editor):
    text, address = "name: House Rules\ngear:\n  - {name: Bucket}\n", "/admin/campaigns/cardset/import/"
    assert "Line 3: “nam” is not known" in editor.post(address, {"text": text.replace("{name", "{nam")}).text
    assert "New gear: <b>Bucket" in editor.post(address, {"file": SimpleUploadedFile("a.yaml", text.encode())}).text
    assert not Gear.objects.filter(name="Bucket").exists()
    editor.post(address, {"text": text, "keep": ""})
    exported = editor.get(f"/admin/campaigns/cardset/{Gear.objects.get(name='Bucket').card_set_id}/export/").text
    assert exported == "version: 2\nname: House Rules\nhandle: house-rules\ngear: [{name: Bucket}]\n"


@pytest.mark.parametrize(("options", "is_superuser"), [([], True), (["--cards-only"], False)])
def test_one_command_makes_an_admin(user, options, is_superuser):
    user.set_password("a dim room")
    user.save()
    call_command("make_admin", "Alex", *options, stdout=StringIO())
    user.refresh_from_db()
    assert (user.is_staff, user.is_superuser, user.has_perm("campaigns.change_gear")) == (True, is_superuser, True)


def test_with_no_terminal_to_ask_for_a_password_nobody_becomes_an_admin(user, monkeypatch):
    def no_terminal(prompt):
        raise EOFError

    monkeypatch.setattr("getpass.getpass", no_terminal)
    with pytest.raises(CommandError, match="needs a password"):
        call_command("make_admin", "alex", stdout=StringIO())
    user.refresh_from_db()
    assert not user.is_staff

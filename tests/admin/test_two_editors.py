"""One form, open in two browsers."""

from campaigns.models import CardSet, Gear, StoryEvent
from showdowns.models import DenMap


def bone_axe():
    return Gear.objects.get(name="Bone Axe")


def test_changes_to_different_fields_are_both_kept(editor):
    first, second = editor.open(bone_axe()), editor.open(bone_axe())
    assert first.save(strength=4, retired=True, keywords="weapon", recipes__0__cost="bone: 2") == ""
    assert second.save(speed=3, recipes__0__needs="Heat") == ""
    axe, recipe = bone_axe(), bone_axe().recipes.get()
    assert (axe.strength, axe.retired, axe.keywords, axe.speed) == (4, True, ["weapon"], 3)
    assert (recipe.cost, recipe.needs) == ({"bone": 2}, ["Heat"])


def test_the_second_to_change_one_field_is_told_keeps_what_they_typed_and_may_save_again(editor):
    first, second = editor.open(bone_axe()), editor.open(bone_axe())
    first.save(strength=4, accuracy=5)
    assert "Someone else has changed this to “4”" in second.save(strength=5, text="Sharpened")
    assert (bone_axe().strength, bone_axe().text) == (4, "")
    assert second.save() == ""
    assert (bone_axe().strength, bone_axe().accuracy, bone_axe().text) == (5, 5, "Sharpened")


def test_a_table_that_both_changed_is_not_overwritten(editor):
    event = StoryEvent.objects.get(name="Round Stone Training")
    first, second = editor.open(event), editor.open(event)
    first.save(tables__0__rows="- {low: 1, steps: [{do: die}]}")
    assert "changed this to “- {low: 1, steps: [{do: die}]}”" in second.save(tables__0__rows="- {low: 1}")
    assert event.tables.get().rows.get().steps == [{"do": "die"}]


def test_a_form_whose_row_was_removed_says_so_and_keeps_what_was_typed(editor):
    tab = editor.open(bone_axe())
    bone_axe().recipes.all().delete()
    tab.save(text="Sharpened")
    assert "removed or replaced a row" in tab.page.text
    assert (tab.fields["text"], bone_axe().text) == ("Sharpened", "")


def test_a_sets_timeline_is_merged_too(editor):
    gorm = CardSet.objects.get(name="Gorm")
    tab = editor.open(gorm)
    gorm.timeline.update(page=7)
    assert tab.save(timeline__0__year=5) == ""
    assert gorm.timeline.filter(year=5, page=7).exists()


def test_a_den_map_is_merged_too(editor):
    tab = editor.open(f"/admin/showdowns/denmap/{DenMap.objects.create(name='Printed').pk}/change/")
    DenMap.objects.update(antelope_movement=5)
    assert tab.save(name="As printed") == ""
    assert DenMap.objects.values_list("name", "antelope_movement").get() == ("As printed", 5)

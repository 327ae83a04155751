"""The shipped packs, and what an upgrade does with them."""

import pytest

from campaigns import packs
from campaigns.models import Card, CardSet, ContentVersion, Gear, Innovation, Kind, Monster, StoryEvent, WeaponType
from campaigns.packs import loader
from campaigns.packs.checks import Checker
from campaigns.packs.install import install
from campaigns.packs.pack import read_pack, write_pack
from campaigns.packs.sections import SECTIONS, SET
from showdowns.models import AICard

pytestmark = pytest.mark.django_db


def test_every_shipped_pack_passes_the_admins_validation():
    checker = Checker()
    specs = [section.shape.spec_of(row) for section in SECTIONS.values() for row in section.rows()]
    specs += [SET.spec_of(card_set) for card_set in CardSet.objects.all()]
    assert len(specs) > 900
    assert [(spec["name"], problem) for spec in specs for problem in checker.problems(spec)] == []


def test_nothing_counts_as_edited_after_loading():
    assert [row for section in SECTIONS.values() for row in section.rows() if loader.edits(section.shape, row)] == []
    assert [row for row in CardSet.objects.all() if loader.edits(SET, row)] == []


def test_each_box_is_a_set_named_as_its_folder():
    assert set(CardSet.objects.values_list("handle", flat=True)) == set(loader.shipped_files())


def test_loading_again_changes_nothing_and_asks_once(django_assert_num_queries):
    version = ContentVersion.read()
    with django_assert_num_queries(1):
        packs.load_shipped()
    assert ContentVersion.read() == version


@pytest.mark.parametrize("box", ["dung-beetle-knight", "slenderman"])
def test_an_exported_set_imports_as_no_change(box):
    assert install(read_pack({"": write_pack(CardSet.objects.get(handle=box))})) == []


def test_the_five_calcified_pairs():
    assert dict(Gear.objects.exclude(calcifies_to="").values_list("name", "calcifies_to")) == {
        "Century Greaves": "Calcified Greaves",
        "Century Shoulder Pads": "Calcified Shoulder Pads",
        "Digging Claw": "Calcified Digging Claw",
        "Regenerating Blade": "Calcified Juggernaut Blade",
        "Zanbato": "Calcified Zanbato",
    }
    assert all(("mineral" in gear.keywords) == bool(gear.calcifies_to) for gear in Gear.objects.all())


@pytest.mark.parametrize(
    ("deck", "size"), [("basic", 21), ("White Lion", 19), ("vermin", 8), ("Dung Beetle Knight", 11)]
)
def test_resource_decks_have_their_printed_size(deck, size):
    cards = Card.objects.filter(kind=Kind.RESOURCE, deck=deck, card_set__handle__in=["core", "dung-beetle-knight"])
    assert sum(card.copies for card in cards.filter(edition="")) == size


def test_the_knights_levels_are_as_printed():
    levels = Monster.objects.get(name="Dung Beetle Knight").levels
    assert list(levels.values_list("basic", "advanced", "legendary", "movement", "toughness", "speed", "damage")) == [
        (7, 3, 0, 7, 12, 0, 0),
        (7, 6, 1, 7, 14, 1, 1),
        (8, 9, 2, 8, 18, 2, 2),
    ]


def test_each_weapon_type_has_a_mastery():
    mastered = Innovation.objects.exclude(mastery_of="").values_list("mastery_of", flat=True)
    assert sorted(mastered) == sorted(WeaponType.objects.values_list("name", flat=True))


_read = {}


def read_once(files):
    """Each release reads every pack, and only one of them changes here."""
    key = repr(files)
    return _read.get(key) or _read.setdefault(key, read_pack(files))


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Release a box called Trial with this content."""
    monkeypatch.setattr(loader, "_folders", [*loader._folders, tmp_path])
    monkeypatch.setattr(loader, "read_pack", read_once)
    (tmp_path / "trial").mkdir()

    def release(text):
        (tmp_path / "trial" / "cards.yaml").write_text("name: Trial\n" + text)
        packs.load_shipped()

    return release


def test_an_upgrade_brings_new_values_and_keeps_an_admins_edit(ship):
    ship("gear: [{name: Club, speed: 1, accuracy: 6, strength: 2}]")
    Gear.objects.filter(name="Club").update(strength=9)
    version = ContentVersion.read()
    ship("gear: [{name: Club, speed: 2, accuracy: 6, strength: 3, recipes: [{cost: {bone: 1}}]}, {name: Sling}]")
    club = Gear.objects.get(name="Club")
    assert (club.speed, club.strength, club.recipes.get().cost) == (2, 9, {"bone": 1})
    assert loader.edits(SECTIONS["gear"].shape, club) == {"strength": (3, 9)}
    assert Gear.objects.filter(name="Sling").exists()
    assert ContentVersion.read() != version


def test_an_edited_table_keeps_the_steps_that_roll_on_it(ship):
    ship("events: [{name: Well, steps: [{do: roll, table: A}], tables: {A: [{low: 1}]}}]")
    well = StoryEvent.objects.get(name="Well")
    well.tables.get().rows.update(steps=[{"do": "die"}])
    ship("events: [{name: Well, page: 3, steps: [{do: roll, table: B}], tables: {B: [{low: 1}]}}]")
    well.refresh_from_db()
    assert (well.page, well.steps, well.tables.get().name) == (3, [{"do": "roll", "table": "A"}], "A")


def test_a_card_that_is_no_longer_shipped_retires(ship):
    ship("gear: [{name: Sling}]")
    ship("gear: []")
    assert Gear.objects.get(name="Sling").retired


def test_a_card_that_an_admin_moved_to_another_set_does_not_retire(ship):
    ship("")
    Gear.objects.filter(name="Cloth").update(card_set=CardSet.objects.get(name="Trial"))
    ship("gear: [{name: Sling}]")
    assert not Gear.objects.get(name="Cloth").retired


def test_an_upgrade_finds_a_monster_that_an_admin_renamed(ship):
    Monster.objects.filter(name="Phoenix").update(name="Firebird")
    ship("ai_cards: [{name: Preen, monster: Phoenix}]")
    assert AICard.objects.get(name="Preen").monster.name == "Firebird"


def test_an_admins_card_survives_a_release_that_ships_its_name(ship):
    ship("")
    Gear.objects.create(name="Sling", card_set=CardSet.objects.get(name="Trial"), text="Ours")
    ship("gear: [{name: Sling, text: Theirs, armor: {head: 1}}]")
    assert list(Gear.objects.filter(name="Sling").values_list("text", "armor")) == [("Ours", {})]

"""Keywords and amounts, as people type them into an own card, the card editor or a pack."""

import pytest

from campaigns.ledger.errors import Refused
from campaigns.models import Gear
from tests.admin.conftest import editor  # noqa: F401
from tests.exchange.test_own_cards import own
from tests.group import survivors
from tests.packs.test_importing import bring


def test_an_own_resource_pays_as_a_keyword_that_was_typed_with_a_capital(group_of):
    group = group_of(locations=["Bone Smith"], storage={"Gristle": 1})
    group.do("own_card.kind", card=own(group, "Gristle"), value="resource")
    group.do("own_card.write", card=own(group, "Gristle"), fact="keywords", value="Bone, HIDE")
    group.do("develop.craft", card="Bone Blade")
    assert group.storage == {"Bone Blade": 1}


@pytest.mark.parametrize(
    ("fact", "typed", "total", "value"),
    [
        ("armor", "Head: 2", "head_armor", 2),
        ("armor", "head 2", "head_armor", 2),
        ("attributes", "+1 evasion", "evasion", 1),
        ("attributes", "Evasion: −1", "evasion", -1),
    ],
)
def test_an_own_card_takes_amounts_as_they_are_printed(group_of, fact, typed, total, value):
    group = group_of(survivors=survivors(Ada={"gear": ["Pot Lid"]}))
    group.do("own_card.write", card=own(group, "Pot Lid"), fact=fact, value=typed)
    assert group.total("Ada", total) == value


def test_so_does_the_card_editor(editor):  # noqa: F811
    assert editor.save(Gear.objects.get(name="Cloth"), keywords="Armor, Mineral", armor="Head: 2") == ""
    cloth = Gear.objects.get(name="Cloth")
    assert (cloth.keywords, cloth.armor) == (["armor", "mineral"], {"head": 2})


def test_and_a_pack(db):
    bring("name: Ours\ngear: [{name: Pot Lid, keywords: [Mineral], armor: {Head: 2}}]")
    lid = Gear.objects.get(name="Pot Lid")
    assert (lid.keywords, lid.armor) == (["mineral"], {"head": 2})


@pytest.mark.parametrize(
    ("step", "meant"),
    [
        ("{do: spend, what: bnoe}", "bone"),
        ("{do: pick_gear, keyword: minral, steps: [{do: bury}]}", "mineral"),
        ("{do: if, all: [carries pickax], then: [{do: end}]}", "(?i)pickaxe"),
    ],
)
def test_a_misspelt_keyword_in_a_step_is_refused_with_the_one_meant(db, step, meant):
    with pytest.raises(Refused, match=meant):
        bring(f"name: Ours\nevents: [{{name: Dig, steps: [{step}]}}]")

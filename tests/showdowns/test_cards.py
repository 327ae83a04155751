import pytest

from campaigns.models import Card, CardSet
from campaigns.packs.pack import read_pack
from campaigns.packs.text import BadPack
from showdowns.models import MonsterSetUp
from tests.showdowns.arena import Arena


def add(admin_client, model, monster="Gorm", **fields):
    known = {
        "monster": Card.objects.get(name=monster, kind="monster").pk,
        "card_set": CardSet.objects.get(handle="core").pk,
    }
    return admin_client.post(f"/admin/showdowns/{model}/add/", known | fields)


def test_a_monster_runs_itself_once_an_admin_has_entered_its_deck(group, admin_client):
    for tier, copies in [("basic", 9), ("advanced", 9)]:
        effects = "- {do: each, who: survivor, steps: [{do: change, what: bleeding}]}"
        response = add(
            admin_client, "aicard", name=f"Our {tier} card", tier=tier, kind="action", copies=copies, effects=effects
        )
        assert response.status_code == 302
    arena = Arena(group, "Gorm", practice=True)
    arena.do("end_turn")
    assert (arena.state.phase, [survivor.bleeding for survivor in arena.state.survivors]) == ("survivors", [1] * 4)


@pytest.mark.parametrize(
    ("terrain", "cause"),
    [
        ("- {name: Lava, at: [3, 3]}", "No terrain is called"),
        ("- {name: Nightmare Tree, at: [21, 3]}", "hangs over the edge"),
        ("- {name: Tall Grass, at: [3, 3]}\n- {name: Bug Spot, at: [4, 4]}", "overlaps the Tall Grass"),
        ("- {name: Tall Grass, at: [30, 3]}", "is off the board"),
        ("- {name: Tall Grass}", "Field required"),
    ],
)
def test_the_admin_refuses_a_set_up_that_cannot_be_laid_out(admin_client, terrain, cause):
    response = add(
        admin_client,
        "monstersetup",
        name="Den",
        facing="south",
        beetle_strength_wounds=0,
        random_terrain=0,
        terrain=terrain,
    )
    assert cause in response.text
    assert not MonsterSetUp.objects.filter(name="Den").exists()


def test_a_pack_with_a_wrong_effect_is_refused_by_line():
    pack = "name: House\nai_cards:\n  - name: Nip\n    monster: White Lion\n    effects: [{do: bleed, amount: lots}]\n"
    with pytest.raises(BadPack, match=r"line 5.*“lots” is not an amount"):
        read_pack({"house.yaml": pack})


def test_a_set_ups_old_address_leads_to_its_page(admin_client):
    pk = MonsterSetUp.objects.get(name="Dung Beetle Knight").pk
    response = admin_client.get(f"/admin/showdowns/lair/{pk}/change/?_popup=1", follow=True)
    assert response.redirect_chain == [(f"/admin/showdowns/monstersetup/{pk}/change/?_popup=1", 301)]
    assert response.status_code == 200


def test_each_adjacent_retinue_gives_6_strength_against_the_watcher(group):
    arena = Arena(group, "Watcher", practice=True)
    arena.do("end_turn"), arena.do("abandon")
    for action, strength in [("Next to a retinue", 6), ("Next to a retinue", 12), ("Away from a retinue", 6)]:
        arena.do("use", survivor="Ada", action=action)
        assert [arena.view(name).total("strength").value for name in ("Ada", "Bram")] == [strength, 0]

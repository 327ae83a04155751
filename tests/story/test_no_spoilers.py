import pytest

from tests.group import survivors


@pytest.fixture
def group(group_of):
    group = group_of(locations=["Organ Grinder"], survivors=survivors(Ada={"fighting_arts": ["Tough"]}))
    group.do("settlement.spoilers", value=True)
    return group


def test_rows_and_odds_stay_hidden_and_only_the_rolled_row_is_shown(group):
    group.play("Endless Screams")
    assert "Orator of Death" not in group.page()
    group.answer(["Ada"])
    assert "Orator of Death" not in group.page()
    group.answer(3)
    assert ("+1 understanding" in group.page(), "Orator of Death" in group.page()) == (True, False)


def test_an_endeavor_keeps_its_table_to_itself(group):
    page = "develop/endeavor/?card=Organ Grinder&name=Augury"
    assert "Intimacy" not in group.page(page)
    group.do("settlement.spoilers", value=False)
    assert "Intimacy" in group.page(page)


@pytest.mark.parametrize(("card", "is_met"), [("Tough", True), ("Monster Grease", True), ("Thunder Maul", False)])
def test_only_the_cards_that_were_met_can_be_found_and_read(group, card, is_met):
    assert (f">{card}</" in group.page(f"reference/?q={card[:-1]}")) == is_met
    assert ("has not met this card" in group.page(f"card/?name={card}")) != is_met


def test_a_box_suggests_an_unmet_name_only_once_it_is_spelled_out(group):
    def suggested(typed):
        return "Thunder Maul" in group.page(f"suggest/?kinds=gear&field=card&card={typed}")

    assert (suggested("t"), suggested("thu")) == (False, True)


def test_the_editor_keeps_rows_and_unmet_cards_closed_until_a_player_asks(group):
    for name in ("Endless Screams", "Thunder Maul", "White Lion", "Organ Grinder", "Tough"):
        assert ("plays without spoilers" in group.page(f"own-cards/edit/?name={name}")) == (name != "Tough")
    client, address = group.client, f"/settlements/{group.pk}/own-cards/edit/?name=Endless Screams"
    assert "Orator of Death" not in client.get(f"{address}&at=tables").text
    assert "Orator of Death" in client.post(address, {"reveal": ""}, follow=True).text

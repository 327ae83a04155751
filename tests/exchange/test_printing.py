"""The printed sheets hold all that the screen does."""

from tests.group import survivors

RAWHIDE = [f"Rawhide {piece}" for piece in ("Headband", "Vest", "Gloves", "Pants", "Boots")]


def test_a_survivors_sheet(group_of):
    group = group_of(survivors=survivors(Ada={"gear": RAWHIDE, "disorders": ["Prey"], "born_year": 3}))
    ada = group.key("Ada")
    group.do("survivor.token", survivor=ada, what="luck", by=1)
    group.do("survivor.parent", survivor=ada, side="mother", value=group.key("Cyra"))
    group.do("survivor.tick", survivor=ada, field="must_depart", value=True)
    sheet = group.page(f"files/print/survivors/?only={ada}")
    for text in ("of 4", "Rawhide Armor", "(Prey)", "+1 luck", "born in year 3 · mother Cyra", "must depart", "head 1"):
        assert text in sheet


def test_the_settlements_sheet(group):
    group.do("settlement.tally", name="Portcullis Key")
    group.do("bonus.add", source="Shrine", gives="survival", amount=1)
    sheet = group.page("files/print/")
    for text in ("edition 1.5", "Ammonia", "encourage", "portcullis key 1", "+1 survival (Shrine)"):
        assert text.lower() in sheet.lower()

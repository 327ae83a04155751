"""The Dung Beetle Knight's story. Each table is tried at both edges of every row, against the rulebook."""

import pytest

from campaigns.ledger.errors import Objection, Refused
from tests.group import PARTY, survivors

DUNG = "Preserved Caustic Dung"


def gained(before, after):
    return {name: count - before.get(name, 0) for name, count in after.items() if count != before.get(name, 0)}


def traits(group, name):
    return [card.name for card in group[name].traits]


def coming(group):
    return [(entry.year, str(entry)) for entry in group.settlement.timeline.filter(done=False)]


class TestRumblingInTheDark:
    def test_a_woman_gains_strength_and_an_obsession_and_the_knight_can_be_hunted(self, group_of):
        group = group_of(quarries=["White Lion"])
        with pytest.raises(Objection, match="not among the quarries"):
            group.fight()
        group.play("Rumbling in the Dark", ["Cyra"])
        assert (group["Cyra"].strength, traits(group, "Cyra")) == (1, ["Vermin Obsession"])
        assert group.settlement.has("Round Stone Training")
        assert "Dung Beetle Knight" in group.file["quarries"]

    def test_men_are_shown_with_the_reason(self, group):
        group.play("Rumbling in the Dark")
        assert {each.label: each.barred for each in group.question.barred_options}["Bram"] == "is not female"

    def test_with_no_woman_the_rest_still_happens(self, group_of):
        group = group_of(survivors=[{"name": "Bram", "sex": "M"}], quarries=[])
        group.play("Rumbling in the Dark")
        assert (group.question, group["Bram"].strength, group.file["quarries"]) == (None, 0, ["Dung Beetle Knight"])


class TestAftermath:
    @pytest.mark.parametrize(
        ("level", "basic", "knight", "named"),
        [
            (1, 6, 4, {DUNG: 2}),
            (2, 7, 6, {DUNG: 3, "Scell": 1}),
            (3, 8, 8, {DUNG: 3, "Scell": 1, "Calcified Juggernaut Blade": 1}),
        ],
    )
    def test_rewards(self, group, level, basic, knight, named):
        group.fight(level=level)
        cards = {group.settlement.catalogue.find(name): count for name, count in group.storage.items()}
        by_deck = [sum(n for card, n in cards.items() if card.deck == deck) for deck in ("basic", "Dung Beetle Knight")]
        assert by_deck == [basic, knight]
        assert {name: group.storage[name] for name in named} == named
        assert sum(cards.values()) == basic + knight + sum(named.values())
        assert all(count <= card.copies for card, count in cards.items() if card.name not in named)
        assert "Spelunking of Death" in group.waiting

    def test_only_living_victors_gain_xp_and_only_those_who_wounded_gain_proficiency(self, group):
        for name in PARTY:
            group.do("survivor.weapon_type", survivor=group.key(name), value="Sword")
        group.fight(died=["Dov"], wounded=["Ada", "Dov"])
        assert [(group[name].hunt_xp, group[name].weapon_proficiency) for name in PARTY] == [
            (4, 1),
            (4, 0),
            (4, 0),
            (3, 0),
        ]

    def test_secret_meeting_is_scheduled_once_and_only_after_storytelling(self, group):
        group.fight()
        assert coming(group) == []
        group.do("settlement.gain", kind="innovation", card="Storytelling")
        group.fight()
        group.fight()
        assert coming(group) == [(12, "Secret Meeting 1")]

    def test_defeat_kills_the_party_and_marks_the_four_who_find_them(self, group):
        group.fight(outcome="defeat")
        group.answer(["Edda", "Finn", "Gale", "Hob"], "Prey", "Prey", "Hoarder", "Anxiety")
        assert group.settlement.death_count == 4
        assert (group["Gale"].insanity, group["Gale"].must_depart, traits(group, "Gale")) == (1, True, ["Hoarder"])

    def test_a_result_entered_on_two_phones_counts_once(self, group):
        group.fight(seen=0)
        with pytest.raises(Refused, match="just recorded a result"):
            group.fight(seen=0)

    def test_the_old_master_gives_three_proficiency_and_four_elytra_and_is_gone(self, group_of):
        group = group_of(quarries=["Old Master"])
        group.do("survivor.weapon_type", survivor=group.key("Ada"), value="Sword")
        group.fight("Old Master", 4)
        assert (group["Ada"].weapon_proficiency, group["Bram"].weapon_proficiency) == (3, 0)
        assert group.storage["Elytra"] >= 4
        assert sum(group.storage.values()) == 4 + 8 + 8 + 3 + 1 + 1
        assert (group.file["quarries"], group.waiting) == ([], ["Spelunking of Death"])

    def test_nobody_and_nothing_returns_from_the_old_master(self, group_of):
        group = group_of(quarries=["Old Master"], survivors=survivors(Ada={"gear": ["Bone Axe"]}))
        group.fight("Old Master", 4, "defeat")
        assert (group.settlement.death_count, group.storage, group.question) == (4, {}, None)


class TestSpelunkingOfDeath:
    def spelunk(self, group_of, *answers, **ada):
        """Returns what changed: on Ada's sheet, and in storage."""
        group = group_of(survivors=survivors(Ada={"gear": ["Cloth"]} | ada))
        group.fight()
        sheet, stored = group.file["survivors"][0], group.storage
        group.play("Spelunking of Death", ["Ada"], *answers)
        assert group.question is None
        after = group.file["survivors"][0]
        changed = {
            key: after[key]
            for key in ("alive", "courage", "strength", "luck", "fighting_arts")
            if after[key] != sheet[key]
        }
        return changed | gained(stored, group.storage)

    @pytest.mark.parametrize(
        ("rolls", "outcome"),
        [
            ([1], {"alive": False, "Cloth": 1}),
            *[([roll], {DUNG: 1}) for roll in (2, 4)],
            *[([roll], {"courage": 1}) for roll in (5, 6)],
            *[([entrance, valor], {"alive": False}) for entrance, valor in ((7, 1), (10, 2))],
            *[([7, valor], {"courage": 1}) for valor in (3, 7)],
            *[([7, valor], {"strength": 1}) for valor in (8, 9)],
            ([7, 10, None], {}),
            *[([7, 10, "Trial of Wits", wits], {"alive": False, "Cloth": 1}) for wits in (1, 7)],
            *[([7, 10, "Trial of Wits", wits], {"luck": 1}) for wits in (8, 9)],
            ([7, 10, "Trial of Wits", 10], {"Hidden Crimson Jewel": 1}),
        ],
    )
    def test_rows(self, group_of, rolls, outcome):
        assert self.spelunk(group_of, *rolls) == outcome

    def test_the_trials_add_half_rounded_up_and_have_no_top(self, group_of):
        assert self.spelunk(group_of, 7, 6, courage=3) == {"strength": 1}
        best = self.spelunk(group_of, 7, 10, "Trial of Wits", 10, courage=9, understanding=9)
        assert best == {"Hidden Crimson Jewel": 1}

    @pytest.mark.parametrize("roll", [5, 6])
    def test_a_pickaxe_finds_a_skull_and_iron(self, group_of, roll):
        assert self.spelunk(group_of, roll, gear=["Bone Pickaxe"]) == {"Skull": 1, "Iron": 1}

    def test_a_second_jewel_is_up_to_three_fighting_arts(self, group_of):
        answers = (7, 10, "Trial of Wits", 10, "Tough", "Tumble", None)
        assert self.spelunk(group_of, *answers, gear=["Hidden Crimson Jewel"]) == {"fighting_arts": ["Tough", "Tumble"]}

    def test_collapse_ends_spelunking_for_those_still_waiting(self, group):
        group.fight()
        group.play("Spelunking of Death", ["Ada", "Bram"], 1)
        assert (group.question, group["Bram"].alive) == (None, True)

    def test_only_living_victors_may_go(self, group):
        group.fight(died=["Dov"])
        group.play("Spelunking of Death")
        assert [option.label for option in group.question.open_options] == ["Ada", "Bram", "Cyra"]

    def test_a_dead_spelunker_brings_no_endeavor(self, group):
        group.fight()
        group.play("Spelunking of Death", ["Ada"], 1)
        group.do("phase.go", step="endeavors")
        assert group.settlement.endeavors == 3


class TestUndergroundSow:
    @pytest.mark.parametrize(
        ("farmers", "roll", "deaths", "year", "vermin"),
        [(1, 1, 1, 14, 0), (2, 4, 2, 14, 0), (1, 6, 0, 14, 0), (4, 10, 0, 14, 0), (5, 10, 0, 13, 2), (7, 10, 0, 13, 2)],
    )
    def test_the_farm(self, group, farmers, roll, deaths, year, vermin):
        group.play("Underground Sow", [each["name"] for each in survivors()[:farmers]], roll)
        while group.question:
            group.answer(None)
        assert (group.settlement.death_count, sum(group.storage.values())) == (deaths, vermin)
        assert coming(group) == [(year, "Black Harvest 1")]
        assert traits(group, "Ada") == ["Vermin Obsession"] * bool(vermin)

    def test_zeal_reaches_those_who_depart_later(self, group):
        group.play("Underground Sow", [*PARTY, "Edda"], 10, None, None)
        group.do("party.tick", survivor=group.key("Finn"), value=True)
        group.do("phase.depart")
        assert (traits(group, "Finn"), traits(group, "Gale")) == (["Vermin Obsession"], [])

    @pytest.mark.parametrize(
        ("answers", "left", "buried", "understanding"),
        [
            *[([roll, "Skull"], {}, ["Zanbato"], 0) for roll in (1, 4)],
            *[([roll, None], {"Skull": 1, "Zanbato": 1}, [], 0) for roll in (1, 4)],
            *[([roll], {"Skull": 1}, ["Zanbato"], 1) for roll in (5, 10)],
        ],
    )
    def test_encase_and_bury(self, group_of, answers, left, buried, understanding):
        group = group_of(storage={DUNG: 1, "Skull": 1, "Zanbato": 1})
        group.play("Underground Sow", ["Ada"], 9, ["Bram"], "Zanbato", *answers)
        assert (group.storage, group.file["buried"], group["Bram"].understanding) == (left, buried, understanding)

    def test_gear_whose_casing_broke_is_not_tried_again(self, group_of):
        group = group_of(storage={DUNG: 2, "Zanbato": 1, "Digging Claw": 1})
        group.play("Underground Sow", ["Ada"], 9, ["Bram", "Cyra"], "Zanbato", 1)
        assert [option.label for option in group.question.options] == ["Digging Claw"]

    def test_gear_can_be_buried_from_a_grid(self, group_of):
        group = group_of(storage={DUNG: 1}, survivors=survivors(Hob={"gear": ["Zanbato"]}))
        group.play("Underground Sow", ["Ada"], 9, ["Bram"], "Zanbato", 5)
        assert (group["Hob"].grid, group.file["buried"]) == ({}, ["Zanbato"])

    def test_farmers_cannot_embalm_endeavor_or_depart(self, group_of):
        group = group_of(storage={DUNG: 1, "Zanbato": 1}, endeavors=1)
        group.play("Underground Sow", ["Ada"], 9)
        with pytest.raises(Objection, match=r"Ada is exhausted \(Farmer\)"):
            group.answer(["Ada"])
        with pytest.raises(Objection, match="cannot endeavor"):
            group.do("develop.other", note="Augury", spender=group.key("Ada"))
        with pytest.raises(Objection, match="cannot depart"):
            group.do("party.tick", survivor=group.key("Ada"), value=True)

    def test_only_endeavoring_elsewhere_keeps_a_survivor_from_farming(self, group_of):
        group = group_of(innovations=["Subterranean Agriculture"], endeavors=2)
        group.do("develop.other", note="Augury", spender=group.key("Ada"))
        group.do("develop.endeavor", card="Subterranean Agriculture", name="Underground Sow", spender=group.key("Bram"))
        assert [(each.label, each.barred) for each in group.question.barred_options] == [
            ("Ada", "has endeavored elsewhere")
        ]


class TestBlackHarvest:
    @pytest.mark.parametrize(("arts", "lion"), [([], 0), (["Legendary Lungs"], 1)])
    def test_rotten_acanthus(self, group_of, arts, lion):
        group = group_of(survivors=survivors(Ada={"fighting_arts": arts}))
        group.play("Black Harvest", ["Ada"], "Prey", *[None] * lion, rank=1)
        group.depart("Bram")
        assert (group["Ada"].insanity, traits(group, "Ada"), group["Bram"].survival) == (2, [*arts, "Prey"], 3)
        assert (group.storage["Fresh Acanthus"], sum(group.storage.values())) == (2, 2 + lion)

    @pytest.mark.parametrize(("arts", "after"), [([], ["Motion Sickness"]), (["Zero Presence"], ["Zero Presence"])])
    def test_nightmare_corn(self, group_of, arts, after):
        group = group_of(survivors=survivors(Ada={"fighting_arts": arts}))
        group.do("survivor.gain", survivor=group.key("Cyra"), kind="injury", card="Shattered jaw")
        group.play("Black Harvest", ["Ada"], rank=2)
        group.depart("Bram", "Cyra")
        assert traits(group, "Ada") == after
        assert [(group[name].survival, group.total(name, "head_armor")) for name in ("Bram", "Cyra")] == [
            (3, 1),
            (3, 0),
        ]

    @pytest.mark.parametrize(("roll", "lives"), [(1, False), (8, False), (9, True), (10, True)])
    def test_vampiric_artichoke(self, group, roll, lives):
        group.play("Black Harvest", ["Ada"], roll, rank=3)
        assert "(unconfirmed)" in group.page()
        assert "Cooking recipe" in group.page()
        group.depart("Bram")
        assert (group["Ada"].alive, group["Bram"].survival, group["Bram"].extra_armor) == (lives, 4, 1)

    @pytest.mark.parametrize(("roll", "fate"), [(1, "ruined"), (4, "ruined"), (5, "calcified"), (10, "calcified")])
    def test_unbury(self, group_of, roll, fate):
        group = group_of(buried=["Digging Claw"], innovations=["Sculpture"])
        group.play("Black Harvest", ["Ada"], ["Bram"], "Digging Claw", roll, rank=2)
        piece = group.settlement.burials.get()
        assert (piece.fate, piece.restorer.name, piece.unburied_year) == (fate, "Bram", 10)
        assert group.storage == {"Trash Crown" if fate == "ruined" else "Calcified Digging Claw": 1}
        assert group["Bram"].alive
        group.depart("Cyra")
        assert group["Bram"].alive == (fate == "calcified")

    def test_one_scell_helps_every_restorer_and_a_novice_picks_one_of_three_arts(self, group_of):
        group = group_of(
            buried=["Zanbato", "Regenerating Blade"], storage={"Scell": 1}, survivors=survivors(Cyra={"hunt_xp": 0})
        )
        group.play(
            "Black Harvest", ["Ada"], ["Bram", "Cyra"], "Scell", "Zanbato", 1, "Regenerating Blade", 1, None, rank=2
        )
        offered = [option.label for option in group.question.options]
        group.answer(offered[2])
        assert group.storage == {"Calcified Zanbato": 1, "Calcified Juggernaut Blade": 1}
        assert (len(offered), traits(group, "Cyra"), traits(group, "Bram")) == (3, offered[2:], [])

    def test_the_harvest_rises_once_a_phase_and_only_to_rank_three(self, group_of):
        harvest = [{"year": 13, "event": "Black Harvest", "rank": 2}]
        group = group_of(innovations=["Subterranean Agriculture"], endeavors=3, storage={DUNG: 2}, timeline=harvest)
        tend = {"card": "Subterranean Agriculture", "name": "Tend the Black Harvest"}
        group.do("develop.endeavor", **tend)
        assert (coming(group), group.storage, group.settlement.endeavors) == ([(13, "Black Harvest 3")], {DUNG: 1}, 2)
        with pytest.raises(Objection, match="once in a phase"):
            group.do("develop.endeavor", **tend)
        with pytest.raises(Refused, match="already at rank 3"):
            group.do("develop.endeavor", anyway=True, **tend)
        with pytest.raises(Objection, match="a Black Harvest is coming"):
            group.do("develop.endeavor", card="Subterranean Agriculture", name="Underground Sow")


class TestSecretMeeting:
    @pytest.mark.parametrize(("roll", "year"), [(1, 12), (2, 12), (3, 13), (9, 16), (10, 16)])
    def test_part_one_takes_the_least_experienced_and_waits_one_plus_d5_years(self, group_of, roll, year):
        group = group_of(survivors=survivors(Dov={"hunt_xp": 1}, Gale={"hunt_xp": 1}))
        group.play("Secret Meeting", rank=1)
        assert [option.label for option in group.question.open_options] == ["Dov", "Gale"]
        group.answer(["Dov"], roll)
        assert (group["Dov"].understanding, traits(group, "Dov"), coming(group)) == (
            1,
            ["Secretive"],
            [(year, "Secret Meeting 2")],
        )

    def test_part_two_teaches_beetle_strength(self, group_of):
        group = group_of(survivors=survivors(Dov={"disorders": ["Secretive"]}))
        group.play("Secret Meeting", ["Dov"], rank=2)
        assert (group["Dov"].strength, group["Dov"].speed, coming(group)) == (2, 1, [(12, "Secret Meeting 3")])
        assert group["Dov"].has("Beetle Strength")

    def test_part_two_ends_with_nobody_ready(self, group_of):
        group = group_of(survivors=survivors(Dov={"disorders": ["Secretive"], "hunt_xp": 2}))
        group.play("Secret Meeting", rank=2)
        assert (group.question, coming(group)) == (None, [])
        assert "There is no survivor who has Secretive and has hunt XP 3 or more to nominate." in group.page()

    def test_part_three_brings_the_old_master(self, group):
        group.play("Secret Meeting", rank=3)
        assert "Old Master" in group.file["quarries"]


@pytest.mark.parametrize(
    ("answers", "card", "insanity"),
    [
        ([1], "Motion Sickness", 0),
        ([2], "Crossarm Block", 0),
        ([3], "Tumble", 0),
        ([8], "Tumble", 0),
        ([9, "Carapace of Will"], "Carapace of Will", 3),
        ([10, "Propulsion Drive"], "Propulsion Drive", 3),
    ],
)
def test_round_stone_training(group_of, answers, card, insanity):
    group = group_of(innovations=["Round Stone Training"], endeavors=1, storage={"Fresh Acanthus": 1})
    group.do("develop.endeavor", card="Round Stone Training", name="Train", spender=group.key("Ada"))
    group.answer(*answers)
    assert (traits(group, "Ada"), group["Ada"].insanity, group.storage) == ([card], insanity, {})

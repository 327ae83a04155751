from fractions import Fraction

import pytest

from campaigns.models import RollRow
from campaigns.packs.install import install
from campaigns.packs.pack import read_pack
from campaigns.views.story import event_view
from tests.group import survivors


def shown(group):
    run = group.run
    return event_view(run.settlement, run)


def odds_of(text):
    return {
        name: Fraction(chance.rstrip("%")) for name, _, chance in (each.rpartition(" ") for each in text.split(" · "))
    }


def spelunker_odds(group):
    group.fight()
    group.play("Spelunking of Death")
    view = shown(group)
    return odds_of(view.options[0][1] or view.odds)


@pytest.mark.parametrize(("courage", "understanding", "dies", "jewel"), [(0, 0, "20.8", "0.4"), (5, 3, "18", "4.8")])
def test_a_spelunkers_odds_follow_the_whole_chain(group_of, courage, understanding, dies, jewel):
    odds = spelunker_odds(group_of(survivors=survivors(Ada={"courage": courage, "understanding": understanding})))
    assert (odds["dies"], odds["Hidden Crimson Jewel"]) == (Fraction(dies), Fraction(jewel))


def test_the_odds_move_with_the_number_of_farmers(group):
    group.play("Underground Sow")
    by_count = {count: odds_of(text) for count, text in shown(group).odds_by_count}
    zealous = "Black Harvest 1 in 3 years"
    assert [(by_count[n].get("dies", 0), by_count[n].get(zealous, 0)) for n in (1, 6)] == [(50, 0), (0, 20)]


def test_the_odds_move_with_the_scell(group_of):
    group = group_of(buried=["Zanbato"], storage={"Scell": 1})
    group.play("Black Harvest", ["Ada"], ["Bram"], rank=2)
    told = shown(group)
    assert (odds_of(told.odds)["calcifies"], odds_of(told.options[0][1])["calcifies"]) == (60, 100)


def test_the_odds_follow_an_edited_row(group):
    collapse, dung = RollRow.objects.filter(table__name="Spelunking")[:2]
    collapse.high, dung.low = 2, 3
    collapse.save()
    dung.save()
    assert spelunker_odds(group)["dies"] == Fraction("30.8")


def test_a_roll_shows_each_rows_chance_and_afterwards_the_rolled_row(group):
    group.fight()
    group.play("Spelunking of Death", ["Ada"])
    assert [(row.span, chance) for row, chance in shown(group).rows] == [
        ("1", "10%"),
        ("2–4", "30%"),
        ("5–6", "20%"),
        ("7+", "40%"),
    ]
    group.answer(3)
    assert 'class="rolled" aria-current="true"> <th scope="row">2–4' in group.page()


def test_each_nominee_has_odds_of_their_own(group_of):
    group = group_of(survivors=survivors(Bram={"courage": 5, "understanding": 3}, Cyra={"gear": ["Bone Pickaxe"]}))
    group.fight()
    group.play("Spelunking of Death")
    odds = {option.label: odds_of(text) for option, text in shown(group).options}
    assert {name: each["dies"] for name, each in odds.items() if each["dies"] != Fraction("20.8")} == {"Bram": 18}
    assert [name for name, each in odds.items() if "Iron" in each] == ["Cyra"]


def five_rolls(rows, last=""):
    steps = f"[{{do: nominate}}, {', '.join(['roll on Luck'] * 5)}{last}]"
    install(
        read_pack(
            {"": f"{{version: 2, name: Core, events: [{{name: Run, steps: {steps}, tables: {{Luck: {rows}}}}}]}}"}
        )
    )


def test_rolls_in_a_row_merge_the_ways_that_end_alike(group):
    """A hundred thousand ways, which is five times the budget."""
    five_rolls("{1: [die], " + ", ".join(f"{face}: [+1 insanity]" for face in range(2, 11)) + "}")
    group.play("Run")
    assert odds_of(shown(group).odds)["dies"] == Fraction("40.95")  # 1 - 0.9 ** 5


def test_past_their_budget_the_odds_say_that_they_are_not_shown(group):
    numbers = ["movement", "accuracy", "strength", "evasion", "luck", "speed", "insanity", "courage"]
    rows = ", ".join(f"{face}: [+1 {name}]" for face, name in enumerate(numbers, 1))
    five_rolls(f"{{{rows}, 9+: [+2 luck]}}", f", {{do: roll, table: Luck, add: [{', '.join(numbers)}]}}")
    group.play("Run")
    assert "The odds are not shown" in group.page()

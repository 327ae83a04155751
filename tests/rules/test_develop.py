import random
from collections import Counter
from itertools import permutations

import pytest

from campaigns.ledger.errors import Objection, Refused
from campaigns.models import STORED, Card, Recipe, Resource
from campaigns.rules import endeavors, payment

INNOVATE = {"card": "Lantern Hoard", "name": "Innovate"}
BASICS = {"Monster Bone": 2, "Monster Hide": 2, "Monster Organ": 2}


def proposal(stored, cost):
    cards = Counter({Card.objects.get(name=name, kind__in=STORED): count for name, count in stored.items()})
    proposed = payment.propose(cards, cost)
    return {card.name: count for card, count in proposed.spent.items()}, dict(proposed.missing)


@pytest.mark.django_db
class TestPayment:
    def test_one_resource_pays_one_cost(self):
        spent, missing = proposal({"???": 1}, {"bone": 1, "organ": 1})
        assert (spent, sum(missing.values())) == ({"???": 1}, 1)

    def test_it_spares_rare_and_many_keyword_resources(self):
        stored = {"???": 1, "Elytra": 1, "Skull": 1, "Monster Bone": 1, "Elder Cat Teeth": 1}
        assert proposal(stored, {"bone": 2}) == ({"Monster Bone": 1, "Skull": 1}, {})

    def test_it_spares_the_only_copy_in_a_deck(self):
        assert proposal({"Skull": 1, "Lion Claw": 1}, {"bone": 1}) == ({"Lion Claw": 1}, {})

    def test_of_two_recipes_it_takes_the_one_that_spends_less(self, group_of):
        group = group_of(locations=["Bone Smith"], storage={"Skull": 1, "Great Cat Bones": 1})
        group.do("develop.craft", card="Skull Helm")
        assert group.storage == {"Great Cat Bones": 1, "Skull Helm": 1}

    def test_a_named_resource_is_not_wasted_on_a_keyword(self):
        assert proposal({"Leather": 1, "???": 1}, {"hide": 1, "Leather": 1}) == ({"Leather": 1, "???": 1}, {})

    def test_iron_is_paid_by_the_card_or_the_keyword_and_a_century_shell_stands_in(self):
        assert proposal({"Iron": 1, "Century Shell": 2}, {"iron": 2, "Scarab Shell": 1})[1] == {}

    def test_it_finds_a_payment_whenever_trying_every_order_does(self):
        chance, resources = random.Random(1), list(Resource.objects.filter(card_set__handle="core"))
        for _ in range(150):
            cards, parts = chance.choices(resources, k=5), chance.choices(["bone", "hide", "organ", "any"], k=4)
            payable = any(all(map(payment.pays_for, order, parts)) for order in permutations(cards, 4))
            assert payable == (not payment.propose(Counter(cards), Counter(parts)).missing)

    def test_every_shipped_recipe_can_be_paid_and_its_needs_met(self):
        everything = Counter(dict.fromkeys(Card.objects.filter(kind__in=STORED), 20))
        provided = {name for card in Card.objects.all() for name in (card.name, *card.provides)}
        recipes = list(Recipe.objects.select_related("card"))
        lent_by_endeavors = {"Nightmare Corn", "Vampiric Artichoke", "Research level 2", "Research level 3"}
        assert len(recipes) > 190
        for recipe in recipes:
            assert not payment.propose(everything, recipe.cost).missing, recipe.card
            assert set(recipe.needs) <= provided | lent_by_endeavors, recipe.card


def test_crafting_spends_the_proposed_payment_or_the_players_own(group_of):
    group = group_of(locations=["Bone Smith"], storage={"Monster Bone": 1, "Skull": 1, "???": 1})
    group.do("develop.craft", card="Bone Blade", pay={"???": 1})
    group.do("develop.craft", card="Bone Blade")
    assert group.storage == {"Bone Blade": 2, "Skull": 1}


@pytest.mark.parametrize(
    ("pay", "why"), [({"Monster Hide": 1}, "1 bone is missing"), ({"Monster Bone": 2}, "too much")]
)
def test_a_payment_that_does_not_match_the_cost_is_questioned(group_of, pay, why):
    with pytest.raises(Objection, match=why):
        group_of(locations=["Bone Smith"], storage=BASICS).do("develop.craft", card="Bone Blade", pay=pay)


def test_gear_with_two_recipes_takes_either(group_of):
    group = group_of(locations=["Bone Smith"], storage={"Monster Bone": 2, "Skull": 1})
    group.do("develop.craft", card="Skull Helm", pay={"Skull": 1})
    group.do("develop.craft", card="Skull Helm")
    assert group.storage == {"Skull Helm": 2}


def test_gear_needs_its_location_and_its_innovation(group_of):
    group = group_of(storage={"Monster Bone": 1, "Broken Lantern": 1})
    with pytest.raises(Objection, match="needs Weapon Crafter and Heat"):
        group.do("develop.craft", card="Scrap Dagger")
    group.do("settlement.gain", kind="location", card="Weapon Crafter")
    group.do("settlement.gain", kind="innovation", card="Lantern Oven")
    group.do("develop.craft", card="Scrap Dagger")
    assert group.storage == {"Scrap Dagger": 1}


def test_unique_gear_is_crafted_once_even_while_it_is_carried(group_of):
    group = group_of(locations=["Wet Resin Crafter"], storage=BASICS)
    group.do("develop.craft", card="DBK Errant Badge")
    group.do("grid.equip", survivor=group.key("Ada"), card="DBK Errant Badge")
    with pytest.raises(Objection, match="Unique"):
        group.do("develop.craft", card="DBK Errant Badge")


def test_nightmare_corn_recipes_are_open_only_in_the_phase_of_the_harvest(group_of):
    group = group_of(locations=["Wet Resin Crafter"], storage=BASICS | {"Compound Eye": 2})
    group.play("Black Harvest", ["Ada"], rank=2)
    group.do("develop.craft", card="Scarab Circlet")
    with pytest.raises(Objection, match="needs Vampiric Artichoke"):
        group.do("develop.craft", card="The Beetle Bomb")
    group.fight()
    with pytest.raises(Objection, match="needs Nightmare Corn"):
        group.do("develop.craft", card="Scarab Circlet")


def test_a_cost_that_the_data_lacks_is_entered_once(group_of):
    group = group_of(own_cards=[{"kind": "gear", "name": "Claw Rake"}], storage={"Lion Claw": 2, "Monster Hide": 2})
    with pytest.raises(Refused, match="Enter it once"):
        group.do("develop.craft", card="Claw Rake")
    group.do("develop.cost", kind="gear", card="Claw Rake", cost={"hide": 1}, named="lion claw")
    for _ in range(2):
        group.do("develop.craft", card="Claw Rake")
    assert group.storage == {"Claw Rake": 2}


def test_a_price_that_a_group_entered_comes_before_the_printed_one(group_of):
    prices = [{"card": "Lion Beast Katar", "amounts": {"hide": 2}}]
    group = group_of(locations=["Catarium"], prices=prices, storage={"Lion Claw": 1, "Monster Hide": 2})
    group.do("develop.craft", card="Lion Beast Katar")
    assert group.storage == {"Lion Beast Katar": 1, "Lion Claw": 1}


def test_building_takes_an_endeavor_and_the_cost(group_of):
    group = group_of(endeavors=2, storage=BASICS, innovations=["Subterranean Agriculture"])
    group.do("develop.cost", kind="location", card="Bone Smith")
    group.do("develop.build", card="Bone Smith")
    group.do("develop.endeavor", card="Subterranean Agriculture", name="Build the Wet Resin Crafter")
    assert group.file["locations"] == ["Lantern Hoard", "Bone Smith", "Wet Resin Crafter"]
    assert (group.storage, group.settlement.endeavors) == ({"Monster Hide": 2}, 0)


@pytest.mark.parametrize(("held", "drawn"), [(["Language"], 2), (["Language", "Symposium"], 4)])
def test_innovating_draws_two_or_four_keeps_one_and_is_once_a_phase(group_of, held, drawn):
    group = group_of(innovations=held, endeavors=2, storage=BASICS)
    group.do("develop.endeavor", **INNOVATE)
    group.answer(None)
    offered = [option.label for option in group.question.options]
    group.answer(offered[-1])
    assert (len(offered), group.file["innovations"]) == (drawn, [*held, offered[-1]])
    assert group.storage == dict.fromkeys(BASICS, 1)
    with pytest.raises(Objection, match="once in a phase"):
        group.do("develop.endeavor", **INNOVATE)


def test_each_unavailable_endeavor_says_why(group_of):
    group = group_of(
        innovations=["Drums", "Subterranean Agriculture"], endeavors=1, storage={"Monster Bone": 2, "Monster Hide": 1}
    )
    assert {offer.endeavor.name: offer.unavailable for offer in endeavors.offers(group.settlement)} == {
        "Bone Beats": "",
        "Underground Sow": "",
        "Tend the Black Harvest": "no Black Harvest is coming",
        "Build the Wet Resin Crafter": "2 organ is missing",
        "Innovate": "1 organ is missing",
        "Shared Experience": "the settlement does not have Language",
    }


def test_an_endeavor_whose_text_we_lack_is_spent_and_noted(group_of):
    group = group_of(innovations=["Drums"], endeavors=1)
    group.do("develop.endeavor", card="Drums", name="Bone Beats", spender=group.key("Ada"), note="Rolled a 9")
    assert group.settlement.endeavors == 0
    assert "Ada · Rolled a 9" in group.page("develop/")


def test_remembered_rewards_can_be_forgotten_and_are_asked_again(group_of):
    group = group_of(sets=["Core", "Lion God"], quarries=["Lion God"])
    record = {"monster": "Lion God", "level": 1, "outcome": "victory", "party": group.keys(["Ada"])}
    group.do("showdown.record", **record)
    group.do("story.answer", run=group.run.key, amounts={"basic": 40})
    group.do("story.stop", run=group.run.key)
    assert "Gives 40 basic" in group.page("sheet/")
    group.do("price.forget", price=group.settlement.prices.get().pk)
    group.do("showdown.record", **record)
    assert group.question.form == "rewards"


def test_a_choice_between_cards_says_what_each_does(group):
    group.play("Principle: Conviction")
    assert "+1 survival limit. At birth: +1 strength." in group.page()


def test_a_principle_ticked_by_mistake_takes_its_bonus_back(group):
    for value, strength in ((True, 1), (False, 0), (True, 1)):
        group.do("settlement.principle", card="Barbaric", value=value)
        assert group["Ada"].strength == strength


def test_taking_a_principle_away_reverses_what_it_gave_in_an_earlier_year(group):
    group.do("settlement.principle", card="Barbaric", value=True)
    group.do("timeline.advance")
    group.do("settlement.principle", card="Barbaric", value=False)
    assert group["Ada"].strength == 0


def test_a_second_sow_cannot_begin_before_the_first_has_its_harvest(group_of):
    group = group_of(innovations=["Subterranean Agriculture"], endeavors=2)
    sow = {"card": "Subterranean Agriculture", "name": "Underground Sow"}
    group.do("develop.endeavor", **sow)
    with pytest.raises(Objection, match="being played"):
        group.do("develop.endeavor", **sow)

import pytest
from pydantic import ValidationError

from campaigns.language.steps import base as steps
from campaigns.ledger.errors import Objection, Refused
from campaigns.models import CardSet, RollRow, StoryEvent
from tests.group import survivors


def write_event(name, *event_steps):
    StoryEvent.objects.create(name=name, card_set=CardSet.objects.get(handle="core"), steps=list(event_steps))


def test_of_two_answers_to_one_question_the_first_wins_and_the_second_is_told(group):
    group.fight()
    group.play("Spelunking of Death", ["Ada", "Bram"])
    prompt = {"run": group.run.key, "turn": len(group.run.log)}
    group.do("story.answer", face=3, **prompt)
    with pytest.raises(Refused, match=r"Someone answered first\. Ada rolled 3"):
        group.do("story.answer", face=1, **prompt)
    assert group["Bram"].alive


def test_history_keeps_each_die_and_who_rolled_it(group):
    group.fight()
    group.play("Spelunking of Death", ["Ada", "Bram"])
    typed, rolled = group.answer(3), group.answer(None)
    assert typed.dice == [{"for": "Spelunking", "sides": 10, "face": 3, "typed": True}]
    assert not rolled.dice[0]["typed"]


def test_an_edit_does_not_derail_an_event_under_way(group):
    group.fight()
    group.play("Spelunking of Death", ["Ada"])
    RollRow.objects.filter(table__name="Spelunking").delete()
    group.answer(5)
    assert group["Ada"].courage == 1


def test_the_table_may_nominate_someone_ineligible(group):
    group.play("Rumbling in the Dark")
    assert "Bram is not female" in group.answer(["Bram"], anyway=True).house_ruling
    assert group["Bram"].strength == 1


def test_a_step_can_be_skipped_and_an_event_ended(group):
    group.fight()
    group.play("Spelunking of Death", ["Ada", "Bram"])
    group.do("story.skip", run=group.run.key)
    assert group.question.text.startswith("Bram")
    group.do("story.stop", run=group.run.key)
    assert group.question is None


def test_a_survivor_who_is_removed_in_mid_event_does_not_stall_it(group):
    group.fight()
    group.play("Spelunking of Death", ["Ada", "Bram"])
    group.do("survivor.remove", survivor=group.key("Ada"))
    assert "Spelunking of Death" in group.page()
    group.answer(5, 5)
    assert (group.question, group["Bram"].courage) == (None, 1)


def test_a_fourth_disorder_asks_which_to_drop_and_a_duplicate_does_nothing(group_of):
    group = group_of(survivors=survivors(Ada={"disorders": ["Prey", "Hoarder", "Anxiety"]}))
    group.play("Rumbling in the Dark", ["Ada"], "Hoarder")
    group.play("Rumbling in the Dark", ["Ada"])
    assert group.question is None
    assert group.file["survivors"][0]["disorders"] == ["Prey", "Anxiety", "Vermin Obsession"]


def test_resources_drawn_at_the_table_must_fit_the_deck(group):
    group.do("showdown.record", monster="Dung Beetle Knight", level=1, outcome="victory", party=group.keys(["Ada"]))
    with pytest.raises(Objection, match="does not hold that many of: Skull"):
        group.do("story.answer", run=group.run.key, amounts={"Skull": 2, "Monster Hide": 4})
    group.do("story.answer", run=group.run.key, amounts={"Skull": 1, "Monster Hide": 5})
    assert group.storage == {"Monster Hide": 5, "Skull": 1}


def test_unknown_rewards_are_asked_once(group_of):
    group = group_of(sets=["Core", "Lion God"], quarries=["Lion God"])
    record = {"monster": "Lion God", "level": 1, "outcome": "victory", "party": group.keys(["Ada"])}
    group.do("showdown.record", **record)
    group.do("story.answer", run=group.run.key, amounts={"basic": 4})
    group.answer(None)
    group.do("showdown.record", **record)
    group.answer(None)
    assert sum(group.storage.values()) == 8


def test_an_event_whose_text_we_lack_takes_quick_effects_under_its_name(group):
    group.play("Red Sky")
    run, both = group.run.key, group.keys(["Ada", "Bram"])
    entries = [
        group.do("effect.change", run=run, who=both, what="strength", by=1),
        group.do("effect.card", run=run, who=both[:1], card="Red Fist"),
        group.do("effect.card", run=run, card="Broken Lantern", by=2),
        group.do("effect.card", run=run, card="Phoenix"),
        group.do("effect.schedule", run=run, name="Bone Witch", years=3),
        group.do("effect.death", run=run, who=both[1:]),
    ]
    assert all(entry.sentence.startswith("Red Sky: ") for entry in entries)
    assert (group["Ada"].strength, group["Ada"].has("Red Fist"), group["Bram"].cause_of_death) == (
        1,
        True,
        "Red Sky",
    )
    assert (group.storage, group.settlement.has("Phoenix")) == ({"Broken Lantern": 2}, True)
    entry = group.settlement.timeline.get()
    assert (entry.year, entry.name, entry.source) == (13, "Bone Witch", "Red Sky, year 10")
    group.answer(None)
    assert group.question is None


def test_ending_a_played_event_returns_to_the_one_that_played_it(group):
    write_event("Inner", {"do": "end"}, {"do": "gain", "card": "Iron"})
    write_event("Outer", {"do": "play", "event": "Inner"}, {"do": "gain", "card": "Skull"})
    group.play("Outer")
    assert group.storage == {"Skull": 1}


def test_events_that_call_each_other_without_end_are_refused(group):
    write_event("Echo", {"do": "play", "event": "Echo"})
    with pytest.raises(Refused, match="without end"):
        group.play("Echo")


def test_a_row_describes_itself(db):
    row = RollRow.objects.get(table__name="Spelunking", low=5)
    words = "If the survivor carries pickaxe gear: Gain Skull. Gain Iron. Otherwise: +1 courage."
    assert steps.describe(steps.parse(row.steps)) == words


def test_a_skipped_nomination_does_not_fall_on_the_earlier_nominees(group_of):
    group = group_of(buried=["Zanbato"])
    group.play("Black Harvest", ["Ada"], rank=2)
    group.do("story.skip", run=group.run.key)
    assert (group.question, group.file["buried"]) == (None, ["Zanbato"])


def test_a_survivor_who_dies_before_their_turn_does_not_take_it(group):
    group.fight()
    group.play("Spelunking of Death", ["Ada", "Bram", "Cyra"])
    group.do("survivor.die", survivor=group.key("Bram"))
    group.answer(5)
    assert group.question.text.startswith("Cyra")


def test_an_event_played_by_name_takes_the_rank_that_is_waiting(group_of):
    group = group_of(timeline=[{"year": 10, "event": "Black Harvest", "rank": 3}])
    group.play("Black Harvest", ["Ada"])
    assert (group.question.table, group.settlement.timeline.get().done) == ("Vampiric Artichoke", True)


def test_of_two_waiting_parts_the_one_that_is_played_is_ticked_off(group_of):
    parts = [{"year": 10, "event": "Secret Meeting", "rank": rank} for rank in (2, 3)]
    group = group_of(timeline=parts)
    group.play("Secret Meeting", rank=3)
    assert [entry.done for entry in group.settlement.timeline.all()] == [False, True]


def test_nothing_has_to_be_dropped_once_room_has_been_made_by_hand(group_of):
    group = group_of(survivors=survivors(Ada={"disorders": ["Prey", "Hoarder", "Anxiety"]}))
    group.play("Rumbling in the Dark", ["Ada"])
    group.do("survivor.lose", survivor=group.key("Ada"), card="Prey")
    group.answer(None)
    assert group.file["survivors"][0]["disorders"] == ["Hoarder", "Anxiety", "Vermin Obsession"]


@pytest.mark.parametrize("step", [{"do": "gain", "card": "x" * 101}, {"do": "trigger", "event": "x" * 101}])
def test_a_step_cannot_name_what_is_too_long_to_store(step):
    with pytest.raises(ValidationError, match="at most 100"):
        steps.parse([step])


def test_a_quick_effect_that_only_asks_says_what_it_asks(group):
    group.play("Red Sky")
    entry = group.do("effect.draw", run=group.run.key, who=group.keys(["Ada"]), kind="fighting_art")
    assert entry.sentence == "Red Sky: Ada: Gain a random fighting art."

"""Every row of the six injury tables at both of its edges, and the story events that happen only in a showdown."""

import pytest

from showdowns.engine import commands
from tests.engine.cards import card, modifying
from tests.group import survivors
from tests.showdowns.arena import Arena
from tests.showdowns.bout import Bout

pytestmark = pytest.mark.django_db

# Bo stands beside Ada. Any further die shows 4, so 1d5 is 2. `bout.py` explains the words.
TABLES = {
    "head": [
        (1, 2, "dies, Bo -1 survival"),
        (3, 4, "dies"),
        (5, 5, "Intracranial Hemorrhage, bleed 1"),
        (6, 6, "Deaf, -1 evasion, bleed 1"),
        (7, 7, "Blind, -1 accuracy, bleed 1"),
        (8, 8, "Concussion, bleed 1"),
        (9, 9, "Shattered Jaw, bleed 1"),
        (10, 13, "down"),
    ],
    "arms": [
        (-3, 2, "dies"),
        (3, 3, "bleed 2"),
        (4, 4, "Dismembered Arm, bleed 1"),
        (5, 5, "Ruptured Muscle, bleed 1"),
        (6, 6, "Contracture, -1 accuracy, bleed 1"),
        (7, 7, "Broken Arm, -1 accuracy, -1 strength, bleed 1"),
        (8, 8, "Spiral Fracture, -2 strength token, bleed 1"),
        (9, 9, "Dislocated Shoulder, bleed 1"),
        (10, 11, "down"),
    ],
    "body": [
        (1, 2, "dies"),
        (3, 3, "bleed 2"),
        (4, 4, "Gaping Chest Wound, -1 strength, bleed 1"),
        (5, 5, "Destroyed Back, -2 movement, bleed 1"),
        (6, 6, "Disemboweled, bleed 1"),
        (7, 7, "Ruptured Spleen, bleed 2"),
        (8, 8, "Broken Rib, -1 speed, bleed 1"),
        (9, 9, "Collapsed Lung, -1 movement token, bleed 1"),
        (10, 11, "down"),
    ],
    "waist": [
        (1, 2, "dies, Bo +1 survival"),
        (3, 3, "bleed 2"),
        (4, 4, "Intestinal Prolapse, bleed 1"),
        (5, 5, "Warped Pelvis, -1 luck, bleed 1"),
        (6, 6, "Destroyed Genitals, +3 insanity, down, bleed 1"),
        (7, 7, "Broken Hip, -1 movement, bleed 1"),
        (8, 8, "Slashed Back, bleed 1"),
        (9, 9, "Bruised Tailbone, down, bleed 1"),
        (10, 11, "down"),
    ],
    "legs": [
        (1, 2, "dies"),
        (3, 3, "bleed 2"),
        (4, 4, "Dismembered Leg, -2 movement, bleed 1"),
        (5, 5, "Hamstrung, bleed 1"),
        (6, 6, "Torn Achilles Tendon, bleed 1"),
        (7, 7, "Torn Muscle, bleed 1"),
        (8, 8, "Broken Leg, -1 movement, bleed 1, Bo brain 1"),
        (9, 9, "bleed 2"),
        (10, 11, "down"),
    ],
    "brain": [
        (1, 2, "dies"),
        (3, 3, "-2 weapon_proficiency"),
        (4, 4, "down, kb 5, +2 insanity"),
        (5, 6, "dmg 1, Bo dmg 1, +2 insanity"),
        (7, 8, "+2 insanity"),
        (9, 9, "down, +4 insanity"),
        (10, 10, "Frenzy, +2 insanity, +1 speed token, +1 strength token"),
        (11, 11, "down, -1 speed token, priority, +2 insanity"),
        (12, 12, "down, +4 insanity, -4 survival"),
        (13, 15, "+4 survival, +4 insanity, +2 luck token"),
    ],
}
WITH_A_DISORDER = {("head", 8), ("waist", 6), *(("brain", total) for total in (5, 6, 7, 8, 12))}


@pytest.fixture
def bout(printed):
    def begin(**ada):
        return Bout(printed["White Lion", "Level 1"], **{"bo": (10, 10), "face": 4, "survival": 4, **ada})

    return begin


def rolling(bout, location, total):
    """The die shows 4, so the rest is the roll's modifier."""
    bout.rolls_injuries = True
    return bout.step({"do": "suffer", "location": location, "add": total - 4})


@pytest.mark.parametrize(
    ("location", "total", "expected"),
    [(at, total, words) for at, rows in TABLES.items() for low, high, words in rows for total in sorted({low, high})],
)
def test_a_row(bout, location, total, expected):
    played = rolling(bout(weapon_proficiency=3, trauma_gauge=False), location, total)
    told, expected = played.did(expected + ", a disorder" * ((location, total) in WITH_A_DISORDER))
    assert told == expected


def test_the_courageous_shrug_off_the_mildest_head_injury(bout):
    assert rolling(bout(courage=3), "head", 10).did("")[0] == ["+2 insanity"]


@pytest.mark.parametrize(
    ("name", "most"),
    {
        **dict.fromkeys(["Intracranial Hemorrhage", "Deaf", "Shattered Jaw", "Ruptured Muscle", "Destroyed Back"], 1),
        **dict.fromkeys(["Intestinal Prolapse", "Destroyed Genitals", "Broken Hip", "Hamstrung"], 1),
        **dict.fromkeys(["Blind", "Dismembered Arm", "Broken Arm", "Dismembered Leg", "Broken Leg"], 2),
        **dict.fromkeys(["Contracture", "Gaping Chest Wound", "Broken Rib", "Warped Pelvis"], 4),
    }.items(),
)
def test_at_its_limit_an_injury_only_bleeds(bout, name, most):
    played = bout()
    for _ in range(4):
        played.step(f"suffer {name}")
    ada = played.state.survivors[0]
    assert (ada.injuries, ada.bleeding) == ((name,) * most, 4)


def test_a_card_that_looks_at_the_die_changes_the_roll(bout):
    tough = modifying("Tough", add={"roll": 1}, **{"if": ["rolling severe injury", "die >= 2"]})
    for face, expected in [(1, ["dies"]), (2, ["bleed 2"])]:
        played = bout(face=face, cards=[tough])
        played.rolls_injuries = True
        assert played.step({"do": "suffer", "location": "arms"}).did("")[0] == expected


def test_a_fourth_disorder_takes_the_place_of_one_and_brain_trauma_12_kills_instead(bout):
    three = [card(name, "disorder") for name in "ABC"]
    held = bout(cards=three).step("suffer Lunacy").state.survivors[0].holding.traits
    assert (sum(key.startswith("disorder:") for key in held), "disorder:A" in held) == (3, False)
    assert rolling(bout(cards=three, trauma_gauge=False), "brain", 12).state.survivors[0].dead


def test_an_injury_in_a_real_fight_reaches_the_sheet_once(group):
    arena = Arena(group)
    arena.do("effect", do="damage", target="Ada", location="legs", amount="3")
    arena.do("answer", faces=[8])
    ada = group["Ada"]
    assert ([str(each) for each in ada.traits], ada.movement, ada.bleeding) == (["Broken Leg"], 4, 1)


@pytest.mark.parametrize(
    ("where", "face", "cards", "numbers"),
    [
        ("Legs", 8, ["Broken Leg"], {"movement": 4, "bleeding": 1}),
        ("Body", 7, ["Ruptured Spleen"], {"bleeding": 2, "skip_next_hunt": True}),
        ("Arms", 10, [], {"bleeding": 0}),
        ("Arms", 2, [], {"alive": False}),
    ],
)
def test_outside_a_fight_the_row_is_played_without_what_only_a_fight_has(group, where, face, cards, numbers):
    group.play("Severe Injury", ["Ada"], where, face)
    ada = group["Ada"]
    assert ([str(each) for each in ada.traits], {name: getattr(ada, name) for name in numbers}) == (cards, numbers)


def test_played_as_an_event_away_from_home_an_injury_bleeds_once(group):
    Arena(group)
    group.play("Severe Injury", ["Ada"], "Legs", 8)
    assert group["Ada"].bleeding == 1


def test_outside_a_fight_a_survivors_cards_count_and_a_disorder_is_drawn(group_of):
    group = group_of(survivors=survivors(Ada={"fighting_arts": ["Tough"]}))
    group.play("Severe Injury", ["Ada"], "Arms", 2)
    assert (group["Ada"].alive, group["Ada"].bleeding) == (True, 2)
    group.play("Severe Injury", ["Bram"], "Brain", 7, "Prey", 8)
    assert ([str(each) for each in group["Bram"].traits], group["Bram"].insanity) == (["Prey"], 4)


EVENTS = {
    "King's Step": [
        (1, 1, "brain 1"),
        (2, 3, "tempo 1, severe legs"),
        (4, 5, "tempo 1, -1 survival"),
        (6, 7, "tempo 1, down"),
        (8, 9, "tempo 1, dmg 1"),
        (10, 10, "King's Step"),
    ],
    "Hammer and Nail": [
        (1, 4, "down, Dismembered Leg, -2 movement, bleed 1"),
        (5, 8, "Broken Arm, -1 accuracy, -1 strength, bleed 1"),
        (9, 10, "Frenzy, +4 speed token, +4 strength token, +20 insanity, stripped, Immortal"),
    ],
    "Crush and Devour": [
        (1, 2, "dies, heals, M +1 speed"),
        (3, 4, "Dismembered Leg, -2 movement, bleed 1, heals"),
        (5, 6, "Dismembered Arm, bleed 1, heals"),
        (7, 7, "dmg 5"),
        (8, 10, "wound, loot Second Heart, dmg 1"),
    ],
}


@pytest.mark.parametrize(
    ("event", "face", "expected"),
    [(name, face, words) for name, rows in EVENTS.items() for low, high, words in rows for face in sorted({low, high})],
)
def test_an_event_of_the_showdown(bout, event, face, expected):
    told, expected = bout(face=face).step("wound").anew().step(f"event {event}").did(expected)
    assert told == expected


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [(1, 3, "down, brain 1"), (4, 7, "down, +1 insanity"), (8, 9, "+1 understanding"), (10, 10, "loot, wound")],
)
def test_the_swallowed_come_out_again(bout, low, high, expected):
    for face in (low, high):
        played = bout(face=face).do(commands.Mark("ada", "off_board")).anew()
        told, wanted = played.step({"do": "call_event", "name": "Crush and Devour", "rank": 2}).did(expected)
        assert (told, played.state.survivors[0].off_board) == (wanted, False)


def test_tempo_adds_to_the_kings_step(bout):
    assert "King's Step" in bout(face=7, counters={"tempo": 3}).step("event King's Step").did("")[0]

"""Every printed AI card, at level 1. `bout.py` explains the position and the words."""

import pytest

from showdowns.engine import commands
from showdowns.engine.board.geometry import Space
from showdowns.engine.start import start
from showdowns.engine.survivors.numbers import for_attack
from tests.engine.cards import card, modifying
from tests.showdowns.bout import BEHIND, FAR, Bout
from tests.showdowns.printed import MONSTERS

pytestmark = pytest.mark.django_db

PLANT = {"terrain": [("Acanthus Plant", (11, 4))]}
AGED = {"counters": {"age": 2}}
RED, BLUE, GREEN = ({"play": [f"Open {colour} Lens"]} for colour in ("Red", "Blue", "Green"))
WIND = "kb 7, down, bleed 1"

DRAWN = {
    "White Lion": [
        ("Bat Around", {}, "2/5/1, brain 1"),
        ("Chomp", {}, "1/2/1, head"),
        ("Chomp", {"play": ["No Jaw"]}, "+1 insanity"),
        ("Claw", {}, "2/2/1"),
        ("Claw", {"at": FAR}, "M moves 6, 2/2/1"),
        ("Combo Claw", {}, "2/4/1, draw"),
        ("Combo Claw", {"play": ["Lost Hand"]}, "+1 understanding"),
        ("Grasp", {}, "1/2/1, M moves 6, grabbed, down, dmg 1"),
        ("Grasp", {"play": ["Broken Foot"]}, "1/2/1, M moves 6"),
        ("Grasp", {"play": ["Merciless"]}, "1/2/1, M moves 6, grabbed, down, dmg 1"),
        ("Power Swat", {}, "1/2/2, kb 6"),
        ("Revenge", {}, "2/2/2, M moves 6, grabbed, down, dmg 1"),
        ("Size Up", {"face": 4}, "brain 1, down"),
        ("Size Up", {"face": 3}, ""),
        ("Vicious Claw", {}, "2/2/1, bleed 1"),
        ("Vicious Claw", {"play": ["Lost Hand"]}, "+1 understanding"),
        ("Alert", {}, "[Alert]"),
        ("Bloodthirsty", {}, "[Bloodthirsty], draw"),
        ("Bloody Claw", {}, "2/2/2, -1 survival, bleed 2"),
        ("Enraged", {}, "[Enraged], draw"),
        ("Claw", {"play": ["Enraged"]}, "2/2/2"),
        ("Ground Fighting", {}, "[Ground Fighting]"),
        ("Claw", {"play": ["Ground Fighting"]}, ""),
        ("Lick Wounds", {}, "draw"),
        ("Maul", {"down": True}, "2/2/3, bleed 1"),
        ("Maul", {}, ""),
        ("Smart Cat", {}, "draw"),
        ("Terrifying Roar", {"face": 2}, "brain 1, kb 6, 2/2/1"),
        ("Terrifying Roar", {"face": 3, "courage": 3}, "2/2/1"),
        ("Golden Eyes", {}, "[Golden Eyes]"),
        ("Bat Around", {"play": ["Golden Eyes"]}, "3/3/1, brain 1"),
        ("Vanish", {}, "[Vanish], M leaves"),
        ("Claw", {"play": ["Beast's Temple"], "face": 2}, ""),
        ("Claw", {"play": ["Beast's Temple"], "face": 3}, "2/2/1"),
        ("Claw", {"play": ["Ruptured Tendon"], "face": 1, "at": FAR}, "M down"),
        ("Claw", {"play": ["Lost Ding Dong"]}, "2/2/2"),
    ],
    "Screaming Antelope": [
        ("Back Kick", {}, "1/3/3, M faces north"),
        ("Back Kick", {"play": ["Destroyed Hoof"]}, "M down"),
        ("Bite", {}, "1/2/2, bleed 1"),
        ("Bolt", {}, "1/2/1, M moves 6"),
        ("Chow Down", {"down": True}, "2/2/1"),
        ("Chow Down", {**PLANT, "play": ["Hypermetabolism"]}, "M moves 3, M +1 speed"),
        ("Gore", {"at": FAR}, "M moves 6, 1/2/1, down"),
        ("Gore", {"play": ["Crushed Crown"]}, "+1 survival"),
        ("Run Down", {"at": FAR}, "M moves 6, 1/2/1"),
        ("Run Down", {"at": FAR, "down": True}, "M moves 6, 4/2/1"),
        ("Run Down", {"play": ["Crushed Spine"]}, "M down"),
        ("Slam", {}, "1/2/1"),
        ("Stomp & Snort", {"face": 4}, "brain 1, down"),
        ("Stomp & Snort", {"face": 3, "insanity": 3}, "kb 5"),
        ("Buck", {}, "[Buck]"),
        ("Crush and Devour", {}, "2/2/-, off board, [Gobbled Up]"),
        ("Great Kick", {"at": BEHIND}, "4/2/2"),
        ("Great Kick", {"play": ["Destroyed Hoof"]}, "M down"),
        ("Infested", {"face": 6}, "[Infested], brain 1, draw"),
        ("Lone Rampage", {}, "brain 1, dmg 1, down, kb 7"),
        ("Lone Rampage", {"down": True}, "brain 1, dmg 5"),
        ("Lone Rampage", {"at": (11, 14)}, "brain 1"),
        ("Ram", {"at": (11, 14)}, "M moves 4, 1/2/5"),
        ("Ravenous", {"play": ["Hypermetabolism"]}, "1/2/2, M +1 speed"),
        ("Stomp", {}, "1/2/2, draw"),
        ("In Heat", {}, "[In Heat], M +1 damage, draw"),
        ("Legendary Horns", {}, "[Legendary Horns]"),
        ("Slam", {"play": ["Legendary Horns"]}, "2/2/1"),
        ("Skewer", {}, "1/2/3, Disemboweled, bleed 1"),
        ("Slam", {"play": ["Dazed"], "face": 8, "at": (1, 16)}, "M moves 6"),
        ("Slam", {"play": ["Crushed Knee"], "face": 1}, "M down"),
        ("Ram", {"play": ["Degenerating Wound"], "at": (11, 11)}, "M moves 1, wound, 1/2/2"),
    ],
    "Butcher": [
        ("Backhand", {"bo": (13, 10)}, "1/4/2, kb 5, down, Bo 1/4/2, Bo kb 5, Bo down"),
        ("Backhand", {"at": BEHIND}, "M faces north, brain 1"),
        ("Butcher's Roar", {"face": 4}, "brain 1, down"),
        ("Hack", {}, "2/4/1, bleed 1"),
        ("Hew", {}, "1/3/3, bleed 1, down"),
        ("Kick", {}, "2/4/1, kb 5, priority, draw"),
        ("Screaming", {}, "[Screaming], brain 1"),
        ("Wild Carve", {}, "2/4/1, dmg 1, bleed 2"),
        ("Bite", {}, "2/4/-, head, severe head"),
        ("Devour Lantern", {"bo": (1, 1)}, "doomed, 2/4/1, -3 accuracy token, -6 survival"),
        ("Devour Lantern", {}, "doomed, 2/4/1, -3 accuracy token, -6 survival, dies"),
        ("Double Hack", {}, "4/4/1, bleed 2"),
        ("Embrace the Pain", {}, "[Embrace the Pain], draw"),
        ("Forbidden Light", {}, "[Forbidden Light], draw"),
        ("Gaze of Truth", {"face": 3}, "brain 1, down, +2 understanding, a disorder"),
        ("Hack City", {}, "4/4/1, 4/4/1, event Legendary Lungs"),
        ("Lantern Frenzy", {}, "[Lantern Frenzy], prey 1, priority, draw"),
        ("Hack", {"play": ["Lantern Frenzy"], "counters": {"prey": 1}}, "3/4/1, bleed 1, priority"),
        ("Lantern Hunger", {"at": (1, 16)}, "doomed, M placed, 4/4/1, priority"),
        (
            "Screaming",
            {"insanity": 5, "counters": {"lunacy": 1}, "brain_gauge": False},
            "[Screaming], -1 insanity, lunacy 1",
        ),
    ],
    "King's Man": [
        ("Axe", {"bo": (14, 10)}, "M moves 1, 3/3/3, down, bleed 2, kb 5, Bo 3/3/3, Bo down, Bo bleed 2, Bo kb 5"),
        ("Clang", {}, "brain 3, M moves 5"),
        ("Cleave", {"at": (11, 11)}, "3/3/3, head"),
        ("Coup de Grace", {"down": True}, "doomed, severe head, with −5"),
        ("Coup de Grace", {"at": (11, 11)}, "3/3/3, down, kb 5"),
        ("Force Thrust", {"at": (11, 11), "bo": (12, 13)}, "3/3/3, down, kb 5, Bo 3/3/3, Bo down, Bo kb 5"),
        ("Hammer", {"at": (11, 14)}, "M moves 3, 3/3/3, stripped, down, severe body, severe body, severe body"),
        ("Hook & Pull", {"at": (11, 11)}, "3/3/3, M moves 2, grabbed, down, dmg 1"),
        ("King's Grace", {"at": (9, 6)}, "3/3/3"),
        ("King's Grace", {"cards": [card("King's Step", "fighting_art")]}, "M +5 toughness for a while"),
        ("Spear", {"at": (11, 11)}, "3/3/3, -1 movement token"),
        ("Trip", {"at": (11, 11)}, "2/3/3, down"),
        ("King's Axe", {"at": (11, 11), "bo": (10, 6)}, "3/3/3, down, kb 5"),
        ("King's Walk", {}, "[King's Walk]"),
        ("King's Walk", {"play": ["Broken Knee"]}, "M down"),
        ("Kneel", {"insanity": 4, "face": 4}, "down"),
        ("Kneel", {"insanity": 4, "face": 5}, "+1 courage"),
        ("Lantern Mirage", {"keywords": ["other"]}, "[Lantern Mirage], down, draw"),
        ("Lash Out", {}, "[Lash Out], draw"),
        ("Perfect Thrust", {}, "doomed"),
        ("Perfect Thrust", {"play": ["Lost Sword"]}, "+1 survival"),
        ("Spinning Halberd", {}, "[Spinning Halberd], draw"),
        ("Familiar Face", {}, "doomed, brain 5"),
    ],
    "Phoenix": [
        ("Ancient Stare", {"face": 2}, "+4 hunt_xp, brain 1, down"),
        ("Ancient Stare", {"face": 1}, "age 1"),
        ("Bored", {}, "[Bored]"),
        ("Peck", {"play": ["Bored"]}, "[Bored], M placed, +1 insanity, +1 survival, brain 1"),
        ("Peck", {"play": ["Bored"], "at": (1, 1)}, "[Bored], M placed, dmg 1, kb 7, down, brain 1"),
        ("Chatter", {}, "[Chatter], draw"),
        ("Haze", {}, "[Haze]"),
        ("Instant Wing Strike", {"at": (12, 15)}, f"age 1, M placed, 2/2/2, {WIND}"),
        ("Left Wing Strike", {"bo": (20, 9)}, "age 1, 2/2/2, Bo kb 7, Bo down, Bo bleed 1"),
        ("Right Wing Strike", {"bo": (2, 9)}, "age 1, 2/2/2, Bo kb 7, Bo down, Bo bleed 1"),
        ("Peck", {}, "age 1, 2/2/2, stripped, down, severe body"),
        ("Peck", {"play": ["Cracked Beak"]}, "age 1, 2/2/2"),
        ("Pitying Sigh", {}, "age 1, brain 2, down"),
        ("Pitying Sigh", {"insanity": 3}, "age 1, -3 survival, +1 courage"),
        ("Pustule Cannons", {"at": (21, 8)}, "age 1, 5/4/1"),
        ("Wing Punch", {}, "age 1, doomed, 1/2/4, kb 7, down"),
        ("Wing Punch", {"play": ["Ruined Liver"]}, "age 1, doomed, M down"),
        ("Analtorium", {"at": BEHIND, "face": 6}, "off board, +1 understanding, [Inside the Phoenix]"),
        ("Analtorium", {"at": BEHIND, **AGED}, "off board, event Insight, age -2, [Inside the Phoenix]"),
        ("Excrete", {"at": BEHIND, "face": 1}, "-1 survival"),
        ("Excrete", {"at": BEHIND, "face": 8}, "brain 1, +1 survival, loot Muculent Droppings"),
        ("Excrete", {"at": BEHIND, "face": 9}, "loot Rainbow Droppings"),
        ("Gouge & Feast", {"play": ["Cracked Beak"]}, "age 1, 2/2/2, Disemboweled, bleed 1"),
        ("Rancid Melon Stench", {}, "[Rancid Melon Stench], age 1"),
        ("Ripple", AGED, "age -2, +8 hunt_xp, brain 1"),
        ("Ripple", {**AGED, "hunt_xp": 9}, "dies"),
        (
            "The Difference Between Us",
            {"armor": {"head": 9}},
            "age 1, 2/2/10, head, down, severe head, with −2",
        ),
        ("Unspoken", {**AGED, "face": 2}, "+2 understanding, age -2, -6 survival"),
        ("Unspoken", {**AGED, "face": 1}, ""),
        ("Déjà Vu", {"face": 7}, "dies"),
        ("Déjà Vu", AGED, ""),
        ("Life Pattern", {}, "[Life Pattern]"),
        ("Predator's Aura", {}, "[Predator's Aura], draw"),
        ("Top of the Food Chain", {}, "[Top of the Food Chain]"),
        ("Peck", {"play": ["Top of the Food Chain"]}, "age 1, 2/2/2, stripped, down, severe body, with −3"),
        ("Haze", {"play": ["Open Wound"], "face": 1}, "[Haze], wound"),
        ("Pustule Cannons", {"at": (21, 8), "play": ["Glorious Primary Eyes"]}, "age 1, 5/6/1"),
    ],
    "The Hand": [
        ("Bullet Jabs", {}, "M placed, brain 1, 5/2/2"),
        ("Bullet Jabs", RED, "M placed, brain 1, 5/2/2, bleed 2"),
        ("Bullet Jabs", {**BLUE, "attributes": {"evasion": 5}}, "M placed, brain 1, 5/3/3"),
        ("Liver Blow", RED, "M placed, brain 1, 5/2/8"),
        ("Liver Blow", BLUE, "M placed, brain 1, 2/2/5, +5 insanity"),
        ("Liver Blow", GREEN, "M placed, brain 1, 2/2/5, -6 survival"),
        ("Thunderbolt Right", RED, "M placed, brain 1, 2/4/7, kb 12, down"),
        ("Thunderbolt Right", BLUE, "M placed, brain 1, 3/4/7, head"),
        ("Full-Powered Flick", {}, "[Full-Powered Flick]"),
        ("Line Up", {}, "[Line Up]"),
        ("Rude Slap", {}, "[Rude Slap]"),
        ("Soft Chuckle", {"courage": 5, **RED}, "-1 survival, down, [Open Red Lens]"),
        ("Soft Chuckle", {}, "-1 survival, brain 5, -1 accuracy token, kb 5"),
        ("Take Your Best Shot", {}, "[Take Your Best Shot], M moves 1"),
        ("King's Palm", {"play": ["Broken Lantern"]}, "dmg 5, M placed, doomed, 1/2/9, bleed 4"),
        ("Small Uppercut", RED, "M placed, brain 1, doomed, 2/2/9, draw"),
        ("Applause", {"face": 1}, "dies"),
        ("Applause", {"face": 3}, "-1 survival, victory"),
        ("Applause", {"face": 4}, "+1 strength, victory"),
        ("Applause", {"face": 7}, "+1 strength, +1 accuracy, +1 evasion, a fighting_art, victory"),
    ],
    "Watcher": [
        ("Biophoton Feast", {"at": (22, 1)}, "brain 3, -1 accuracy token, down, M moves 10"),
        ("Exhale", {"play": ["Inhale"]}, "[Exhale], [Inhale], draw"),
        ("Inhale", {"play": ["Exhale"]}, "[Exhale], [Inhale], draw"),
        ("Harrow", {}, "4/2/5, -6 survival"),
        ("Liquefy", {}, "3/2/5, -1 movement token, down, kb 10"),
        ("Petrify", {}, "6/2/3, dream 1, down"),
        ("Petrify", {"courage": 9, "understanding": 9}, "6/2/3"),
        ("Purify", {}, "4/2/5"),
        ("Stupefy", {"understanding": 4}, "brain 4, down"),
        ("Stupefy", {}, "-1 strength token"),
        ("Throttle", {"bo": (1, 1)}, "doomed, 4/2/5, Bo kb 10"),
        ("Voidwarp", {"at": (1, 5)}, "doomed, 2/2/10, dream 1, down"),
        ("Vomit Lanterns", {}, "3/2/5, kb 15, M moves 1, down"),
        ("Mortify", {}, ""),
    ],
}

# The monster's next turn, with a blank AI card, while these are in play. Ada is then the controller.
TURNS = [
    ("White Lion", {"play": ["Cunning"]}, "draw, M moves 6, grabbed, down, dmg 1"),
    ("White Lion", {"play": ["Organ Trail"], "face": 1}, "draw, wound"),
    ("White Lion", {"play": ["Straining Neck"]}, "draw, victory"),
    ("Screaming Antelope", {"play": ["Buck"], "at": BEHIND}, "draw, 1/3/1"),
    ("Screaming Antelope", {"play": ["Diabolical", "Trample"]}, "draw, M moves 6, down, dmg 1"),
    ("Screaming Antelope", {"play": ["Diabolical", "Vomit Blood"], "face": 7}, "draw, M moves 6, down, +7 insanity"),
    ("Screaming Antelope", {"play": ["Infested"], "face": 2}, "draw, -1 strength token"),
    ("Screaming Antelope", {"play": ["Legendary Horns"]}, "draw, brain 1"),
    ("Butcher", {"play": ["Berserker"]}, "draw, draw"),
    ("Butcher", {"play": ["Frenzied Berserker", "Fast Target"]}, "draw, draw, draw"),
    ("Butcher", {"play": ["Screaming"]}, "draw, brain 1"),
    ("Butcher", {"play": ["Forbidden Light"]}, "draw, -1 strength token, weakness 1"),
    (
        "King's Man",
        {"play": ["King's Combat", "King's Walk"], "at": (11, 11)},
        "3/3/3, down, kb 5, M moves 3, draw, +1 insanity",
    ),
    ("King's Man", {"play": ["Silent Hymn"]}, "draw, -1 movement token, hymn 1"),
    ("King's Man", {"play": ["Silent Hymn"], "attributes": {"movement": 1}}, "draw, trauma 1"),
    ("Phoenix", {"play": ["Zeal"]}, f"draw, age 1, 2/2/2, {WIND}, +1 insanity"),
    ("Phoenix", {"play": ["Predator's Aura"]}, "draw, down"),
    ("Phoenix", {"play": ["Rancid Melon Stench"]}, "draw, [Rancid Melon Stench]"),
    ("Watcher", {"play": ["Lantern Vortex"]}, "down, 4/2/5, kb 10, draw, +1 insanity"),
    ("Watcher", {"play": ["Exhale"]}, "draw, kb 5"),
    ("Watcher", {"play": ["Inhale"]}, "draw, -1 survival"),
]

DURATIONS = [
    ("White Lion", "Vanish", {}, "doomed, 4/2/2, event Zero Presence"),
    ("Phoenix", "Life Pattern", AGED, "+2 survival, +2 insanity, M placed, brain 1, age -2, +8 hunt_xp"),
    ("The Hand", "Full-Powered Flick", RED, "doomed, M placed, brain 1, 2/2/4, down, kb 19"),
    ("The Hand", "Line Up", BLUE, "3/2/7"),
    ("The Hand", "Line Up", {"at": FAR}, "-6 survival, Broken Rib, -1 speed, bleed 1"),
    ("The Hand", "Rude Slap", {"at": (12, 10), **RED}, "2/2/6, bleed 2"),
    ("The Hand", "Rude Slap", {"face": 1}, "dies"),
    ("The Hand", "Take Your Best Shot", {}, "draw"),
]

OWN = [
    ("White Lion", "basic action", {}, "2/2/1"),
    ("Screaming Antelope", "basic action", {"down": True}, "2/2/1"),
    ("Screaming Antelope", "instinct", {"at": (1, 1)}, "M moves 6"),
    ("Screaming Antelope", "instinct", {**PLANT, "play": ["In Heat"], "insanity": 3}, "M moves 3, brain 1, down"),
    ("Butcher", "basic action", {}, "2/4/1, bleed 1"),
    ("Phoenix", "instinct", {**AGED, "terrain": [("Nightmare Tree", (2, 2))]}, "M placed, brain 1, age -2, +8 hunt_xp"),
    ("The Hand", "basic action", {"at": (11, 14)}, "brain 1, 2/2/5, down, kb 10, M faces north"),
    ("Watcher", "basic action", {"at": (11, 16)}, "M moves 6, 4/2/5, kb 10"),
]


@pytest.fixture
def bout(printed):
    return lambda monster, level="Level 1", **position: Bout(printed[monster, level], **position)


@pytest.mark.parametrize(
    ("monster", "name", "position", "expected"), [(monster, *row) for monster, rows in DRAWN.items() for row in rows]
)
def test_an_ai_card(bout, monster, name, position, expected):
    told, expected = bout(monster, **position).draw(name).did(expected)
    assert told == expected


@pytest.mark.parametrize("monster", MONSTERS)
def test_every_card_of_the_deck_has_a_case(printed, monster):
    dealt = {each.name for each in printed[monster, "Level 1"].monster.ai_cards if each.is_dealt}
    assert dealt <= {name for name, _, _ in DRAWN[monster]}


@pytest.mark.parametrize(("monster", "position", "expected"), TURNS)
def test_a_card_in_play_over_a_turn(bout, monster, position, expected):
    told, expected = bout(monster, **position).next_turn().did(expected)
    assert told == expected


@pytest.mark.parametrize(("monster", "name", "position", "expected"), DURATIONS)
def test_a_duration_is_drawn_again_and_then_leaves_play(bout, monster, name, position, expected):
    told, expected = bout(monster, **position).draw(name).anew().perform("AI card").did(f"{expected}, [{name}]")
    assert told == expected


@pytest.mark.parametrize(("monster", "what", "position", "expected"), OWN)
def test_a_basic_action_or_an_instinct(bout, monster, what, position, expected):
    told, expected = bout(monster, **position).perform(what).did(expected)
    assert told == expected


def test_sniff_makes_a_fallen_survivor_a_threat_until_the_next_round_ends(bout):
    lion = bout("White Lion", down=True).perform("instinct")
    threats = [lion.scene.threat(lion.state.survivors[0])]
    threats += [lion.next_turn().scene.threat(lion.state.survivors[0]) for _ in range(2)]
    assert threats == [True, True, False]
    assert bout("White Lion", "Level 3").perform("instinct").state.monster.tokens["accuracy"] == 3


def test_alert_stops_a_survivor_at_the_edge_of_its_zone_and_attacks(bout):
    lion = bout("White Lion", at=FAR, play=["Alert"]).do(commands.Walk("ada", Space(11, 11)))
    assert lion.state.survivors[0].space == (11, 13)
    told, expected = lion.did("priority, [Alert], M moves 3, 2/2/1")
    assert told == expected


def test_ground_fighting_strikes_first_and_ends_with_a_wound(bout):
    told, expected = (
        bout("White Lion", play=["Ground Fighting"]).strike("Beast's Knee", 9).did("4/2/2, wound, [Ground Fighting]")
    )
    assert told == expected


def test_bloodthirsty_attacks_after_three_hits(bout):
    lion = bout("White Lion", play=["Bloodthirsty"]).step("1 damage").step("1 damage")
    assert lion.next_turn().attacks == []
    assert lion.step("1 damage").next_turn().attacks == ["2/2/1"]


@pytest.mark.parametrize("step", ["suffer Dismembered Arm", "suffer Dismembered Leg", "die"])
def test_enraged_ends_with_a_death_or_a_dismemberment(bout, step):
    lion = bout("White Lion", bo=(1, 1), play=["Enraged"])
    assert "Enraged" in lion.step("suffer Broken Arm").scene.names_in_play()
    assert "Enraged" not in lion.step(step).scene.names_in_play()


def test_lick_wounds_heals_and_comes_again(bout):
    lion = bout("White Lion").step("wound").anew().draw("Lick Wounds")
    told, expected = lion.did("M moves 6, heals")
    assert (told, lion.scene.ai_name(lion.state.ai.draw[0])) == (expected, "Lick Wounds")


def test_maul_goes_for_whoever_was_grabbed_last_round(bout):
    assert bout("White Lion").step("grab").step("stand").next_turn().anew().draw("Maul").attacks == ["2/2/3"]


def test_merciless_doubles_a_grab_and_archives_three_locations(bout, printed):
    assert bout("White Lion", "Level 3", play=["Merciless"]).step("grab").state.survivors[0].armor_lost == {"body": 6}
    built = printed["White Lion", "Level 3"]
    archived = {built.monster.hit_locations[n].name for n in start(built)[0].hit_locations.removed}
    assert archived == {"Beast's Paw", "Strange Hand", "Straining Neck"}


def test_smart_cat_puts_the_first_two_moods_in_play_and_is_archived(bout):
    lion = bout("White Lion")
    for name in ("Bloodthirsty", "Ground Fighting", "Alert"):
        lion.step({"do": "put", "card": name, "to": "top"})
    assert (lion.draw("Smart Cat").scene.names_in_play(), lion.state.ai.discard) == (("Alert", "Ground Fighting"), ())


def test_golden_eyes_hurt_an_attacker_who_is_not_behind_it_and_feed_two_victors(bout):
    assert "brain 3" in bout("White Lion", play=["Golden Eyes"]).strike("Beast's Knee", 1).did("")[0]
    assert bout("White Lion", at=BEHIND, play=["Golden Eyes"]).strike("Beast's Knee", 1).did("")[0] == []
    won = bout("White Lion", bo=(1, 1), play=["Golden Eyes"]).step("victory")
    assert [each.numbers["accuracy"] for each in won.state.survivors] == [1, 1]


def test_the_prologue_begins_with_claw_and_strange_hand_on_an_empty_board(printed):
    built = printed["White Lion", "Prologue"]
    state, sheet = start(built)[0], built.monster
    tops = sheet.ai_cards[state.ai.draw[0]].name, sheet.hit_locations[state.hit_locations.draw[0]].name
    assert (tops, state.tiles, state.wounds_left) == (("Claw", "Strange Hand"), (), 9)


def test_two_wounds_in_a_round_free_whoever_is_swallowed(bout):
    antelope = bout("Screaming Antelope", bo=(1, 1), face=8).draw("Crush and Devour").step("wound", "bo")
    assert antelope.state.survivors[0].off_board
    ada = antelope.step("wound", "bo").state.survivors[0]
    assert (ada.off_board, antelope.scene.distance(ada), ada.numbers["understanding"]) == (False, 1, 1)


def test_degenerating_wound_lasts_to_the_end_of_the_next_round(bout):
    antelope = bout("Screaming Antelope").strike("Restless Inner Thigh", 10)
    assert ["Degenerating Wound" in antelope.next_turn().scene.names_in_play() for _ in range(2)] == [True, False]


def test_legendary_horns_are_won_with_the_fight(bout):
    assert bout("Screaming Antelope", play=["Legendary Horns"]).step("victory").state.loot == ("Legendary Horns",)


@pytest.mark.parametrize(("dead", "expected"), [(1, "2/4/1, bleed 2"), (2, "3/4/1, bleed 2"), (3, "3/4/3, bleed 2")])
def test_dreaded_trophies(bout, dead, expected):
    butcher = bout("Butcher", bo=(1, 1), play=["Dreaded Trophies"]).step("die", "bo")
    butcher.do(commands.AdjustCounter("trophy", dead - 1)).anew()
    told, expected = butcher.draw("Hack").did(expected)
    assert told == expected


def test_three_lunacy_counters_bring_frenzy(bout):
    butcher = bout("Butcher", insanity=9, brain_gauge=False).step("2 damage to the brain").anew()
    told, expected = butcher.step("1 damage to the brain").did(
        "lunacy -2, Frenzy, +1 speed token, +1 strength token, +4 insanity"
    )
    assert told == expected


@pytest.mark.parametrize(("face", "expected"), [(5, ["wound"]), (6, ["M faces east", "brain 1"])])
def test_invincible_turns_a_wound_into_a_failure(bout, face, expected):
    butcher = bout("Butcher", at=(13, 8), play=["Invincible"], face=face).strike("Furious Gauntlet", 9)
    assert butcher.did("")[0] == expected


def test_embrace_the_pain_attacks_after_two_wounds(bout):
    butcher = bout("Butcher", play=["Embrace the Pain"]).step("wound")
    assert (butcher.next_turn().attacks[:], butcher.step("wound").next_turn().attacks) == ([], ["2/4/1"])


def test_forbidden_light_leaves_after_five_turns_with_its_tokens(bout):
    butcher = bout("Butcher", play=["Forbidden Light"])
    assert [butcher.next_turn().state.survivors[0].tokens.get("strength", 0) for _ in range(6)] == [
        -1,
        -2,
        -3,
        -4,
        0,
        0,
    ]


def test_the_kings_aura_puts_battle_pressure_on_top(bout):
    man = bout("King's Man", play=["King's Aura"]).next_turn()
    assert [man.setup.monster.hit_locations[n].name for n in man.state.hit_locations.draw[:3]] == [
        "Battle Pressure"
    ] * 3


@pytest.mark.parametrize(("at", "needs"), [(None, 12), (BEHIND, 8)])
def test_weak_spot_lowers_toughness_from_behind(bout, at, needs):
    scene = bout("King's Man", at=at, play=["Weak Spot"]).scene
    ada = scene.state.survivors[0]
    assert for_attack(scene, ada, scene.weapons(ada)[-1]).to_beat == needs


def test_lash_out_stops_and_fells_whoever_comes_near(bout):
    ada = bout("King's Man", at=(13, 12), play=["Lash Out"]).do(commands.Walk("ada", Space(13, 8))).state.survivors[0]
    assert (ada.space, ada.knocked_down) == ((13, 10), True)


def test_spinning_halberd_ignores_a_ranged_attack(bout):
    assert bout("King's Man", play=["Spinning Halberd"], keywords=["ranged"]).strike("Regal Helm", 9).did("")[0] == []


def test_haze_slows_the_aged_in_their_own_act(bout):
    scene = bout("Phoenix", play=["Haze"], **AGED).scene
    assert scene.attribute(scene.state.survivors[0], "movement") == 3


@pytest.mark.parametrize(
    ("monster", "action", "position", "expected"),
    [
        ("Phoenix", "Dreaded Decade", {**AGED, "insanity": 4, "face": 4}, "age -2"),
        ("Phoenix", "Dreaded Decade", {**AGED, "insanity": 4, "face": 5}, "age -2, +8 hunt_xp"),
        ("Phoenix", "Dreaded Decade", {**AGED, "play": ["Chatter"], "insanity": 10}, "age -2, brain 2"),
        ("Phoenix", "Chatter", {"play": ["Chatter"], "understanding": 2, "face": 2}, "+2 insanity"),
        ("Phoenix", "Time Leak", {"play": ["Time Leak"], "counters": {"age": 3}}, "age -3, +1 survival, brain 1"),
        (
            "King's Man",
            "Silent Hymn",
            {"play": ["Silent Hymn"], "counters": {"hymn": 2}},
            "-6 survival, hymn -2, +2 movement token",
        ),
        (
            "Butcher",
            "Give yourself to the Butcher",
            {"play": ["Lantern Frenzy"], "counters": {"prey": 1}, "bo": (1, 1)},
            "dies, loses weapon, [Lantern Frenzy]",
        ),
    ],
)
def test_an_action_that_a_monsters_card_offers(bout, monster, action, position, expected):
    told, expected = bout(monster, **position).do(commands.UseCard("ada", action)).did(expected)
    assert told == expected


def test_a_red_aura_opens_the_red_lens_and_then_needs_perfect_hits(bout):
    hand = bout("The Hand", play=["Red Lens", "Blue Lens"], cards=[modifying(add={"red": 1})]).strike(
        "Gilded Sabaton", 9
    )
    ada = hand.state.survivors[0]
    assert [name for name in hand.scene.names_in_play() if "Open" in name] == ["Open Red Lens"]
    assert for_attack(hand.scene, ada, hand.scene.weapons(ada)[0]).hits_on == 10


@pytest.mark.parametrize(("level", "wounds"), [("Level 1", 13), ("Level 2", 18), ("Level 3", 21)])
def test_the_hand_counts_wounds_and_keeps_applause_for_last(printed, level, wounds):
    built = printed["The Hand", level]
    state = start(built)[0]
    assert (state.wounds_left, built.monster.ai_cards[state.ai.draw[-1]].name) == (wounds, "Applause")


def test_the_wound_that_ends_it_is_answered_with_respect(bout):
    hand = bout("The Hand", play=["Impossible Eyes"]).step({"do": "set_life"}).anew().strike("Gilded Cuirass", 9)
    assert {"victory", "doomed", "dmg 12", "Swordsman's Promise"} < set(hand.did("")[0])

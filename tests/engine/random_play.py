"""A seeded player who tries everything, sensible or not. The property tests and the benchmark share it."""

from dataclasses import replace
from random import Random

from campaigns.language.words import ARMORED, Attribute, Location, SurvivalAction
from showdowns.engine import commands as c
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.board.terrain import GIANT_STONE_FACE, NIGHTMARE_TREE, TALL_GRASS, TOPPLED_PILLAR
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import AICard, HitLocation
from showdowns.engine.survivors import activations
from showdowns.engine.words import Statistic
from tests.engine import steps as e
from tests.engine.cards import SHIELD, STRENGTH, ZANBATO, on, weapon
from tests.engine.table import ALL_ACTIONS, KINDS, KNIGHT, LION, OLD_MASTER, TERRAIN, Table

TARGET = e.PickTarget(("closest stinky threat, in field of view", "furthest threat, facing", "random survivor"))
EFFECTS = [
    *(e.MoveMonster(way) for way in ("towards", "through", "away", "forward", "to_ball")),
    *(e.RollBall(way, "2d10", (e.Damage("★"),)) for way in ("towards", "through", "home", "north", "west")),
    e.Attack(2, 4, 1, steps=(e.Knockback(5),)),
    e.Attack(1, 2, "★", reach=9),
    e.Each("survivor, adjacent", (e.Knockback("1d5"),)),
    e.IfBall(beside=(e.Heal(1),), apart=(e.ReturnToBall(),)),
    e.Knockback(7),
    e.MonsterKnockback(5),
    e.Burrow(steps=(e.Damage(1, Location.BRAIN),)),
    e.Perform("instinct"),
    e.Perform("basic_action"),
    e.MonsterKnockDown(),
    e.Status("priority"),
    e.Status("doomed"),
    e.Change("survival", 2),
    e.Token(Attribute.SPEED, 1),
    e.Remind("Roar."),
    e.Turn(),
    e.Wound(1),
    e.Bleed(1),
]
AI_CARDS = tuple(
    AICard(f"Card {n}", tier, "mood" if n == 9 else "action", (TARGET, e.Flow(), effect, e.MoveMonster(), EFFECTS[10]))
    for tier in ("basic", "advanced", "legendary")
    for n, effect in enumerate(EFFECTS)
)
HIT_LOCATIONS = (
    *(
        HitLocation(f"Spot {n}", parry=n == 1, persistent=n == 2, breaks=n == 3, critical=(), reflex=(effect,))
        for n, effect in enumerate(EFFECTS)
    ),
    HitLocation("Trap", trap=(e.Perform("basic_action"),)),
)


def random_table(seed):
    random = Random(seed)
    monster = random.choice([KNIGHT[1], KNIGHT[2], OLD_MASTER, LION, replace(LION, size=3)])
    if random.random() < 0.7:
        monster = replace(
            monster, ai_cards=AI_CARDS, hit_locations=HIT_LOCATIONS, basic_action=(TARGET, e.MoveMonster())
        )
    tiles = [
        *TERRAIN,
        GIANT_STONE_FACE.at(7, 12),
        NIGHTMARE_TREE.at(15, 2),
        TOPPLED_PILLAR.at(16, 11),
        TALL_GRASS.at(7, 3),
    ]
    sheet = {
        "survival": 9,
        "actions": ALL_ACTIONS,
        "armor": dict.fromkeys(ARMORED, 4),
        "gear": [SHIELD],
        "cards": [
            STRENGTH,
            on("wound", e.Token("luck", 1), name="Glee", optional=True),
            on("damage", {"do": "prevent"}, name="Ward", cost="1 survival", limit="round"),
        ],
        "weapons": (ZANBATO, weapon("Bow", 3, 5, 4, ("Range: 9", "Sharp", "Sunder", "Savage"))),
    }
    tiles = tiles[1:] if monster.size == 3 else tiles
    return Table(monster, tiles, ada=sheet, bo=sheet, seed=seed, on_board=random.random() < 0.85)


def random_command(random, setup, state):
    scene, pick = Scene(setup, state), random.choice
    survivor = pick(state.survivors)
    key, space = survivor.key, Space(random.randint(0, 23), random.randint(0, 17))
    question, chance = state.question, random.random()
    if question and chance < 0.75:
        choice = pick(question.options).value if question.options and (not question.dice or chance < 0.1) else ""
        command = c.Reply(choice=choice, ticked=tuple(tick.value for tick in question.ticks if random.random() < 0.3))
    elif chance < 0.9:
        command = pick(
            [
                c.EndTurn(),
                c.Walk(key, pick([space, *sorted(scene.walks(survivor))])),
                c.Strike(key, pick(scene.arsenal(survivor)).name),
                c.Strike(key, pick(scene.arsenal(survivor)).name),
                pick([c.Activate(key), *(use for _, use in activations.uses(scene, survivor))]),
                c.SpendSurvival(key, pick(ALL_ACTIONS), pick(state.survivors).key),
                c.Play(pick(EFFECTS), key),
                c.EndAct(key),
                c.TakeOffer(state.noticed, chance < 0.85),
            ]
        )
    else:
        piles = ["draw", "discard", "in_play", "removed"]
        command = pick(
            [
                c.Place(pick([key, "monster", f"tile:{random.randint(0, 12)}"]), space, random.random() < 0.3),
                c.Place(key, space),
                c.Face(pick(list(Direction))),
                c.AddTerrain(pick(list(KINDS)), pick([space, None])),
                c.RemoveTerrain(f"tile:{random.randint(1, 12)}"),
                c.Adjust(key, pick(["survival", "bleeding", *Location, *Attribute]), pick([-1, 1])),
                c.FillBoxes(key, pick(list(Location)), random.randint(0, 2)),
                c.Mark(key, pick(["dead", "knocked_down", "stinky", "acted", SurvivalAction.DASH]), chance < 0.92),
                c.Mark(key, "dead", False),
                c.AdjustMonster(pick(["wounds_left", "round", *Statistic]), pick([-1, 1])),
                c.MoveCard(pick(["ai", "hit_locations"]), pick(piles), pick(piles)),
                c.Record("injuries", "Broken arm", key, chance < 0.95),
                c.RecordWound(key, "Fist & Tooth"),
                c.ChangeHabits(app_rolls=pick(["nothing", "monster", "everything"]), app_draws=chance < 0.97),
                c.Abandon(),
            ]
        )
    return replace(command, seed=random.getrandbits(32), anyway=random.random() < 0.1)

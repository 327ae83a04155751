"""The printed monsters against one fixed party, and a seeded player for them. The tests and the benchmark share it."""

from collections import Counter
from dataclasses import replace
from random import Random

from django.contrib.auth import get_user_model
from django.db import transaction

from campaigns.models import MonsterLevel
from showdowns.bridge import monsters, setup
from showdowns.engine import commands
from showdowns.engine.monster.decks import PILES
from showdowns.engine.play import apply
from showdowns.engine.scene import Scene
from showdowns.engine.start import start
from showdowns.engine.survivors import acts
from tests.group import PARTY, Group

MONSTERS = ("White Lion", "Screaming Antelope", "Butcher", "King's Man", "Phoenix", "The Hand", "Watcher")
LEATHER = [f"Leather {piece}" for piece in ("Mask", "Bracers", "Cuirass", "Skirt", "Boots")]
WEAPONS = ("Zanbato", "Bone Axe", "King Spear", "Counterweighted Axe")
VETERAN = {"survival": 5, "insanity": 5, "strength": 3, "accuracy": 1, "evasion": 1, "courage": 3, "understanding": 3}
MOST_ROUNDS = 60  # a party that cannot wound or reach the monster may last for ever
MOST_IN_A_ROUND = 300  # commands


def build_all():
    """It leaves nothing in the database."""
    party = [
        {"name": name, "key": name.lower(), **VETERAN, "gear": [weapon, *LEATHER]}
        for name, weapon in zip(PARTY, WEAPONS, strict=True)
    ]
    with transaction.atomic():
        user = get_user_model().objects.create_user("printed")
        settlement = Group.load(user, survivors=party, survival_limit=9).settlement
        fighters, built = [settlement.roster[name.lower()] for name in PARTY], {}
        for level in MonsterLevel.objects.filter(monster__name__in=MONSTERS).select_related("monster"):
            built[level.monster.name, level.name] = setup.build(
                settlement, level, monsters.set_up_of(level.monster, settlement.catalogue), fighters
            )
        transaction.set_rollback(True)
    return built


def next_move(scene, random):
    """Walks to the blind spot or as near as it can, attacks, and takes the first answer on offer."""
    if question := scene.state.question:
        if question.dice or not question.options:
            return commands.Reply()
        return commands.Reply(choice=random.choice(question.options[: None if question.form == "draw" else 1]).value)
    for survivor in scene.state.living:
        weapon, monster = scene.weapons(survivor)[0], scene.state.monster.area
        if scene.on_board and not acts.why_not(scene, survivor, "movement") and not survivor.activated:
            spaces = sorted({survivor.space, *scene.walks(survivor)})
            best = min(
                spaces, key=lambda at: (monster.distance(at.area), at not in scene.blind_spot, at != survivor.space)
            )
            if best != survivor.space:
                return commands.Walk(survivor.key, best)
        if not acts.why_not_strike(scene, survivor, weapon):
            return commands.Strike(survivor.key, weapon.name)
        if survivor.dropped and not acts.why_not(scene, survivor, "activation"):
            return commands.Activate(survivor.key, "retrieve")
    return commands.EndTurn()


def cards(state):
    return [sorted(card for pile in PILES for card in deck.pile(pile)) for deck in (state.ai, state.hit_locations)]


def fight(built, seed, way="board"):
    """Plays to the end, and returns the set-up, the log and the last state."""
    built, random = replace(built, seed=seed, on_board=way == "board"), Random(seed)
    state, log, rounds = start(built)[0], [], Counter()
    dealt, command = cards(state), commands.ChangeHabits(app_draws=way != "cards")
    while state.question or not state.outcome:
        log.append(replace(command, seed=random.getrandbits(32)))
        state, happenings = apply(built, state, log[-1])
        assert cards(state) == dealt
        assert "without end" not in happenings[-1].text
        assert state.pending or not (state.ai.drawn or state.hit_locations.drawn)
        rounds[state.round] += 1
        assert rounds[state.round] <= MOST_IN_A_ROUND, f"Round {state.round} of fight {seed} has no end: {happenings}"
        if state.round > MOST_ROUNDS:
            break
        command = next_move(Scene(built, state), random)
    return built, log, state

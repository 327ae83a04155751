"""A showdown's result, written into the campaign. It is the same whether the app or the table ran the fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, Encounter, EntryKind, Hunt, MonsterLevel, Settlement, Stage, Survivor
from campaigns.rules import hunt, innovations, phase, population, survivors
from campaigns.rules.party import PARTY_SIZE
from campaigns.rules.words import listed
from campaigns.story import runner


@dataclass(frozen=True)
class Result:
    monster: Card
    level: MonsterLevel
    victory: bool
    party: Sequence[Survivor]
    died: Sequence[Survivor] = ()
    # Those who wounded the monster with their weapon type. With None, nobody gains proficiency.
    wounded: Sequence[Survivor] | None = None
    special: bool = False

    @property
    def title(self) -> str:
        return f"{self.monster}, {self.level.name.replace('Level', 'level')}"


def record(settlement: Settlement, result: Result) -> None:
    """Play the aftermath, and bring the party home."""
    _check(settlement, result)
    tell(f"{'Victory over' if result.victory else 'Defeat by'} {result.title}: {listed(result.party)}.")
    if settlement.stage != Stage.HUNT and not result.special:
        phase.end_unguided(settlement)
    for survivor in result.party:
        survivor.change(departing=True)
    _note(settlement, result)
    if result.victory:
        _honour(result)
    rewards = [{"do": "rewards", "monster": result.monster.name, "level": result.level.name}]
    deaths: list[Any] = [{"do": "die", "cause": result.monster.name}]
    steps = (result.level.victory or rewards) if result.victory else (result.level.defeat or deaths)
    runner.play_steps(settlement, f"Aftermath: {result.title}", steps, result.party)
    phase.come_home(settlement, result.party, special=result.special)


def _check(settlement: Settlement, result: Result) -> None:
    if not result.party:
        raise Refused("Say who fought.")
    if dead := [survivor for survivor in result.party if not survivor.alive]:
        raise Refused(f"{listed(dead)} died before this showdown.")
    if absent := [each for each in (*result.died, *(result.wounded or ())) if each not in result.party]:
        raise Refused(f"{listed(dict.fromkeys(absent))} did not fight.")
    if len(result.party) > PARTY_SIZE:
        object_to(f"A party is at most {PARTY_SIZE} survivors.")
    chosen = hunt.current(settlement)
    agreed = result.special or result.monster.nemesis or (chosen and chosen.monster_id == result.monster.pk)
    if not agreed and result.monster not in settlement.quarries:
        object_to(f"{result.monster} is not among the quarries.")


def _note(settlement: Settlement, result: Result) -> None:
    """The defeated list, the nemesis tick and the timeline."""
    monster, level = result.monster, result.level.level
    party = [survivor.key for survivor in result.party]
    Encounter.objects.create(
        settlement=settlement, year=settlement.year, monster=monster, level=level, victory=result.victory, party=party
    )
    if monster.nemesis:
        innovations.mark_faced(settlement, monster, level)
    usual = EntryKind.NEMESIS if monster.nemesis else EntryKind.SHOWDOWN
    entry = hunt.due_fight(settlement, EntryKind.SPECIAL_SHOWDOWN if result.special else usual)
    if entry:
        entry.change(done=True)
    Hunt.objects.filter(settlement=settlement).delete()


def _honour(result: Result) -> None:
    for survivor in result.died:
        population.kill(survivor, result.monster.name)
    for survivor in (each for each in result.party if each.alive):
        survivors.change(survivor, "hunt_xp", 1)
        if result.wounded is not None and (survivor in result.wounded or not result.level.proficiency_needs_wound):
            survivors.change(survivor, "weapon_proficiency", result.level.proficiency)

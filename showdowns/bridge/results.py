"""A showdown's result, written into the campaign. It is the same whether the app or the table ran the fight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from campaigns.language.words import listed
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, Encounter, EntryKind, MonsterLevel, Settlement, Survivor, TimelineEntry
from campaigns.models.cards import title_of
from campaigns.rules import deaths, departure, grid, holdings, hunt, moments, survivors
from campaigns.rules.party import PARTY_SIZE
from campaigns.story import runner
from showdowns.bridge import fights
from showdowns.models import Showdown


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
    causes: Mapping[str, str] = field(default_factory=dict)  # of death, by the survivor's key, where known
    killer: Survivor | None = None  # who dealt the killing blow. Where it matters and is unknown, it is asked.

    @property
    def title(self) -> str:
        return title_of(self.monster, self.level.name)

    def cause_of(self, survivor: Survivor) -> str:
        return ": ".join(filter(None, [self.monster.name, self.causes.get(survivor.key)]))[:100]


def record(settlement: Settlement, result: Result) -> None:
    """A fight that the table ran."""
    showdown = Showdown.under_way(settlement)
    fallen = fights.fallen(showdown) if showdown else []
    _check(settlement, result, fallen)
    if showdown and not showdown.practice:
        object_to(f"A showdown is under way in the app: {showdown}. Recording a result would call it off.")
        fights.call_off(showdown, leave_gear=True)
    settle(settlement, result)
    for survivor in fallen:
        grid.leave_behind(survivor)


def settle(settlement: Settlement, result: Result) -> None:
    """Play the aftermath, and bring the party home."""
    tell(f"{'Victory over' if result.victory else 'Defeat by'} {result.title}: {listed(result.party)}.")
    with departure.showdown(settlement, result.party, special=result.special):
        _note(settlement, result)
        roles = {"killer": [result.killer.key] if result.killer else [], "trained": []}
        if result.victory:
            _count_the_fallen(result)
            roles["trained"] = _honour(result)
        occasion = moments.Occasion.against(
            result.monster, result.level.level, victory=result.victory, special_showdown=result.special
        ).model_copy(update={"about": (result.level.name,)})
        moments.report(
            settlement, "aftermath", [each for each in result.party if each.alive and result.victory], occasion
        )
        unwritten = [each for each in result.died if each.alive and each.key in result.causes]
        runner.play_steps(
            settlement, f"Aftermath: {result.title}", steps_of(result), result.party, occasion=occasion, roles=roles
        )
        if not result.victory:
            # Only after the defeat's own steps, which may take the gear of those whom they kill.
            _count_the_fallen(result)
            for survivor in unwritten:
                survivor.change(cause_of_death=result.cause_of(survivor))


def steps_of(result: Result) -> list[Any]:
    rewards = [{"do": "rewards", "monster": result.monster.name, "level": result.level.name}]
    deaths: list[Any] = [{"do": "die", "cause": result.monster.name}]
    return (result.level.victory or rewards) if result.victory else (result.level.defeat or deaths)


def fight_on_timeline(settlement: Settlement, result: Result) -> TimelineEntry | None:
    usual = EntryKind.NEMESIS if result.monster.nemesis else EntryKind.SHOWDOWN
    return hunt.due_fight(settlement, EntryKind.SPECIAL_SHOWDOWN if result.special else usual, result.monster)


def _check(settlement: Settlement, result: Result, fallen: Sequence[Survivor]) -> None:
    if not result.party:
        raise Refused("Say who fought.")
    if dead := [survivor for survivor in result.party if not survivor.alive and survivor not in fallen]:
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
        settlement=settlement,
        year=settlement.year,
        monster=monster,
        level=level,
        victory=result.victory,
        party=party,
        level_name="" if result.level.name == f"Level {level}" else result.level.name,
    )
    if monster.nemesis:
        holdings.mark_faced(settlement, monster, level)
    if entry := fight_on_timeline(settlement, result):
        entry.change(done=True)
    # A special showdown leaves the hunt that is to follow it as it was chosen.
    if (chosen := hunt.current(settlement)) and (chosen.special or not result.special):
        chosen.delete()


def _count_the_fallen(result: Result) -> None:
    for survivor in result.died:
        deaths.kill(survivor, result.cause_of(survivor))
        grid.leave_behind(survivor)  # of one who died in the app's fight


def _honour(result: Result) -> list[str]:
    """Give hunt XP and weapon proficiency. Returns the keys of those who were due the proficiency."""
    trained = []
    for survivor in (each for each in result.party if each.alive):
        survivors.change(survivor, "hunt_xp", 1)
        if result.wounded is not None and (survivor in result.wounded or not result.level.proficiency_needs_wound):
            survivors.change(survivor, "weapon_proficiency", result.level.proficiency)
            trained.append(survivor.key)
    return trained

"""From the engine to the campaign: what the end of a fight will change, and changing it, once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.language.steps import base as story
from campaigns.language.steps.control import Choose, ForEach, If
from campaigns.language.steps.sheet import Die
from campaigns.language.words import amounts, label, listed, signed
from campaigns.ledger.actions import current, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, Kind, MonsterLevel, Survivor, fold
from campaigns.rules import grid, hunt, snapshots, storage, survivors
from campaigns.story.steps.controls import Play
from showdowns.bridge import results
from showdowns.engine import state as engine
from showdowns.engine.party import Sheet
from showdowns.engine.scene import Scene
from showdowns.engine.words import Outcome
from showdowns.models import Showdown

DEEPEST_EVENT = 5
PLAYED_LATER = "What turns on a choice or on each survivor is then played on the front page."


@dataclass(frozen=True)
class Homecoming:
    """One survivor's part."""

    survivor: Survivor
    scene: Scene
    left: engine.Survivor

    @property
    def is_unwritten(self) -> bool:
        """A fight that began under version 1 has told their sheet nothing so far."""
        return self.scene.setup.writes_sheets == "afterwards"

    @property
    def arrived(self) -> Sheet:
        return self.scene.arrived(self.left)

    @property
    def changes(self) -> dict[str, int]:
        """Those still to be written. They are differences, so an edit of the sheet during the fight stays."""
        changes = {
            "survival": self.left.survival - self.arrived.survival,
            "insanity": self.left.insanity - self.arrived.insanity,
            "hunt_xp": int(self.left.shoved),
        }
        return {} if self.left.dead or not self.is_unwritten else {name: by for name, by in changes.items() if by}

    @property
    def weapon_type(self) -> Card | None:
        survivor = self.survivor
        return survivor.settlement.catalogue[survivor.weapon_type_id] if survivor.weapon_type_id else None

    @property
    def weapons_of_type(self) -> list[str]:
        if not (card := self.weapon_type):
            return []
        names = {fold(name) for name in (card.name, *card.other_names)}
        return [w.name for w in self.scene.arsenal(self.left) if not names.isdisjoint(map(fold, (w.name, *w.keywords)))]

    @property
    def wounded_with_type(self) -> bool:
        return any(name in self.left.wounded_with for name in self.weapons_of_type)


class Aftermath:
    def __init__(self, showdown: Showdown) -> None:
        self.showdown, self.settlement, self.state = showdown, showdown.settlement, showdown.state
        self.victory = self.state.outcome is Outcome.VICTORY

    @cached_property
    def party(self) -> list[Homecoming]:
        """Those who are still on the roster."""
        roster = {each.key: each for each in self.settlement.roster.some(s.key for s in self.state.survivors)}
        scene = self.showdown.scene
        return [Homecoming(roster[left.key], scene, left) for left in self.state.survivors if left.key in roster]

    @cached_property
    def monster(self) -> Card:
        name = self.showdown.monster
        return self.settlement.catalogue.find(name, Kind.MONSTER) or Card(name=name, kind=Kind.MONSTER)

    @cached_property
    def level(self) -> MonsterLevel:
        """As the card data has it now. One that has since been renamed or removed has no rewards."""
        name, number = self.showdown.level_name, self.showdown.setup.monster.level
        known = hunt.levels(self.monster) if self.monster.pk else []
        return next((level for level in known if level.name == name), MonsterLevel(name=name, level=number))

    # What will change

    def lines_for(self, each: Homecoming) -> list[str]:
        left = each.left
        if not each.survivor.alive:
            return [f"Died: {left.cause_of_death}." if left.dead else "Already dead on the roster."]
        lines = [f"Dies: {left.cause_of_death}."] if left.dead else []
        if each.is_unwritten:
            lines += [f"Loses {name}." for name in left.lost_gear]
            lines += [f"Severe injury: {name}." for name in left.injuries]
        if left.dead or not self.victory:
            return lines or ["Shares the party’s defeat."]
        changes = Counter({"hunt_xp": 1})
        changes.update(each.changes)
        lines += [f"{signed(by)} {label(name)}." for name, by in changes.items()]
        if each.weapon_type and (each.wounded_with_type or not self.level.proficiency_needs_wound):
            lines.append(f"{signed(self.level.proficiency)} weapon proficiency ({each.weapon_type}).")
        if left.tactic:
            lines.append(f"Archives the tactic {left.tactic}.")
        return lines

    @property
    def preview(self) -> list[tuple[Homecoming, list[str]]]:
        return [(each, self.lines_for(each)) for each in self.party]

    @property
    def settlement_lines(self) -> list[str]:
        result = self._result(self.monster)
        lines = [f"Gain {amounts(Counter(self.state.loot))}, found in the fight."] if self._brings_loot else []
        foreseen = list(self._foreseen(story.parse(results.steps_of(result)), rank=None, depth=0))
        lines += [line.replace("★", str(self.level.level)) for line in foreseen if line != PLAYED_LATER]
        lines += [PLAYED_LATER] * (PLAYED_LATER in foreseen)
        if self.victory:
            lines.append(f"{result.title} joins the defeated monsters.")
        if self.monster.nemesis:
            lines.append(f"{self.monster} is ticked as faced at level {self.level.level}.")
        if entry := results.fight_on_timeline(self.settlement, result):
            lines.append(f"{entry} is ticked off the timeline.")
        going_on = "The settlement phase goes on" if result.special else "A new settlement phase begins"
        return [*lines, f"{going_on}, with injury boxes and tokens cleared."]

    def _foreseen(self, steps: story.Steps, rank: int | None, depth: int) -> Iterator[str]:
        """The steps in words, following the branch that the settlement will take."""
        for step in steps:
            event = self.settlement.catalogue.events.find(step.event) if isinstance(step, Play) else None
            if isinstance(step, Play) and event and event.steps and depth < DEEPEST_EVENT:
                yield from self._foreseen(story.parse(event.steps), step.rank, depth + 1)
            elif isinstance(step, If) and not any(each.is_of_survivor for each in step.all):
                yield from self._foreseen(
                    step.branch(snapshots.evaluate(self.settlement, numbers={"rank": rank or 1})), rank, depth
                )
            elif isinstance(step, Die) and not self.victory:
                standing = [each.survivor for each in self.party if each.survivor.alive and not each.left.dead]
                if standing:
                    yield f"The defeat kills {listed(standing)}."
            elif self.victory and isinstance(step, If | ForEach | Choose):
                yield PLAYED_LATER
            else:
                yield story.describe([step])

    @property
    def _brings_loot(self) -> bool:
        """What the party carries is lost only if nobody comes home."""
        return bool(self.state.loot and self.victory and self.state.living)

    def _result(self, monster: Card) -> results.Result:
        return results.Result(
            monster=monster,
            level=self.level,
            victory=self.victory,
            party=[each.survivor for each in self.party],
            died=[each.survivor for each in self.party if each.left.dead],
            wounded=[each.survivor for each in self.party if each.wounded_with_type],
            special=self.showdown.special,
            killer=next((each.survivor for each in self.party if each.left.key == self.state.monster.killed_by), None),
            causes={each.left.key: each.left.cause_of_death for each in self.party if each.left.dead},
        )

    # Changing it

    def apply(self) -> None:
        if self.state.outcome is None:
            raise Refused("The showdown is not over. Declare a victory or a defeat, or call it off.")
        if self.state.question:
            raise Refused(f"A question is waiting: {self.state.question.text}")
        self.showdown.change(finished=True, outcome=self.state.outcome.value)
        if self.showdown.practice:
            tell(f"Practice ends in {self.state.outcome}: {self.showdown}.")
            return
        current().title = f"Aftermath of {self.showdown}"
        tell(f"{self.state.outcome.title()}.")
        catalogue = self.settlement.catalogue
        for each in self.party:
            if each.survivor.alive and each.is_unwritten:
                self._write_sheet(each)
            if each.survivor.alive and each.left.tactic:
                tell(f"{each.survivor} archives the tactic {each.left.tactic}.")
        for name, copies in Counter(self.state.loot if self._brings_loot else ()).items():
            storage.add(self.settlement, catalogue.find_or_add(name[:100], Kind.RESOURCE, Kind.GEAR), copies)
        results.settle(self.settlement, self._result(catalogue.find_or_add(self.showdown.monster, Kind.MONSTER)))

    def _write_sheet(self, each: Homecoming) -> None:
        """Counters come before injuries, since an injury may forbid gaining survival that was gained before it."""
        survivor = each.survivor
        survivors.change_all(survivor, each.changes)
        for name in each.left.lost_gear:
            if positions := [position for position, card in survivor.grid.items() if card.name == name]:
                grid.archive(survivor, positions[0])
        for name in each.left.injuries:
            survivors.gain(survivor, self.settlement.catalogue.find_or_add(name[:100], Kind.INJURY))

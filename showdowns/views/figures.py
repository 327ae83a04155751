"""What a showdown's page shows of each survivor."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from django.utils.text import Truncator

from campaigns.language.cards import CardRules, Weapon
from campaigns.language.evaluator import Evaluator
from campaigns.language.totals import Source, Total
from campaigns.language.words import ARMORED, ATTRIBUTES, Location, SurvivalAction, listed
from showdowns.engine.ball import rolling
from showdowns.engine.monster import attacks
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import actions, activations, acts, chances, numbers, survival
from showdowns.engine.words import Phase
from showdowns.views.foe import counter_names

CONDITIONS = ("knocked_down", "doomed", "hidden", "moved", "activated", "acted", "off_board", "dead")
LONGEST_BUTTON = 26


def percent(chance: Fraction) -> str:
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def _held_to(total: Total, value: int) -> Total:
    """A 1 always fails and a lantern always succeeds, so a roll may need other than its sources add up to."""
    if value == total.value:
        return total
    return replace(total, value=value, sources=(*total.sources, Source("The limit of the die", value - total.value)))


@dataclass
class Arm:
    """A weapon, with the numbers that it needs now."""

    scene: Scene
    survivor: Survivor
    weapon: Weapon

    @cached_property
    def why_not(self) -> str | None:
        return acts.why_not_strike(self.scene, self.survivor, self.weapon)

    @cached_property
    def needs(self) -> numbers.Numbers:
        return numbers.for_attack(self.scene, self.survivor, self.weapon)

    @property
    def rolls(self) -> list[str]:
        needs = self.needs
        wound = f"{needs.to_beat}+ on two dice" if needs.sharp else f"{needs.wounds_on}+"
        critical = f"crit {needs.critical_on}+" if needs.critical_on else "no crit"
        return [
            f"{needs.dice} {'die' if needs.dice == 1 else 'dice'}",
            f"hit {needs.hits_on}+",
            f"wound {wound}",
            critical,
        ]

    @property
    def totals(self) -> list[tuple[Total, str, str]]:
        """Each with its caption and its suffix."""
        needs = self.needs
        assert needs.totals
        dice, to_hit, to_wound, critical = needs.totals.totals
        return [
            (_held_to(dice, needs.dice), "dice", ""),
            (_held_to(to_hit, needs.hits_on), "hit", "+"),
            (to_wound, "wound, on 2d10", "+") if needs.sharp else (_held_to(to_wound, needs.wounds_on), "wound", "+"),
            *([(_held_to(critical, needs.critical_on), "critical", "+")] if needs.critical_on else []),
        ]

    @property
    def leaves_out(self) -> bool:
        return any(total.left_out for total, _, _ in self.totals)

    @property
    def chance(self) -> str:
        return percent(chances.chance_to_wound(self.scene, self.needs))

    @property
    def from_behind(self) -> str:
        needs = numbers.for_attack(self.scene, self.survivor, self.weapon, blind_spot=True)
        return f"hit {needs.hits_on}+, {percent(chances.chance_to_wound(self.scene, needs))}"


class Figure:
    """A survivor in the fight."""

    def __init__(self, scene: Scene, survivor: Survivor) -> None:
        self.scene, self.survivor = scene, survivor
        self.key, self.name = survivor.key, survivor.name

    @cached_property
    def view(self) -> Evaluator:
        return self.scene.view(self.survivor)

    @property
    def evasion(self) -> Total:
        return self.view.total("evasion")

    @property
    def tags(self) -> list[tuple[str, str]]:
        """Each with its tone."""
        survivor, state = self.survivor, self.scene.state
        if survivor.dead:
            return [(f"dead: {survivor.cause_of_death}", "danger")]
        tags = [
            (survivor.knocked_down, "knocked down", "danger"),
            (survivor.bleeding, f"bleeding {survivor.bleeding}", "danger"),
            (self.scene.doomed(survivor), "doomed", "danger"),
            (state.monster.target == self.key and state.phase is Phase.MONSTER, "target", "danger"),
            (state.priority == self.key, "priority target", "danger"),
            (hit_on := attacks.coming_hits_on(self.scene, survivor), f"is hit on {hit_on}+", ""),
            (survivor.off_board, "off the board", "danger"),
            *((True, f"{name} {count}", "") for name, count in survivor.counters.items()),
            *((True, f"dropped {name}", "danger") for name in survivor.dropped),
            (survivor.extra, f"extra {survivor.extra}", "accent"),
            (survivor.acted, "✓ acted", "accent"),
            (survivor.moved and not survivor.acted, "moved", ""),
            (survivor.activated and not survivor.acted, "activated", ""),
            (survivor.blocking, f"block {survivor.blocking}", ""),
            (survivor.deflecting, f"deflect {survivor.deflecting}", ""),
            *((True, f"1 more {part}", "accent") for part in survivor.spare),
            *((True, status, "danger") for status in dict.fromkeys(self.scene.statuses(survivor))),
            (survivor.hidden, "hidden", ""),
            (self.scene.stinky(survivor), "stinky", ""),
            (state.controller == self.key, "controller", ""),
        ]
        return [(text, tone) for holds, text, tone in tags if holds]

    @property
    def locations(self) -> list[dict[str, Any]]:
        """The brain comes last, with insanity as its armor. Tapping the last filled box clears it."""
        survivor, rows = self.survivor, []
        for location in (*ARMORED, Location.BRAIN):
            filled = survivor.boxes.get(location, 0)
            boxes = [
                {"name": name, "filled": number <= filled, "tap": number - (number == filled)}
                for number, name in enumerate(location.boxes, 1)
            ]
            is_brain = location is Location.BRAIN
            points = survivor.insanity if is_brain else self.scene.armor(survivor, location).value
            label = "Insanity" if is_brain else f"{location.title()} armor"
            rows.append({"name": location.value, "points": points, "label": label, "boxes": boxes})
        return rows

    @property
    def armor(self) -> list[tuple[Total, str]]:
        return [(self.scene.armor(self.survivor, location), location.value) for location in ARMORED]

    @property
    def attributes(self) -> list[tuple[Total, int]]:
        """Each with its tokens."""
        return [(self.view.total(name), self.survivor.tokens.get(name, 0)) for name in ATTRIBUTES]

    @property
    def counters(self) -> list[tuple[str, int]]:
        return [(name, self.survivor.counters.get(name, 0)) for name in counter_names(self.scene.sheet, "counter")]

    @property
    def fatal_bleeding(self) -> int:
        return self.view.total("bleeding_limit").value

    @property
    def cards(self) -> list[CardRules]:
        hand = self.view.hand
        return [card for card in (*hand.own_skills, *hand.armor_sets) if card.name not in self.survivor.injuries]

    @property
    def card_actions(self) -> list[dict[str, Any]]:
        """The buttons of their cards, each with its cost and its limit."""
        return [
            {
                "name": button.name,
                "terms": ", ".join(button.action.terms),
                "text": button.action.describe(),
                "why_not": actions.why_not(self.scene, self.survivor, button),
            }
            for button in actions.buttons(self.scene, self.survivor)
            if actions.is_for(self.scene, self.survivor, button)
        ]

    @cached_property
    def arms(self) -> list[Arm]:
        return [Arm(self.scene, self.survivor, weapon) for weapon in self.scene.weapons(self.survivor)]

    @property
    def is_acting(self) -> bool:
        return self.scene.state.acting == self.key or bool(self.survivor.extra)

    @property
    def has_the_floor(self) -> bool:
        """Whether their weapons are wanted: in the survivors' turn, or with a Dash or a Surge to spend."""
        return self.scene.state.phase is Phase.SURVIVORS or bool(self.survivor.extra or self.survivor.spare)

    @property
    def why_not_move(self) -> str | None:
        return acts.why_not(self.scene, self.survivor, "movement")

    @cached_property
    def why_not_activate(self) -> str | None:
        return acts.why_not(self.scene, self.survivor, "activation")

    @property
    def uses(self) -> list[tuple[str, Any, str | None]]:
        """Each with its label, and what rules it out."""
        found = activations.uses(self.scene, self.survivor)
        return [(label, use, activations.why_not(self.scene, self.survivor, use)) for label, use in found]

    @cached_property
    def pushes(self) -> list[tuple[str, str]]:
        """What each roll of the d10 would do to the ball."""
        rows: list[tuple[int, int, str]] = []
        for spaces, trip in enumerate(rolling.pushes(self.scene, self.survivor) if self.scene.on_board else (), 1):
            results = [f"to {trip.end}" if trip.heading else "does not move"]
            results += [f"strikes {struck.name}" for struck in self.scene.survivors_in(*trip.places)]
            results += [f"destroys the {tile.kind.name}" for tile in trip.destroyed]
            first = rows.pop()[0] if rows and rows[-1][2] == listed(results) else 2 * spaces - 1
            rows.append((first, 2 * spaces, listed(results)))
        return [(f"{first}–{last}", result) for first, last, result in rows]

    @property
    def survival_actions(self) -> list[dict[str, Any]]:
        """On the board, Dodge and Endure are offered when they apply, so they need no button."""
        buttons = []
        for action in survival.known(self.scene, self.survivor):
            if self.scene.on_board and action in (SurvivalAction.DODGE, SurvivalAction.ENDURE):
                continue
            label = f"{'✓ ' if action in self.survivor.used else ''}{action.title()}"
            why_not = survival.why_not_now(self.scene, self.survivor, action)
            fallen = survival.encourageable(self.scene, self.survivor) if action is SurvivalAction.ENCOURAGE else []
            helps = [(Truncator(f"{label} {other.name}").chars(LONGEST_BUTTON), other.key) for other in fallen]
            for name, other in helps or [(label, "")]:
                buttons.append({"action": action.value, "label": name, "other": other, "why_not": why_not})
        return buttons

    @property
    def conditions(self) -> list[tuple[str, str, bool]]:
        survivor, state = self.survivor, self.scene.state
        shoving, known = actions.shoving(self.scene, survivor), survival.known(self.scene, survivor)
        return [
            *((name, name.replace("_", " ").capitalize(), getattr(survivor, name)) for name in CONDITIONS),
            ("stinky", "Stinky", self.scene.stinky(survivor)),
            ("priority", "Priority target", state.priority == self.key),
            ("controller", "Controller", state.controller == self.key),
            *([("shoved", f"Used {shoving.name}", survivor.shoved)] if shoving else []),
            *((action.value, f"Used {action.title()}", action in survivor.used) for action in known),
        ]

    @property
    def wounded_with(self) -> list[tuple[str, bool]]:
        return [(card.name, card.name in self.survivor.wounded_with) for card in self.scene.arsenal(self.survivor)]

    @property
    def lost_gear(self) -> list[tuple[str, bool]]:
        """A box for each copy."""
        held = [(card.name, False) for card in self.view.hand.grid.values()]
        return sorted([*held, *((name, True) for name in self.survivor.lost_gear)], key=lambda box: box[0])

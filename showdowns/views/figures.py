"""What a showdown's page shows of each survivor and of the monster."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from django.utils.text import Truncator

from showdowns.bridge import public
from showdowns.engine.board import ball
from showdowns.engine.monster.effects import Effects, describe
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import AICard, HitLocation, Placed, Tier, Weapon
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import acts, numbers, survival
from showdowns.engine.words import (
    ARMORED,
    Attribute,
    Location,
    Phase,
    Statistic,
    SurvivalAction,
    listed,
)

CONDITIONS = ("knocked_down", "stinky", "doomed", "hidden", "moved", "activated", "acted", "dead")
LONGEST_BUTTON = 26


def percent(chance: Fraction) -> str:
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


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
        critical = f"critical {needs.critical_on}+" if needs.critical_on else "no critical"
        return [
            f"{needs.dice} {'die' if needs.dice == 1 else 'dice'}",
            f"hit {needs.hits_on}+",
            f"wound {wound}",
            critical,
        ]

    @property
    def chance(self) -> str:
        return percent(numbers.chance_to_wound(self.scene, self.needs))

    @property
    def from_behind(self) -> str:
        needs = numbers.for_attack(self.scene, self.survivor, self.weapon, blind_spot=True)
        return f"hit {needs.hits_on}+, {percent(numbers.chance_to_wound(self.scene, needs))}"


class Figure:
    """A survivor in the fight."""

    def __init__(self, scene: Scene, survivor: Survivor) -> None:
        self.scene, self.survivor = scene, survivor
        self.key, self.name, self.fighter = survivor.key, survivor.name, scene.fighter(survivor.key)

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
            (survivor.extra, f"extra {survivor.extra}", "accent"),
            (survivor.acted, "✓ acted", "accent"),
            (survivor.moved and not survivor.acted, "moved", ""),
            (survivor.activated and not survivor.acted, "activated", ""),
            (survivor.blocking, f"block {survivor.blocking}", ""),
            (survivor.hidden, "hidden", ""),
            (survivor.stinky, "stinky", ""),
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
            points = survivor.insanity if is_brain else survivor.armor.get(location, 0)
            label = "Insanity" if is_brain else f"{location.title()} armor"
            rows.append({"name": location.value, "points": points, "label": label, "boxes": boxes})
        return rows

    @property
    def attributes(self) -> list[tuple[str, int, int]]:
        """Each with its total and its tokens."""
        return [(a.value, self.scene.attribute(self.survivor, a), self.survivor.tokens.get(a, 0)) for a in Attribute]

    @cached_property
    def arms(self) -> list[Arm]:
        return [Arm(self.scene, self.survivor, weapon) for weapon in self.scene.weapons(self.survivor)]

    @property
    def is_acting(self) -> bool:
        return self.scene.state.acting == self.key or bool(self.survivor.extra)

    @property
    def why_not_move(self) -> str | None:
        return acts.why_not(self.scene, self.survivor, "movement")

    @cached_property
    def why_not_activate(self) -> str | None:
        return acts.why_not(self.scene, self.survivor, "activation")

    @property
    def uses(self) -> list[tuple[str, Any]]:
        return acts.uses(self.scene, self.survivor)

    @cached_property
    def pushes(self) -> list[tuple[str, str]]:
        """What each roll of the d10 would do to the ball."""
        rows: list[tuple[int, int, str]] = []
        for spaces, trip in enumerate(ball.pushes(self.scene, self.survivor) if self.scene.on_board else (), 1):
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
        for action in self.fighter.actions:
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
        return [
            *((name, name.replace("_", " ").capitalize(), getattr(survivor, name)) for name in CONDITIONS),
            ("priority", "Priority target", state.priority == self.key),
            ("controller", "Controller", state.controller == self.key),
            ("shoved", "Used Beetle Strength", survivor.shoved),
            *((action.value, f"Used {action.title()}", action in survivor.used) for action in self.fighter.actions),
        ]

    @property
    def wounded_with(self) -> list[tuple[str, bool]]:
        return [(weapon.name, weapon.name in self.survivor.wounded_with) for weapon in self.fighter.arsenal]

    @property
    def lost_gear(self) -> list[tuple[str, bool]]:
        """A box for each copy."""
        gear = self.fighter.gear
        return [
            (name, gear[: at + 1].count(name) <= self.survivor.lost_gear.count(name)) for at, name in enumerate(gear)
        ]


class Foe:
    """The monster."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.sheet, self.monster = scene, scene.sheet, scene.state.monster

    @property
    def statistics(self) -> list[tuple[str, int, int]]:
        return [(s.value, self.scene.statistic(s), self.monster.tokens.get(s, 0)) for s in Statistic]

    @property
    def decks(self) -> list[dict[str, Any]]:
        """Printed AI cards are all alike to the app, so only their moods are listed."""
        piles, is_entered = public.piles(self.scene), self.sheet.runs_itself
        ai, locations = piles["ai"], piles["hit_locations"]
        counts = f"{ai['deck']} in the deck, {len(ai['discard'])} discarded, {ai['wound_stack']} in the wound stack."
        face_up = _face_up(ai, in_play="mood", **{"discard": "discarded"} if is_entered else {})
        decks = [{"key": "ai", "title": "AI deck", "counts": counts, "face_up": face_up, "is_entered": is_entered}]
        if self.sheet.hit_locations:
            face_up = _face_up(locations, in_play="persistent injury", removed="archived", discard="discarded")
            counts = f"{locations['deck']} in the deck."
            decks.append(
                decks[0]
                | {
                    "key": "hit_locations",
                    "title": "Hit locations",
                    "counts": counts,
                    "face_up": face_up,
                    "is_entered": True,
                }
            )
        return decks

    @property
    def tiles(self) -> list[tuple[str, Placed, int]]:
        """Each with its count. Off the board, tiles of a kind are all alike, and share a row."""
        rows = [(f"tile:{index}", tile, 1) for index, tile in enumerate(self.scene.state.tiles)]
        if self.scene.on_board:
            return rows
        return list({tile.name: (piece, tile, self.terrain[tile.name]) for piece, tile, _ in rows}.values())

    @cached_property
    def terrain(self) -> dict[str, int]:
        return dict(Counter(tile.name for tile in self.scene.state.tiles))

    @property
    def terrain_names(self) -> list[str]:
        return sorted(self.scene.setup.terrain)

    @property
    def deck_recipe(self) -> str:
        if self.sheet.named_deck:
            return listed(self.sheet.named_deck)
        tiers: tuple[Tier, ...] = ("basic", "advanced", "legendary")
        return listed(f"{count} {tier}" for tier in tiers if (count := self.sheet.deck.get(tier)))

    @property
    def in_play(self) -> list[str]:
        """The names of its traits and moods."""
        return list(dict.fromkeys([*self.sheet.traits, *(card.name for card in self.scene.cards_in_play())]))

    @property
    def standing_cards(self) -> list[tuple[str, str]]:
        """Its traits, moods, basic action and instinct, with their text where it is entered."""
        texts = {card.name: _ai_text(card) for card in self.scene.cards_in_play()}
        cards = [*{**dict.fromkeys(self.sheet.traits, ""), **texts}.items()]
        cards += [("Basic action", describe(self.sheet.basic_action))] * bool(self.sheet.basic_action)
        instinct = f"Instinct: {self.sheet.instinct_name}".removesuffix(": ")
        return cards + [(instinct, describe(self.sheet.instinct))] * bool(self.sheet.instinct)

    @property
    def drawn_cards(self) -> list[tuple[str, str]]:
        state, sheet = self.scene.state, self.sheet
        locations = [sheet.hit_locations[card] for card in reversed(state.hit_locations.drawn)]
        return [
            *((sheet.ai_cards[card].name, _ai_text(sheet.ai_cards[card])) for card in state.ai.drawn),
            *((card.name, _location_text(card)) for card in locations),
        ]


def _face_up(piles: dict[str, Any], **captions: str) -> list[tuple[str, str, str]]:
    return [(name, pile, caption) for pile, caption in captions.items() for name in piles[pile]]


def _captioned(*parts: tuple[str, Effects | None]) -> list[str]:
    return [f"{caption}{describe(effects)}" for caption, effects in parts if effects]


def _ai_text(card: AICard) -> str:
    bonus = [f"While in play: {listed(f'{by:+} {name}' for name, by in card.bonus.items())}."] * bool(card.bonus)
    timed = ("At the start of its turn: ", card.turn_start), ("At the end of its turn: ", card.turn_end)
    return " ".join([*_captioned(("", card.effects), *timed), *bonus])


def _location_text(card: HitLocation) -> str:
    flags = {"First Strike.": card.first_strike, "Impervious.": card.impervious, "Parry.": card.parry}
    flags |= {"Super-dense.": card.super_dense, "A wound archives it.": card.breaks}
    reactions = ("Wound: ", card.wound), ("Failure: ", card.failure), ("Reflex: ", card.reflex)
    effects = _captioned(("Trap: ", card.trap), *reactions, ("Critical: ", card.critical))
    return " ".join([*(flag for flag, holds in flags.items() if holds), *effects])

"""What a showdown's page shows of the monster."""

from collections import Counter
from functools import cached_property
from typing import Any

from campaigns.language.steps.base import Steps, describe
from campaigns.language.words import listed
from showdowns.bridge import public
from showdowns.engine import recording
from showdowns.engine.ball.rolling import ball_of
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import AICard, HitLocation, MonsterSheet, Placed, Tier
from showdowns.engine.verbs.trials import MonsterCounter
from showdowns.engine.words import Statistic


def counter_names(sheet: MonsterSheet, verb: str) -> list[str]:
    """Of the counters that the monster's cards put on survivors, or on it."""
    return sorted({step.name for step in sheet.every_step if isinstance(step, MonsterCounter) and step.do == verb})


class Foe:
    """The monster."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.sheet, self.monster = scene, scene.sheet, scene.state.monster

    @property
    def statistics(self) -> list[tuple[str, int, int]]:
        return [(s.value, self.scene.statistic(s), self.monster.tokens.get(s, 0)) for s in Statistic]

    @property
    def has_ball(self) -> bool:
        return bool(ball_of(self.scene))

    @property
    def counters(self) -> list[tuple[str, int]]:
        return [(name, self.monster.counters.get(name, 0)) for name in counter_names(self.sheet, "monster_counter")]

    @property
    def decks(self) -> list[dict[str, Any]]:
        """Printed AI cards are all alike to the app, so only their moods are listed."""
        piles, left = public.piles(self.scene), public.left_in_decks(self.scene)
        ai, locations, is_entered = piles["ai"], piles["hit_locations"], self.sheet.runs_itself
        decks = [
            {
                "key": "ai",
                "title": "AI deck",
                "counts": (
                    f"{ai['deck']} in the deck, {len(ai['discard'])} discarded, {ai['wound_stack']} in the wound stack."
                ),
                "face_up": _face_up(ai, in_play="in play", **{"discard": "discarded"} if is_entered else {}),
                "is_entered": is_entered,
                "left": Counter(left["ai"]).items(),
            },
            {
                "key": "hit_locations",
                "title": "Hit locations",
                "counts": f"{locations['deck']} in the deck.",
                "face_up": _face_up(locations, in_play="persistent injury", removed="archived", discard="discarded"),
                "is_entered": True,
                "left": Counter(left["hit_locations"]).items(),
            },
        ]
        return decks if self.sheet.hit_locations else decks[:1]

    @property
    def terrain_cards(self) -> list[str]:
        return sorted(Counter(self.scene.setup.terrain_deck) - Counter(self.scene.state.terrain_drawn))

    @property
    def could_be_in_play(self) -> list[str]:
        """Persistent injuries and the like, which the players may put in play by name."""
        cards = [card.name for card in self.sheet.ai_cards if card.kind == "injury" or card.rules]
        named = () if self.sheet.hit_locations else self.sheet.location_names
        return sorted({*cards, *named} - set(self.in_play))

    @cached_property
    def printed_card(self) -> dict[str, Any]:
        """The card that the players are performing, with what they entered for it the last time."""
        name = recording.card_in_hand(self.scene)
        steps = self.scene.state.by_hand.get(name, ())
        found = {"name": name, "is_entered": name in self.sheet.cards_by_name, "last_time": steps and describe(steps)}
        found["to_keep"] = steps and describe(recording.as_a_card(self.scene))
        return found | {step.do: step for step in steps}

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
        return list(self.scene.names_in_play())

    @property
    def unread_traits(self) -> list[str]:
        return [name for name in self.sheet.traits if name not in self.sheet.cards_by_name]

    @property
    def standing_cards(self) -> list[tuple[str, str]]:
        """Its traits, moods, basic action and instinct, with their text where it is entered."""
        entered = self.sheet.cards_by_name
        cards = [(name, _ai_text(entered[name]) if name in entered else "") for name in self.in_play]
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


def _captioned(*parts: tuple[str, Steps | None]) -> list[str]:
    return [f"{caption}{describe(effects)}" for caption, effects in parts if effects]


def _ai_text(card: AICard) -> str:
    bonus = [f"While in play: {listed(f'{by:+} {name}' for name, by in card.bonus.items())}."] * bool(card.bonus)
    timed = ("At the start of its turn: ", card.turn_start), ("At the end of its turn: ", card.turn_end)
    parts = _captioned(("", card.effects), *timed, ("When it is drawn again: ", card.drawn_again))
    return " ".join([*parts, *bonus, *(card.rules.sentences if card.rules else ())])


def _location_text(card: HitLocation) -> str:
    flags = {"First Strike.": card.first_strike, "Impervious.": card.impervious, "Parry.": card.parry}
    flags |= {"Super-dense.": card.super_dense, "A wound archives it.": card.breaks}
    reactions = ("Wound: ", card.wound), ("Failure: ", card.failure), ("Reflex: ", card.reflex)
    effects = [modifier.describe() for modifier in card.modifiers]
    effects += _captioned(("Trap: ", card.trap), ("", card.effects), *reactions, ("Critical: ", card.critical))
    effects += _captioned(("If it dies here: ", card.killing))
    effects += [f"A critical leaves the persistent injury {card.injury}."] * bool(card.injury)
    return " ".join([*(flag for flag, holds in flags.items() if holds), *effects])

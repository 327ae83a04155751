"""A showdown as anyone at the table could see it, as JSON: no seed, and nothing about a face-down card."""

from dataclasses import asdict
from typing import Any

from campaigns.language.cards import Weapon
from campaigns.language.steps.base import describe
from campaigns.language.totals import Total
from campaigns.language.words import ARMORED, ATTRIBUTES
from showdowns.engine.monster import ai_deck, attacks
from showdowns.engine.scene import Scene
from showdowns.engine.state import Notice, Survivor
from showdowns.engine.survivors import actions, acts, chances, numbers
from showdowns.engine.words import Statistic
from showdowns.models import Showdown

_OF_SURVIVOR = (
    *("key", "name", "survival", "insanity", "boxes", "tokens", "bleeding", "stands_in", "cause_of_death", "hidden"),
    *("blocking", "deflecting", "tactic", "moved", "activated", "acted", "used", "extra", "spare", "injuries"),
    *("lost_gear", "wounded_with", "shoved", "dead", "knocked_down", "counters", "off_board", "dropped"),
)


def summary(showdown: Showdown) -> dict[str, Any]:
    facts = ("number", "year", "monster", "level_name", "practice", "finished", "outcome")
    return {name: getattr(showdown, name) for name in facts}


def view(showdown: Showdown, last_moves: int = 20) -> dict[str, Any]:
    scene = showdown.scene
    state = scene.state
    tiles = [{"piece": f"tile:{n}", "name": t.name, **_where(scene, area=t.area)} for n, t in enumerate(state.tiles)]
    return summary(showdown) | {
        "outcome": showdown.outcome if showdown.finished else state.outcome or "",
        "round": state.round,
        "phase": state.phase,
        "habits": asdict(state.habits),
        "controller": state.controller,
        "priority_target": state.priority,
        "foe": _monster(scene),
        "survivors": [_survivor(scene, survivor) for survivor in state.survivors],
        "terrain": tiles,
        "loot": list(state.loot),
        "question": _question(scene),
        "offers": [_notice(scene, notice) for notice in state.notices if notice.pending],
        "reminders": [_notice(scene, notice) for notice in state.notices if not notice.pending],
        "log": [
            {"move": move.number, "who": move.author_name, "happenings": move.happenings}
            for move in reversed(showdown.moves(last_moves))
        ],
    }


def _question(scene: Scene) -> dict[str, Any] | None:
    if not (question := scene.state.question):
        return None
    places = {value: asdict(area) for value, area in scene.state.places.items()}
    return {
        "asked": scene.state.asked,
        **{name: getattr(question, name) for name in ("text", "survivor", "dice", "sides", "modifier", "hint")},
        "optional": not question.least,
        **{
            name: [{"value": each.value, "label": each.label, "area": places.get(each.value)} for each in options]
            for name, options in (("options", question.options), ("ticks", question.ticks))
        },
    }


def _notice(scene: Scene, notice: Notice) -> dict[str, Any]:
    facts = {name: getattr(notice, name) for name in ("number", "survivor", "name", "text")}
    return facts | {"why_not": actions.why_not_take(scene, notice) or None} if notice.pending else facts


def _total(total: Total) -> dict[str, Any]:
    sources = [source._asdict() for source in total.sources]
    return {"value": total.value, "sources": sources, "left_out": list(total.left_out)}


def _where(scene: Scene, **places: Any) -> dict[str, Any]:
    """With miniatures the app knows no positions."""
    return {name: asdict(at) if name == "area" else at for name, at in places.items()} if scene.on_board else {}


def piles(scene: Scene) -> dict[str, dict[str, Any]]:
    """Face-down piles as counts, and face-up ones by name where the cards are entered."""
    ai, locations, sheet = scene.state.ai, scene.state.hit_locations, scene.sheet

    def ai_names(cards: tuple[int, ...]) -> list[str]:
        return [scene.ai_name(card) or "AI card" for card in cards]

    return {
        "ai": {
            "deck": len(ai.draw),
            "wound_stack": len(ai.removed),
            **{pile: ai_names(ai.pile(pile)) for pile in ("drawn", "discard", "in_play")},
        },
        "hit_locations": {
            "deck": len(locations.draw),
            **{
                pile: [sheet.hit_locations[card].name for card in locations.pile(pile)]
                for pile in ("drawn", "discard", "in_play", "removed")
            },
        },
    }


def left_in_decks(scene: Scene) -> dict[str, list[str]]:
    """The names of the face-down cards, in the alphabet's order. Of the players' own AI deck, all that may come."""
    state, sheet = scene.state, scene.sheet
    ai = () if not sheet.runs_itself else state.ai.draw if state.habits.app_draws else ai_deck.unseen(scene)
    return {
        "ai": sorted(map(scene.ai_name, ai)),
        "hit_locations": sorted(sheet.hit_locations[card].name for card in state.hit_locations.draw),
    }


def _monster(scene: Scene) -> dict[str, Any]:
    monster, sheet = scene.state.monster, scene.sheet
    return {
        "level": sheet.level,
        "wounds_left": scene.state.wounds_left,
        "statistics": {statistic: scene.statistic(statistic) for statistic in Statistic},
        "tokens": monster.tokens,
        "knocked_down": monster.knocked_down,
        "target": monster.target,
        "traits": list(sheet.traits),
        "instinct": describe(sheet.instinct) if sheet.instinct else "",
        "in_play": list(scene.names_in_play()),
        "counters": monster.counters,
        "off_board": monster.off_board,
        "killed_by": monster.killed_by,
        "left": left_in_decks(scene),
        "runs_itself": sheet.runs_itself,
        **piles(scene),
        **_where(scene, area=monster.area, facing=monster.facing),
    }


def _weapon(scene: Scene, survivor: Survivor, weapon: Weapon) -> dict[str, Any]:
    needs = numbers.for_attack(scene, survivor, weapon)
    assert needs.totals
    rolls = ("dice", "hits_on", "wounds_on", "critical_on")
    return {
        "name": weapon.name,
        **{name: getattr(needs, name) for name in rolls},
        "chance_to_wound": float(chances.chance_to_wound(scene, needs)),
        "why_not": acts.why_not_strike(scene, survivor, weapon),
        "rules": list(weapon.rules),
        "totals": dict(zip(rolls, map(_total, needs.totals.totals), strict=True)),
    }


def _survivor(scene: Scene, survivor: Survivor) -> dict[str, Any]:
    view, arrived = scene.view(survivor), scene.arrived(survivor)
    attributes = {attribute: view.total(attribute) for attribute in ATTRIBUTES}
    armor = {location: scene.armor(survivor, location) for location in ARMORED}
    lasting = {name: survivor.numbers.get(name, 0) - arrived.numbers.get(name, 0) for name in ATTRIBUTES}
    return {
        **{name: getattr(survivor, name) for name in _OF_SURVIVOR},
        "armor": {location: total.value for location, total in armor.items()},
        "lasting": {name: by for name, by in lasting.items() if by},
        "is_hit_on": attacks.coming_hits_on(scene, survivor),
        "stinky": scene.stinky(survivor),
        "doomed": scene.doomed(survivor),
        "attributes": {name: total.value for name, total in attributes.items()},
        "totals": {total.name: _total(total) for total in (*attributes.values(), *armor.values())},
        "weapons": [_weapon(scene, survivor, weapon) for weapon in scene.weapons(survivor)],
        "cards": [card.name for card in (*view.hand.traits, *view.hand.armor_sets, *view.hand.weapon_types)],
        "gear": [card.name for card in view.hand.grid.values()],
        "actions": [
            {
                "name": button.name,
                "card": button.card.name,
                "cost": str(button.action.cost),
                "limit": button.action.limit,
                "text": button.action.describe(),
                "why_not": actions.why_not(scene, survivor, button) or None,
            }
            for button in actions.buttons(scene, survivor)
        ],
        **_where(scene, space=survivor.space),
    }

"""A showdown as anyone at the table could see it, as JSON: no seed, and nothing about a face-down card."""

from dataclasses import asdict
from typing import Any

from showdowns.engine.monster.effects import describe
from showdowns.engine.scene import Scene
from showdowns.engine.state import Survivor
from showdowns.engine.survivors import acts, numbers
from showdowns.engine.words import Attribute, Statistic
from showdowns.models import Showdown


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
        "question": state.question and {"asked": state.asked, **asdict(state.question)},
        "log": [
            {"move": move.number, "who": move.author_name, "happenings": move.happenings}
            for move in reversed(showdown.moves(last_moves))
        ],
    }


def _where(scene: Scene, **places: Any) -> dict[str, Any]:
    """With miniatures the app knows no positions."""
    return {name: asdict(at) if name == "area" else at for name, at in places.items()} if scene.on_board else {}


def piles(scene: Scene) -> dict[str, dict[str, Any]]:
    """Face-down piles as counts, and face-up ones by name where the cards are entered."""
    ai, locations, sheet = scene.state.ai, scene.state.hit_locations, scene.sheet

    def ai_names(cards: tuple[int, ...]) -> list[str]:
        return [sheet.ai_cards[card].name if sheet.runs_itself else "AI card" for card in cards]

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
        "instinct": describe(sheet.instinct),
        "runs_itself": sheet.runs_itself,
        **piles(scene),
        **_where(scene, area=monster.area, facing=monster.facing),
    }


def _survivor(scene: Scene, survivor: Survivor) -> dict[str, Any]:
    facts = asdict(survivor)
    del facts["space"]
    weapons = []
    for weapon in scene.weapons(survivor):
        needs = numbers.for_attack(scene, survivor, weapon)
        weapons.append(
            {
                "name": weapon.name,
                **{name: getattr(needs, name) for name in ("dice", "hits_on", "wounds_on", "critical_on")},
                "chance_to_wound": float(numbers.chance_to_wound(scene, needs)),
                "why_not": acts.why_not_strike(scene, survivor, weapon),
            }
        )
    return facts | {
        "dead": survivor.dead,
        "knocked_down": survivor.knocked_down,
        "attributes": {attribute: scene.attribute(survivor, attribute) for attribute in Attribute},
        "weapons": weapons,
        **_where(scene, space=survivor.space),
    }

"""Remembering a row: what the players have just done by hand takes the place of the step that asked them to."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from campaigns.language.steps.base import describe, parse
from campaigns.language.words import listed
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import StoryEvent
from campaigns.own import changing, things
from campaigns.own.parts import Part
from campaigns.own.things import Thing
from campaigns.packs.sections import SECTIONS, Spec
from campaigns.story.scene import Scene
from campaigns.story.steps.controls import ByHand

_SUMMED = ("by", "count")


@dataclass
class Lesson:
    thing: Thing
    steps: list[Spec]
    place: Part  # the step that asked, or the empty list of an event or endeavor that has no steps
    result: int
    about: str  # the names of those whom it was about this time

    @property
    def words(self) -> str:
        return describe(parse(self.steps))

    @property
    def row(self) -> Part | None:
        """The row that is being played, if the app knows nothing else of it and it has several results."""
        steps = self.place.parent
        row = steps.parent if steps and self.place.verb and len(steps.value) == 1 else None
        return row if row and row.is_row and row.value["low"] != row.value.get("high") else None

    @property
    def title(self) -> str:
        named = [each.title for each in self.place.trail[1:] if each.has_page and not each.verb]
        rows = [f"on {each.title}" for each in self.place.trail if each.is_row and each is not self.row]
        return ", ".join([str(self.thing), *named, *rows[-1:]])

    def keep(self, low: int | None, high: int | None, *, or_more: bool = False) -> None:
        """A wide row is split, and its other results stay to be read from the card."""
        place, said = self.place, self.title
        if row := self.row:
            low = self.result if low is None else low
            said += f", on {_split(row, self.steps, low, None if or_more else low if high is None else high)}"
        elif place.parent and isinstance(place.name, int):
            place.parent.value[place.name : place.name + 1] = self.steps
        else:
            place.put(self.steps or [{"do": "say", "text": "Nothing happens."}])
        tell(f"Remembered for {said}: {self.words}")
        changing.put_checked(self.thing, place.trail[0].value)


def _split(row: Part, steps: list[Spec], low: int, high: int | None) -> str:
    assert row.parent
    first, last = row.value["low"], row.value.get("high")
    high = last if high is None else high
    if low < first or (high is not None and (high < low or (last is not None and high > last))):
        raise Refused(f"The results that are still unknown here are {row.title}. Give a range within them.")
    before = [row.value | {"high": low - 1}] if low > first else []
    after = [row.value | {"low": high + 1}] if high is not None and high != last else []
    index = int(row.name)
    row.parent.value[index : index + 1] = [*before, {"low": low, "high": high, "steps": steps}, *after]
    return f"{low}+" if high is None else "–".join(map(str, sorted({low, high})))


def lesson(scene: Scene) -> Lesson | None:
    """What could be kept of the open question, if it is played by hand and its place in the data is beyond doubt."""
    if not isinstance(scene.next_step(), ByHand):
        return None
    found = [(thing, place) for thing, scope in _sources(scene) for place in _places(scene, scope)]
    if len(found) != 1 or found[0][0].draft:
        return None
    thing, place = found[0]
    kept = Lesson(thing, _steps(scene), place, scene.state.result, listed(map(scene.name_of, scene.block.who)))
    if kept.about and kept.steps and not place.verb and place.page.parent:
        kept.steps.insert(0, {"do": "spender"})  # who need not be named next time
    if kept.row:
        kept.result = min(max(kept.result, kept.row.value["low"]), kept.row.value.get("high") or 999)
    return kept


def _sources(scene: Scene) -> Iterator[tuple[Thing, Part]]:
    """The events, endeavors and levels whose steps may be the ones that are playing."""
    settlement, catalogue, name = scene.settlement, scene.settlement.catalogue, scene.run.name
    if event := scene.block.event[:100]:
        thing = things.named(settlement, SECTIONS["events"], {"name": event})
        yield thing, Part.whole(thing.section, thing.spec or {"name": event})
        return
    cards = [card for card in (*catalogue.shared.cards, *catalogue.own) if _has_part(card, name)]
    lending = {effect.source for effect in settlement.effects} if not cards else set()
    events: list[StoryEvent] = list(filter(None, map(catalogue.events.find, lending)))
    candidates = [
        *(things.of_card(settlement, it) for it in cards),
        *(things.get(settlement, it.handle) for it in events),
    ]
    for thing in candidates:
        for part in Part.whole(thing.section, thing.spec).walk():
            among = part.parent.name if part.parent else ""
            if (among == "endeavors" and part.title == name) or (among == "levels" and _is_of(thing, part.title, name)):
                yield thing, part


def _is_of(monster: object, level: str, run_name: str) -> bool:
    return run_name.casefold().endswith(f"{monster}, {level}".casefold())


def _has_part(card: Any, name: str) -> bool:
    levels = (_is_of(card, level.name, name) for level in card.levels.all())
    return any(each.name == name for each in card.endeavors.all()) or any(levels)


def _places(scene: Scene, scope: Part) -> list[Part]:
    """A run holds only the steps that are left. They are the end of one list, inside the ends of others."""
    if (scope.parent is None or scope.parent.name == "endeavors") and not scope.value.get("steps"):
        return [scope.nearest("steps")]
    left = [[step.written() for step in block.steps] for block in scene.state.blocks]
    places = [
        step
        for step in scope.walk()
        if step.verb and step.parent and step.parent.value[step.name :] == left[-1]
        if not any(each.verb == "lasting" for each in step.trail[len(scope.trail) :])
    ]
    for narrower in (lambda step: _was_rolled(step, scene.state.result), lambda step: _is_inside(step, left)):
        places = list(filter(narrower, places)) if len(places) > 1 else places
    return places


def _was_rolled(step: Part, result: int) -> bool:
    row = next((each for each in reversed(step.trail) if each.is_row), None)
    if not (row and row.parent):
        return True
    return bool(row.name == max((at for at, it in enumerate(row.parent.value) if it["low"] <= result), default=0))


def _is_inside(step: Part, left: list[list[Spec]]) -> bool:
    return all(it.parent.value[int(it.name) + 1 :] in left for it in step.trail[:-1] if it.verb and it.parent)


def _steps(scene: Scene) -> list[Spec]:
    """What befell one survivor becomes what befalls whoever the row is about, or else one whom the players pick."""
    about, by_whom = scene.block.who, dict[str, list[Spec]]()
    for done in scene.state.by_hand:
        for step in (each.written() for each in done.steps if each.do != "say"):
            for key in done.who or [""]:
                _add(by_whom.setdefault(key, []), step)
    steps: list[Spec] = []
    if about and all(key in by_whom and by_whom[key] == by_whom[about[0]] for key in about):
        steps, by_whom = by_whom[about[0]], {key: each for key, each in by_whom.items() if key not in about}
    steps += by_whom.pop("", [])
    picked = [each for each in by_whom.values() if each]
    return [*steps, *({"do": "for_each", "who": "one living survivor", "steps": each} for each in picked)]


def _add(steps: list[Spec], step: Spec) -> None:
    """Three taps of +1 are one step of +3."""
    inner, last = _single(step), _single(steps[-1]) if steps else {}
    is_alike = steps and step.get("who") == steps[-1].get("who") and "random" not in step.get("who", "")
    if (
        is_alike
        and inner["do"] in ("change", "token", "gain", "lose")
        and _without_number(inner) == _without_number(last)
    ):
        key = "by" if inner["do"] in ("change", "token") else "count"
        last[key] = last.get(key, 1) + inner.get(key, 1)
        if not last[key]:
            steps.pop()
    else:
        steps.append(parse([step])[0].written())


def _single(step: Spec) -> Spec:
    inner: Spec = step["steps"][0] if step["do"] == "for_each" else step
    return inner


def _without_number(step: Spec) -> Spec:
    return {key: value for key, value in step.items() if key not in _SUMMED}

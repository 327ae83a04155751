"""The controls of one page of the editor."""

from dataclasses import dataclass, field
from functools import cached_property

from campaigns.language.named_rules import NAMED_RULES
from campaigns.language.steps.rolls import DieRoll
from campaigns.language.words import capital
from campaigns.own import advice, changing, editing, wording
from campaigns.own.parts import Part
from campaigns.own.schema import AnyStep, Box, ListOf, MapOf, Record, step_title
from campaigns.own.things import Thing
from campaigns.rules.spoilers import Met

MOST_ODDS = 8  # rolls on one page, since each is worked out in full


@dataclass
class Sheet:
    """A page, and what its controls share."""

    thing: Thing
    part: Part
    suggestions: dict[str, list[str]] = field(default_factory=dict)  # by the id of their list
    odds_shown: int = 0

    @cached_property
    def controls(self) -> list["Control"]:
        fixed = [key for key in changing.FIXED if self.thing.row or key != "name"] if not self.part.parent else []
        found = [Control(self, each) for each in self.part.children if each.name not in fixed]
        return sorted(
            found, key=lambda each: (not each.is_box or each.box.control == "prose", each.part.name == "text")
        )

    @property
    def main(self) -> list["Control"]:
        return [each for each in self.controls if not each.is_rare]

    @property
    def rare(self) -> list["Control"]:
        return [each for each in self.controls if each.is_rare]

    def suggest(self, box: Box, key: str) -> str:
        name = box.phrase or key
        if name not in self.suggestions and box.control == "text":
            self.suggestions[name] = [*wording.EXAMPLES.get(name, ()), *self._names(name)]
        return f"suggest-{name}" if self.suggestions.get(name) else ""

    def _names(self, key: str) -> list[str]:
        settlement = self.thing.settlement
        if key in wording.NAMES_A_CARD:
            met, catalogue = Met(settlement), settlement.catalogue
            return sorted({card.name for card in catalogue.in_play(*catalogue.shared.of_kind) if card in met})
        if key == "event" and not settlement.no_spoilers:
            return [event.name for event in settlement.catalogue.events_in_play()]
        if key == "table":
            return list(self.part.trail[0].value.get("tables", ()))
        return list(map(capital, NAMED_RULES)) if key == "rules" else []


@dataclass
class Control:
    sheet: Sheet
    part: Part
    chance: str = ""

    @property
    def is_box(self) -> bool:
        return isinstance(self.part.form, Box)

    @property
    def template(self) -> str:
        match self.part.form:
            case Box():
                name = "box"
            case ListOf(item=Box()):
                name = "words"
            case ListOf(item=Record(noun="")) | MapOf():
                name = "entries"
            case ListOf():
                name = "items"
            case _:
                name = "record"
        return f"own/controls/{name}.html"

    @property
    def is_rare(self) -> bool:
        part, key = self.part, self.part.key
        if not (key and part.parent and isinstance(part.parent.form, Record)) or key.is_needed:
            return False
        is_folded = part.name in wording.RARE_KEYS
        if part.parent.form.model:
            is_folded = part.name not in wording.MAIN_KEYS or (part.name == "add" and bool(part.parent.verb))
        elif key.side and part.name in ("modifiers", "triggers", "actions", "levels"):
            is_folded = True
        return is_folded and (self.is_box or not part.value)

    @property
    def box(self) -> Box:
        """Its own, or the one in which an item is added."""
        form = self.part.form
        box = form.key if isinstance(form, MapOf) else form.item if isinstance(form, ListOf) else form
        assert isinstance(box, Box)
        return box

    @property
    def is_named(self) -> bool:
        return isinstance(self.part.form, MapOf)

    @property
    def suggestions(self) -> str:
        return self.sheet.suggest(self.box, str(self.part.name)) if self.part.key else ""

    @property
    def placeholder(self) -> str:
        if self.box.control == "pair":
            return "Column, row"
        examples = wording.EXAMPLES.get(self.box.phrase or str(self.part.name))
        return f"Such as {examples[0]}" if examples else "A new name" if self.is_named else "One more"

    @property
    def inside(self) -> list["Control"]:
        children = self.part.children
        chances = advice.chances(self.part) if children and children[0].is_row else []
        return [Control(self.sheet, *each) for each in zip(children, chances or [""] * len(children), strict=True)]

    @property
    def starts_open(self) -> bool:
        """A row that has nothing in it yet asks to be filled."""
        return self.part.is_row and not self.part.value.get("steps")

    @property
    def summary(self) -> str:
        return (self.part.nearest("steps") if self.part.is_row else self.part).words

    @property
    def address(self) -> str:
        return self.sheet.thing.page(self.part.path)

    @cached_property
    def odds(self) -> str:
        self.sheet.odds_shown += isinstance(self.part.parsed, DieRoll)
        return advice.outcomes(self.part) if self.sheet.odds_shown <= MOST_ODDS else ""

    @property
    def item_noun(self) -> str:
        item = self.part.form.item if isinstance(self.part.form, ListOf) else None
        return "step" if isinstance(item, AnyStep) else item.noun or "row" if isinstance(item, Record) else ""

    @property
    def steps_on_offer(self) -> dict[str, list[tuple[str, str]]]:
        verbs = editing.steps_for(self.part)
        common = [(name, each.title) for name, each in wording.STARTERS.items() if each.step["do"] in verbs]
        others = [(verb, step_title(verb)) for verb in verbs if verb not in wording.STARTERS]
        return {"Common": common, "All the others": sorted(others, key=lambda each: each[1])}

"""The tests that card data may make of a survivor or a settlement."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from campaigns.models import STORED, Settlement, Sex, Stage, Survivor
from campaigns.rules import calcification, storage, timeline
from campaigns.rules.outfit import Outfit
from campaigns.rules.words import label

Test = Literal[
    "has",
    "carries",
    "sex",
    "at_least",
    "at_most",
    "anyone_nominated",
    "settlement_has",
    "owns",
    "coming",
    "coming_below_rank",
    "ever_scheduled",
    "anything_buried",
    "on_hunt",
    "rank",
]
OF_A_SURVIVOR = ("has", "carries", "sex", "at_least", "at_most")

# What each test says when it holds, and when it does not.
WORDING: dict[Test, tuple[str, str]] = {
    "has": ("has {name}", "does not have {name}"),
    "carries": ("carries {name} gear", "carries no {name} gear"),
    "sex": ("is {name}", "is not {name}"),
    "at_least": ("has {value}+ {name}", "has less than {value} {name}"),
    "at_most": ("has at most {value} {name}", "has more than {value} {name}"),
    "anyone_nominated": ("someone is nominated", "nobody is nominated"),
    "settlement_has": ("the settlement has {name}", "the settlement does not have {name}"),
    "owns": ("the settlement already has {name}", "the settlement has no {name}"),
    "coming": ("a {name} is coming", "no {name} is coming"),
    "coming_below_rank": ("a {name} below rank {value} is coming", "no {name} below rank {value} is coming"),
    "ever_scheduled": ("{name} has been on the timeline", "{name} has never been on the timeline"),
    "anything_buried": ("gear is buried", "no gear is buried"),
    "on_hunt": ("it is on a hunt or in a showdown", "it is in the settlement"),
    "rank": ("the rank is {value}", "the rank is not {value}"),
}


class Condition(BaseModel):
    """For example `{test: at_least, name: hunt_xp, value: 3}`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    test: Test
    name: str = ""
    value: int = 0
    negated: bool = False

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if "{name}" in WORDING[self.test][0] and not self.name:
            raise ValueError(f"the test {self.test} needs a name")
        if self.test in ("at_least", "at_most") and self.name not in Survivor.counters:
            raise ValueError(f"{self.name} is not one of {', '.join(Survivor.counters)}")
        if self.test == "sex" and self.name not in Sex.values:
            raise ValueError("sex is F or M")
        return self

    @property
    def reads_cards(self) -> bool:
        """Whether it needs a survivor's traits or grid, which are best loaded for many at once."""
        return self.test in ("has", "carries")

    def describe(self, holds: bool = True) -> str:
        name = self.name
        if self.test in ("sex", "at_least", "at_most"):
            name = Sex(name).label.lower() if self.test == "sex" else label(name)
        if_so, if_not = WORDING[self.test]
        return (if_not if holds == self.negated else if_so).format(name=name, value=self.value)

    def holds(self, settlement: Settlement | None, survivor: Survivor | None = None, rank: int | None = None) -> bool:
        """With no settlement, as when the admin shows odds, nothing is owned, held or scheduled."""
        if self.test == "rank":
            found = (rank or 1) == self.value
        elif self.test == "anyone_nominated":
            found = survivor is not None
        elif self.test in OF_A_SURVIVOR:
            found = survivor is not None and self._of_survivor(survivor)
        else:
            found = settlement is not None and self._of_settlement(settlement, survivor)
        return found != self.negated

    def _of_survivor(self, survivor: Survivor) -> bool:
        match self.test:
            case "has":
                return survivor.pk is not None and survivor.has(self.name)
            case "carries":
                return survivor.pk is not None and Outfit(survivor).carries(self.name)
            case "sex":
                return survivor.sex == self.name
        number: int = getattr(survivor, self.name)
        return number >= self.value if self.test == "at_least" else number <= self.value

    def _of_settlement(self, settlement: Settlement, survivor: Survivor | None) -> bool:
        match self.test:
            case "settlement_has":
                return settlement.has(self.name)
            case "owns":
                card = settlement.catalogue.find(self.name, *STORED)
                return bool(card and storage.owns(settlement, card))
            case "ever_scheduled":
                return timeline.ever_scheduled(settlement, self.name)
            case "anything_buried":
                return bool(calcification.buried(settlement))
            case "on_hunt":
                # Until the return step, the party is still on its way home.
                on_the_way = settlement.stage == Stage.SET_UP and bool(survivor and survivor.returning)
                fighting = settlement.stage in (Stage.HUNT, Stage.SPECIAL_SHOWDOWN)
                return on_the_way or (fighting and bool(survivor and survivor.departing))
        entry = timeline.coming(settlement, self.name)
        return entry is not None and (self.test == "coming" or (entry.rank or 1) < self.value)

"""Triggers play steps at a moment. Actions play them when a player presses their button."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from campaigns.language.costs import LIMITS, Cost, Limit
from campaigns.language.modifiers import Conditional
from campaigns.language.moments import MOMENTS, Side
from campaigns.language.selectors import Selector
from campaigns.language.steps.base import Steps, describe, side_faults, walk
from campaigns.language.steps.control import ForEach
from campaigns.language.steps.use import Use
from campaigns.language.words import capital
from campaigns.language.writing import Copies, Mention, Title, one_of


class Rule(Conditional):
    """What a trigger and an action share."""

    name: Title = Field("", description="For its button and its limit. The card's name, if left out.")
    cost: Cost = Field(Cost(""), description="Such as `activation + 1 survival`.")
    limit: Limit | None = Field(None, description="It can be used once in each, or as often as `times` says.")
    times: Copies = 1
    steps: Annotated[Steps, Field(min_length=1)]

    @property
    def side(self) -> Side:
        raise NotImplementedError

    @property
    def is_shared(self) -> bool:
        """Whether the whole party has it once between them."""
        raise NotImplementedError

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        parts, in_fight = self.cost.parts, self.side is Side.FIGHT
        if not in_fight and (parts.activation or parts.movement or self.limit in ("attack", "round")):
            raise ValueError("Activations, movements, attacks and rounds exist only in a showdown")
        if in_fight and parts.endeavor:
            raise ValueError("Endeavors cannot be spent in a showdown")
        if self.times > 1 and not self.limit:
            raise ValueError("“times” needs a “limit”, such as “limit: showdown”")
        for fault in (fault for side in self.side for fault in side_faults(self.steps, side)):
            raise ValueError(fault)
        return self

    @cached_property
    def terms(self) -> list[str]:
        """Its conditions, cost and limit, in words."""
        often = "once" if self.times == 1 else f"{self.times} times"
        limit = f"{often} {LIMITS[self.limit]}" if self.limit else ""
        return list(filter(None, [self.circumstances, self.cost and f"for {self.cost.words()}", limit]))

    @cached_property
    def _uses(self) -> dict[str, Use]:
        return {}

    def step(self, card: str) -> Use:
        """Pages ask for it again and again, to say what it would do."""
        if card not in self._uses:
            self._uses[card] = self._use(card)
        return self._uses[card]

    @property
    def _steps(self) -> Steps:
        return self.steps

    @property
    def _is_offered(self) -> bool:
        return False

    def _use(self, card: str) -> Use:
        return Use(
            name=self.name or card,
            optional=self._is_offered,
            cost=self.cost,
            limit=self.limit,
            times=self.times,
            shared=self.is_shared,
            wanted=self.if_,
            unwanted=self.unless,
            steps=self._steps,
        )

    def mentions(self) -> Iterator[Mention]:
        yield from super().mentions()
        for step in walk(self.steps):
            yield from step.mentions()


class Trigger(Rule):
    when: Annotated[str, one_of(MOMENTS, "a moment")]
    of: Literal["holder", "other", "adjacent", "anyone", "party"] = Field(
        "holder", description="Whose moment it is. With `party`, it plays once for all who share the moment."
    )
    during: Literal["showdown", "any time"] | None = Field(
        None, description="For a moment that can come anywhere: only in a showdown, or at once wherever it comes."
    )
    optional: bool = Field(False, description="It is offered. One with a cost always is.")

    @property
    def side(self) -> Side:
        """A moment that can come anywhere is the story's, which hears of it through the sheet."""
        side = MOMENTS[self.when].side
        if side is not Side.BOTH or self.during == "any time":
            return side
        return Side.FIGHT if self.during else Side.STORY

    @property
    def is_shared(self) -> bool:
        return self.of == "party"

    @model_validator(mode="after")
    def _fits_its_moment(self) -> Self:
        moment = MOMENTS[self.when]
        if self.during and moment.side is not Side.BOTH:
            raise ValueError(f"“during” changes nothing for the moment “{self.when}”")
        if self.of == "adjacent" and self.side is not Side.FIGHT:
            raise ValueError("Survivors are adjacent only in a showdown")
        if not moment.preventable and any(step.do == "prevent" for step in walk(self.steps)):
            raise ValueError(f"The moment “{self.when}” cannot be prevented")
        return self

    @property
    def _is_offered(self) -> bool:
        return self.optional or bool(self.cost)

    @property
    def effect(self) -> str:
        """Its words, without its moment."""
        return f"{capital(', '.join(self.terms))}: {describe(self.steps)}" if self.terms else describe(self.steps)

    def describe(self) -> str:
        whose = {"other": " (another survivor)", "adjacent": " (an adjacent survivor)", "anyone": " (any survivor)"}
        moment = MOMENTS[self.when].words + whose.get(self.of, "") + " in a showdown" * (self.during == "showdown")
        terms = [*self.terms, *["if you wish"] * self.optional]
        return f"{f'{self.name}. ' if self.name else ''}{', '.join([moment, *terms])}: {describe(self.steps)}"


class Action(Rule):
    during: Literal["showdown", "settlement"] = "showdown"
    who: Selector | None = Field(None, description="Whom the steps fall on, such as `self or adjacent`.")
    of: Literal["holder", "party"] = Field("holder", description="Whose limit it counts against.")

    @property
    def side(self) -> Side:
        return Side.FIGHT if self.during == "showdown" else Side.STORY

    @property
    def is_shared(self) -> bool:
        return self.of == "party"

    @property
    def _steps(self) -> Steps:
        return (ForEach(who=self.who, steps=self.steps),) if self.who else self.steps

    def describe(self) -> str:
        return self._words

    @cached_property
    def _words(self) -> str:
        place = "in a showdown" if self.during == "showdown" else "in the settlement"
        name = f"{self.name}. " if self.name else ""
        return f"{name}{capital(', '.join([place, *self.terms]))}: {describe(self._steps)}"

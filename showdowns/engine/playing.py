"""The engine as a runner of the card language: it plays a card's steps, one at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campaigns.language.cards import CardRules
from campaigns.language.conditions import OF_SURVIVOR, STORED, Verdict, in_words
from campaigns.language.costs import Cost, Limit
from campaigns.language.evaluator import Evaluator
from campaigns.language.moments import MOMENTS
from campaigns.language.questions import Answer, Question
from campaigns.language.runner import Runner
from campaigns.language.selectors import Group
from campaigns.language.steps.base import Step, describe
from campaigns.language.steps.injuries import GainRandom, InShowdown, Suffer
from campaigns.language.steps.rolls import DieRoll
from campaigns.language.steps.sheet import MARKS
from campaigns.language.steps.table_talk import Remind
from campaigns.language.steps.use import Use
from campaigns.language.tables import Table
from campaigns.language.words import fold
from showdowns.engine import moments, notices
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Occasion, Script
from showdowns.engine.state import Used
from showdowns.engine.survivors import acts, cards, changes, harm, injuries, survival
from showdowns.engine.words import Part

# At these moments the next step depends on whether an optional trigger is used, so the fight stops to ask.
ASKING = frozenset(
    {name for name, moment in MOMENTS.items() if moment.preventable}
    | {"attack", "attack_roll", "hit", "perfect_hit", "locations_drawn", "wound_roll", "failed_wound"}
    | {"targeted", "attacked"}
)
_PASSED_ON = ("intimidate", "brain trauma", "severe injury", "collision")
_PARTS: tuple[Part, ...] = ("movement", "activation")


def run(fight: Fight, script: Script) -> None:
    """While a step is played, the rest of its card is next on the stack, where picking a target can reach it."""
    if not script.steps or (script.reaction and fight.state.monster.knocked_down):
        return
    step = script.steps[0]
    fight.then(replace(script, steps=script.steps[1:], reaction=False))
    runner = Playing(fight, script, has_rest=True)
    if isinstance(step, Remind):
        runner.remind(step.text)
    elif not (question := step.ask(runner)):
        step.play(runner, Answer())
    elif isinstance(step, DieRoll):
        # The page has no room for a table in the question itself.
        text = ": ".join([*map(runner.name_of, runner.nominees[:1]), f"{runner.title}. {step.describe()}."])
        hint = f"{question.hint} {describe([step]).removeprefix(f'{step.describe()}: ')}".strip()
        step.play(runner, runner.answer(replace(question, text=text, hint=hint)))
    elif not isinstance(step, Use):
        step.play(runner, runner.answer(question))
    elif not script.holder:
        if fight.confirm(_is_it_so(runner, step)):
            step.perform(runner)
    elif runner.occasion.moment in ASKING and not all(isinstance(each, Remind) for each in step.steps):
        step.play(runner, answer := fight.ask(question))
        if answer.picks:
            fight.say(f"{runner.name_of(script.holder)} uses {step.name}.")
    else:
        offer = replace(script, steps=(step,))
        notices.post(fight, script.holder, step.name, question.hint, runner.occasion.moment, offer)


def _is_it_so(runner: "Playing", step: Use) -> str:
    """One of the monster's cards turns on something that only the players can see."""
    whose = f", for {runner.name_of(runner.nominees[0])}" if runner.nominees else ""
    moment, so = MOMENTS[runner.occasion.moment].words, in_words(step.wanted, step.unwanted)
    return f"{step.name}{whose}. {moment}{f', and {so}' if so else ''}: is this so?"


class Playing(Runner):
    def __init__(self, fight: Fight, script: Script, *, has_rest: bool = False) -> None:
        self.fight, self.script = fight, script
        self.occasion = script.occasion or Occasion()
        self._rest = fight.state.pending[0] if has_rest else None

    @property
    def rest(self) -> Script:
        """The steps that follow the one being played."""
        assert isinstance(self._rest, Script)
        return self._rest

    def answer(self, question: Question) -> Answer:
        if question.form == "roll" and self.fight.app_rolls_for(self.holder):
            return Answer(faces=tuple(self.fight.dice.rolls(question.dice, question.sides)))
        is_the_monsters = not self.holder and question.form == "roll"
        return self.fight.ask(replace(question, survivor="" if is_the_monsters else question.survivor or self.holder))

    def remind(self, text: str) -> None:
        """A survivor's card holds nothing up. A monster's waits while the players carry it out."""
        if self.script.card:
            notices.remind(self.fight, self.holder, self.card, text, self.occasion.moment)
        else:
            self.fight.wait(text)
            self.fight.say(text)

    # Reading

    @property
    def nominees(self) -> list[str]:
        return list(self.script.who)

    @property
    def holder(self) -> str:
        return self.script.holder

    @property
    def card(self) -> str:
        return self.fight.card(self.script.card).name if self.script.card else ""

    @property
    def title(self) -> str:
        return self.card or self.script.source or self.fight.sheet.name

    @property
    def is_cut_short(self) -> bool:
        """A fallen monster's card neither moves it nor attacks. What the players enter by hand always does."""
        return bool(self.script.source) and self.fight.state.monster.knocked_down

    @property
    def causes(self) -> tuple[str, ...]:
        """What the harm of these steps comes from, such as an Intimidate action."""
        return () if self.script.card else tuple(each for each in self.occasion.about if each in _PASSED_ON)

    def injury_tables(self) -> dict[str, Table]:
        return self.fight.setup.injury_tables

    def takes_over(self, step: Step, key: str) -> bool:
        match step:
            case InShowdown():
                self.push(step.steps)
            case GainRandom():
                self.push(cards.draw(self.fight, key, step.kind), [key])
            case Suffer():
                return injuries.begin(self.fight, key, step, self.causes)
            case _:
                return False
        return True

    def group(self, group: Group) -> list[str]:
        living = [survivor.key for survivor in self.fight.state.living if group != "dead"]
        return [key for key in self.script.who if key in living] if group == "nominees" else living

    def view(self, key: str | None = None) -> Evaluator:
        fight, key = self.fight, key or next(iter(self.script.who), self.holder)
        view = fight.view(fight.survivor(key) if key else None, self.occasion)
        return view.counting(nominees=len(self.living)).for_card(
            fight.card(self.script.card) if self.script.card else None
        )

    def name_of(self, key: str) -> str:
        return self.fight.survivor(key).name

    def adjacent(self, key: str, other: str) -> Verdict:
        return self.fight.adjacent(key, other) if key else None

    def times_used(self, key: str, name: str, limit: Limit) -> int:
        if limit not in ("year", "life"):
            return self.fight.state.uses.count(Used(key, name, limit))
        survivors = [self.fight.survivor(key)] if key else self.fight.state.survivors
        years = [year for survivor in survivors for year in survivor.years_used.get(name, ())]
        return len(years) if limit == "life" else years.count(self.fight.setup.year)

    def why_not_pay(self, key: str, cost: Cost) -> str:
        survivor = self.fight.survivor(key)
        reasons = [acts.why_not(self.fight, survivor, part) for part in _PARTS if getattr(cost.parts, part)]
        reasons += [survival.why_doomed(self.fight, survivor)] * bool(cost.parts.survival)
        return next(filter(None, reasons), "")

    # Going on

    def push(self, steps: Sequence[Step], who: Sequence[str] | None = None) -> None:
        if who is None and self._rest and self.fight.state.pending[0] is self._rest:
            self.fight.amend(self._rest, steps=(*steps, *self.rest.steps))
            self._rest = self.fight.state.pending[0]
        elif steps:
            about = self.script.who if who is None else tuple(who)
            self.fight.then(replace(self.script, steps=tuple(steps), who=about, reaction=False))

    def push_with(self, steps: Sequence[Step], key: str, **occasion: Any) -> None:
        """Plays steps next for one survivor, or for nobody, with more known about their occasion."""
        changed = replace(self.occasion, **occasion)
        self.fight.then(
            replace(self.script, steps=tuple(steps), who=(key,) * bool(key), occasion=changed, reaction=False)
        )

    def say(self, text: str, dice: Sequence[int] = ()) -> None:
        self.fight.say(text, dice)

    def pick_at_random(self, keys: Sequence[str]) -> str:
        return self.fight.dice.pick(keys)

    # Changing

    def use(self, key: str, name: str, limit: Limit) -> None:
        fight = self.fight
        if limit in ("year", "life"):
            years = fight.survivor(self.holder).years_used
            fight.change_survivor(self.holder, years_used={**years, name: (*years.get(name, ()), fight.setup.year)})
        else:
            fight.change(uses=(*fight.state.uses, Used(key, name, limit)))

    def pay(self, key: str, cost: Cost) -> None:
        for part in _PARTS:
            if getattr(cost.parts, part):
                acts.spend(self.fight, key, part)
        for what in ("survival", "insanity"):
            if points := getattr(cost.parts, what):
                changes.spend(self.fight, key, what, points)
                self.say(f"{self.name_of(key)} spends {points} {what}.")
        if cost.parts.movement:
            moments.report(self.fight, "moved", key, about=(self.card,))

    def _crediting(self, since: int) -> None:
        """A change in the log names the card that made it."""
        if (card := self.card or self.script.source) and len(said := self.fight.happenings) > since:
            said[since] = replace(said[since], text=f"{said[since].text.removesuffix('.')} ({card}).")

    def change(self, key: str, what: str, by: int) -> None:
        since = len(self.fight.happenings)
        changes.change(self.fight, key, what, by)
        self._crediting(since)

    def give_tokens(self, key: str, attribute: str, by: int) -> None:
        since = len(self.fight.happenings)
        changes.give_tokens(self.fight, key, attribute, by)
        self._crediting(since)

    def add_armor(self, key: str, locations: Sequence[str], by: int) -> None:
        since = len(self.fight.happenings)
        changes.add_armor(self.fight, key, locations, by)
        self._crediting(since)

    def _named(self, name: str, kind: str | None) -> CardRules | None:
        """Gear comes last, as it does in the story: an ability and a piece of gear may share a name."""
        known = (*self.fight.setup.cards, *self.fight.state.late_cards)
        found = [card for card in known if fold(name) in card.names and kind in (None, card.kind)]
        return min(found, key=lambda card: card.kind not in OF_SURVIVOR, default=None)

    def gain(self, name: str, kind: str | None, count: int) -> None:
        card = self._named(name, kind)
        if card and card.kind in OF_SURVIVOR:
            for key in self.living * count:
                if choice := cards.making_room(self.fight, key, card):
                    self.push([choice], [key])
                else:
                    changes.gain(self.fight, key, card)
        elif (card.kind if card else kind) in STORED:
            changes.add_loot(self.fight, card.name if card else name, count)
        else:
            self.remind(f"Gain {name} by hand.")

    def lose(self, name: str, kind: str | None, count: int) -> None:
        card = self._named(name, kind)
        if card and card.kind in OF_SURVIVOR:
            for key in self.living * count:
                changes.lose(self.fight, key, card)
        elif (card.kind if card else kind) not in OF_SURVIVOR:
            self.remind(f"Lose {count} {name} by hand.")

    def archive(self, key: str, position: int) -> None:
        changes.archive(self.fight, key, position)

    def mark(self, key: str, box: str) -> None:
        survivor = self.fight.survivor(key)
        self.fight.change_survivor(key, marks=tuple(dict.fromkeys((*survivor.marks, box))))
        self.say(f"{survivor.name} {MARKS[box]}.")

    def kill(self, key: str, cause: str) -> None:
        harm.threaten(self.fight, key, cause)

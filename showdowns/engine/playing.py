"""The engine as a runner of the card language: it plays a card's steps, one at a time."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.language.cards import CardRules
from campaigns.language.conditions import OF_SURVIVOR, STORED, Verdict
from campaigns.language.costs import Cost, Limit
from campaigns.language.evaluator import Evaluator
from campaigns.language.moments import MOMENTS
from campaigns.language.questions import Answer, Question
from campaigns.language.runner import Runner
from campaigns.language.selectors import Group
from campaigns.language.snapshot import Snapshot
from campaigns.language.steps.base import Step
from campaigns.language.steps.sheet import MARKS
from campaigns.language.steps.table_talk import Remind
from campaigns.language.steps.use import Use
from campaigns.language.words import fold
from showdowns.engine import moments, notices, situation
from showdowns.engine.fight import Fight
from showdowns.engine.pending import Occasion, Script
from showdowns.engine.state import Used
from showdowns.engine.survivors import acts, changes, harm, survival
from showdowns.engine.words import Part

# At these moments the next step depends on whether an optional trigger is used, so the fight stops to ask.
ASKING = frozenset(
    {name for name, moment in MOMENTS.items() if moment.preventable}
    | {"attack", "attack_roll", "hit", "perfect_hit", "locations_drawn", "wound_roll", "failed_wound"}
    | {"targeted", "attacked"}
)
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
    elif not isinstance(step, Use):
        step.play(runner, runner.answer(question))
    elif runner.occasion.moment in ASKING and not all(isinstance(each, Remind) for each in step.steps):
        step.play(runner, answer := fight.ask(question))
        if answer.picks:
            fight.say(f"{runner.name_of(script.holder)} uses {step.name}.")
    else:
        offer = replace(script, steps=(step,))
        notices.post(fight, script.holder, step.name, question.hint, runner.occasion.moment, offer)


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
        return self.fight.ask(replace(question, survivor=self.holder and (question.survivor or self.holder)))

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
        return self.card or self.fight.sheet.name

    def group(self, group: Group) -> list[str]:
        living = [survivor.key for survivor in self.fight.state.living]
        return [key for key in self.script.who if key in living] if group == "nominees" else living

    def view(self, key: str | None = None) -> Evaluator:
        fight, key = self.fight, key or next(iter(self.script.who), self.holder)
        view = fight.view(fight.survivor(key), self.occasion) if key else Evaluator(Snapshot(), situation.nobody(fight))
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
        if self.card and len(said := self.fight.happenings) > since:
            said[since] = replace(said[since], text=f"{said[since].text.removesuffix('.')} ({self.card}).")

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
        cards = (*self.fight.setup.cards, *self.fight.state.late_cards)
        found = [card for card in cards if fold(name) in card.names and kind in (None, card.kind)]
        return min(found, key=lambda card: card.kind not in OF_SURVIVOR, default=None)

    def gain(self, name: str, kind: str | None, count: int) -> None:
        card = self._named(name, kind)
        if card and card.kind in OF_SURVIVOR:
            for key in self.living * count:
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

"""Plays a case through the same rules as the pages, and keeps nothing. docs/cards.md describes cases."""

from collections import deque
from typing import Annotated, Any, Literal

from django.contrib.auth import get_user_model
from django.db import transaction
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from campaigns import exchange
from campaigns.language.questions import Answer, Question
from campaigns.ledger.actions import action
from campaigns.ledger.errors import Refused
from campaigns.ledger.models import new_token
from campaigns.ledger.values import explain
from campaigns.models import Kind, Settlement, StoryRun, Survivor, fold
from campaigns.rules import departure, dice, hunt, timeline
from campaigns.story import runner
from campaigns.story.scene import Scene
from showdowns.bridge import results


class RehearsedMove(BaseModel):
    model_config = ConfigDict(extra="forbid")

    event: str = ""
    rank: Annotated[int, Field(ge=1, le=9)] | None = None
    showdown: str = ""
    level: int = 1
    outcome: Literal["victory", "defeat"] = "victory"
    party: list[str] = []
    depart: list[str] | None = None
    nominate: deque[list[str]] = deque()
    rolls: deque[Annotated[int, Field(ge=1, le=10)]] = deque()
    choose: deque[str] = deque()

    @model_validator(mode="after")
    def _does_one_thing(self) -> "RehearsedMove":
        if [bool(self.event), bool(self.showdown), self.depart is not None].count(True) != 1:
            raise ValueError("a move has exactly one of event, showdown and depart")
        return self


class Case(BaseModel):
    campaign: dict[str, Any]
    play: list[RehearsedMove] = []


def rehearse(document: Any) -> dict[str, Any]:
    """The campaign file after the case's moves, or `{"refused": why}`. The app's own draws are always the same."""
    try:
        case = Case.model_validate(document)
        with transaction.atomic(), dice.seeded(0):
            director = get_user_model().objects.create(username=new_token())
            pk = exchange.load(case.campaign, director).pk
            for move in case.play:
                with action(pk, director, undoable=False):
                    _play(Settlement.objects.get(pk=pk), move)
            campaign = exchange.dump(Settlement.objects.get(pk=pk))
            transaction.set_rollback(True)
    except ValidationError as error:
        return {"refused": explain(error)}
    except Refused as refusal:
        return {"refused": str(refusal)}
    return campaign


def _play(settlement: Settlement, move: RehearsedMove) -> None:
    earlier = list(settlement.runs.filter(status=StoryRun.Status.PLAYING).values_list("pk", flat=True))
    if move.depart is not None:
        departure.depart(settlement, _survivors(settlement, move.depart))
    elif move.showdown:
        monster = settlement.catalogue.find(move.showdown, Kind.MONSTER)
        if monster is None:
            raise Refused(f"No monster is called {move.showdown}.")
        level, party = hunt.find_level(monster, move.level), _survivors(settlement, move.party)
        results.record(settlement, results.Result(monster, level, move.outcome == "victory", party))
    elif settlement.catalogue.events.find(move.event):
        _play_event(settlement, move)
    else:
        raise Refused(f"No event is called {move.event}.")
    while run := settlement.runs.filter(status=StoryRun.Status.PLAYING).exclude(pk__in=earlier).first():
        question = runner.question(Scene(settlement, run))
        runner.answer(run, _answer(settlement, question, move) if question else Answer())
    for name in ("nominate", "rolls", "choose"):
        if left := getattr(move, name):
            raise Refused(f"An answer in `{name}` is left over: {left[0]}.")


def _play_event(settlement: Settlement, move: RehearsedMove) -> None:
    """An event that waits for a survivor would not ask who, so it takes that nomination here."""
    for run in timeline.triggered(settlement):
        is_meant = fold(run.name) == fold(move.event) and move.rank in (None, run.rank) and move.nominate
        if is_meant and run.who == [survivor.key for survivor in _survivors(settlement, move.nominate[0])]:
            move.nominate.popleft()
            runner.start(run)
            return
    runner.play_event(settlement, move.event, move.rank)


def _answer(settlement: Settlement, question: Question, move: RehearsedMove) -> Answer:
    if question.form == "nominate" and move.nominate:
        return Answer(tuple(survivor.key for survivor in _survivors(settlement, move.nominate.popleft())))
    if question.form == "roll" and len(move.rolls) >= question.dice:
        return Answer(faces=tuple(move.rolls.popleft() for _ in range(question.dice)))
    if question.form == "roll" or (question.form == "nominate" and question.least):
        raise Refused(f"An answer is missing: {question.text}")
    if question.form in ("choose", "pay"):
        for option in question.open_options:
            if move.choose and fold(option.label) == fold(move.choose[0]):
                move.choose.popleft()
                return Answer((option.value,))
        return Answer(tuple(option.value for option in question.open_options[: question.least]))
    return Answer()


def _survivors(settlement: Settlement, names: list[str]) -> list[Survivor]:
    """Where names repeat, the living come first."""
    unused = sorted(settlement.roster.where(), key=lambda survivor: not survivor.alive)
    found = []
    for name in names:
        survivor = next((each for each in unused if fold(each.name) == fold(name)), None)
        if survivor is None:
            raise Refused(f"No survivor, or no other survivor, is called {name}.")
        unused.remove(survivor)
        found.append(survivor)
    return found

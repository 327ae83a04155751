"""A stand-alone scenario as a file, and back."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from django.db import transaction
from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from campaigns.exchange import layout, limits
from campaigns.exchange.dumping import told, without_mail
from campaigns.exchange.loading import restore_history
from campaigns.ledger.actions import action, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.values import Name, Text, explain
from showdowns.engine.errors import Illegal
from showdowns.models import Game, LoggedMove, Rulebook, Scenario
from showdowns.models.scenarios import STATES, as_json, codec
from showdowns.scenarios.aya.rules import Challenge
from showdowns.scenarios.damsel.rules import soundness as damsel
from showdowns.scenarios.maladum.rules import soundness as maladum

FORMAT = "lantern-ledger-scenario"
VERSION = 1


class _Game(BaseModel):
    model_config = ConfigDict(extra="forbid")

    log: Annotated[list[list[Text]], Field(min_length=1, max_length=100_000, fail_fast=True)]
    state: dict[str, JsonValue]


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal["lantern-ledger-scenario"]
    version: int = VERSION
    name: Name
    rulebook: Rulebook
    games: Annotated[list[_Game], Field(max_length=1000, fail_fast=True)]
    history: Annotated[list[layout.Told], Field(fail_fast=True)] = []


def _check_challenge(challenge: Challenge) -> None:
    if fault := next(challenge.faults(), None):
        raise Illegal(fault)


_CHECKS: dict[str, Callable[[Any], None]] = {
    Rulebook.AYA: _check_challenge,
    Rulebook.DAMSEL: damsel.check,
    Rulebook.MALADUM: maladum.check,
}


def dump(scenario: Scenario) -> dict[str, Any]:
    games = [
        {"log": [[*map(without_mail, move.sentences)] for move in reversed(game.moves())], "state": as_json(game.state)}
        for game in Game.of(scenario, scenario.rulebook)
    ]
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": scenario.name,
        "rulebook": scenario.rulebook,
        "games": games,
        "history": [told(entry) for entry in scenario.ledger.entries.defer("changes").order_by("revision")],
    }


@transaction.atomic
def load(document: Any, owner: Any) -> Scenario:
    file = _parse(document)
    ledger = Scenario.open_ledger(owner)
    with action(ledger.pk, owner, undoable=False):
        tell(f"Imported {file.name}.")
        for game in file.games:
            moves: list[dict[str, Any]] = [{"happenings": lines} for lines in game.log]
            moves[-1]["state"] = _sound_state(file.rulebook, game.state)
            Game.objects.create(ledger=ledger, rulebook=file.rulebook, move=LoggedMove.restore(moves))
        scenario = Scenario.objects.create(ledger=ledger, name=file.name, rulebook=file.rulebook)
    restore_history(ledger, file.history)
    return scenario


def _parse(document: Any) -> _File:
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise Refused("This file is from a later release of Lantern Ledger. Upgrade this server to import it.")
    limits.check_values(document)
    try:
        file = _File.model_validate(document)
    except ValidationError as error:
        raise Refused(explain(error)) from None
    if not file.games and file.rulebook != Rulebook.AYA:  # only Aya's table is opened before its game begins
        raise Refused("This file holds no game.")
    return file


def _sound_state(rulebook: str, written: Any) -> Any:
    try:
        state = codec(STATES[rulebook]).load(written)
        if state.version != 1:
            raise Illegal("It comes from a later release.")
        _CHECKS[rulebook](state)
    except Illegal as fault:
        raise Refused(f"This game cannot be read. {fault}") from None
    return as_json(state)

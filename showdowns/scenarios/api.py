"""Stand-alone scenarios in the JSON API."""

from typing import Any

from django.core.exceptions import PermissionDenied
from ninja import Path, Query, Router
from pydantic import BaseModel, Field

from campaigns.api import acting, schemas
from campaigns.api.reading import group_of, history_of
from campaigns.ledger.access import open_subject
from campaigns.ledger.models import Member, Role
from campaigns.ledger.values import Id
from showdowns.models import Game, Rulebook, Scenario
from showdowns.models.scenarios import as_json
from showdowns.scenarios.views import open_table

router = Router(tags=["scenarios"])
acting.offer_commands(router, "scenarios", Scenario)


class NewScenario(BaseModel):
    rulebook: Rulebook
    example: bool = Field(False, description="For Maladum: start with our example encounter.")


class ScenarioSummary(BaseModel):
    id: int
    name: str
    rulebook: Rulebook
    revision: int = Field(description="Rises with every action.")
    role: Role


class GameView(BaseModel):
    move: int = Field(description="Send it as `seen` with an answer.")
    state: dict[str, Any]
    recent: list[str] = Field(description="What the last moves did, newest first.")


class ScenarioView(ScenarioSummary):
    game: GameView | None = Field(description="Null until Aya's challenge is started.")


def _summary(scenario: Scenario, role: str) -> dict[str, Any]:
    facts = {"id": scenario.pk, "name": scenario.name, "rulebook": scenario.rulebook}
    return facts | {"revision": scenario.ledger.revision, "role": role}


@router.get("/scenarios", response=list[ScenarioSummary])
def list_scenarios(request: Any) -> Any:
    """Your stand-alone tables, the last played first."""
    roles = dict(Member.objects.filter(user=request.user).values_list("ledger", "role"))
    return [_summary(each, roles[each.pk]) for each in Scenario.seen_by(request.user) if each.pk in roles]


@router.post("/scenarios", response=ScenarioSummary)
def open_scenario(request: Any, wanted: NewScenario) -> Any:
    """Open a new table."""
    if request.auth.read_only:
        raise PermissionDenied("This token may only read.")
    opened = open_table(request.user, wanted.rulebook, wanted.example)
    return _summary(open_subject(request, Scenario, opened.pk), Role.OWNER)


@router.get("/scenarios/{id}", response=ScenarioView)
def read_scenario(request: Any, id: Path[Id]) -> Any:
    """The table, with its latest game."""
    scenario = open_subject(request, Scenario, id)
    game = Game.of(scenario, scenario.rulebook).last()
    view = game and {"move": game.move.number, "state": as_json(game.state), "recent": game.recent}
    return _summary(scenario, scenario.member.role) | {"game": view}


@router.get("/scenarios/{id}/history", response=list[schemas.Entry])
def read_scenario_history(request: Any, id: Path[Id], span: Query[schemas.Span]) -> Any:
    """The newest entries first. With `after`, those that follow that revision, the oldest first."""
    return history_of(open_subject(request, Scenario, id), span)


@router.get("/scenarios/{id}/group", response=schemas.Group)
def read_scenario_group(request: Any, id: Path[Id]) -> Any:
    """The members, and for an owner the invitations."""
    return group_of(request, open_subject(request, Scenario, id))

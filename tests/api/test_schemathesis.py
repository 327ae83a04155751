"""schemathesis tries each route from the API's own description, in this process and on the test database."""

import os

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error

from campaigns.api.models import Token
from showdowns.models import Rulebook
from showdowns.scenarios.views import open_table
from tests.group import survivors

EXAMPLES = int(os.environ.get("API_EXAMPLES", "2"))


@pytest.fixture
def site():
    """The site as a server would call it, but without closing the connection that holds the test's transaction."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield get_wsgi_application()
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_no_route_meets_a_server_error(site, group_of):
    sheets = [sheet | {"key": sheet["name"]} for sheet in survivors()]
    group = group_of(survivors=sheets, timeline=None, endeavors=5, storage={"Skull": 5, "Odd Pebble": 1})
    group.play("Underground Sow")
    headers = {"Authorization": f"Bearer {Token.issue(group.user, 'schemathesis')}"}
    real = {"survivor": "Ada", "run": group.run.key}
    table = open_table(group.user, Rulebook.MALADUM, with_example=True)
    reached = set()

    def attempt(case):
        # Made-up ids would all stop at "no such settlement" or "no such survivor".
        if case.path_parameters:
            case.path_parameters["id"] = table.pk if "/scenarios/" in case.path else group.pk
        if isinstance(case.body, dict):
            case.body |= {key: value for key, value in real.items() if key in case.body}
        with transaction.atomic():
            response = case.call_and_validate(headers=headers, checks=[not_a_server_error])
            transaction.set_rollback(True)
        if response.status_code in (200, 409):
            reached.add(case.operation.label)

    quick = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
    operations = [
        each.ok() for each in schemathesis.openapi.from_wsgi("/api/v1/openapi.json", site).get_all_operations()
    ]
    for operation in operations:
        settings(quick, suppress_health_check=list(HealthCheck))(
            given(operation.as_strategy())(lambda case: attempt(case))
        )()
    assert len(reached) > 0.8 * len(operations) > 80

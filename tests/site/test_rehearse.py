import json

import pytest
from django.core.management import call_command

from campaigns.models import Settlement
from showdowns.bridge.rehearsal import rehearse
from tests.group import PARTY, campaign

pytestmark = pytest.mark.django_db
VICTORY = {"showdown": "Dung Beetle Knight", "level": 1, "outcome": "victory", "party": PARTY}
RUMBLING = {"event": "Rumbling in the Dark"}


def test_it_prints_one_line_for_each_case_and_keeps_nothing(tmp_path, capsys):
    good, broken = tmp_path / "good.json", tmp_path / "broken.json"
    good.write_text(
        json.dumps({"campaign": campaign(), "play": [RUMBLING | {"nominate": [["ada"]]}], "note": "ignored"})
    )
    broken.write_text("{")
    call_command("rehearse", good, broken)
    played, refused = map(json.loads, capsys.readouterr().out.splitlines())
    assert played["survivors"][0]["strength"] == 1
    assert "cannot be read" in refused["refused"]
    assert not Settlement.objects.exists()


@pytest.mark.parametrize(
    ("play", "why"),
    [
        ([RUMBLING | {"nominate": [["Bram"]]}], "Bram is not female"),
        ([RUMBLING], "An answer is missing"),
        ([RUMBLING | {"nominate": [["Ada"]], "rolls": [4]}], "left over"),
        ([RUMBLING | {"nominate": [["Ada"]], "choose": ["Tough"]}], "left over"),
        ([RUMBLING | {"nominate": [["Zed"]]}], "Zed"),
        ([{"event": "Underground Sow", "nominate": [["Ada"], ["Bram"]], "rolls": [9]}], "Preserved Caustic Dung"),
        ([{"event": "No Such Thing"}], "No event is called"),
        ([{"depart": [*PARTY, "Edda"]}], "at most 4"),
        ([{"depart": []}], "Choose who departs"),
        ([{}], "exactly one of"),
    ],
)
def test_a_case_that_breaks_the_rules_is_refused_with_the_cause(play, why):
    assert why in rehearse({"campaign": campaign(), "play": play})["refused"]


def test_an_optional_nomination_is_declined_when_the_list_is_used_up():
    after = rehearse({"campaign": campaign(), "play": [VICTORY, {"event": "Spelunking of Death"}]})
    assert "Subterranean Agriculture" in after["innovations"]


def test_a_compulsory_choice_takes_the_first_option():
    play = [{"event": "Black Harvest", "rank": 2, "nominate": [["Ada"], ["Bram"]], "rolls": [9]}]
    after = rehearse({"campaign": campaign(buried=["Zanbato", "Digging Claw"]), "play": play})
    assert (after["storage"], after["buried"]) == ({"Calcified Zanbato": 1}, ["Digging Claw"])

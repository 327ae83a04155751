from django.test import Client

from campaigns.api.models import Token


def test_a_bot_sets_up_a_showdown_plays_in_it_and_reads_it(group):
    client = Client(headers={"Authorization": f"Bearer {Token.issue(group.user, 'Bot')}"})
    address = f"/api/v1/settlements/{group.pk}"
    for name, arguments in [("start", {"monster": "Tallow Roller", "on_board": True}), ("wound", {})]:
        assert client.post(f"{address}/commands/showdown.{name}", arguments, "application/json").status_code == 200
    assert [each["monster"] for each in client.get(f"{address}/showdowns").json()] == ["Tallow Roller"]
    seen = client.get(f"{address}/showdowns/1").json()
    assert seen["foe"]["ai"] == {"deck": 7, "wound_stack": 1, "drawn": [], "discard": [], "in_play": []}
    assert (seen["foe"]["wounds_left"], seen["survivors"][0]["space"]) == (8, [9, 14])
    assert client.get(f"{address}/showdowns/2").status_code == 404

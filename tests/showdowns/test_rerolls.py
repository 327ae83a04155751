import pytest

from campaigns.ledger.errors import Refused
from tests.showdowns.arena import Arena

FITTEST = "Survival of the Fittest"


def test_a_lifetime_reroll_takes_back_a_death_once(group_of):
    group = group_of(principles=[FITTEST])
    arena = Arena(group)
    arena.do("end_turn")
    arena.do("effect", do="damage", target="Ada", location="legs", amount=3)
    assert "reroll with" not in arena.page()
    arena.do("answer", faces=[1])
    assert (group["Ada"].alive, f"Ada: reroll with {FITTEST}" in arena.page()) == (False, True)
    arena.do("reroll", card=FITTEST)
    assert (group["Ada"].alive, group["Ada"].marks, arena.state.question.dice) == (True, ["Reroll"], 1)
    arena.do("answer", faces=[1])
    with pytest.raises(Refused, match="can no longer be taken back"):
        arena.do("reroll", card=FITTEST)

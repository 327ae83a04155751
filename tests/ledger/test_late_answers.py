"""An answer that arrives late must not land on another question with the same number."""

from tests.showdowns.arena import Arena

CHANGED = "The question changed before this answer arrived. Look at it again."


def send(group, command, shown, **fields):
    return group.client.post(f"/groups/{group.pk}/do/{command}", fields, headers={"Shown-Revision": str(shown)})


def test_an_answer_from_before_an_undo_is_refused_in_a_showdown(group):
    arena = Arena(group)
    arena.do("end_turn")
    hit = arena.do("effect", do="damage", target="Ada", location="legs", amount="3")
    asked = arena.state.asked
    group.undo(hit)
    arena.do("effect", do="damage", target="Bram", location="legs", amount="3")
    assert arena.state.asked == asked
    assert send(group, "showdown.answer", hit.revision, asked=asked, choice="dead").json()["message"] == CHANGED


def test_an_answer_from_an_earlier_showdown_is_refused(group):
    first = Arena(group, practice=True)
    first.do("call_off")
    Arena(group, practice=True)
    assert send(group, "showdown.end_turn", first.entry.revision, phase="setup").json()["message"] == CHANGED


def test_an_undo_of_something_else_leaves_an_answer_good(group):
    arena = Arena(group)
    arena.do("end_turn")
    hit = arena.do("effect", do="damage", target="Ada", location="legs", amount="3")
    arena.do("adjust", survivor="Bram", what="insanity", by=1)
    group.undo(group.do("storage.change", card="Monster Bone", by=1))
    assert send(group, "showdown.answer", hit.revision, asked=arena.state.asked, choice="other").status_code == 200
    assert arena.state.question is None

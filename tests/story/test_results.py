"""The front page shows what an event came to, until the next thing happens."""

import pytest


def test_an_event_that_is_played_again_does_not_show_its_old_result(group):
    group.play("Round Stone Training", ["Ada"], 5)
    assert "Just played" in group.page()
    group.play("Round Stone Training", ["Bram"])
    page = group.page()
    assert ("Now playing" in page, "Just played" in page) == (True, False)


@pytest.mark.parametrize("way", ["story.play", "timeline.play", "story.start"])
def test_an_event_that_asks_nothing_shows_its_result_however_it_began(group_of, way):
    waiting = {"key": "meeting", "name": "Secret Meeting", "rank": 2, "year": 10}
    group = group_of(timeline=[{"year": 10, "event": "Secret Meeting", "rank": 2}], runs=[waiting])
    arguments = {
        "story.play": {"event": "Secret Meeting", "rank": 2},
        "timeline.play": {"entry": group.settlement.timeline.get().pk},
        "story.start": {"run": "meeting"},
    }
    group.do(way, **arguments[way])
    assert "The event ends." in group.page().partition("Just played")[2].partition("</section>")[0]


def test_an_ending_of_one_line_is_shown(group):
    group.fight()
    group.play("Spelunking of Death", None)
    assert "Spelunkers nominated: none." in group.page().partition("Just played")[2].partition("</section>")[0]


def test_an_event_that_is_ended_by_hand_shows_what_it_had_done(group):
    group.play("Underground Sow", ["Ada"])
    group.do("story.stop", run=group.run.key)
    assert "Farmer nominated: Ada." in group.page().partition("Just played")[2].partition("</section>")[0]


def test_an_event_that_was_only_read_from_the_book_shows_none(group):
    group.play("A House Event", None)
    assert "Just played" not in group.page()

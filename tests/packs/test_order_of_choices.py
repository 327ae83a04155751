"""PostgreSQL hands a mapping's keys back shortest first, but a choice is offered as it was written."""

import pytest

from campaigns.models import CardSet, StoryEvent
from campaigns.packs.install import install
from campaigns.packs.pack import read_pack, write_pack
from campaigns.story import runner
from campaigns.story.scene import Scene

pytestmark = pytest.mark.django_db


def bring(*ways):
    options = ", ".join(f"{way}: []" for way in ways)
    rows = f"[{{low: 1, steps: [{{do: choose, options: {{{options}}}}}]}}]"
    event = f"{{name: Fork, steps: [{{do: roll, table: Road}}], tables: {{Road: {rows}}}}}"
    return install(read_pack({"": f"name: House Rules\nevents: [{event}]"}))


def as_postgresql_keeps_it(value):
    if isinstance(value, dict):
        return {key: as_postgresql_keeps_it(value[key]) for key in sorted(value, key=lambda key: (len(key), key))}
    return [as_postgresql_keeps_it(each) for each in value] if isinstance(value, list) else value


def on_offer(group):
    settlement = group.settlement
    [run] = settlement.playing
    run.state = as_postgresql_keeps_it(run.state)
    return [option.label for option in runner.question(Scene(settlement, run)).options]


def stored_row():
    return StoryEvent.objects.get(name="Fork").tables.get().rows.get()


def test_a_choice_is_offered_and_exported_as_it_was_written(group):
    bring("Westward", "Up", "Down")
    row = stored_row()
    row.steps = as_postgresql_keeps_it(row.steps)
    row.save()
    group.play("Fork")
    group.answer(1)
    assert on_offer(group) == ["Westward", "Up", "Down"]
    exported = write_pack(CardSet.objects.get(name="House Rules"))
    assert "options: {Westward: [], Up: [], Down: []}" in exported
    assert "order" not in exported


def test_putting_the_options_in_another_order_is_a_change():
    bring("Up", "Down")
    assert [str(change.row) for change in bring("Down", "Up")] == ["Fork"]


def test_a_choice_that_was_stored_without_its_order_still_plays(group):
    bring("Up", "Down")
    row = stored_row()
    del row.steps[0]["order"]
    row.save()
    group.play("Fork")
    group.answer(1)
    assert on_offer(group) == ["Up", "Down"]

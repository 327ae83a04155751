"""What follows from the state is worked out again when the table corrects it."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.ledger.actions import keeping_in_step
from campaigns.models import Settlement, StoryRun
from campaigns.rules import milestones, survivors


@keeping_in_step.register(Settlement)
@contextmanager
def correcting(settlement: Settlement) -> Iterator[None]:
    """Bring the milestones and the survivors' survival into line with what the block corrects."""
    before = Settlement.objects.get(pk=settlement.pk)
    limit, met, reached = before.survival_limit, milestones.met(before), milestones.reached(before)
    waiting = before.runs.filter(status=StoryRun.Status.WAITING).values_list("who", flat=True)
    sheets = {each.key: each for each in before.roster.some(key for who in waiting for key in who)}
    yield
    milestones.correct(settlement, met, reached)
    for survivor in settlement.roster.where(key__in=sheets, alive=True):
        milestones.correct_survivor(survivor, sheets[survivor.key])
    survivors.keep_to_limit(settlement, limit)

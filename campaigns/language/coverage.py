"""How much of a card the app does by itself, worked out from the card's data."""

from collections.abc import Sequence
from enum import StrEnum

from campaigns.language import named_rules
from campaigns.language.cards import CardRules
from campaigns.language.steps.base import Steps, walk
from campaigns.language.steps.table_talk import Remind, Say


class Coverage(StrEnum):
    APPLIED = "applied"
    PARTLY = "partly applied"
    REMINDED = "reminded"
    SILENT = "silent"


def coverage(card: CardRules, endeavors: Sequence[Steps] = ()) -> Coverage:
    """A card with only printed numbers or affinities is applied, since the sheet and the fight read those.

    An endeavor with no steps counts as a reminder: it is offered, and the players read their own card.
    """
    steps = [*card.steps(), *(step for endeavor in endeavors for step in walk(endeavor))]
    reminds = any(isinstance(step, Remind) or not step.is_known() for step in steps)
    reminds = reminds or bool(card.text) or not all(endeavors) or not all(map(named_rules.is_known, card.rules))
    acts = any(step.is_known() and not isinstance(step, Remind | Say) and not any(step.branches()) for step in steps)
    does = bool(card.modifiers or acts or card.weapon or card.armor or card.mastery_of)
    does = does or any(map(named_rules.is_known, card.rules))
    if reminds:
        return Coverage.PARTLY if does else Coverage.REMINDED
    parts = (*card.modifiers, *card.triggers, *card.actions, *card.steps())
    if card.bonus_needs and not any("affinities" in phrase.split() for part in parts for phrase in part.phrases()):
        return Coverage.SILENT  # nothing says what its affinity bonus is
    return Coverage.APPLIED if does or card.affinities else Coverage.SILENT

"""How much of a card the app does by itself, worked out from the card's data."""

from enum import StrEnum

from campaigns.language import named_rules
from campaigns.language.cards import CardRules
from campaigns.language.steps.table_talk import Remind, Say


class Coverage(StrEnum):
    APPLIED = "applied"
    PARTLY = "partly applied"
    REMINDED = "reminded"
    SILENT = "silent"


def coverage(card: CardRules) -> Coverage:
    """A card with only printed numbers or keywords is applied, since the sheet and the fight read those."""
    reminds = bool(card.reminders or card.text) or not all(map(named_rules.is_known, card.rules))
    acts = any(not isinstance(step, Remind | Say) and not any(step.branches()) for step in card.steps())
    does = bool(card.modifiers or acts or card.weapon or card.armor or card.mastery_of)
    does = does or any(map(named_rules.is_known, card.rules))
    if reminds:
        return Coverage.PARTLY if does else Coverage.REMINDED
    parts = (*card.modifiers, *card.triggers, *card.actions, *card.steps())
    if card.bonus_needs and not any("affinities" in phrase.split() for part in parts for phrase in part.phrases()):
        return Coverage.SILENT  # nothing says what its affinity bonus is
    return Coverage.APPLIED if does else Coverage.SILENT

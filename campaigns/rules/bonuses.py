"""Departing bonuses that come from events or from the table. At the departure each acts as a card would."""

from collections.abc import Callable, Sequence
from functools import partial

from campaigns.language.cards import CardRules
from campaigns.language.preview import Preview
from campaigns.language.terms import DEEDS
from campaigns.language.triggers import Trigger
from campaigns.language.words import signed
from campaigns.models import PhaseBonus, Settlement, Survivor
from campaigns.rules import moments, snapshots
from campaigns.rules.moments import Occasion

Gives = PhaseBonus.Gives


def describe(bonus: PhaseBonus) -> str:
    who = f"Departing survivors who can {bonus.if_can} gain" if bonus.if_can else "Departing survivors gain"
    who = f"On departing, {bonus.survivor} gains" if bonus.survivor_id else who
    text = {
        Gives.SURVIVAL: f"{who} {signed(bonus.amount)} survival",
        Gives.FULL_SURVIVAL: f"{who} survival up to the limit",
        Gives.INSANITY: f"{who} {signed(bonus.amount)} insanity",
        Gives.ARMOR: f"{who} {bonus.amount} armor at every location",
        Gives.CARD: f"{who} {bonus.name}",
        Gives.INGREDIENT: f"Gear that needs {bonus.name} can be crafted",
        Gives.NOTE: bonus.name.rstrip("."),
    }[Gives(bonus.gives)]
    return f"{text}{', every year' * bonus.standing}{' (unconfirmed)' * bonus.unconfirmed}"


def departing(settlement: Settlement) -> list[PhaseBonus]:
    return list(settlement.bonuses.exclude(gives__in=[Gives.INGREDIENT, Gives.NOTE]).select_related("survivor"))


def _as_card(bonus: PhaseBonus) -> CardRules:
    by = max(-99, min(bonus.amount, 99))
    step = {
        Gives.FULL_SURVIVAL: {"do": "change", "what": "survival", "by": "survival_limit"},
        Gives.ARMOR: {"do": "armor", "by": by},
        Gives.CARD: {"do": "gain", "card": bonus.name[:100]},
    }.get(Gives(bonus.gives), {"do": "change", "what": bonus.gives, "by": by})
    if bonus.if_can in DEEDS:
        missed = {"do": "say", "text": f"Nothing from {bonus.source} for one who cannot {DEEDS[bonus.if_can]}."}
        step = {"do": "if", "all": f"can {bonus.if_can}", "then": [step], "otherwise": [missed]}
    return CardRules(bonus.source, "bonus", triggers=(Trigger.model_validate({"when": "depart", "steps": [step]}),))


def as_cards(bonuses: Sequence[PhaseBonus]) -> Callable[[Survivor], list[CardRules]]:
    cards = [(bonus.survivor_id, _as_card(bonus)) for bonus in bonuses]
    return lambda survivor: [card for only_for, card in cards if only_for in (None, survivor.pk)]


def preview(
    settlement: Settlement, party: Sequence[Survivor], bonuses: Sequence[PhaseBonus], occasion: Occasion
) -> Preview:
    """The party as it would be once it has departed."""
    also, known = as_cards(bonuses), occasion.model_copy(update={"party": tuple(map(str, party))}).known
    views = {survivor.key: snapshots.evaluate(survivor, also=also(survivor), **known) for survivor in party}
    shown = Preview(views, partial(moments.times_used, settlement))
    shown.play("depart")
    return shown

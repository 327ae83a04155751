"""What events and the table set up for a while: departing bonuses, and lent rules. Each acts as a card would."""

import json
from dataclasses import replace
from functools import lru_cache

from campaigns.language.cards import CardRules
from campaigns.language.lasting import LentEndeavor, Rules
from campaigns.language.terms import DEEDS
from campaigns.language.words import signed
from campaigns.ledger.errors import Refused
from campaigns.models import PhaseBonus, Settlement, Survivor

Gives = PhaseBonus.Gives
KIND, OWN = "bonus", "own bonus"  # of the cards that they count as: everyone's, and one survivor's
MOST = 500


@lru_cache(maxsize=256)
def _read(written: str) -> Rules:
    return Rules.model_validate_json(written)


def rules_of(bonus: PhaseBonus) -> Rules:
    if bonus.gives == Gives.RULES:
        return _read(json.dumps(bonus.rules))
    if bonus.gives in (Gives.INGREDIENT, Gives.NOTE):
        return Rules()
    by = max(-99, min(bonus.amount, 99))
    step = {
        Gives.FULL_SURVIVAL: {"do": "change", "what": "survival", "by": "survival_limit"},
        Gives.ARMOR: {"do": "armor", "by": by},
        Gives.CARD: {"do": "gain", "card": bonus.name[:100] or "?"},
    }.get(Gives(bonus.gives), {"do": "change", "what": bonus.gives, "by": by})
    if bonus.if_can in DEEDS:
        missed = {"do": "say", "text": f"Nothing from {bonus.source} for one who cannot {DEEDS[bonus.if_can]}."}
        step = {"do": "if", "all": f"can {bonus.if_can}", "then": [step], "otherwise": [missed]}
    return _read(json.dumps({"triggers": [{"when": "depart", "steps": [step]}]}))


def describe(bonus: PhaseBonus) -> str:
    if bonus.gives == Gives.RULES:
        return f"{f'For {bonus.survivor}. ' if bonus.survivor_id else ''}{rules_of(bonus).words()}"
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


def add(settlement: Settlement, bonus: PhaseBonus) -> None:
    if len(effects := settlement.effects) >= MOST:
        raise Refused(f"A settlement can have {MOST} effects at a time. Remove some on the front page.")
    bonus.settlement = settlement
    bonus.save()
    effects.append(bonus)


def _remove(settlement: Settlement, over: list[PhaseBonus]) -> None:
    settlement.effects = [bonus for bonus in settlement.effects if bonus not in over]
    if over:
        settlement.bonuses.filter(pk__in=[bonus.pk for bonus in over]).delete()


def end(settlement: Settlement, *, until_return: bool) -> None:
    """Those that last to the end of the phase, or those that last until the party is home."""
    _remove(
        settlement, [each for each in settlement.effects if each.until_return == until_return and not each.standing]
    )


def use_up(settlement: Settlement, source: str, survivor: Survivor | None) -> None:
    theirs = (None, survivor and survivor.pk)
    used = [each for each in settlement.effects if each.source == source and each.survivor_id in theirs]
    _remove(settlement, [each for each in used if any(it.when == "rolled" for it in rules_of(each).triggers)][:1])


def cards(settlement: Settlement, survivor: Survivor | None = None) -> list[CardRules]:
    """Those of one survivor alone, or with none everyone's. A showdown knows cards by name, so a source makes one."""
    found: dict[str, CardRules] = {}
    for bonus in (each for each in settlement.effects if each.survivor_id == (survivor and survivor.pk)):
        card, rules = found.get(bonus.source) or CardRules(bonus.source, OWN if survivor else KIND), rules_of(bonus)
        if rules.modifiers or rules.triggers:
            modifiers, triggers = card.modifiers + rules.modifiers, card.triggers + rules.triggers
            found[bonus.source] = replace(card, modifiers=modifiers, triggers=triggers)
    return list(found.values())


def acting_at(settlement: Settlement, moment: str) -> list[PhaseBonus]:
    return [each for each in settlement.effects if any(it.when == moment for it in rules_of(each).triggers)]


def endeavors(settlement: Settlement) -> list[tuple[str, LentEndeavor]]:
    """Each with its source."""
    return [(bonus.source, lent) for bonus in settlement.effects for lent in rules_of(bonus).endeavors]

"""The editor's “Try it” for a monster's cards: a practice fight that turns on the one card."""

from collections.abc import Callable
from dataclasses import replace

from campaigns.language.steps.base import parse
from campaigns.ledger.errors import Refused
from campaigns.models import Kind, Settlement
from campaigns.packs.sections import Spec
from campaigns.rules import hunt
from showdowns.bridge import fights
from showdowns.engine.commands import EndTurn
from showdowns.engine.sheets import Setup

LIFE = 20  # so that a wound takes no card, and the trial can go on
LOCATIONS = 6  # more than one attack draws
NO_COPIES = "It has no copies, so it is in no deck to try."


def ai_card(settlement: Settlement, spec: Spec) -> str:
    """It is the whole AI deck, or is in play if it is never drawn."""

    def only_it(setup: Setup) -> Setup:
        sheet, name = setup.monster, spec["name"]
        if (card := sheet.cards_by_name.get(name)) is None:
            raise Refused(NO_COPIES)
        if card.kind == "routine":
            card = replace(card, kind="action")
        if card.is_dealt and card not in sheet.standing_cards:
            others = (each for each in sheet.ai_cards if each.name != name)
            sheet = replace(sheet, ai_cards=(card, *others), named_deck=(name,), opening=())
        else:
            sheet = replace(sheet, opening=parse([{"do": "put_in_play", "card": name}]))
        return replace(setup, monster=sheet, deployment=replace(setup.deployment, survivors_first=False))

    return _begin(settlement, spec, only_it, on_board=True)


def hit_location(settlement: Settlement, spec: Spec) -> str:
    """Every hit draws it. With miniatures nobody has to walk up first."""

    def only_it(setup: Setup) -> Setup:
        if (card := next((each for each in setup.monster.hit_locations if each.name == spec["name"]), None)) is None:
            raise Refused(NO_COPIES)
        sheet = replace(setup.monster, hit_locations=(card,) * LOCATIONS, opening=())
        return replace(setup, monster=sheet, deployment=replace(setup.deployment, survivors_first=True))

    return _begin(settlement, spec, only_it, on_board=False)


def _begin(settlement: Settlement, spec: Spec, only_it: Callable[[Setup], Setup], *, on_board: bool) -> str:
    monster = settlement.catalogue.find(spec["monster"], Kind.MONSTER)
    if not monster or not (levels := hunt.levels(monster)):
        raise Refused(f"Give {spec['monster']} a level first, so that it can be fought.")

    def arranged(setup: Setup) -> Setup:
        return only_it(replace(setup, monster=replace(setup.monster, life=LIFE)))

    showdown = fights.start(settlement, monster, levels[0], [], on_board=on_board, practice=True, arranged=arranged)
    fights.perform(settlement, EndTurn())
    return showdown.get_absolute_url()

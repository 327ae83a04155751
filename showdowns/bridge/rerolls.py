"""A lifetime reroll in a fight. As in the story, it takes back the answer that gave the dice, which are asked again."""

from typing import NamedTuple

from campaigns.language.triggers import Trigger
from campaigns.language.words import listed
from campaigns.ledger import undo
from campaigns.ledger.actions import tell
from campaigns.ledger.errors import Refused
from campaigns.models import Settlement
from campaigns.story import cards
from campaigns.story.scene import Scene
from showdowns.engine.dice import LANTERN
from showdowns.models import LoggedMove, Showdown


class Reroll(NamedTuple):
    whose: str
    card: str
    dice: int
    scene: Scene


def _is_for_any_roll(trigger: Trigger) -> bool:
    """A reroll with an `if` or a yearly limit belongs to the hunt or the settlement."""
    return not trigger.if_ and trigger.limit in (None, "life")


def offered(showdown: Showdown) -> list[Reroll]:
    """For the d10 that a survivor has just been asked for."""
    settlement, scene, revision = showdown.settlement, showdown.scene, showdown.settlement.ledger.revision
    if showdown.setup.writes_sheets != "at once" or showdown.move.revision != revision:
        return []
    held = (each for survivor in scene.state.survivors for each in scene.opened(survivor).triggers.get("rolled", ()))
    names = {scene.card(key).name for key, _, trigger in held if _is_for_any_roll(trigger)}
    moves = LoggedMove.objects.filter(game=showdown.move.game, revision=revision).order_by("number")
    found = moves.values_list("command", "previous__state__question").first() if names else None
    command, asked = found or (None, None)
    if not (asked and command) or command["kind"] != "answer" or command["choice"]:
        return []
    if not (asked["survivor"] and asked["dice"] and asked["sides"] == LANTERN):
        return []
    whose, offers = scene.survivor(asked["survivor"]).name, cards.rerolls_for(settlement, [asked["survivor"]])
    return [Reroll(whose, offer.card, asked["dice"], offer) for _, offer in offers if offer.card in names]


def use(showdown: Showdown, card: str) -> None:
    reroll = next((each for each in offered(showdown) if each.card == card), None)
    if reroll is None:
        raise Refused("That roll can no longer be taken back with a reroll.")
    ledger = showdown.settlement.ledger
    fell = next((line["dice"] for line in showdown.move.happenings if line["dice"]), ())
    undo.undo(ledger, ledger.revision)
    vars(showdown.settlement).pop("roster")  # or the fight would follow the sheets as they were before the undo
    cards.reroll(Settlement.objects.get(pk=showdown.settlement_id), reroll.scene)
    if reroll.dice > 1:
        tell(f"Reroll one die, and enter the others as they fell{f': {listed(fell)}' if fell else ''}.")

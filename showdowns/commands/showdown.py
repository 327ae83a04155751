"""Starting, playing and finishing a showdown. Each move acts on the one that is under way."""

from typing import Annotated, Any

from django.urls import reverse
from django.utils.text import capfirst
from pydantic import Field

from campaigns.commands.values import Storable
from campaigns.language.words import Location, SurvivalAction
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id, Line, Maybe, Name
from campaigns.models import Kind, Settlement
from campaigns.rules import hunt
from showdowns import version1
from showdowns.bridge import fights, rerolls
from showdowns.bridge.aftermath import Aftermath
from showdowns.engine import commands as engine
from showdowns.engine.board.geometry import Direction, Space
from showdowns.engine.errors import Illegal
from showdowns.engine.words import Phase
from showdowns.models import Showdown
from showdowns.models.cards import SHAPES

Coordinate = Annotated[int, Field(ge=0, le=99)]
Few = Annotated[int, Field(ge=-99, le=99)]


@command("showdown.start")
def start(
    settlement: Settlement,
    monster: Line = "",
    level: Line = "",
    party: Annotated[list[Name], Field(max_length=50)] = [],  # noqa: B006 (pydantic copies it)
    on_board: bool = False,
    practice: bool = False,
    bonuses_given: bool = False,
) -> str:
    """Set up a showdown. Left out, the monster and the party are those that are departing; in practice, stand-ins."""
    catalogue = settlement.catalogue
    if monster:
        card = catalogue.find(monster, Kind.MONSTER)
        if card is None:
            raise Refused(f"No monster is called “{monster}”.")
    else:
        quarry = hunt.under_way(settlement)
        card, level = catalogue[quarry.monster_id], level or quarry.level_name
    fighters = [settlement.roster[key] for key in dict.fromkeys(party)]
    showdown = fights.start(
        settlement,
        card,
        hunt.find_level(card, level or 1),
        fighters or ([] if practice else settlement.roster.party()),
        on_board=on_board,
        practice=practice,
        bonuses=not bonuses_given,
    )
    return showdown.get_absolute_url()


@command("showdown.finish")
def finish(settlement: Settlement) -> str:
    """Apply the aftermath of a showdown that has ended."""
    showdown = fights.under_way(settlement)
    Aftermath(showdown).apply()
    return showdown.get_absolute_url() if showdown.practice else settlement.get_absolute_url()


@command("showdown.call_off")
def call_off(settlement: Settlement) -> str:
    """End the showdown with no aftermath. What it wrote on the sheets stays. The party can set up again."""
    fights.call_off(fights.under_way(settlement))
    return reverse("showdowns", args=[settlement.pk])


@command("showdown.end_turn", answers=Showdown)
def end_turn(settlement: Settlement, phase: Maybe[Phase] = None, round: Maybe[Id] = None) -> None:
    """End the set-up or a side's turn. Name the turn, and a second tap cannot end the next one too."""
    fights.perform(settlement, engine.EndTurn(phase, round))


@command("showdown.answer", answers=Showdown)
def answer(
    settlement: Settlement,
    asked: Maybe[Id] = None,
    faces: Annotated[list[Few], Field(max_length=50)] = [],  # noqa: B006
    choice: Annotated[str, Field(max_length=250), Storable] = "",
    ticked: Annotated[list[Name], Field(max_length=50)] = [],  # noqa: B006
) -> None:
    """Answer the waiting question, whose number is `asked`. The app rolls the dice that are not given.

    An optional question is declined by giving no `choice`.
    """
    fights.perform(settlement, engine.Reply(tuple(faces), choice, tuple(ticked), asked))


@command("showdown.reroll")
def reroll(settlement: Settlement, card: Name) -> None:
    """Take back the roll that a survivor has just made, for the lifetime reroll that the page offers."""
    rerolls.use(fights.under_way(settlement), card)


@command("showdown.walk")
def walk(settlement: Settlement, survivor: Name, column: Coordinate, row: Coordinate) -> None:
    """Spend a survivor's movement, on the board."""
    fights.perform(settlement, engine.Walk(survivor, Space(column, row)))


@command("showdown.strike")
def strike(settlement: Settlement, survivor: Name, weapon: Name, blind_spot: bool = False) -> None:
    """Attack with a weapon, and go through its dice."""
    fights.perform(settlement, engine.Strike(survivor, weapon, blind_spot))


@command("showdown.activate")
def activate(
    settlement: Settlement,
    survivor: Name,
    use: engine.Use = "other",
    direction: Maybe[Direction] = None,
    wounds: bool = False,
    gear: Line = "",
) -> None:
    """Spend an activation on something other than an attack."""
    fights.perform(settlement, engine.Activate(survivor, use, direction, wounds, gear))


@command("showdown.use")
def use_card(settlement: Settlement, survivor: Name, action: Annotated[str, Field(max_length=110), Storable]) -> None:
    """Use an action of one of a survivor's cards, by its name."""
    fights.perform(settlement, engine.UseCard(survivor, action))


@command("showdown.offer")
def offer(settlement: Settlement, number: Id, take: bool = True) -> None:
    """Take what a card offers. With `take` off, put an offer or a reminder away."""
    fights.perform(settlement, engine.TakeOffer(number, take))


@command("showdown.spend_survival")
def spend_survival(settlement: Settlement, survivor: Name, action: SurvivalAction, other: Line = "") -> None:
    """Take a survival action. `other` is whom to encourage."""
    fights.perform(settlement, engine.SpendSurvival(survivor, action, other))


@command("showdown.end_act")
def end_act(settlement: Settlement, survivor: Name) -> None:
    """Mark a survivor as having acted, or give up an unspent Dash or Surge."""
    fights.perform(settlement, engine.EndAct(survivor))


@command("showdown.wound")
def wound(settlement: Settlement, survivor: Line = "", weapon: Line = "", critical: bool = False) -> None:
    """Record a wound that was rolled on the table. With a weapon, it counts towards proficiency."""
    fights.perform(settlement, engine.RecordWound(survivor, weapon, critical))


@command("showdown.effect")
def effect(
    settlement: Settlement,
    do: Name,
    target: Line = "",
    amount: Line = "",
    way: Line = "",
    who: Line = "",
    what: Line = "",
    status: Line = "",
    line: Line = "",
    location: Maybe[Location] = None,
    direction: Maybe[Direction] = None,
    speed: Maybe[Few] = None,
    accuracy: Maybe[Few] = None,
    damage: Line = "",
    reach: Maybe[Few] = None,
    column: Maybe[Coordinate] = None,
    row: Maybe[Coordinate] = None,
    name: Line = "",
) -> None:
    """Perform one effect of a printed card, written as in card data. For the ball, `damage` is dealt on collision."""
    written: dict[str, Any] = {"do": do, "amount": amount, "way": way, "who": who, "what": what, "status": status}
    written |= {"location": location, "direction": direction, "speed": speed, "accuracy": accuracy, "reach": reach}
    written |= {"name": name, "lines": [line] if line else None, "space": None if column is None else [column, row]}
    if do == "roll_ball" and damage:
        written["effects"] = [{"do": "damage", "amount": damage}]
    else:
        written["damage"] = damage
    given = {name: value for name, value in written.items() if value not in (None, "")}
    try:
        [step] = SHAPES["effects"].load([version1.upgrade_effect(given)])
    except Illegal as fault:
        raise Refused(capfirst(str(fault).removeprefix("0 › ").removeprefix("0: "))) from None
    fights.perform(settlement, engine.Play(step, target))


@command("showdown.name_card")
def name_card(settlement: Settlement, name: Name) -> None:
    """Say which printed AI card was drawn. If its text is entered, the app plays it."""
    fights.perform(settlement, engine.NameCard(name))


@command("showdown.play_again")
def play_again(settlement: Settlement, target: Line = "") -> None:
    """Perform the named card with the effects that it was given the last time."""
    fights.perform(settlement, engine.PlayAgain(target))

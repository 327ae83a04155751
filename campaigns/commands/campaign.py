"""Which campaign is played, and the fields that it adds to the sheets."""

from typing import Annotated

from pydantic import Field

from campaigns.ledger.actions import check_unchanged
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Line, Name, Number, Text
from campaigns.models import Settlement
from campaigns.rules import choosing, fields

Written = bool | Number | Annotated[Text, Field(max_length=1000)]


@command("settlement.campaign")
def choose_campaign(settlement: Settlement, value: Name) -> None:
    """Correct which campaign is played. The coming years follow it, and the settlement keeps all that it has."""
    choosing.choose(settlement, value)


@command("settlement.variant")
def tick_variant(settlement: Settlement, name: Name, value: bool) -> None:
    """Play with a variant, or without it. What the variant starts with is not given."""
    choosing.vary(settlement, name, value)


@command("field.set")
def set_field(
    settlement: Settlement,
    name: Name,
    value: Written = "",
    survivor: Line = "",
    cell: Line = "",
    by: Number = 0,
    seen: Written | None = None,
) -> None:
    """Fill in one of the campaign's fields: a survivor's, or the settlement's if none is named.

    `cell` names one of a field's ticks. With `by`, a number changes by so much.
    """
    sheet = settlement.roster[survivor] if survivor else settlement
    field = fields.get(sheet, name)
    if bool(cell) != bool(field.cells):
        raise Refused(f"{field.name} has no cells." if cell else f"Say which cell of {field.name}.")
    if by and field.type != "number":
        raise Refused(f"{field.name} is no number.")
    if by and value != "":
        raise Refused("Give a value or a change, but not both.")
    if cell:
        fields.tick(sheet, field, cell, value)
    elif by:
        fields.write(sheet, field, fields.value(sheet, field) + by)
    else:
        check_unchanged(fields.value(sheet, field), seen=None if field.type == "tick" else seen, wanted=value)
        fields.write(sheet, field, value)

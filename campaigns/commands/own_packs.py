"""Taking a pack into one settlement, as its own content."""

from typing import Annotated

from pydantic import Field

from campaigns.commands.values import Storable
from campaigns.ledger.errors import Refused
from campaigns.ledger.registry import command
from campaigns.ledger.values import Id
from campaigns.models import Settlement
from campaigns.own import limits, packs


@command("own_pack.import")
def import_pack(settlement: Settlement, text: Annotated[str, Field(max_length=limits.MOST_LETTERS), Storable]) -> None:
    """Take in a pack of any version. A card with a known name is corrected, in the keys that the pack gives."""
    packs.take_in(settlement, text)


@command("own_pack.take")
def take(settlement: Settlement, source: Id) -> None:
    """Take in the own content of another settlement that you are a member of."""
    yours = Settlement.objects.filter(ledger__members__user=settlement.member.user_id, ledger__deleted=None)
    if (other := yours.exclude(pk=settlement.pk).filter(pk=source).first()) is None:
        raise Refused("That is not another of your settlements.")
    packs.take_in(settlement, packs.export(other))

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from campaigns.language.conditions import Condition
from campaigns.language.evaluator import Evaluator
from campaigns.language.words import amounts, counted
from campaigns.ledger.actions import current, object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.ledger.remembering import rows_of
from campaigns.models import Card, Endeavor, PhaseRecord, Settlement, Survivor
from campaigns.rules import bonuses, counters, payment, snapshots, storage


@dataclass(frozen=True)
class Offer:
    source: str  # the card or the event that offers it
    category: str  # such as music, which an event may forbid or help
    endeavor: Endeavor
    proposal: payment.Payment
    barred: str  # why the rules forbid it, apart from its price
    short: str  # what the settlement lacks to pay for it

    @property
    def unavailable(self) -> str:
        return self.barred or self.short

    @property
    def title(self) -> str:
        return f"{self.source}: {self.endeavor}"

    @property
    def about(self) -> tuple[str, ...]:
        """What a card may call it, and its rolls."""
        return tuple(
            filter(None, ["endeavor" * bool(self.endeavor.endeavors), self.category, self.source, self.endeavor.name])
        )


def _on_offer(settlement: Settlement, stored: Iterable[Card]) -> Iterator[tuple[str, str, Endeavor]]:
    for source, lent in bonuses.endeavors(settlement):
        yield source, "", Endeavor(**lent.written())
    for card in (*settlement.cards(), *stored):
        yield from ((card.name, card.category, each) for each in card.endeavors.all())


def offers(settlement: Settlement) -> list[Offer]:
    """Every endeavor of the settlement's cards, its stored resources and this phase's events, available or not."""
    stored = storage.contents(settlement)
    done = {deed.name for deed in rows_of(settlement, PhaseRecord)}
    playing = {run.name for run in settlement.playing}
    found, view = [], snapshots.evaluate(settlement)
    for source, category, endeavor in _on_offer(settlement, stored):
        proposal = payment.propose(stored, endeavor.cost)
        short = f"{amounts(proposal.missing)} is missing" if proposal.missing else ""
        if settlement.endeavors < endeavor.endeavors:
            short = "no endeavor is left" if endeavor.endeavors == 1 else "too few endeavors are left"
        offer = Offer(source, category, endeavor, proposal, "", short)
        found.append(replace(offer, barred=_why_barred(offer, view, done, playing)))
    return found


def _why_barred(offer: Offer, view: Evaluator, done: set[str], playing: set[str]) -> str:
    endeavor = offer.endeavor
    if endeavor.once_per_phase and offer.title in done:
        return "it can be done once in a phase"
    if endeavor.requires and endeavor.name in playing:  # its outcome may yet rule out a second one
        return "it is being played now"
    if endeavor.endeavors and (ban := view.about(*offer.about).forbids("endeavor")):
        return f"{ban} forbids it"
    failed = (each for each in map(Condition, endeavor.requires) if each.holds(view) is False)
    return next((each.words(holds=False) for each in failed), "")


def find(settlement: Settlement, card: str, name: str) -> Offer:
    for offer in offers(settlement):
        if (offer.source, offer.endeavor.name) == (card, name):
            return offer
    raise Refused(f"The settlement has no endeavor “{name}” on {card}.")


def why_not_spend(survivor: Survivor) -> str:
    if survivor.exhausted_as:
        return f"is exhausted ({survivor.exhausted_as})"
    card = snapshots.evaluate(survivor).forbids("endeavor")
    return f"has {card}" if card else ""


def why_not_work(survivor: Survivor) -> str:
    """Farmers, Embalmers and Restorers must be fresh."""
    return why_not_spend(survivor) or ("has endeavored elsewhere" if survivor.endeavored else "")


def spend(settlement: Settlement, count: int, spender: Survivor | None, *, elsewhere: bool = True) -> None:
    if settlement.endeavors < count:
        object_to(f"That takes {counted(count, 'endeavor')}, and the settlement has {settlement.endeavors}.")
    if spender:
        if not spender.alive:
            raise Refused(f"{spender} is dead.")
        if why := why_not_spend(spender):
            object_to(f"{spender} {why} and cannot endeavor.")
        spender.change(endeavored=spender.endeavored or elsewhere)
    counters.add(settlement, "endeavors", -count)
    tell(f"{spender or 'The settlement'} spends {counted(count, 'endeavor')} ({settlement.endeavors} left).")


def improvise(settlement: Settlement, what: str, spender: Survivor | None) -> None:
    """An endeavor that the card data does not list, such as one from a settlement event."""
    current().title = what
    spend(settlement, 1, spender)
    PhaseRecord.objects.create(settlement=settlement, name=f"Other: {what}", report=[str(spender)] if spender else [])


def undertake(
    settlement: Settlement, offer: Offer, spender: Survivor | None, offered: Mapping[str, int], note: str = ""
) -> None:
    """Pay for an endeavor and note it. The caller then plays its steps."""
    endeavor, title = offer.endeavor, offer.title
    if offer.barred:
        object_to(f"{endeavor} is not available: {offer.barred}.")
    current().title = endeavor.name
    if endeavor.endeavors:
        spend(settlement, endeavor.endeavors, spender, elsewhere=not endeavor.keeps_spender_free)
    payment.pay(settlement, endeavor.cost, offered)
    if note:
        tell(note)
    PhaseRecord.objects.create(
        settlement=settlement, name=title, report=[str(each) for each in (spender, note) if each]
    )

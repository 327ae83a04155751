"""Cards acting outside a fight: their triggers when the rules report a moment, and their actions when pressed."""

from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from django.dispatch import receiver

from campaigns.language.cards import CardRules
from campaigns.language.conditions import HELD_BY_ALL
from campaigns.language.evaluator import Evaluator
from campaigns.language.firing import Firing, firings
from campaigns.language.moments import MOMENTS, Side
from campaigns.language.steps.use import Use
from campaigns.language.triggers import Action
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, Settlement, StoryRun, Survivor
from campaigns.rules import bonuses, deaths, moments, snapshots
from campaigns.rules.moments import Occasion
from campaigns.story import runner
from campaigns.story.scene import Scene
from campaigns.story.state import State, log_of

LONGEST_CHAIN = 12

# The cards that are being played, each with its holder. None of them is set off again by what it does itself.
_chain: ContextVar[tuple[tuple[str, str], ...]] = ContextVar("chain", default=())


def _scene(settlement: Settlement, card: CardRules, use: Use, who: Sequence[str], **state: Any) -> Scene:
    holder = settlement.roster.some(filter(None, [state["holder"]]))
    name = f"{card}: {holder[0]}" if holder and not use.shared else card.name
    run = StoryRun(settlement=settlement, name=name[:200], year=settlement.year, who=list(who))
    return runner.opening(run, [use], State(card=card.name, card_kind=card.kind, **state))


def _firings(
    settlement: Settlement,
    moment: str,
    who: Sequence[Survivor] | None,
) -> Iterator[Firing]:
    """Only those who hold a card for the moment are read, so that it costs the same in any population."""
    roster, acting = settlement.roster, settlement.catalogue.acting_at(moment)
    lent = bonuses.acting_at(settlement, moment)
    acting = [card for card in acting if card.kind != "campaign" or card in settlement.played.cards]
    if not acting and not lent:
        return
    personal = [card for card in acting if card.kind not in HELD_BY_ALL]
    watching = [
        card
        for card in personal
        if any(it.when == moment and it.of not in ("holder", "party") for it in card.does.triggers)
    ]
    subjects = roster.holding(personal) if who is None else list(who)
    if who is None:
        subjects += roster.where(alive=True, pk__in=[each.survivor_id for each in lent]) if lent else []
    onlookers = roster.holding(watching) if who else []
    views: dict[str, Evaluator] = {"": snapshots.evaluate(settlement)} if who is None else {}
    for survivor in roster.with_cards(subjects + onlookers):
        views[survivor.key] = snapshots.evaluate(survivor)
    keys = [""] * (who is None) + [survivor.key for survivor in subjects]
    for firing in firings(moment, Side.STORY, keys, [survivor.key for survivor in onlookers], views.__getitem__):
        # A settlement's card acts once on a moment of the whole settlement, and for no onlooker.
        is_shared = firing.card.kind in (*HELD_BY_ALL, bonuses.KIND)
        if not is_shared or (not firing.holder if who is None else firing.holder in keys):
            yield firing


@receiver(moments.happened)
def _play_triggers(
    settlement: Settlement,
    moment: str,
    who: Sequence[Survivor] | None,
    occasion: Occasion,
    card: Card | None,
    **signal: Any,
) -> None:
    party = [survivor.key for survivor in who or ()]
    if card:
        own = [each for each in card.does.triggers if each.when == moment and Side.STORY in each.side]
        due = [Firing(card.does, trigger, "".join(party), tuple(party)) for trigger in own]
    else:
        due = list(_firings(settlement, moment, who))
    if due and MOMENTS[moment].side is Side.BOTH and any(map(deaths.is_fighting, who or ())):
        occasion = occasion.given({"in showdown": True})
        due = [firing for firing in due if Side.FIGHT not in firing.trigger.side]
    for firing in due:
        link, chain = (firing.card.name, firing.holder), _chain.get()
        if (link in chain and not card) or len(chain) >= LONGEST_CHAIN:
            continue
        state = {"holder": firing.holder, "party": party, "occasion": occasion, "is_gain": moment == "gained"}
        scene = _scene(settlement, firing.card, firing.trigger.step(firing.card.name), firing.who, **state)
        token = _chain.set((*chain, link))
        try:
            runner.finish_opening(scene, keep=False)
        finally:
            _chain.reset(token)


@dataclass(frozen=True)
class Offer:
    """An action on a survivor's sheet."""

    card: CardRules
    action: Action
    scene: Scene

    @property
    def use(self) -> Use:
        return self.action.step(self.card.name)

    @property
    def why_not(self) -> str:
        silenced = self.scene.view().silenced_by(self.card)
        return f"{silenced} keeps {self.card} from working." if silenced else self.use.why_not(self.scene)


def offers(survivor: Survivor, view: Evaluator) -> list[Offer]:
    return [
        Offer(
            card, action, _scene(survivor.settlement, card, action.step(card.name), [survivor.key], holder=survivor.key)
        )
        for card, action in (view.actions(Side.STORY) if survivor.alive else ())
    ]


def use(survivor: Survivor, card: str, name: str = "") -> StoryRun:
    found = [each for each in offers(survivor, snapshots.evaluate(survivor)) if each.card.is_(card)]
    offer = next((each for each in found if name in ("", each.use.name)), None)
    if offer is None:
        raise Refused(f"{survivor} has no {name or card} to use in the settlement.")
    if why := offer.why_not:
        object_to(why)
    tell(f"{survivor} uses {offer.use.name}.")
    offer.scene.take_step()
    offer.use.perform(offer.scene)
    return runner.finish_opening(offer.scene, keep=False)


def rerolls(settlement: Settlement, run: StoryRun) -> list[tuple[str, Scene]]:
    """The cards that could take back the roll that a run has just made, each with its scene."""
    rolled = log_of(run)[-1].rolled if run.log else None
    return rerolls_for(settlement, rolled.by, rolled.about) if rolled else []


def rerolls_for(settlement: Settlement, keys: Sequence[str], about: Sequence[str] = ()) -> list[tuple[str, Scene]]:
    """The same, for any roll by these survivors."""
    if not (settlement.catalogue.acting_at("rolled") or bonuses.acting_at(settlement, "rolled")):
        return []
    # The dead too, since a reroll is most wanted after a roll that kills.
    rollers = settlement.roster.with_cards(settlement.roster.some(keys))
    views = {each.key: snapshots.evaluate(each) for each in rollers} or {"": snapshots.evaluate(settlement)}
    found = []
    for card, trigger, holder, who in firings("rolled", Side.STORY, list(views), (), views.__getitem__):
        use = trigger.step(card.name)
        scene = _scene(settlement, card, use, who, holder=holder, occasion=Occasion(about=tuple(about)))
        if (holder or card.kind == bonuses.KIND) and not use.why_not(scene):
            found.append((str(scene.run), scene))
    return found


def reroll(settlement: Settlement, offer: Scene) -> None:
    """Use a reroll, in the settlement as it is again once the roll has been taken back."""
    offer.run.settlement = settlement
    scene = runner.opening(offer.run, offer.block.steps, offer.state)
    use = scene.take_step()
    assert isinstance(use, Use)
    use.perform(scene)
    runner.finish_opening(scene, keep=False)

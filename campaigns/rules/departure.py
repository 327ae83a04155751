"""The party departs, which ends the settlement phase, and comes home, which begins the next."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from campaigns.language.preview import Preview
from campaigns.language.words import counted, listed
from campaigns.ledger.actions import object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import PhaseRecord, Settlement, Stage, Survivor, Trait
from campaigns.rules import bonuses, deaths, events, founding, hunt, hunt_track, moments, party, phase, snapshots
from campaigns.rules.moments import Occasion


def depart(settlement: Settlement, leaving: Sequence[Survivor]) -> None:
    """End the phase: departing bonuses first, then everything that lasted only this long."""
    party.choose(settlement, leaving)
    quarry = hunt.current(settlement)
    party.check_ready(settlement, leaving, hunt.occasion(quarry))
    if quarry and quarry.special:
        object_to(f"A special showdown is still to be fought in this phase: {quarry}.")
        quarry.delete()
        quarry = None
    tell(f"{listed(leaving)} depart{'s' if len(leaving) == 1 else ''}{f' to face: {quarry}' if quarry else ''}.")
    _clear_hunt_marks(settlement)
    occasion = hunt.occasion(quarry)
    _clear(settlement, "bleeding", 0)  # an injury at home gives tokens too, which must not add up over the years
    for survivor in leaving:
        survivor.change(extra_armor=0, extra_armor_at={}, damage={})
    moments.report(settlement, "depart", leaving, occasion)
    moments.report(settlement, "departed", [each for each in leaving if each.alive], occasion)
    moments.report(settlement, "stay_home", [each for each in _watching(settlement) if each not in leaving], occasion)
    _end(settlement)
    if quarry and quarry.quarry_space is not None:
        moments.report(settlement, "hunt", [each for each in leaving if each.alive], occasion)


def _watching(settlement: Settlement) -> list[Survivor]:
    """Those whose cards, or the rules lent to them, act when they stay home."""
    roster, lent = settlement.roster, [each.survivor_id for each in bonuses.acting_at(settlement, "stay_home")]
    holders = roster.holding(settlement.catalogue.acting_at("stay_home"))
    return list(dict.fromkeys([*holders, *(roster.where(alive=True, pk__in=lent) if lent else ())]))


def end_unguided(settlement: Settlement) -> None:
    """End a phase that the group played without the guide. Their departing bonuses were theirs to apply."""
    _clear_hunt_marks(settlement)
    _end(settlement)


def advance_year(settlement: Settlement) -> None:
    """Turn the year by hand. A phase that has already turned its year is over, and the next begins at Develop."""
    if settlement.stage != Stage.HUNT and Stage.TIMELINE in phase.reports(settlement) and not settlement.copying:
        tell(f"Lantern year {settlement.year} ends, and its settlement phase with it.")
        end_unguided(settlement)
        bonuses.end(settlement, until_return=True)
        settlement.change(stage=Stage.DEVELOP)
    phase.advance_year(settlement)


def _clear_hunt_marks(settlement: Settlement) -> None:
    """A card that set one of these has then had its effect, and losing it later must not clear a newer mark."""
    marks = ("skip_next_hunt", "must_depart")
    for mark in marks:
        _clear(settlement, mark, False)
    for trait in Trait.objects.filter(survivor__settlement=settlement, applied__has_any_keys=marks):
        trait.change(applied={field: by for field, by in (trait.applied or {}).items() if field not in marks})


def _end(settlement: Settlement) -> None:
    for survivor in settlement.roster.where(alive=True, dying_of__gt=""):
        deaths.kill(survivor, survivor.dying_of)
    if settlement.endeavors:
        tell(f"Lost unspent: {counted(settlement.endeavors, 'endeavor')}.")
    for field, blank in (("returning", False), ("endeavored", False), ("exhausted_as", "")):
        _clear(settlement, field, blank)
    deaths.end_phase(settlement)
    bonuses.end(settlement, until_return=False)
    settlement.deeds.all().delete()
    settlement.change(endeavors=0, stage=Stage.HUNT)


def _clear(settlement: Settlement, field: str, blank: object) -> None:
    for survivor in settlement.roster.adopt(settlement.survivors.exclude(**{field: blank})):
        survivor.change(**{field: blank})


def abandon_hunt(settlement: Settlement) -> None:
    chosen = hunt.current(settlement)
    if settlement.stage != Stage.HUNT and not (chosen and chosen.special):
        raise Refused("The party is already home.")
    if chosen:
        chosen.delete()
    tell("There is no showdown.")
    if settlement.stage == Stage.HUNT:
        left = settlement.roster.party()
        if chosen and not chosen.has_met and not left:
            events.trigger(settlement, hunt_track.STARVATION, "Nobody came back from the hunt")
        _come_home(settlement, left)


def send_home(survivor: Survivor) -> None:
    """One who leaves the party early is no returning survivor."""
    survivor.change(departing=False)
    phase.heal(survivor)
    tell(f"{survivor} leaves the party, and is at home.")


def preview(settlement: Settlement, leaving: Sequence[Survivor], occasion: Occasion) -> Preview:
    """The party as it would be once it has departed."""
    known = occasion.model_copy(update={"party": tuple(map(str, leaving))}).known
    views = {survivor.key: snapshots.evaluate(survivor, **known) for survivor in leaving}
    shown = Preview(views, partial(moments.times_used, settlement))
    shown.play("depart")
    shown.play("departed")
    return shown


@contextmanager
def showdown(settlement: Settlement, fighters: Sequence[Survivor], *, special: bool) -> Iterator[None]:
    """Hold the party out while a showdown's aftermath is played, and then bring it home."""
    interrupted = Stage(settlement.stage)
    away = settlement.roster.party() if interrupted == Stage.HUNT else []
    if special:
        settlement.change(stage=Stage.SPECIAL_SHOWDOWN)
    elif interrupted != Stage.HUNT:
        # They did not sit this hunt out, so their marks come from it and are for the next.
        laid_up = [survivor for survivor in fighters if survivor.skip_next_hunt]
        end_unguided(settlement)
        for survivor in laid_up:
            survivor.change(skip_next_hunt=survivor.alive)
    for survivor in fighters:
        survivor.change(departing=True)
    yield
    if special:
        _stand_down(settlement, fighters, away)
        phase.resume(settlement, interrupted)
    else:
        _come_home(settlement, fighters)


def _come_home(settlement: Settlement, party: Sequence[Survivor]) -> None:
    _clear(settlement, "departing", False)
    for survivor in party:
        if survivor.alive:
            survivor.change(returning=True)
    # A year that was turned by hand on the way home is not turned again.
    settlement.deeds.exclude(name=Stage.TIMELINE).delete()
    PhaseRecord.objects.create(settlement=settlement, name=Stage.SET_UP.value)
    settlement.change(stage=Stage.SET_UP)
    founding.honour_name(settlement)


def _stand_down(settlement: Settlement, fighters: Sequence[Survivor], away: Sequence[Survivor]) -> None:
    """After a special showdown its fighters heal, but those who are `away` go on with their hunt."""
    _clear(settlement, "departing", False)
    for survivor in fighters:
        if survivor.alive and survivor not in away:
            phase.heal(survivor)
    for survivor in away:
        survivor.change(departing=survivor.alive)

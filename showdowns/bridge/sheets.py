"""One survivor: what a real fight changes is written to the sheet, and what the sheet changes is told to the fight."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from campaigns.language.cards import CardRules
from campaigns.language.snapshot import Hand, Snapshot
from campaigns.language.words import ATTRIBUTES, NUMBERS
from campaigns.ledger.actions import untold
from campaigns.models import HIT_LOCATIONS, Card, Survivor
from campaigns.rules import deaths, grid, moments, snapshots, survivors
from campaigns.rules.corrections import correcting
from showdowns.engine import state as engine
from showdowns.engine.commands import FollowSheets
from showdowns.engine.party import Sheet, key_of
from showdowns.engine.scene import Scene


def cards_of(hand: Hand) -> Iterator[CardRules]:
    yield from (*hand.traits, *hand.grid.values(), *hand.armor_sets, *hand.weapon_types, *hand.settlement)


def sheet_of(survivor: Survivor, snapshot: Snapshot) -> Sheet:
    """Whoever is in a fight has departed, though a death clears that tick."""
    ticks = snapshot.ticks - {"returning"} | {"departing"}
    years = {name: tuple(years) for name, years in survivor.used.items()}
    cause = "" if survivor.alive else survivor.cause_of_death or "killed"
    return Sheet.of(replace(snapshot, ticks=ticks), years_used=years, cause_of_death=cause)


def news(scene: Scene, roster: list[Survivor]) -> FollowSheets | None:
    """What the fight must be told of these survivors' sheets, if anything."""
    fighting, sheets = {each.key: each for each in scene.state.survivors}, []
    cards: dict[str, CardRules] = {}
    for survivor in (each for each in roster if each.key in fighting and each.pk):
        theirs, snapshot = fighting[survivor.key], snapshots.snapshot(survivor)
        sheet = replace(sheet_of(survivor, snapshot), name=theirs.name)
        if sheet.dead and theirs.dead:
            sheet = replace(sheet, cause_of_death=theirs.cause_of_death)
        if sheet.shared != theirs.shared:
            sheets.append(sheet)
            cards |= {key_of(card): card for card in cards_of(replace(snapshot.hand, settlement=()))}
    unknown = tuple(card for key, card in cards.items() if not scene.find_card(key))
    return FollowSheets(tuple(sheets), unknown) if sheets else None


def has_changed(before: Sheet, after: engine.Survivor) -> bool:
    return before.shared != after.shared or getattr(before, "marks", ()) != after.marks


def write(survivor: Survivor, before: Sheet, after: engine.Survivor, scene: Scene) -> None:
    """Through the campaign's rules, so that milestones and the story's triggers follow."""
    if before.dead and not after.dead:
        with correcting(survivor.settlement):
            deaths.revive(survivor)
        survivor.change(departing=True)
    for what in NUMBERS:
        if by := after.all_numbers.get(what, 0) - before.all_numbers.get(what, 0):
            survivors.record(survivor, what, by)
    _write_tokens(survivor, before, after)
    for name, years in after.years_used.items():
        for _ in years[len(before.years_used.get(name, ())) :]:
            moments.note_use(survivor, name)
    for box in (box for box in after.marks if box not in getattr(before, "marks", ())):
        if box == "retired":
            survivors.retire(survivor)
        else:
            survivor.change(**{box: True})
    _write_cards(survivor, before, after, scene)
    if after.dead and not before.dead:
        deaths.kill(survivor, f"{scene.sheet.name}: {after.cause_of_death}")


@untold()
def _write_tokens(survivor: Survivor, before: Sheet, after: Sheet) -> None:
    for attribute in ATTRIBUTES:
        if by := after.tokens.get(attribute, 0) - before.tokens.get(attribute, 0):
            survivors.give_tokens(survivor, attribute, by)
    armor = {at: after.extra_armor.get(at, 0) - before.extra_armor.get(at, 0) for at in HIT_LOCATIONS}
    for by in set(armor.values()) - {0}:
        survivors.add_armor(survivor, [at for at in armor if armor[at] == by], by)


def _write_cards(survivor: Survivor, before: Sheet, after: Sheet, scene: Scene) -> None:
    def card(key: str) -> Card:
        rules = scene.card(key)
        return survivor.settlement.catalogue.find_or_add(rules.name[:100], rules.kind)

    for position, (was, now) in enumerate(zip(before.holding.grid, after.holding.grid, strict=True)):
        if now and now != was:
            grid.set_slot(survivor, position, card(now))
        elif now != was and position in survivor.grid:
            grid.archive(survivor, position)
    had, has = Counter(before.holding.traits), Counter(after.holding.traits)
    for lost in map(card, (had - has).elements()):
        if lost in survivor.traits:
            survivors.lose(survivor, lost)
    for gained in map(card, (has - had).elements()):
        survivors.gain(survivor, gained)

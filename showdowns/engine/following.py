"""A survivor is one survivor: what changes on their sheet changes in the fight, and their cards hear of it."""

from collections import Counter

from campaigns.language.words import ARMORED
from showdowns.engine import moments
from showdowns.engine.commands import FollowSheets
from showdowns.engine.fight import Fight
from showdowns.engine.party import Sheet, key_of
from showdowns.engine.pending import Dying
from showdowns.engine.survivors import changes, harm


def follow(fight: Fight, command: FollowSheets) -> None:
    if command.cards:
        latest = {key_of(card): card for card in (*fight.state.late_cards, *command.cards)}
        fight.change(late_cards=tuple(latest.values()))
    for sheet in command.sheets:
        said = len(fight.happenings)
        _follow(fight, sheet)
        if len(fight.happenings) == said:
            fight.say(f"{sheet.name}’s sheet has changed.")


def _follow(fight: Fight, sheet: Sheet) -> None:
    key, before = sheet.key, fight.survivor(sheet.key)
    if sheet.dead:
        harm.die(fight, Dying(key, sheet.cause_of_death))
    elif before.dead:
        harm.revive(fight, key)
    quiet = ("holding", "ticks", "years_used")
    fight.change_survivor(key, **{name: getattr(sheet, name) for name in quiet})
    _follow_cards(fight, before, sheet)
    now = fight.survivor(key).all_numbers
    for what in {**now, **sheet.all_numbers}:
        if (value := sheet.all_numbers.get(what, 0)) != now.get(what, 0):
            changes.set_number(fight, key, what, value)
    for attribute in {**before.tokens, **sheet.tokens}:
        if by := sheet.tokens.get(attribute, 0) - before.tokens.get(attribute, 0):
            changes.give_tokens(fight, key, attribute, by)
    for location in map(str, ARMORED):
        if by := sheet.extra_armor.get(location, 0) - before.extra_armor.get(location, 0):
            changes.add_armor(fight, key, [location], by)


def _follow_cards(fight: Fight, before: Sheet, sheet: Sheet) -> None:
    had, has = (Counter(filter(None, (*each.holding.traits, *each.holding.grid))) for each in (before, sheet))
    for key in (had - has).elements():
        name, survivor = fight.card(key).name, fight.survivor(sheet.key)
        fight.change_survivor(sheet.key, injuries=changes.without(survivor.injuries, name))
        fight.say(f"{sheet.name} no longer has {name}.")
    for key in (has - had).elements():
        card, survivor = fight.card(key), fight.survivor(sheet.key)
        injuries = survivor.injuries + (card.name,) * (card.kind == "injury")
        fight.change_survivor(sheet.key, injuries=injuries, lost_gear=changes.without(survivor.lost_gear, card.name))
        fight.say(f"{sheet.name} now has {card}.")
        if not sheet.dead:
            moments.report(fight, "gained", sheet.key, only=key)

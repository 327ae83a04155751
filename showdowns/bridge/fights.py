"""A settlement's showdowns: starting one, playing a command in it, and calling it off."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Max

from campaigns.language.words import listed
from campaigns.ledger.actions import note_die, object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Card, MonsterLevel, Settlement, Stage, StoryRun, Survivor
from campaigns.models.cards import title_of
from campaigns.rules import departure, dice, grid, hunt, party
from campaigns.story import runner
from showdowns.bridge import monsters, setup, sheets
from showdowns.engine import commands, play
from showdowns.engine.commands import FollowSheets
from showdowns.engine.party import Sheet, key_of
from showdowns.engine.sheets import Setup
from showdowns.engine.start import start as first_state
from showdowns.engine.state import Happening, State
from showdowns.models import LoggedMove, Showdown
from showdowns.models.moves import refereed

LARGEST_PARTY = 12
MOST_EXCHANGES = 8  # between the sheets and the fight in one command; only cards that feed each other need more


def under_way(settlement: Settlement) -> Showdown:
    showdown = Showdown.under_way(settlement)
    if showdown is None:
        raise Refused("No showdown is under way. It may just have been finished.")
    showdown.settlement = settlement
    return showdown


def start(
    settlement: Settlement,
    monster: Card,
    level: MonsterLevel,
    fighters: Sequence[Survivor],
    *,
    on_board: bool,
    practice: bool = False,
    bonuses: bool = True,
    arranged: Callable[[Setup], Setup] = lambda built: built,
) -> Showdown:
    """Sets up a fight. A party that is still at home departs first, unless this is practice."""
    set_up = monsters.set_up_of(monster, settlement.catalogue)
    practice = practice or set_up.practice
    if len(fighters) > LARGEST_PARTY:
        raise Refused(f"The board has room for at most {LARGEST_PARTY} survivors.")
    tell(f"{'Practice' if practice else 'Showdown'}: {title_of(monster, level.name)}.")
    _clear_the_board(settlement)
    if not practice:
        _depart(settlement, monster, level, fighters, bonuses=bonuses)
    quarry = None if practice else hunt.current(settlement)
    if quarry and quarry.quarry_space is not None:
        quarry.change(party_space=quarry.quarry_space)
    ambush = quarry.ambush if quarry else ""
    special = bool(quarry and quarry.special)
    options = {"ambush": ambush, "special": special, "writes_sheets": "never" if practice else "at once"}
    built = arranged(setup.build(settlement, level, set_up, fighters, on_board=on_board, **options))
    state, arrival = refereed(lambda anyway: first_state(built))
    face = "faces" if len(built.party) == 1 else "face"
    lines = [Happening(f"{listed(each.name for each in built.party)} {face} {monster}.", heading=True), *arrival]
    for line in lines:
        tell(line.text)
    move = LoggedMove.first(play.STATE.dump(state), play.HAPPENINGS.dump(tuple(lines)), command=play.SETUP.dump(built))
    number = (settlement.showdowns.aggregate(last=Max("number"))["last"] or 0) + 1
    showdown = Showdown.objects.create(
        settlement=settlement,
        number=number,
        year=settlement.year,
        monster=monster.name,
        level_name=level.name,
        practice=practice,
        special=special,
        unconfirmed=set_up.unconfirmed,
        move=move,
    )
    _write_sheets(showdown, built.party)
    return showdown


def _clear_the_board(settlement: Settlement) -> None:
    if earlier := Showdown.under_way(settlement):
        if not earlier.practice:
            raise Refused(f"A showdown is already under way: {earlier}. Finish it or call it off first.")
        object_to(f"A practice fight is under way: {earlier}. This would end it.")
        call_off(earlier)


def _depart(
    settlement: Settlement, monster: Card, level: MonsterLevel, fighters: Sequence[Survivor], *, bonuses: bool
) -> None:
    if not fighters:
        raise Refused("Choose who fights.")
    chosen = hunt.current(settlement)
    if not chosen or (chosen.monster_id, chosen.level_name) != (monster.pk, level.name):
        special = chosen.special if chosen else settlement.stage == Stage.SPECIAL_SHOWDOWN
        hunt.choose(settlement, monster, level, special=special)
    party.choose(settlement, fighters)
    if settlement.stage != Stage.HUNT and not hunt.under_way(settlement).special:
        if bonuses:
            departure.depart(settlement, fighters)
        else:
            departure.end_unguided(settlement)
        if fallen := [survivor for survivor in fighters if not survivor.alive]:
            raise Refused(f"{listed(fallen)} would die as the settlement phase ends, and cannot depart.")


def perform(settlement: Settlement, command: commands.Command) -> None:
    showdown = under_way(settlement)
    asked, before, called = showdown.state.question, showdown.state.survivors, len(showdown.state.calls)
    happenings = _play(showdown, command)
    typed = len(command.faces) if isinstance(command, commands.Reply) and asked and asked.sides == 10 else 0
    for index, (happening, face) in enumerate((each, face) for each in happenings for face in each.dice):
        note_die(happening.text, face, typed=index < typed)
    _write_sheets(showdown, before)
    for call in showdown.state.calls[called:]:
        runner.start(StoryRun(settlement=settlement, name=call.event, who=[call.survivor], source=showdown.monster))


def _play(showdown: Showdown, command: commands.Command, *, told: bool = True) -> tuple[Happening, ...]:
    """The seed is drawn here and never leaves the server, so no player can foresee a shuffle."""
    seed = dice.new_seed()

    def attempt(anyway: bool) -> tuple[commands.Command, State, tuple[Happening, ...]]:
        seeded = replace(command, seed=seed, anyway=anyway)
        return seeded, *play.apply(showdown.setup, showdown.state, seeded)

    played, state, happenings = refereed(attempt)
    showdown.append(play.COMMAND.dump(played), play.HAPPENINGS.dump(happenings), play.STATE.dump(state), told=told)
    showdown.state = state
    return happenings


def _write_sheets(showdown: Showdown, before: Sequence[Sheet]) -> None:
    """`before` is how the sheets stand."""
    if showdown.setup.writes_sheets != "at once":
        return
    pairs = zip(before, showdown.state.survivors, strict=True)
    if changed := {after.key: (sheet, after) for sheet, after in pairs if sheets.has_changed(sheet, after)}:
        for survivor in showdown.settlement.roster.some(changed):
            sheets.write(survivor, *changed[survivor.key], showdown.scene)


def follow_sheets(subject: Any, **signal: Any) -> None:
    """After every command, the fight hears of the sheets that it has changed. Its cards may change them again."""
    if not isinstance(subject, Settlement) or not subject.roster.loaded or not (showdown := _real(subject)):
        return
    for _ in range(MOST_EXCHANGES):
        if not (news := sheets.news(showdown.scene, subject.roster.loaded)):
            return
        told = {sheet.key: sheet.shared for sheet in news.sheets}
        before = [replace(each, **told.get(each.key, {})) for each in showdown.state.survivors]
        _play(showdown, news, told=False)
        _write_sheets(showdown, before)


def follow_cards(settlement: Settlement, cards: list[Card], **signal: Any) -> None:
    """A card that the group corrects counts at once in the fight under way."""
    if showdown := Showdown.under_way(settlement):
        showdown.settlement, scene = settlement, showdown.scene
        if known := tuple(card.does for card in cards if scene.find_card(key_of(card.does))):
            _play(showdown, FollowSheets((), known), told=False)


def _real(settlement: Settlement) -> Showdown | None:
    """The fight under way, if it shares its survivors with their sheets."""
    showdown = Showdown.under_way(settlement)
    if not showdown or showdown.setup.writes_sheets != "at once":
        return None
    showdown.settlement = settlement
    return showdown


def is_fighting(survivor: Survivor) -> bool:
    showdown = _real(survivor.settlement) if survivor.departing else None
    return bool(showdown and any(each.key == survivor.key for each in showdown.setup.party))


def fallen(showdown: Showdown) -> list[Survivor]:
    """Those who have died in it, on their sheets too."""
    keys = [each.key for each in showdown.setup.party] if showdown.setup.writes_sheets == "at once" else []
    return [survivor for survivor in showdown.settlement.roster.some(keys) if not survivor.alive]


def what_stays(showdown: Showdown) -> str:
    if showdown.setup.writes_sheets != "at once":
        return "Nothing of it reaches the campaign."
    return "It brings no rewards. What is on the sheets stays: survival, tokens, injuries, lost gear and deaths."


def call_off(showdown: Showdown, *, leave_gear: bool = False) -> None:
    """With `leave_gear`, an aftermath is to follow, and sees to the gear of the dead."""
    showdown.change(finished=True)
    tell(f"Called off: {showdown}. {what_stays(showdown)}")
    for survivor in () if leave_gear else fallen(showdown):
        grid.leave_behind(survivor)

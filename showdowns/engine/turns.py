"""Rounds and turns."""

from dataclasses import replace

from showdowns.engine import lapsing, moments, notices
from showdowns.engine.commands import EndTurn
from showdowns.engine.errors import Illegal
from showdowns.engine.fight import Fight
from showdowns.engine.monster import wounds
from showdowns.engine.pending import Advance, DrawAI, Pending, Script
from showdowns.engine.survivors import acts, harm
from showdowns.engine.words import Phase


def end_turn(fight: Fight, command: EndTurn) -> None:
    state = fight.state
    if command.phase not in (None, state.phase) or command.round not in (None, state.round):
        raise Illegal("Someone has already ended that turn.")
    if state.question:
        raise Illegal(f"A question is waiting: {state.question.text}")
    owed = notices.next_turn(fight)
    if state.phase is Phase.SURVIVORS:
        for survivor in state.living:  # with miniatures, the app hears of many acts only now
            acts.finish(fight, survivor.key)
        fight.then(Advance("next_round"))
    else:
        fight.then(*owed, Advance("first_turn" if state.phase is Phase.SETUP else "end_of_monster_turn"))


def advance(fight: Fight, step: Advance) -> None:
    match step.to:
        case "first_turn" if fight.setup.ambush == "survivors":
            fight.say("The survivors ambush the monster, which loses its first turn.")
            _start_survivors_turn(fight)
        case "first_turn" if fight.setup.deployment.survivors_first and not fight.setup.ambush:
            _start_survivors_turn(fight)
        case "first_turn":
            _start_monster_turn(fight)
        case "end_of_monster_turn":
            scripts = [Script(card.turn_end, source=card.name) for card in fight.cards_in_play() if card.turn_end]
            fight.then(*scripts, Advance("survivors_turn"))
        case "survivors_turn":
            lapsing.reach(fight, "monster_turn")
            _start_survivors_turn(fight)
        case "next_round":
            _next_round(fight)
        case "end_of_card":  # doom lasts until the card that brought it is resolved
            fight.change(survivors=tuple(replace(s, doomed=False) if s.doomed else s for s in fight.state.survivors))
            fight.change_monster(reaches="")
            lapsing.reach(fight, "card")
        case "end":
            if not fight.state.ended:
                moments.report_to_all(fight, "showdown_end")
            fight.change(ended=True, hit_locations=fight.state.hit_locations.put_down())


def _next_round(fight: Fight) -> None:
    state = fight.state
    keys = [survivor.key for survivor in state.survivors]
    after = keys.index(state.controller) + 1
    fight.change(
        round=state.round + 1,
        acting="",
        controller=next(key for key in keys[after:] + keys[:after] if not fight.survivor(key).dead),
        survivors=tuple(
            replace(each, act="", moved=False, activated=False, acted=False, doomed=False, used=(), extra="", spare=())
            for each in state.survivors
        ),
    )
    fight.change_monster(sundered=False)
    lapsing.end_round(fight)
    _start_monster_turn(fight)


def _start_monster_turn(fight: Fight) -> None:
    """A monster that runs itself also ends its own turn."""
    fight.change(phase=Phase.MONSTER)
    fight.change_monster(target="")
    fight.say(f"Round {fight.state.round}: the monster’s turn.", heading=True)
    wounds.stand(fight)
    if fight.sheet.runs_itself:
        fight.then(Advance("end_of_monster_turn"))
    scripts = [Script(card.turn_start, source=card.name) for card in fight.cards_in_play() if card.turn_start]
    fight.then(*scripts, *[DrawAI()] * (1 + fight.view(None).total("ai_draws").value))
    moments.report_to_all(fight, "monster_turn")


def cut_monster_turn(fight: Fight) -> None:
    """What is left of the turn is dropped, but not what comes at its end."""
    pending = fight.state.pending
    ends = [at for at, step in enumerate(pending) if isinstance(step, Advance) and step.to == "end_of_monster_turn"]

    def stays(step: Pending) -> bool:
        return not (isinstance(step, DrawAI) or (isinstance(step, Script) and not step.holder))

    if ends:
        fight.change(pending=moments.sift(pending[: ends[0]], stays) + pending[ends[0] :])
        fight.say(f"{fight.sheet.name} ends its turn.")


def _start_survivors_turn(fight: Fight) -> None:
    for survivor in fight.state.living:
        fight.change_survivor(survivor.key, doomed=False, extra="")
        if survivor.stands_in is not None and survivor.stands_in <= fight.state.round:
            harm.stand(fight, survivor.key)
    if fight.setup.ambush == "monster" and fight.state.round == 1:
        fight.say("The survivors are ambushed, and lose their first turn.")
        _next_round(fight)
    else:
        fight.change(phase=Phase.SURVIVORS)
        fight.say(f"Round {fight.state.round}: the survivors’ turn.", heading=True)
        moments.report_to_all(fight, "survivors_turn")

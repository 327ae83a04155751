"""Plays steps until one has a question, then stores what is left. It knows no event by name."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from campaigns.language.questions import Answer, Question
from campaigns.language.steps.base import Step, parse
from campaigns.language.steps.control import Choose
from campaigns.language.words import counted, listed
from campaigns.ledger.actions import current, object_to, tell
from campaigns.ledger.errors import Refused
from campaigns.models import Settlement, StoryEvent, StoryRun, Survivor, TimelineEntry
from campaigns.rules import dice, hunt, hunt_track, moments, timeline
from campaigns.story.scene import Scene
from campaigns.story.state import Block, State, Turn, log_of
from campaigns.story.steps.controls import ByHand, Play

Status = StoryRun.Status
# For one action, however many events and cards it sets off.
MOST_STEPS, FEWEST_STEPS, STEPS_PER_SURVIVOR = 50_000, 2000, 50
MOST_BY_HAND = 200
FEW = 5  # playing on needs to know only that someone can be nominated


def play_event(settlement: Settlement, name: str, rank: int | None = None) -> StoryRun:
    """Play an event now. If it is waiting, this is that playing, and by default of that rank."""
    event = settlement.catalogue.events.find(name)
    event = settlement.catalogue.events.find(settlement.plan.event_for(event.name)) or event if event else None
    name = event.name if event else name
    timeline.check_rank(event, rank)
    triggered = settlement.runs.filter(status=Status.WAITING, name=name)
    due = settlement.timeline.filter(done=False, year__lte=settlement.year, name=name)
    if not (event and event.ranks):
        rank = None
    elif rank is None:
        waiting = triggered.first() or due.first()
        rank = waiting.rank if waiting and waiting.rank else 1
    if run := triggered.filter(rank=rank).first():
        return start(run)
    if entry := due.filter(rank=rank).first() or due.first():
        entry.change(done=True)
    return start(StoryRun(settlement=settlement, name=name, rank=rank, year=settlement.year))


def play_entry(entry: TimelineEntry) -> StoryRun:
    if entry.done:
        raise Refused(f"{entry} has already been played or ticked off.")
    entry.change(done=True)
    settlement = entry.settlement
    event = settlement.catalogue.events.find(entry.name)
    source = f"Page {entry.page}" if entry.page and not (event and event.page_in(settlement.edition)) else ""
    return start(StoryRun(settlement=settlement, name=entry.name, rank=entry.rank, source=source, year=settlement.year))


def start(run: StoryRun) -> StoryRun:
    """Start a waiting event."""
    if run.status != Status.WAITING:
        raise Refused(f"{run} has already been started.")
    run.year = run.settlement.year
    settlement, event = run.settlement, run.settlement.catalogue.events.find(run.name)
    tell(f"{run} begins.")
    moments.report(settlement, "event", None, moments.Occasion(about=(run.name,)))
    state = State.model_validate(run.state) if run.state else State(occasion=hunt.occasion_now(settlement))
    if event and event.kind == StoryEvent.HUNT and not run.who:
        run.who = [each.key for each in filter(None, [hunt_track.revealer(settlement)])]
    first: Step = Play(event=run.name, rank=run.rank)
    if event and event.ranks and not run.rank:  # it was left waiting before its event had ranks
        ranks = {f"{event} {rank}": [Play(event=run.name, rank=rank)] for rank in event.rank_numbers}
        first = Choose.model_validate({"prompt": "Which is it?", "options": ranks})
    return finish_opening(opening(run, [first], state), keep=True)


def play_steps(
    settlement: Settlement,
    name: str,
    steps: Sequence[Any],
    who: Sequence[Survivor] = (),
    *,
    keep: bool = True,
    **state: Any,
) -> StoryRun:
    """Play steps that are no event: an aftermath, an endeavor, a card's effect.

    With `keep=False`, a run that asks nothing is not stored.
    """
    run = StoryRun(settlement=settlement, name=name[:200], year=settlement.year, who=[each.key for each in who])
    return finish_opening(opening(run, steps, State(party=run.who, **state)), keep=keep)


def opening(run: StoryRun, steps: Sequence[Any], state: State) -> Scene:
    """The scene of a run that has played nothing yet."""
    scene = Scene(run.settlement, run, FEW)
    scene.state = state
    scene.state.blocks = [Block(steps=parse(steps), who=run.who)]
    scene.copy_events(scene.block.steps)
    return scene


def finish_opening(scene: Scene, *, keep: bool) -> StoryRun:
    """Play up to the first question."""
    _play_on(scene, first_line=len(current().lines))
    if keep or scene.run.status == Status.PLAYING:
        scene.run.save()
    return scene.run


def question(scene: Scene) -> Question | None:
    step = scene.next_step()
    return step.ask(scene) if step else None


def answer(run: StoryRun, given: Answer, turn: int | None = None) -> None:
    """Answer the open question. `turn` is the one that the player saw: of two answers to it, the first wins."""
    with _resumed(run, turn, given.picks) as scene:
        # A correction by hand may have left nothing to ask.
        if asked := question(scene):
            _check(asked, given)
            if (faces := _faces(scene, asked, given.faces)) is not None:
                scene.take_step().play(scene, replace(given, faces=faces))


def _faces(scene: Scene, asked: Question, typed: Sequence[int]) -> tuple[int, ...] | None:
    """Dice may be entered one at a time, and None waits for more. With none typed, the app rolls the rest."""
    state = scene.state
    new: Sequence[int | None] = typed or [None] * asked.dice
    state.faces += [dice.d10(asked.table or scene.title, face) for face in new[: max(0, asked.dice - len(state.faces))]]
    if len(state.faces) < asked.dice:
        tell(f"Rolled {listed(state.faces)} so far.")
        return None
    faces, state.faces = tuple(state.faces[: asked.dice]), []
    return faces


def _check(question: Question, answer: Answer) -> None:
    """Refuse an answer that is not on offer, and object to one that the rules rule out."""
    options = {option.value: option for option in (question.ticks if question.form == "tick" else question.options)}
    picks = answer.picks
    if len(set(picks)) < len(picks) or not set(picks) <= set(options):
        raise Refused("That is not on offer.")
    for option in (options[pick] for pick in picks):
        if option.barred:
            object_to(f"{option.label} {option.barred}.")
    if question.form not in ("nominate", "tick") and len(picks) > 1:
        raise Refused("Choose only one.")
    if question.form in ("choose", "pay") and len(picks or answer.amounts) < question.least:
        raise Refused("This choice cannot be declined.")
    if question.form == "nominate" and len(picks) < question.least:
        object_to(f"The event asks for at least {counted(question.least, 'survivor')}.")
    if question.form == "nominate" and question.most and len(picks) > question.most:
        object_to(f"The event allows at most {counted(question.most, 'survivor')}.")


def skip(run: StoryRun, turn: int | None = None) -> None:
    with _resumed(run, turn) as scene:
        if scene.next_step():
            step, scene.state.faces = scene.take_step(), []
            tell(f"Skipped: {step.describe()}.")
            step.skip(scene)


def interject(run: StoryRun, steps: list[Any], who: Sequence[Survivor]) -> None:
    """Apply quick effects under the event's name. Its question stays open."""
    with _resumed(run, None) as scene:
        parsed, keys = parse(steps), [survivor.key for survivor in who]
        if isinstance(scene.next_step(), ByHand) and len(scene.state.by_hand) < MOST_BY_HAND:
            scene.state.by_hand.append(Block(steps=parsed, who=keys))
        scene.push(parsed, keys)
        scene.copy_events(parsed)
        scene.state.faces = []
    if not current().lines and (asked := question(scene)):
        tell(asked.text)  # or history would have only the event's name


def stop(run: StoryRun) -> None:
    """Tick off a waiting event, or leave the rest of one unplayed."""
    if run.status == Status.DONE:
        raise Refused(f"{run} is already over.")
    tell(f"{run} is ticked off.")
    run.change(status=Status.DONE, state={}, revision=current().ledger.revision + 1)


@contextmanager
def _resumed(run: StoryRun, turn: int | None, picks: Sequence[str] = ()) -> Iterator[Scene]:
    if run.status != Status.PLAYING or turn not in (None, len(run.log)):
        last = " ".join(log_of(run)[-1].lines[:3]) if run.log else ""
        raise Refused(f"Someone answered first. {last}".strip())
    current().title = str(run)
    scene = Scene(run.settlement, run, FEW, picks)
    first_line = len(current().lines)
    yield scene
    _play_on(scene, first_line)
    run.save(update_fields=["name", "status", "state", "tables", "log", "revision"])


def _play_on(scene: Scene, first_line: int) -> None:
    """Play on to the next question, and log all that has been told from `first_line` on."""
    act, allowed = current(), FEWEST_STEPS
    while (step := scene.next_step()) and not step.ask(scene):
        act.steps += 1
        if act.steps > allowed == FEWEST_STEPS:
            allowed = min(MOST_STEPS, FEWEST_STEPS + 1 + STEPS_PER_SURVIVOR * scene.settlement.survivors.count())
        if act.steps > allowed:
            raise Refused(f"{scene.run} does not come to an end.")
        scene.take_step().play(scene, Answer())
    run = scene.run
    run.status = Status.PLAYING if step else Status.DONE
    run.state = (
        {"version": scene.state.version} | scene.state.model_dump(mode="json", exclude_defaults=True) if step else {}
    )
    turn = Turn(lines=current().lines[first_line:], rolled=scene.rolled, to_name=scene.to_name)
    earlier = [
        {key: value for key, value in each.items() if key != "rolled"} for each in run.log
    ]  # only the last is shown
    run.log = [*earlier, turn.model_dump(mode="json", exclude_defaults=True)]
    run.revision = current().ledger.revision + 1


def forget_faces(run: StoryRun) -> None:
    run.change(state={key: value for key, value in run.state.items() if key != "faces"})

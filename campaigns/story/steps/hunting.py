"""Steps of the hunt: its events, and what they do to the hunt track."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from campaigns.language.amounts import FixedAmount
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.steps.base import Step, Steps
from campaigns.language.words import counted, listed
from campaigns.language.writing import Mention, Title
from campaigns.ledger.actions import tell
from campaigns.models import Kind, Stage, StoryEvent
from campaigns.rules import departure, dice, hunt, hunt_track
from campaigns.story.steps.base import StoryStep
from campaigns.story.steps.controls import ByHand

if TYPE_CHECKING:
    from campaigns.language.odds import Forecast, Path
    from campaigns.story.scene import Scene


def _reveal(scene: "Scene", event: StoryEvent | None) -> None:
    if event is None:
        scene.push([ByHand()])
        return
    if under_way := hunt.current(scene.settlement):
        hunt_track.note(under_way, event.name)
    scene.become(event.name)


class BasicHuntEvent(StoryStep):
    """Roll a d100, and play the hunt event that has that number."""

    do: ClassVar = "hunt_event"
    number: Annotated[int, Field(ge=1, le=100)] | None = Field(None, description="It is taken in place of the roll.")

    def describe(self) -> str:
        return f"Play hunt event {self.number}" if self.number else "Roll a d100 for a hunt event"

    def ask(self, scene: "Scene") -> Question | None:
        if self.number:
            return None
        who, hint = f"{scene.subject}: " if scene.subject else "", "Tap 10 for a 0. Two of them make 100."
        spare = scene.view().about("hunt event").total("keep_lower")
        if spare.value > 0:
            hint += f" Roll it twice, and the lower counts ({listed(each.name for each in spare.sources)})."
        rollers = ("tens", "ones") * (1 + (spare.value > 0))
        return Question(f"{who}{self.describe()}.", dice=len(rollers), form="roll", rollers=rollers, hint=hint)

    def play(self, scene: "Scene", answer: Answer) -> None:
        pairs = zip(answer.faces[::2], answer.faces[1::2], strict=True)
        number = self.number or min(tens % 10 * 10 + ones % 10 or 100 for tens, ones in pairs)
        event = next((each for each in scene.settlement.catalogue.events_in_play() if each.number == number), None)
        tell(f"{'Took' if self.number else 'Rolled'} {number}{f': {event}' if event else ''}.")
        if answer.faces:
            scene.note_dice("hunt event", *([event.name] if event else []))
        _reveal(scene, event)


class MonsterHuntEvent(StoryStep):
    """Draw one of the quarry's own hunt cards that this hunt has not yet had, and play it."""

    do: ClassVar = "monster_hunt_event"

    def describe(self) -> str:
        return "Draw one of the quarry’s hunt cards"

    def ask(self, scene: "Scene") -> Question | None:
        options = tuple(Option(event.name, event.name) for event in hunt_track.quarry_deck(scene.settlement))
        return Question(f"{self.describe()}.", options=options, form="draw") if options else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        deck = hunt_track.quarry_deck(scene.settlement)
        drawn = [event for event in deck if event.name in answer.picks] or dice.draw(deck)
        tell(f"Drew {drawn[0]}." if drawn else "The card data has no hunt cards for this quarry. Draw one of yours.")
        _reveal(scene, next(iter(drawn), None))


class Travel(StoryStep):
    """Move the party or the quarry on the hunt track. They stop where they meet, and no event is played."""

    do: ClassVar = "travel"
    short: ClassVar = r"(?P<piece>party|quarry) (?P<spaces>\d) (?P<way>closer|further|forward|back)"
    piece: Literal["party", "quarry"]
    way: Literal["closer", "further", "forward", "back", "skip", "darkness"] = Field(
        description="`skip` passes over the next space, and `darkness` goes to Overwhelming Darkness."
    )
    spaces: Annotated[int, Field(ge=1, le=hunt_track.LAST_SPACE)] = 1
    if_met: Steps = Field((), description="Played if this starts the showdown.")

    def describe(self) -> str:
        ways = {"skip": "passes over the next space", "darkness": "goes to Overwhelming Darkness"}
        return f"The {self.piece} " + ways.get(self.way, f"moves {counted(self.spaces, 'space')} {self.way}")

    def branches(self) -> Iterator[tuple[str, Sequence[Step]]]:
        yield from [("If that starts the showdown", self.if_met)] * bool(self.if_met)

    def foresee(self, forecast: "Forecast", path: "Path") -> Iterable["Path"]:
        return [path]

    def play(self, scene: "Scene", answer: Answer) -> None:
        walk = hunt_track.being_walked(scene.settlement)
        if walk is None:
            tell(f"{self.describe()}, but no hunt track is in use.")
            return
        if self.way == "skip":
            hunt_track.skip(walk)
        elif self.way == "darkness":
            hunt_track.go_to_darkness(walk)
        else:
            hunt_track.shift(walk, self.piece, self.way, self.spaces)
        scene.push(self.if_met if walk.has_met else ())


class Ambush(StoryStep):
    """One side ambushes the other when the showdown comes."""

    do: ClassVar = "set_ambush"
    short: ClassVar = "(?P<by>monster|survivors) ambush(?:es)?"
    by: Literal["monster", "survivors"]

    def describe(self) -> str:
        return "The monster ambushes" if self.by == "monster" else "The survivors ambush"

    def outcome(self) -> str:
        return "ambushed" if self.by == "monster" else "you ambush"

    def play(self, scene: "Scene", answer: Answer) -> None:
        if under_way := hunt.current(scene.settlement):
            under_way.change(ambush=self.by)
        tell(f"{self.describe()}.")


class ShowdownNow(StoryStep):
    """The hunt ends here with its showdown, or with one against another monster."""

    do: ClassVar = "showdown_now"
    short: ClassVar = "showdown now"
    monster: Title = ""
    level: FixedAmount = Field("level", validate_default=True, description="With `monster`. It stops at level 3.")

    def describe(self) -> str:
        return (
            f"The showdown begins now{f', against {self.monster} at level {self.level.words()}' * bool(self.monster)}"
        )

    def outcome(self) -> str:
        return "showdown now"

    def play(self, scene: "Scene", answer: Answer) -> None:
        walk = hunt_track.being_walked(scene.settlement)
        if walk is None:
            tell(f"{self.describe()}.")
            return
        if monster := scene.settlement.catalogue.find(self.monster, Kind.MONSTER):
            level = hunt.find_level(monster, max(1, min(self.level.value(scene.view().count) or 1, 3)))
            walk.change(monster=monster, level=level.level, level_name=level.name)
            tell(f"The party will face: {walk}.")
        hunt_track.put(walk, "quarry", walk.party_space)

    def mentions(self) -> Iterator[Mention]:
        yield from [Mention("card", self.monster, (Kind.MONSTER,))] * bool(self.monster)


class Lay(StoryStep):
    """Lay an event on spaces of the hunt track, to be played when the party enters them."""

    do: ClassVar = "lay"
    event: Title
    spaces: Literal["a chosen space", "the next 2 spaces", "each space before the quarry"] = "a chosen space"
    replaces: bool = Field(False, description="It takes the place of the card there, and not only comes before it.")

    def describe(self) -> str:
        return f"Lay {self.event} on {self.spaces}{', in place of what lies there' * self.replaces}"

    def ask(self, scene: "Scene") -> Question | None:
        walk = hunt_track.being_walked(scene.settlement)
        if walk is None or self.spaces != "a chosen space":
            return None
        spaces = range(walk.party_space + 1, hunt_track.LAST_SPACE)
        options = tuple(Option(str(at), f"Space {at}", listed(hunt_track.events_on(walk, at))) for at in spaces)
        return Question(f"You may lay {self.event} on a space.", options=options, least=0) if options else None

    def play(self, scene: "Scene", answer: Answer) -> None:
        if walk := hunt_track.being_walked(scene.settlement):
            spaces = {
                "the next 2 spaces": [walk.party_space + walk.heading * ahead for ahead in (1, 2)],
                "each space before the quarry": [walk.party_space + walk.heading * n for n in range(1, walk.distance)],
            }.get(self.spaces, list(map(int, answer.picks)))
            hunt_track.lay(walk, spaces, self.event, replaces=self.replaces)

    def mentions(self) -> Iterator[Mention]:
        yield Mention("event", self.event)


class GoHome(StoryStep):
    """The hunt ends with no showdown, and the party comes home."""

    do: ClassVar = "go_home"

    def describe(self) -> str:
        return "The party comes home with no showdown"

    def play(self, scene: "Scene", answer: Answer) -> None:
        if scene.settlement.stage == Stage.HUNT:
            departure.abandon_hunt(scene.settlement)


class LeaveParty(StoryStep):
    """The survivors leave the party, and are at home when it returns."""

    do: ClassVar = "leave_party"

    def describe(self) -> str:
        return "Leave the party, and go home"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            departure.send_home(survivor)


class JoinParty(StoryStep):
    """The survivors join the party that is away."""

    do: ClassVar = "join_party"

    def describe(self) -> str:
        return "Join the party"

    def play(self, scene: "Scene", answer: Answer) -> None:
        for survivor in scene.survivors:
            survivor.change(departing=True)
            tell(f"{survivor} joins the party.")

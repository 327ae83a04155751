"""The working copy of a showdown while one command is resolved: how rules change it, report and ask.

A step asks at most one question, before it changes anything. With no answer at hand the question is raised as
`Waiting`, and the step runs again from its start once the players have answered.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from campaigns.language.copying import changed
from campaigns.language.questions import Answer, Option, Question
from campaigns.language.words import LOCATION_DIE, Location, counted
from showdowns.engine.board.geometry import Area
from showdowns.engine.board.terrain import Tile
from showdowns.engine.commands import Reply
from showdowns.engine.dice import Dice
from showdowns.engine.errors import AgainstTheRules, Illegal
from showdowns.engine.pending import Pending, Task
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import Placed, Setup
from showdowns.engine.state import Happening, State, Survivor

T = TypeVar("T", bound=Task)
Places = Mapping[str, Area]


class Waiting(Exception):
    def __init__(self, question: Question, places: Places) -> None:
        self.question, self.places = question, dict(places)


class Fight(Scene):
    def __init__(self, setup: Setup, state: State, seed: int = 0, anyway: bool = False) -> None:
        super().__init__(setup, state)
        self.dice = Dice(seed)
        self.anyway = anyway
        self.reply: Reply | None = None
        self.happenings: list[Happening] = []
        self.causes: tuple[str, ...] = ()  # of what is being resolved
        self.consequences: list[Pending] = []

    @classmethod
    def of(cls, scene: Scene) -> "Fight":
        """For asking what a step would do. It knows what the scene has worked out already."""
        fight = cls(scene.setup, scene.state)
        fight._views = scene._views
        return fight

    # Changing

    def change(self, **changes: Any) -> None:
        self.state = changed(self.state, changes)

    def change_monster(self, **changes: Any) -> None:
        self.change(monster=replace(self.state.monster, **changes))

    def change_survivor(self, key: str, **changes: Any) -> Survivor:
        survivor = changed(self.survivor(key), changes)
        self.change(survivors=tuple(survivor if other.key == key else other for other in self.state.survivors))
        return survivor

    def change_tile(self, tile: Tile, to: Tile | None) -> None:
        """Moves a tile, or with None archives it."""
        tiles = list(self.state.tiles)
        index = tiles.index(Placed(tile.kind.name, tile.area))
        tiles[index : index + 1] = [Placed(to.kind.name, to.area)] if to else []
        self.change(tiles=tuple(tiles))

    # What is still to be resolved

    def _caused(self, steps: Sequence[Pending]) -> tuple[Pending, ...]:
        return tuple(replace(each, causes=self.causes) if self.causes and not each.causes else each for each in steps)

    def then(self, *steps: Pending) -> None:
        """Resolves these, in order, before whatever was already waiting."""
        self.insert(0, *steps)

    def insert(self, depth: int, *steps: Pending) -> None:
        pending = self.state.pending
        self.change(pending=pending[:depth] + self._caused(steps) + pending[depth:])

    def soon(self, *steps: Pending) -> None:
        """What follows from the present step. It is resolved first of all, in the order in which it came about."""
        self.consequences += self._caused(steps)

    def last(self, step: Pending) -> None:
        self.change(pending=(*self.state.pending, step))

    def stack_consequences(self) -> None:
        if self.consequences:
            self.change(pending=(*self.consequences, *self.state.pending))
            self.consequences = []

    def pop(self) -> Pending:
        step = self.state.pending[0]
        self.change(pending=self.state.pending[1:])
        return step

    def nearest(self, kind: type[T]) -> T | None:
        return next((step for step in self.state.pending if isinstance(step, kind)), None)

    def amend(self, step: Task, **changes: Any) -> None:
        """Changes something that is waiting, where it lies."""
        self.change(pending=tuple(replace(each, **changes) if each is step else each for each in self.state.pending))

    def drop(self, step: Task) -> None:
        self.change(pending=tuple(each for each in self.state.pending if each is not step))

    # Reporting

    def say(self, text: str, dice: Sequence[int] = (), *, heading: bool = False) -> None:
        self.happenings.append(Happening(text, tuple(dice), heading))

    def forbid(self, reason: str | None) -> None:
        """Refuses the command for this reason, if there is one, unless the table has overruled it."""
        if reason and not self.anyway:
            raise AgainstTheRules(reason)

    # Asking

    def ask(self, question: Question, places: Places | None = None) -> Answer:
        """The players' answer. Its faces are complete unless they took one of the options instead."""
        reply, self.reply = self.reply, None
        if reply is None:
            raise Waiting(question, places or {})
        values = [option.value for option in question.options]
        needs_choice = values and question.least and not question.dice and not question.ticks
        if (reply.choice or needs_choice) and reply.choice not in values:
            raise Illegal(f"Choose one of: {', '.join(option.label for option in question.options) or 'nothing'}.")
        if not set(reply.ticked) <= {tick.value for tick in question.ticks}:
            raise Illegal("That is not among the things to tick.")
        if reply.choice:
            return Answer((reply.choice, *reply.ticked))
        if len(reply.faces) > question.dice:
            raise Illegal(f"This takes {counted(question.dice, 'result')} of the dice, not {len(reply.faces)}.")
        typed = Dice(faces=reply.faces).rolls(len(reply.faces), question.sides)
        return Answer(reply.ticked, (*typed, *self.dice.rolls(question.dice - len(typed), question.sides)))

    def app_rolls_for(self, survivor: str) -> bool:
        app_rolls = self.state.habits.app_rolls
        return app_rolls == "everything" or (app_rolls == "monster" and not survivor)

    def roll(self, dice: int, text: str, survivor: str = "", sides: int = 10, hint: str = "") -> tuple[int, ...]:
        """Dice that a survivor rolls, or else the monster."""
        if not dice or self.app_rolls_for(survivor):
            return tuple(self.dice.rolls(dice, sides))
        return self.ask(Question(text, survivor, dice, sides, form="roll", hint=hint)).faces

    def roll_locations(self, dice: int, text: str) -> tuple[Location, ...]:
        return tuple(LOCATION_DIE[face - 1] for face in self.roll(dice, text, sides=len(LOCATION_DIE)))

    def choose(self, text: str, options: Sequence[Option], survivor: str = "") -> str:
        """Asks only where there is a choice."""
        if len(options) == 1:
            return options[0].value
        return self.ask(Question(text, survivor, options=tuple(options))).picks[0]

    def break_tie(self, text: str, options: Sequence[Option], places: Places | None = None) -> str:
        """The monster controller's choice; the app's is the first."""
        if self.state.habits.app_controls or len(options) == 1:
            return options[0].value
        return self.ask(Question(text, options=tuple(options)), places).picks[0]

    def choose_place(self, text: str, places: Sequence[Area]) -> Area:
        named = {f"{place.column},{place.row}": place for place in places}
        return named[self.break_tie(text, [Option(name, str(place)) for name, place in named.items()], named)]

    def confirm(self, text: str, yes: str = "Yes", no: str = "No") -> bool:
        return self.choose(text, [Option("yes", yes), Option("no", no)]) == "yes"

    def wait(self, text: str) -> None:
        self.ask(Question(text, options=(Option("continue", "Continue"),)))

    def tick_survivors(self, text: str, survivors: Sequence[Survivor]) -> list[Survivor]:
        if not survivors:
            return []
        ticked = self.ask(Question(text, ticks=tuple(Option(s.key, s.name) for s in survivors), form="tick")).picks
        return [survivor for survivor in survivors if survivor.key in ticked]

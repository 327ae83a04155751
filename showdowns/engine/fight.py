"""The working copy of a showdown while one command is resolved: how rules change it, report and ask.

A step asks at most one question, before it changes anything. With no answer at hand the question is raised as
`Waiting`, and the step runs again from its start once the players have answered.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from showdowns.engine.board.terrain import Tile
from showdowns.engine.commands import Answer
from showdowns.engine.dice import Dice
from showdowns.engine.errors import AgainstTheRules, Illegal
from showdowns.engine.scene import Scene
from showdowns.engine.sheets import Placed, Setup
from showdowns.engine.state import Happening, Option, Question, State, Survivor
from showdowns.engine.steps import Step
from showdowns.engine.words import LOCATION_DIE, Location, counted


class Waiting(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Fight(Scene):
    def __init__(self, setup: Setup, state: State, seed: int = 0, anyway: bool = False) -> None:
        super().__init__(setup, state)
        self.dice = Dice(seed)
        self.anyway = anyway
        self.answer: Answer | None = None
        self.happenings: list[Happening] = []

    # Changing

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change_monster(self, **changes: Any) -> None:
        self.change(monster=replace(self.state.monster, **changes))

    def change_survivor(self, key: str, **changes: Any) -> Survivor:
        changed = replace(self.survivor(key), **changes)
        self.change(survivors=tuple(changed if other.key == key else other for other in self.state.survivors))
        return changed

    def change_tile(self, tile: Tile, to: Tile | None) -> None:
        """Moves a tile, or with None archives it."""
        tiles = list(self.state.tiles)
        index = tiles.index(Placed(tile.kind.name, tile.area))
        tiles[index : index + 1] = [Placed(to.kind.name, to.area)] if to else []
        self.change(tiles=tuple(tiles))

    def then(self, *steps: Step) -> None:
        """Resolves these, in order, before whatever was already waiting."""
        self.change(pending=steps + self.state.pending)

    def pop(self) -> Step:
        step, *rest = self.state.pending
        self.change(pending=tuple(rest))
        return step

    # Reporting

    def say(self, text: str, dice: Sequence[int] = (), *, heading: bool = False) -> None:
        self.happenings.append(Happening(text, tuple(dice), heading))

    def forbid(self, reason: str | None) -> None:
        """Refuses the command for this reason, if there is one, unless the table has overruled it."""
        if reason and not self.anyway:
            raise AgainstTheRules(reason)

    # Asking

    def ask(self, question: Question) -> Answer:
        """The players' answer. Its faces are complete unless they took one of the options instead."""
        answer, self.answer = self.answer, None
        if answer is None:
            raise Waiting(question)
        values = [option.value for option in question.options]
        needs_choice = values and not question.dice and not question.ticks
        if (answer.choice or needs_choice) and answer.choice not in values:
            raise Illegal(f"Choose one of: {', '.join(option.label for option in question.options) or 'nothing'}.")
        if not set(answer.ticked) <= {tick.value for tick in question.ticks}:
            raise Illegal("That is not among the things to tick.")
        if answer.choice:
            return answer
        if len(answer.faces) > question.dice:
            raise Illegal(f"This takes {counted(question.dice, 'result')} of the dice, not {len(answer.faces)}.")
        typed = Dice(faces=answer.faces).rolls(len(answer.faces), question.sides)
        return replace(answer, faces=(*typed, *self.dice.rolls(question.dice - len(typed), question.sides)))

    def roll(self, dice: int, text: str, survivor: str = "", sides: int = 10) -> tuple[int, ...]:
        """Dice that a survivor rolls, or else the monster."""
        app_rolls = self.state.habits.app_rolls
        if app_rolls == "everything" or (app_rolls == "monster" and not survivor):
            return tuple(self.dice.rolls(dice, sides))
        return self.ask(Question(text, survivor, dice, sides)).faces

    def roll_locations(self, dice: int, text: str) -> tuple[Location, ...]:
        return tuple(LOCATION_DIE[face - 1] for face in self.roll(dice, text, sides=len(LOCATION_DIE)))

    def choose(self, text: str, options: Sequence[Option], survivor: str = "") -> str:
        """Asks only where there is a choice."""
        if len(options) == 1:
            return options[0].value
        return self.ask(Question(text, survivor, options=tuple(options))).choice

    def break_tie(self, text: str, options: Sequence[Option]) -> str:
        """The monster controller's choice; the app's is the first."""
        return options[0].value if self.state.habits.app_controls else self.choose(text, options)

    def confirm(self, text: str, yes: str = "Yes", no: str = "No") -> bool:
        return self.choose(text, [Option("yes", yes), Option("no", no)]) == "yes"

    def wait(self, text: str) -> None:
        self.ask(Question(text, options=(Option("continue", "Continue"),)))

    def tick_survivors(self, text: str, survivors: Sequence[Survivor]) -> list[Survivor]:
        if not survivors:
            return []
        ticked = self.ask(Question(text, ticks=tuple(Option(s.key, s.name) for s in survivors))).ticked
        return [survivor for survivor in survivors if survivor.key in ticked]

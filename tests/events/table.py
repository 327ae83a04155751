"""Reads the tables in `cases/`. Their values are worked out from the printed rules, and never from the packs.

    * given                                   holds for the whole file
    > what is played | given | answers | changes    holds for the lines below it, and comes before their own
    given | answers | changes                 one case
    ~ 1 | why                                 a result that cannot be rolled

`sheet.py` has the words of `given` and `changes`, and `player.py` those of what is played and of the answers.
A line with a range among its answers, such as `3-6`, is played twice: with all low ends, and with all high ends.
"""

import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent / "cases"


@dataclass(frozen=True)
class Case:
    place: str
    start: str
    given: tuple[str, ...]
    answers: tuple[str, ...]
    changes: tuple[str, ...]

    def __str__(self):
        return f"{self.place}: {self.start} | {' '.join(self.answers)}"


def _parts(*cells):
    return tuple(part.strip() for cell in cells for part in cell.split(";") if part.strip())


def _edges(answers):
    """`5*4` is four fives, and `2d:3-6` a range of totals of two dice."""
    low, high = [], []
    for answer in re.findall(r'[>?!]?"[^"]*"|\S+', answers):
        dice = re.fullmatch(r"(2d:)?(\d+)(?:-(\d+))?(?:\*(\d))?", answer)
        for edge, total in ((low, dice and dice[2]), (high, dice and (dice[3] or dice[2]))):
            if not dice:
                edge.append(answer)
            elif dice[1]:
                edge += [str(int(total) // 2), str(int(total) - int(total) // 2)]
            else:
                edge += [total] * int(dice[4] or 1)
    return dict.fromkeys([tuple(low), tuple(high)])


def read(path):
    """A file's cases, and by what is played the results that cannot be rolled."""
    cases, unreachable, everywhere = [], set(), ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        cells = [cell.strip() for cell in line.split("|")]
        if line.startswith("*"):
            everywhere = line[1:]
        elif line.startswith(">"):
            start, *shared = [cells[0][1:].strip(), *cells[1:], "", "", ""][:4]
        elif line.startswith("~"):
            unreachable.add((start, int(cells[0][1:])))
        elif line and not line.startswith("#"):
            given, answers, changes = zip(shared, cells, strict=True)
            place = f"{path.name}:{number}"
            cases += [
                Case(place, start, _parts(everywhere, *given), edge, _parts(*changes))
                for edge in _edges(" ".join(answers))
            ]
    return cases, unreachable

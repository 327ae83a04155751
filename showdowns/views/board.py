"""A grid of spaces as inline SVG, for any game. Build a `Board` in the view, and in the template:

    {% include "showdowns/board.html" with board=board %}

with `css/board.css` and `js/board.js` in the page's head. The script moves a cursor by touch, mouse or keyboard, and
posts the chosen tool's command with the `column` and `row` under it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify

from showdowns.engine.board.geometry import Area, Direction, Space
from showdowns.engine.board.terrain import Tile

CELL = 20  # SVG units to a space
MOST_NUMBERS = 30  # along an edge, before they run together

Pairs = tuple[tuple[str, str], ...]


def outline(spaces: Iterable[Space]) -> str:
    """One SVG path over these spaces. Neighbours in a row are merged, which keeps a field of view small."""
    return _outline(frozenset(spaces))


@lru_cache(maxsize=128)
def _outline(spaces: frozenset[Space]) -> SafeString:
    runs: list[list[int]] = []
    for row, column in sorted((row, column) for column, row in spaces):
        if runs and runs[-1][0] == row and runs[-1][1] + runs[-1][2] == column:
            runs[-1][2] += 1
        else:
            runs.append([row, column, 1])
    return mark_safe("".join(f"M{x * CELL} {y * CELL}h{n * CELL}v{CELL}h-{n * CELL}z" for y, x, n in runs))


@dataclass(frozen=True)
class Shade:
    """Tinted spaces. The styles are view, blind, legal and danger; a `label` adds it to the legend."""

    style: str
    spaces: Iterable[Space]
    label: str = ""

    @property
    def path(self) -> str:
        return outline(self.spaces)


@dataclass(frozen=True)
class Piece:
    """A figure, a tile or a marker.

    Round styles: survivor, monster, ball. Square ones: tile (with solid, grass), marker and ghost (an outline).
    Add fallen, spent or mine as further words.
    """

    area: Area
    style: str
    name: str  # said when the cursor is on it
    text: str = ""  # drawn on it, in a letter or two
    id: str = ""  # what a tool's `piece` refers to
    facing: Direction | None = None
    tool: str = ""  # shown only while the tool with this id is in hand

    @classmethod
    def of_tile(cls, tile: Tile, id: str = "") -> "Piece":
        kind = tile.kind
        style = "ball" if kind.rolls else "tile solid" if kind.impassable else "tile grass"
        initials = "" if kind.rolls else "".join(word[0] for word in kind.name.split()[-2:])
        return cls(tile.area, f"{style} {slugify(kind.name)}", kind.name, initials, id)

    @property
    def svg(self) -> SafeString:
        return _svg_of(self)


@lru_cache(maxsize=4096)
def _svg_of(piece: Piece) -> SafeString:
    """Most pieces are the same from one request to the next, and a template would take long over each."""
    area = piece.area
    width, height = area.width * CELL, area.height * CELL
    radius = 2 if {"survivor", "monster", "ball"}.isdisjoint(piece.style.split()) else width // 2
    centre = f"{area.column * CELL + width // 2} {area.row * CELL + height // 2}"
    body = f'<rect x="{1 - width // 2}" y="{1 - height // 2}" width="{width - 2}" height="{height - 2}" rx="{radius}"/>'
    if piece.facing:
        turn = list(Direction).index(piece.facing) * 90
        body += f'<path class="nose" d="M-6 {8 - height // 2}l6 -11l6 11z" transform="rotate({turn})"/>'
    return format_html(
        '<g class="piece {}" data-piece="{}" data-name="{}" data-spot="{}"{} transform="translate({})">{}{}</g>',
        *(piece.style, piece.id, piece.name, f"{area.column} {area.row} {area.width} {area.height}"),
        format_html(' data-with="{}"', piece.tool) if piece.tool else "",
        centre,
        mark_safe(body),
        format_html("<text>{}</text>", piece.text) if piece.text else "",
    )


@dataclass(frozen=True)
class Tool:
    """Something that choosing a space does.

    Tools with the same `mode` share a button, and a tap on a tool's piece takes it in hand. `legal` only lights
    spaces: any other may still be chosen, so that the rules can say why not and the table can overrule them.
    """

    id: str
    mode: str
    verb: str  # "Move Ada to"
    command: str
    arguments: Mapping[str, object] = field(default_factory=dict)
    piece: str = ""
    size: tuple[int, int] = (1, 1)
    legal: Iterable[Space] = ()
    in_hand: bool = False  # when the page opens, and whenever this becomes true

    @property
    def path(self) -> str:
        return outline(self.legal)

    def form(self, board_id: str, action: str) -> SafeString:
        """The hidden form that the script fills in and submits. `action` is what `{% do %}` gives for the command."""
        size = f"{self.size[0]} {self.size[1]}"
        data = ("tool", self.id), ("mode", self.mode), ("verb", self.verb), ("for", self.piece), ("size", size)
        fields = *((name, str(value)) for name, value in self.arguments.items()), ("column", ""), ("row", "")
        return _form(f"{board_id}-{self.id}", action, data + (("in-hand", ""),) * self.in_hand, fields)


@lru_cache(maxsize=1024)
def _form(id: str, action: str, data: Pairs, fields: Pairs) -> SafeString:
    attributes = format_html_join(" ", 'data-{}="{}"', data)
    inputs = format_html_join("", '<input type="hidden" name="{}" value="{}">', fields)
    return format_html('<form hidden id="{}" {} {}>{}</form>', id, action, attributes, inputs)


@dataclass(frozen=True)
class Board:
    label: str
    columns: int = 22
    rows: int = 16
    shades: Sequence[Shade] = ()
    pieces: Sequence[Piece] = ()  # drawn in order, so tiles come first
    tools: Sequence[Tool] = ()  # none for a viewer
    id: str = "board"

    @property
    def modes(self) -> list[str]:
        return list(dict.fromkeys(tool.mode for tool in self.tools))

    @property
    def lit_tools(self) -> list[Tool]:
        return [tool for tool in self.tools if tool.legal]

    @property
    def terrain(self) -> dict[str, Piece]:
        """For the legend: one of each kind of tile that does not bear its own name."""
        lettered = (piece for piece in self.pieces if "tile" in piece.style.split() and piece.text not in piece.name)
        balls = (piece for piece in self.pieces if "ball" in piece.style.split())
        return {piece.name: piece for piece in (*balls, *lettered)}

    @property
    def awaits_a_space(self) -> bool:
        return any(tool.in_hand for tool in self.tools)

    @property
    def view_box(self) -> str:
        """The margin holds the numbers of the columns and rows."""
        return f"{CELL // 2 - 1} {CELL // 2} {self.columns * CELL + CELL // 2 + 2} {self.rows * CELL + CELL // 2 + 1}"

    @property
    def floor(self) -> str:
        return f"M{CELL} {CELL}h{self.columns * CELL}v{self.rows * CELL}H{CELL}z"

    @property
    def grid(self) -> str:
        across = (f"M{CELL} {row * CELL}h{self.columns * CELL}" for row in range(2, self.rows + 1))
        down = (f"M{column * CELL} {CELL}v{self.rows * CELL}" for column in range(2, self.columns + 1))
        return "".join([*across, *down])

    @property
    def numbers(self) -> SafeString:
        return _numbers(self.columns, self.rows)


@lru_cache(maxsize=16)
def _numbers(columns: int, rows: int) -> SafeString:
    margin, middle = CELL * 3 // 4 - 1, CELL // 2
    step = 1 if columns <= MOST_NUMBERS else 3
    top = [(n * CELL + middle, margin, n) for n in range(step, columns + 1, step)]
    side = [(margin, n * CELL + middle, n) for n in range(step, rows + 1, step)]
    return mark_safe("".join(f'<text x="{x}" y="{y}">{n}</text>' for x, y, n in top + side))

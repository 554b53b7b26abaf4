"""A grid with one line to a square. Each square draws the wall to its left and the wall below it."""

from collections.abc import Mapping

from gm_assistant.engine.maps.grid import Barrier, Grid, Square
from gm_assistant.engine.maps.squares import Point

from .runs import Digits, Run, glyph_of
from .squares import OFF_THE_MAP, is_empty

LEFT_WALL = "▏"
_LEFT_DOORS = {"+": "▌"}
_LOWER_DOORS = {"+": "▄"}
_UPPER_DOORS = {"+": "▀"}
_ROCK = Square("  ", "rock")

Edges = tuple[Barrier | None, ...]


def left_sign(barrier: Barrier) -> str:
    return _LEFT_DOORS.get(barrier.sign, barrier.sign or LEFT_WALL)


def line(grid: Grid, y: int, digits: Digits, letters: Mapping[Point, str]) -> list[Run]:
    """Row 0 is only the wall above the first."""
    runs: list[Run] = []
    for x in range(1, grid.width + 2):
        at = (x, y)
        above = grid.barriers.get(((x, 0), at)) if y == 1 else None
        edges = (_between(grid, (x - 1, y), at), _between(grid, at, (x, y + 1)), above)
        runs += _square(at, grid.squares.get(at, OFF_THE_MAP), edges, digits, letters.get(at, ""))
    return runs[:-1]


def _between(grid: Grid, one: Point, other: Point) -> Barrier | None:
    """Solid rock is left dark, with no walls inside it."""
    barrier = grid.barriers.get((one, other))
    if barrier and grid.squares.get(one, _ROCK).ink == grid.squares.get(other, _ROCK).ink == "rock":
        return None
    return barrier


def _square(at: Point, square: Square, edges: Edges, digits: Digits, label: str) -> tuple[Run, Run]:
    left, below, above = edges
    is_blank = not label and (square.ink == "rock" or is_empty(square))
    margin = Run(left_sign(left), left.ink, None, square.tint) if left else Run(label[:1] or " ", tint=square.tint)
    if label:
        middle = Run(label[1:], "plain", at, square.tint)
    elif square.ink == "rock":
        middle = Run("  ", "plain", at)
    else:
        middle = Run(glyph_of(square, digits), square.ink, at, square.tint, square.faint)
    if below:
        margin, middle = _with_lower_edge(margin, middle, below, is_blank=is_blank)
    # There may be no line above the first, so a door up there is drawn inside its square.
    if above and above.sign and not label:
        margin, middle = _with_door(margin, middle, _UPPER_DOORS.get(above.sign, above.sign), above, is_blank=is_blank)
    return margin, middle


def _with_lower_edge(margin: Run, middle: Run, edge: Barrier, *, is_blank: bool) -> tuple[Run, Run]:
    if edge.sign and (is_blank or edge.ink != "faint"):
        margin, middle = _with_door(margin, middle, _LOWER_DOORS.get(edge.sign, edge.sign), edge, is_blank=is_blank)
    elif is_blank:
        middle = Run("▁▁", edge.ink, middle.at, middle.tint)
    if margin.text == " ":
        margin = Run("▁", "wall" if edge.sign and edge.ink != "faint" else edge.ink, None, margin.tint)
    return _underlined(margin), _underlined(middle)


def _underlined(run: Run) -> Run:
    return run if run.text[0] in "▁▄" else run._replace(underlined=True)


def _with_door(margin: Run, middle: Run, sign: str, door: Barrier, *, is_blank: bool) -> tuple[Run, Run]:
    """Beside whatever stands in the doorway, if anything does."""
    if is_blank:
        return margin, Run(sign * 2, door.ink, middle.at, middle.tint)
    return Run(sign, door.ink, None, margin.tint), middle

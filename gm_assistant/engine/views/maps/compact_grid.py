"""A grid with one line to a square. Each square draws the wall to its left and the wall below it."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise, zip_longest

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


def line(grid: Grid, y: int, digits: Digits, letters: Mapping[Point, str]) -> tuple[Run, ...]:
    """Row 0 is only the wall above the first."""
    columns = range(1, grid.width + 2)
    points = [(x, y) for x in columns]
    below = [(x, y + 1) for x in columns]
    squares = tuple(map(grid.squares.get, points))
    return _line(
        y,
        squares,
        tuple(map(grid.squares.get, below)),
        tuple(map(grid.barriers.get, pairwise([(0, y), *points]))),
        tuple(map(grid.barriers.get, zip(points, below, strict=True))),
        tuple(grid.barriers.get(((x, 0), (x, 1))) for x in columns) if y == 1 else (),
        tuple((each.figure, digits[each.figure]) for each in squares if each and each.figure and each.figure in digits),
        tuple((x, label) for (x, row), label in letters.items() if row == y),
    )


@lru_cache(maxsize=256)
def _line(
    y: int,
    squares: tuple[Square | None, ...],
    lower_squares: tuple[Square | None, ...],
    lefts: Edges,
    belows: Edges,
    aboves: Edges,
    digits: tuple[tuple[str, str], ...],
    labels: tuple[tuple[int, str], ...],
) -> tuple[Run, ...]:
    """A step changes a row or two, and a key on the board misses its benchmark if the others are drawn again."""
    lefts = tuple(map(_unless_in_rock, lefts, (None, *squares), squares))
    belows = tuple(map(_unless_in_rock, belows, squares, lower_squares))
    runs: list[Run] = []
    for x, (square, left, below, above) in enumerate(zip_longest(squares, lefts, belows, aboves), 1):
        runs += _square((x, y), square or OFF_THE_MAP, (left, below, above), dict(digits), dict(labels).get(x, ""))
    return tuple(runs[:-1])


def _unless_in_rock(barrier: Barrier | None, one: Square | None, other: Square | None) -> Barrier | None:
    """Solid rock is left dark, with no walls inside it."""
    return None if (one or _ROCK).ink == (other or _ROCK).ink == "rock" else barrier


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

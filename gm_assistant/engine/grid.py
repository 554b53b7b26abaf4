"""A map of squares with walls and doors between them, and its drawing in characters."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from .errors import CommandError
from .words import quoted

Point = tuple[int, int]
"""A column and a row, counted from 1."""
Edge = tuple[Point, Point]
Ink = Literal["plain", "faint", "friend", "foe", "thing", "danger", "mark", "wall", "door"]
Run = tuple[str, Ink, Point | None]

CELL_WIDTH, CELL_HEIGHT = 3, 2
"""A square is two characters, with a wall's column to its left and a wall's line above."""
_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def edge(one: Point, other: Point) -> Edge:
    return (one, other) if one <= other else (other, one)


def neighbours(point: Point) -> list[Point]:
    x, y = point
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def name(point: Point) -> str:
    return f"{point[0]},{point[1]}"


def point(text: str) -> Point:
    if not (found := re.fullmatch(r"\s*([0-9]{1,3})[\s,]+([0-9]{1,3})\s*", text)):
        raise CommandError(f"A square is a column and a row, such as 12,7, not {quoted(text)}.")
    return int(found[1]), int(found[2])


class Square(Struct, frozen=True, cache_hash=True):
    glyph: str
    ink: Ink
    about: str = ""
    figure: str | None = None


class Barrier(Struct, frozen=True, cache_hash=True):
    """What stands on an edge. With no sign it is a wall."""

    sign: str = ""
    ink: Ink = "wall"
    about: str = ""


class Grid(Struct, frozen=True):
    """As much of a board as one audience may see."""

    width: int
    height: int
    squares: Mapping[Point, Square]
    barriers: Mapping[Edge, Barrier]
    focus: Point
    """Where a cursor should start."""

    def about(self, at: Point) -> str:
        """Everything in a square or on its edges, in words."""
        sides = zip(("north", "east", "south", "west"), neighbours(at), strict=True)
        beside = [(side, self.barriers.get(edge(at, other))) for side, other in sides]
        doors = [f"{each.about} {side}" for side, each in beside if each and each.about]
        return " · ".join(filter(None, [name(at), self.squares[at].about if at in self.squares else "", *doors]))

    @property
    def lines(self) -> int:
        return self.height * CELL_HEIGHT + 1

    def line(self, number: int) -> tuple[Run, ...]:
        """One line of the drawing, in runs. A run that is a square comes with its point."""
        y, barrier = number // CELL_HEIGHT + 1, self.barriers.get
        points, lefts, tops = _row(self.width, y)
        if number % CELL_HEIGHT:
            return _through_squares(y, tuple(map(self.squares.get, points)), tuple(map(barrier, lefts)))
        above = _row(self.width, y - 1)[1]
        return _between_squares(*(tuple(map(barrier, edges)) for edges in (tops, above, lefts)))

    def text(self) -> list[str]:
        return ["".join(run[0] for run in self.line(number)).rstrip() for number in range(self.lines)]


Barriers = tuple[Barrier | None, ...]

# A step changes few lines, so each is remembered by what is in it.


@lru_cache(maxsize=128)
def _row(width: int, y: int) -> tuple[list[Point], list[Edge], list[Edge]]:
    """A row's squares, the edges to their left and right, and the edges above them and one beyond each end."""
    return (
        [(x, y) for x in range(1, width + 1)],
        [((x, y), (x + 1, y)) for x in range(width + 1)],
        [((x, y - 1), (x, y)) for x in range(width + 2)],
    )


@lru_cache(maxsize=256)
def _through_squares(y: int, squares: tuple[Square | None, ...], sides: Barriers) -> tuple[Run, ...]:
    runs = [_barrier(sides[0], "│", 1)]
    for x, square in enumerate(squares, 1):
        runs += [(square.glyph, square.ink, (x, y)) if square else ("  ", "plain", (x, y)), _barrier(sides[x], "│", 1)]
    return tuple(runs)


@lru_cache(maxsize=256)
def _between_squares(across: Barriers, above: Barriers, below: Barriers) -> tuple[Run, ...]:
    runs: list[Run] = []
    for x, (up, down) in enumerate(zip(above, below, strict=True)):
        runs += [_joint(up, across[x + 1], down, across[x]), _barrier(across[x + 1], "─", 2)]
    return tuple(runs[:-1])


@lru_cache(maxsize=64)
def _barrier(barrier: Barrier | None, wall: str, cells: int) -> Run:
    return ((barrier.sign or wall) * cells, barrier.ink, None) if barrier else (" " * cells, "plain", None)


@lru_cache(maxsize=256)
def _joint(*arms: Barrier | None) -> Run:
    """The corner where four edges meet, given clockwise from the top."""
    shape = sum(1 << bit for bit, arm in enumerate(arms) if arm)
    return _JOINTS[shape], "wall" if any(arm and arm.ink != "faint" for arm in arms) else "faint", None

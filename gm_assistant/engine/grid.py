"""A map of squares with walls and doors between them, and its drawing in characters."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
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


class Grid(Struct, frozen=True, dict=True):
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
        if number not in self._drawn:
            self._drawn[number] = tuple(self._runs(number))
        return self._drawn[number]

    def text(self) -> list[str]:
        return ["".join(run[0] for run in self.line(number)).rstrip() for number in range(self.lines)]

    @cached_property
    def _drawn(self) -> dict[int, tuple[Run, ...]]:
        return {}

    def _runs(self, number: int) -> Iterator[Run]:
        y = number // CELL_HEIGHT + 1
        for x in range(1, self.width + 2):
            if number % CELL_HEIGHT:
                yield *self._barrier((x - 1, y), (x, y), "│"), None
                if x <= self.width:
                    square = self.squares.get((x, y))
                    yield (square.glyph, square.ink, (x, y)) if square else ("  ", "plain", (x, y))
            else:
                yield *self._joint(x, y), None
                if x <= self.width:
                    sign, ink = self._barrier((x, y - 1), (x, y), "─")
                    yield sign * 2, ink, None

    def _barrier(self, one: Point, other: Point, wall: str) -> tuple[str, Ink]:
        barrier = self.barriers.get((one, other))
        return (barrier.sign or wall, barrier.ink) if barrier else (" ", "plain")

    def _joint(self, x: int, y: int) -> tuple[str, Ink]:
        """The corner at the top left of a square, from the four edges that meet there."""
        arms = (((x - 1, y - 1), (x, y - 1)), ((x, y - 1), (x, y)), ((x - 1, y), (x, y)), ((x - 1, y - 1), (x - 1, y)))
        shape, lit = 0, False
        for bit, arm in enumerate(arms):
            if barrier := self.barriers.get(arm):
                shape, lit = shape | 1 << bit, lit or barrier.ink != "faint"
        return _JOINTS[shape], "wall" if lit else "faint"

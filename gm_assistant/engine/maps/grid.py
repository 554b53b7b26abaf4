"""A map of squares with walls and doors between them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import Literal

from msgspec import Struct

from gm_assistant.engine.errors import DataError
from gm_assistant.engine.words import count, joined

from . import sight
from .looks import Ink, Tint
from .paths import paths_from
from .squares import Edge, Point, around, edge, neighbours, square_name
from .survey import Survey

MOST_SQUARES_A_SIDE = 120


class Square(Struct, frozen=True):
    glyph: str
    ink: Ink
    about: str = ""
    figure: str | None = None
    kind: str = ""
    """What the legend calls its glyph."""
    tint: Tint = ""
    faint: bool = False
    """Whether what is drawn there may not really be there."""
    blocks_way: bool = False
    blocks_sight: bool = False


class Barrier(Struct, frozen=True):
    """What stands on an edge. With no sign it is a wall."""

    sign: str = ""
    ink: Ink = "wall"
    about: str = ""
    is_open: bool = False


class Grid(Struct, frozen=True):
    """As much of a board as one audience may see."""

    width: int
    height: int
    squares: Mapping[Point, Square]
    barriers: Mapping[Edge, Barrier]
    focus: Point
    """Where a cursor should start."""
    labels: Mapping[Point, str] = {}
    """Words to write on the floor, each from a square onwards, as far as it is empty."""
    notes: Sequence[str] = ()
    """Lines to show beside it."""
    is_played_on: bool = False
    """Whether the game is played at the cursor, which then has its keys without being picked up first."""

    diagonals: bool = False
    """Whether a diagonal step counts as one."""
    sight_from: Literal["centres", "corners"] = "centres"
    spotlight: Point | None = None
    """A square that must be in sight just now, wherever the cursor is."""
    lit: Collection[Point] = ()
    """The squares on which the table must put something now, such as the monsters of a room that was just opened."""

    def __post_init__(self) -> None:
        if max(self.width, self.height) > MOST_SQUARES_A_SIDE:
            far = square_name((self.width, self.height))
            raise DataError(f"The map reaches square {far}, and may be at most {MOST_SQUARES_A_SIDE} squares a side.")
        for x, y in self.squares:
            if not (0 < x <= self.width and 0 < y <= self.height):
                raise DataError(f"Square {x},{y} is outside a map of {self.width} by {self.height}.")

    def name_of(self, at: Point) -> str:
        return square_name(at)

    def find(self, name: str) -> Point | None:
        """The square with that name, or that of the figure with that id."""
        found = (at for at, square in self.squares.items() if name in (square.figure, square_name(at)))
        return next(found, None)

    def figures_at(self, at: Point) -> list[str]:
        square = self.squares.get(at)
        return [square.figure] if square and square.figure else []

    def placed(self) -> set[str]:
        """The figures that it draws."""
        return {each.figure for each in self.squares.values() if each.figure}

    @property
    def is_untouched(self) -> bool:
        """Whether the table keeps no positions on it: no figure is known to be where it is drawn."""
        return not (self.is_played_on or self.lit) and all(each.faint for each in self.squares.values() if each.figure)

    def step(self, at: Point, by: Point) -> Point:
        """Where a cursor goes."""
        return max(1, min(self.width, at[0] + by[0])), max(1, min(self.height, at[1] + by[1]))

    def about(self, at: Point) -> str:
        """Everything in a square or on its edges, in words."""
        sides = zip(("north", "east", "south", "west"), neighbours(at), strict=True)
        beside = [(side, self.barriers.get(edge(at, other))) for side, other in sides]
        doors = [f"{each.about} {side}" for side, each in beside if each and each.about]
        return joined(square_name(at), self.squares[at].about if at in self.squares else "", *doors)

    def survey(self, start: Point, end: Point) -> Survey:
        """A large figure counts from its nearest square."""
        if start == end:
            return Survey("now point at another square")
        starts, ends = self._covered_with(start), self._covered_with(end)
        if starts == ends:
            starts, ends = [start], [end]
        path = self.shortest_way(starts, ends)
        distance = "no way through" if path is None else count(len(path), "square")
        is_seen = any(self.sees(one, other) for one, other in product(starts, ends))
        return Survey(f"{distance}, {'in sight' if is_seen else 'out of sight'}", path or ())

    def shortest_way(self, starts: Sequence[Point], ends: Sequence[Point]) -> tuple[Point, ...] | None:
        """From any of some squares to any of some others. It goes round walls and obstacles, and through figures."""
        reached = (paths_from(each, lambda at: self._onward(at, ends)) for each in starts)
        return min((paths[at] for paths in reached for at in ends if at in paths), key=len, default=None)

    def _covered_with(self, at: Point) -> list[Point]:
        """Every square of the figure that stands there, or else that square alone."""
        figures = self.figures_at(at)
        return [each for each, square in self.squares.items() if square.figure in figures] or [at]

    def sees(self, start: Point, end: Point) -> bool:
        if start not in self.squares or end not in self.squares:
            return False
        lines = (
            sight.between_corners(start, end) if self.sight_from == "corners" else [sight.between_centres(start, end)]
        )
        # A large figure does not hide behind itself.
        own = {*self.figures_at(start), *self.figures_at(end)}
        return any(self._is_clear(line, own) for line in lines)

    def _is_clear(self, line: Sequence[Point], own: set[str]) -> bool:
        passed = [self.squares.get(at) for at in line[1:-1]]
        if any(each is None or (each.blocks_sight and each.figure not in own) for each in passed):
            return False
        return all(self.adjoins(one, other) for one, other in pairwise(line))

    def adjoins(self, one: Point, other: Point) -> bool:
        """For two squares that touch: whether no wall or shut door parts them. A corner has a way on each side."""
        if one not in self.squares or other not in self.squares:
            return False
        if one[0] != other[0] and one[1] != other[1]:
            corners = (one[0], other[1]), (other[0], one[1])
            return any(self.adjoins(one, each) and self.adjoins(each, other) for each in corners)
        barrier = self.barriers.get(edge(one, other))
        return barrier is None or barrier.is_open

    def _onward(self, at: Point, ends: Collection[Point]) -> Iterator[Point]:
        for step in around(at) if self.diagonals else neighbours(at):
            if self.adjoins(at, step) and (step in ends or not self.squares[step].blocks_way):
                yield step

"""A map of squares with walls and doors between them."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from .squares import Edge, Point, edge, neighbours, square_name

Ink = Literal["plain", "faint", "friend", "foe", "thing", "danger", "mark", "wall", "door"]


class Square(Struct, frozen=True):
    glyph: str
    ink: Ink
    about: str = ""
    figure: str | None = None


class Barrier(Struct, frozen=True):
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
        return " · ".join(filter(None, [square_name(at), self.squares[at].about if at in self.squares else "", *doors]))

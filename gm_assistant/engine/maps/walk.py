"""A figure that can be walked about a grid, a square at a time or along a route."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from .squares import Point


class Way(Struct, frozen=True):
    squares: Sequence[Point]
    about: str
    line: str
    """The command that walks it."""


class Walk(Struct, frozen=True):
    """It must rest only on what the players know."""

    figure: str
    action: str
    """The id of the action that picks the figure up in the app, in place of asking where it goes."""
    about: str
    """What is left of its turn."""
    steps: Mapping[Point, str]
    """The command for a step in each direction that is open, such as (0, -1)."""
    runs: Mapping[Point, str]
    """The same, for as many steps as it takes for something to happen."""
    routes: Mapping[Point, Way]
    """By the square where each ends."""

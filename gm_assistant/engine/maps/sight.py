"""Straight lines across squares, worked out in whole numbers so that one which grazes a corner does so exactly."""

from collections.abc import Iterator
from itertools import pairwise, product

from .squares import Point

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def between_centres(one: Point, other: Point) -> list[Point]:
    """The squares that the line passes through, in order and with both ends. It only touches those at a corner."""
    return list(_crossed((2 * one[0], 2 * one[1]), (2 * other[0], 2 * other[1]))) if one != other else [one]


def between_corners(one: Point, other: Point) -> Iterator[list[Point]]:
    """The same, for each line from a corner of one to a corner of the other."""
    for (x, y), (i, j) in product(_CORNERS, _CORNERS):
        start = 2 * one[0] + x, 2 * one[1] + y
        end = 2 * other[0] + i, 2 * other[1] + j
        # One that runs along the edges of squares is clear only if a slanting one beside it is too.
        if start[0] != end[0] and start[1] != end[1]:
            yield list(dict.fromkeys([one, *_crossed(start, end), other]))


def _crossed(start: Point, end: Point) -> Iterator[Point]:
    """The ends are in half squares, so centres are even and edges odd. The line is cut wherever it meets an edge."""
    spans = [end[0] - start[0], end[1] - start[1]]
    length = 2 * max(1, abs(spans[0])) * max(1, abs(spans[1]))
    cuts = {0, length}
    for origin, span in zip(start, spans, strict=True):
        passed = range(min(origin, origin + span) + 1, max(origin, origin + span))
        cuts |= {(each - origin) * length // span for each in passed if each % 2}
    for before, after in pairwise(sorted(cuts)):
        middle = (before + after) // 2
        x, y = (
            (origin * length + span * middle + length) // (2 * length)
            for origin, span in zip(start, spans, strict=True)
        )
        yield x, y

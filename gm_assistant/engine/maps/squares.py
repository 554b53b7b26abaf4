"""Squares, the edges between them, and how a square is typed."""

import re

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.words import quoted

Point = tuple[int, int]
"""A column and a row, counted from 1."""

Edge = tuple[Point, Point]


def edge(one: Point, other: Point) -> Edge:
    return (one, other) if one <= other else (other, one)


def neighbours(point: Point) -> list[Point]:
    x, y = point
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def around(point: Point) -> list[Point]:
    """The four neighbours, and then the four at the corners."""
    x, y = point
    return [*neighbours(point), (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1), (x - 1, y - 1)]


def square_name(point: Point) -> str:
    return f"{point[0]},{point[1]}"


def read_square(text: str) -> Point:
    if not (found := re.fullmatch(r"\s*([0-9]{1,3})[\s,]+([0-9]{1,3})\s*", text)):
        raise CommandError(f"A square is a column and a row, such as 12,7, not {quoted(text)}.")
    return int(found[1]), int(found[2])


def square_in(text: str) -> Point | None:
    """The square that some free text names, if it does."""
    try:
        return read_square(text)
    except CommandError:
        return None

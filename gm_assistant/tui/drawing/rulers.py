"""The numbers of a grid's columns and rows."""

from collections.abc import Collection

from textual.content import Content

from .text import KEY, QUIET, Drawing, styled

RULER_WIDTH = 3
_LEAST_ROWS = 6
"""A grid that scrolls in fewer rows than this cannot spare one."""


class Headed(Drawing, frozen=True):
    """A drawing whose first line stays in sight while the rest scrolls."""


def has_room_above(rows: int, room: int) -> bool:
    """A ruler never makes a grid scroll that would fit without it."""
    return rows < room or _LEAST_ROWS <= room < rows


def has_room_beside(columns: int, room: int) -> bool:
    return not room - RULER_WIDTH < columns <= room


def column_ruler(squares: int, marked: Collection[int], columns: range) -> Content:
    numbers = (styled(f" {each % 100:>2}", KEY if each in marked else QUIET) for each in range(1, squares + 1))
    return Content().join(numbers)[columns.start : columns.stop]


def row_number(row: int | None, marked: Collection[int]) -> Content:
    """A line between two rows has none."""
    return styled(f"{row or '':>{RULER_WIDTH - 1}}".ljust(RULER_WIDTH), KEY if row in marked else QUIET)

"""A canvas of characters to write names on and to rule lines across."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from gm_assistant.engine.maps.looks import Ink
from gm_assistant.engine.maps.squares import Point

from .runs import Run

_BRAILLE = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""A Braille character is two dots across and four down, which is what lets a line slope smoothly."""
_BLANK = (" ", Run("", "faint"))


class Canvas:
    def __init__(self, size: Point) -> None:
        self._width, self._height = size
        self._written: dict[Point, tuple[str, Run]] = {}
        """Each character, with the run that gives it its look."""
        self._dots: dict[Point, int] = {}
        self._inks: dict[Point, Run] = {}

    def write(self, spot: Point, runs: Iterable[Run]) -> None:
        x, y = spot
        for run in runs:
            look = Run("", *run[1:])
            for character in run.text:
                self._written[x, y] = character, look
                x += 1

    def rule(self, one: Point, other: Point, ink: Ink) -> None:
        """From the middle of one character to that of another. Where two lines meet, the first keeps its ink."""
        look = Run("", ink)
        for spot, dots in _line(one, other).items():
            self._dots[spot] = self._dots.get(spot, 0) | dots
            self._inks.setdefault(spot, look)

    def sign(self, one: Point, other: Point, run: Run) -> None:
        """Write one character on that line, as near its middle as is free."""
        free = [each for each in _line(one, other) if each not in self._written]
        if free:
            self.write(free[len(free) // 2], [run])

    def lines(self) -> list[list[Run]]:
        cells = {spot: (chr(_BRAILLE + dots), self._inks[spot]) for spot, dots in self._dots.items()} | self._written
        return [_in_runs([cells.get((x, y), _BLANK) for x in range(self._width)]) for y in range(self._height)]


def _in_runs(row: Iterable[tuple[str, Run]]) -> list[Run]:
    return [Run("".join([text for text, _ in alike]), *look[1:]) for look, alike in groupby(row, key=itemgetter(1))]


def _line(one: Point, other: Point) -> dict[Point, int]:
    """The dots in each character that a line crosses."""
    across, down = 2 * (other[0] - one[0]), 4 * (other[1] - one[1])
    steps = max(abs(across), abs(down), 1)
    dots: dict[Point, int] = {}
    for step in range(steps + 1):
        column, x = divmod(2 * one[0] + 1 + round(across * step / steps), 2)
        row, y = divmod(4 * one[1] + 2 + round(down * step / steps), 4)
        dots[column, row] = dots.get((column, row), 0) | _DOTS[x][y]
    return dots

"""A grid with two lines to a square, so that every wall has room of its own."""

from collections.abc import Mapping

from gm_assistant.engine.maps.grid import Barrier, Grid
from gm_assistant.engine.maps.looks import Tint
from gm_assistant.engine.maps.squares import Point

from .runs import Digits, Run, glyph_of
from .squares import OFF_THE_MAP, lettering

_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""By the sum of the arms that meet: 1 up, 2 right, 4 down and 8 left."""


def lines(grid: Grid, digits: Digits) -> list[list[Run]]:
    letters = lettering(grid)
    drawn = [_above_squares(grid, 1)]
    for y in range(1, grid.height + 1):
        drawn += [_through_squares(grid, y, digits, letters), _above_squares(grid, y + 1)]
    return drawn


def _through_squares(grid: Grid, y: int, digits: Digits, letters: Mapping[Point, str]) -> list[Run]:
    runs = []
    for x in range(1, grid.width + 1):
        square = grid.squares.get((x, y), OFF_THE_MAP)
        wall = _left_of(grid, x, y)
        if label := letters.get((x, y)):
            runs.append(_barrier(wall, "│", square.tint) if wall else Run(label[0], "plain", None, square.tint))
            runs.append(Run(label[1:], "plain", (x, y), square.tint))
        else:
            runs.append(_barrier(wall, "│", square.tint))
            runs.append(Run(glyph_of(square, digits), square.ink, (x, y), square.tint, square.faint))
    return [*runs, _barrier(_left_of(grid, grid.width + 1, y), "│", "")]


def _above_squares(grid: Grid, y: int) -> list[Run]:
    runs = []
    for x in range(1, grid.width + 1):
        tint = grid.squares.get((x, y), OFF_THE_MAP).tint
        runs += [_top_left_corner(grid, x, y, tint), _barrier(_above(grid, x, y), "──", tint)]
    return [*runs, _top_left_corner(grid, grid.width + 1, y, "")]


def _left_of(grid: Grid, x: int, y: int) -> Barrier | None:
    return grid.barriers.get(((x - 1, y), (x, y)))


def _above(grid: Grid, x: int, y: int) -> Barrier | None:
    return grid.barriers.get(((x, y - 1), (x, y)))


def _barrier(barrier: Barrier | None, wall: str, floor: Tint) -> Run:
    if barrier is None:
        return Run(" " * len(wall), tint=floor)
    return Run(barrier.sign * len(wall) or wall, barrier.ink)


def _top_left_corner(grid: Grid, x: int, y: int, floor: Tint) -> Run:
    arms = {1: _left_of(grid, x, y - 1), 2: _above(grid, x, y), 4: _left_of(grid, x, y), 8: _above(grid, x - 1, y)}
    present = {weight: arm for weight, arm in arms.items() if arm}
    if not present:
        return Run(" ", tint=floor)
    lit = any(arm.ink != "faint" for arm in present.values())
    return Run(_JOINTS[sum(present)], "wall" if lit else "faint")

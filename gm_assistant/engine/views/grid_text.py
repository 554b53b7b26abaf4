"""A grid as lines of characters."""

from gm_assistant.engine.maps.grid import Barrier, Grid, Ink
from gm_assistant.engine.maps.squares import Point

Run = tuple[str, Ink, Point | None]
"""Some characters in one ink. A run that is a square comes with its point."""

CELL_WIDTH = 3
CELL_HEIGHT = 2
"""A square is two characters, with a wall's column to its left and a wall's line above."""

_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""By the sum of the arms that meet: 1 up, 2 right, 4 down and 8 left."""


def line_count(grid: Grid) -> int:
    return grid.height * CELL_HEIGHT + 1


def line_of(grid: Grid, number: int) -> list[Run]:
    row = number // CELL_HEIGHT + 1
    return _through_squares(grid, row) if number % CELL_HEIGHT else _above_squares(grid, row)


def as_text(grid: Grid) -> list[str]:
    return ["".join(run[0] for run in line_of(grid, number)).rstrip() for number in range(line_count(grid))]


def _through_squares(grid: Grid, y: int) -> list[Run]:
    runs = [_barrier(_left_of(grid, 1, y), "│", 1)]
    for x in range(1, grid.width + 1):
        square = grid.squares.get((x, y))
        runs.append((square.glyph, square.ink, (x, y)) if square else ("  ", "plain", (x, y)))
        runs.append(_barrier(_left_of(grid, x + 1, y), "│", 1))
    return runs


def _above_squares(grid: Grid, y: int) -> list[Run]:
    runs = [_top_left_corner(grid, 1, y)]
    for x in range(1, grid.width + 1):
        runs.append(_barrier(_above(grid, x, y), "─", 2))
        runs.append(_top_left_corner(grid, x + 1, y))
    return runs


def _left_of(grid: Grid, x: int, y: int) -> Barrier | None:
    return grid.barriers.get(((x - 1, y), (x, y)))


def _above(grid: Grid, x: int, y: int) -> Barrier | None:
    return grid.barriers.get(((x, y - 1), (x, y)))


def _barrier(barrier: Barrier | None, wall: str, cells: int) -> Run:
    if barrier is None:
        return " " * cells, "plain", None
    return (barrier.sign or wall) * cells, barrier.ink, None


def _top_left_corner(grid: Grid, x: int, y: int) -> Run:
    arms = {1: _left_of(grid, x, y - 1), 2: _above(grid, x, y), 4: _left_of(grid, x, y), 8: _above(grid, x - 1, y)}
    present = {weight: arm for weight, arm in arms.items() if arm}
    lit = any(arm.ink != "faint" for arm in present.values())
    return _JOINTS[sum(present)], "wall" if lit else "faint", None

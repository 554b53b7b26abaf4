"""What the two ways of drawing a grid share."""

from gm_assistant.engine.maps.grid import Grid, Square
from gm_assistant.engine.maps.squares import Point, edge

CELL_WIDTH = 3
"""A square is two characters, with a column for a wall to its left."""
LIT_SIGN = "*"
OFF_THE_MAP = Square("  ", "plain")


def is_empty(square: Square) -> bool:
    return not square.glyph.strip(" ·")


def lettering(grid: Grid) -> dict[Point, str]:
    """The labels, as the three characters that each square has of them."""
    written = {}
    for (x, y), label in grid.labels.items():
        padded = f" {label} "
        for along, start in enumerate(range(0, len(label) + 1, CELL_WIDTH)):
            at = x + along, y
            is_walled = along > 0 and edge((at[0] - 1, y), at) in grid.barriers
            if is_walled or at not in grid.squares or not is_empty(grid.squares[at]):
                break
            written[at] = padded[start : start + CELL_WIDTH].ljust(CELL_WIDTH)
    return written

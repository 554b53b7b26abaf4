"""A grid of squares, scrolled to keep the cursor in sight, with a line on what is under it."""

from functools import lru_cache

from textual.content import Content

from gm_assistant.engine.maps.grid import Grid, Ink
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.views.grid_text import CELL_HEIGHT, CELL_WIDTH, Run, line_count, line_of
from gm_assistant.tui.drawing import QUIET, fit, styled

_STYLES: dict[Ink, str] = {
    "plain": "",
    "faint": "$frame",
    "wall": "$foreground",
    "door": "bold $primary",
    "friend": "bold $success",
    "foe": "bold $error",
    "thing": "$secondary",
    "danger": "$accent",
    "mark": "bold $warning",
}


def draw_grid(grid: Grid, cursor: Point, width: int, height: int) -> list[Content]:
    rows = max(1, height - 1)
    row = (cursor[1] - 1) * CELL_HEIGHT + 1
    top = _window(row, rows, line_count(grid))
    left = _window((cursor[0] - 1) * CELL_WIDTH + 1, width, grid.width * CELL_WIDTH + 1)
    lines = [
        _line(tuple(line_of(grid, number)), cursor if number == row else None, left, width)
        for number in range(top, min(line_count(grid), top + rows))
    ]
    return [*lines, *[Content()] * (rows - len(lines)), fit(styled(f"▸ {grid.about(cursor)}", QUIET), width)]


def _window(position: int, size: int, total: int) -> int:
    return max(0, min(position - size // 2, total - size))


@lru_cache(maxsize=64)
def _line(line: tuple[Run, ...], cursor: Point | None, left: int, width: int) -> Content:
    runs: list[tuple[str, str]] = []
    for text, ink, at in line:
        # An empty square under the cursor gets brackets, so that it shows without colour too.
        pointed = at is not None and at == cursor
        text, style = ("[]" if not text.strip(" ·") else text, "reverse bold") if pointed else (text, _STYLES[ink])
        if runs and (runs[-1][1] == style or (not text.strip() and "reverse" not in runs[-1][1])):
            runs[-1] = (runs[-1][0] + text, runs[-1][1])
        else:
            runs.append((text, style))
    return Content.assemble(*(run if run[1] else run[0] for run in runs))[left : left + width]

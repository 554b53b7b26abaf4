"""A grid of squares with a cursor on it."""

from collections.abc import Mapping
from itertools import groupby

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.maps.grid import Grid, Ink
from gm_assistant.engine.maps.squares import Point, square_name
from gm_assistant.engine.views.grid_text import CELL_HEIGHT, CELL_WIDTH, line_count, line_of

from .text import CURSOR, Drawing, OnDemand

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


class Board(Struct, frozen=True):
    grid: Grid
    cursor: Point
    digits: Mapping[str, str]
    """By figure."""
    shows_cursor: bool = True


def draw_board(model: Board, room: Size) -> Drawing:
    """The panel scrolls up and down. Sideways, the drawing keeps the cursor in the middle."""
    x, y = model.cursor
    whole = model.grid.width * CELL_WIDTH + 1
    left = max(0, min((x - 1) * CELL_WIDTH + 1 - room.width // 2, whole - room.width))

    def square_at(column: int, line: int) -> tuple[str, str] | None:
        square = ((left + column) // CELL_WIDTH + 1, line // CELL_HEIGHT + 1)
        return ("point", square_name(square)) if square in model.grid.squares else None

    lines = OnDemand(line_count(model.grid), lambda number: _line(model, number)[left : left + room.width])
    return Drawing(lines, (y - 1) * CELL_HEIGHT + 1, square_at)


def _line(model: Board, number: int) -> Content:
    runs = (_run(model, *each) for each in line_of(model.grid, number))
    # Fewer spans paint faster, and a row of the board has over fifty runs.
    merged = [("".join(text for text, _ in alike), style) for style, alike in groupby(runs, key=lambda each: each[1])]
    return Content.assemble(*merged)


def _run(model: Board, text: str, ink: Ink, at: Point | None) -> tuple[str, str]:
    square = model.grid.squares.get(at) if at else None
    if square and (key := model.digits.get(square.figure or "")):
        text = text[0] + key
    if at == model.cursor and model.shows_cursor:
        # An empty square gets brackets, so that the cursor shows without colour too.
        return text if text.strip(" ·") else "[]", CURSOR
    return text, _STYLES[ink] if text.strip() else _STYLES["faint"]

"""A drawn map of either kind in the room that there is, with what could not be drawn listed beside it."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest

from msgspec import Struct
from msgspec.structs import replace
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.graph import Graph
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.views.maps import compact_grid, graph, tall_grid
from gm_assistant.engine.views.maps.runs import Digits, Run
from gm_assistant.engine.views.maps.squares import CELL_WIDTH, lettering
from gm_assistant.engine.views.view import View
from gm_assistant.engine.words import joined

from .map_lines import Highlights, legend_lines, styled_line
from .places import Places, packed
from .text import QUIET, Drawing, OnDemand, fit, flow, styled, wrap

_LEAST_BESIDE = 20


class ShownMap(Struct, frozen=True):
    map: Map
    digits: Digits
    not_drawn: Places
    """The figures that have no position, and the tokens of the places that are not on the map."""
    follow: Point
    """What to keep in sight."""
    highlights: Highlights = Highlights()
    pointed: str = ""
    """What the cursor is on, and any measurement."""
    hint: str = ""


def board_in(view: View, board: Map) -> ShownMap:
    """Take from the view only what the map draws."""
    placed = board.placed()
    nodes = {each.id for each in board.nodes} if isinstance(board, Graph) else set()
    areas = []
    for area in view.areas:
        pieces = tuple(each for each in area.pieces if each.id not in placed)
        if area.id not in nodes and (pieces or area.tokens):
            areas.append(replace(area, pieces=pieces))
    units = [replace(unit, status=None) for unit in view.units if any(each.id not in placed for each in unit.members)]
    return ShownMap(board, view.digits, Places(areas, units), board.focus)


def heading(model: ShownMap) -> Content:
    if model.pointed:
        return styled(model.pointed, "$foreground")
    caption = model.map.caption if isinstance(model.map, Graph) else ""
    return styled(joined(caption, model.hint), QUIET)


def natural_size(board: Map) -> Point:
    if isinstance(board, Graph):
        return graph.natural_size(board)
    return board.width * CELL_WIDTH + 1, board.height


def rows_needed(model: ShownMap, width: int) -> int:
    """To show all of it, and what is listed with it."""
    columns, rows = natural_size(model.map)
    return rows if width - columns > _LEAST_BESIDE else rows + len(_listed_below(model, width))


def draw_board(model: ShownMap, room: Size) -> Drawing:
    columns, _ = natural_size(model.map)
    if room.width - columns > _LEAST_BESIDE:
        width = (
            columns
            if isinstance(model.map, Grid)
            else max(columns, room.width - max(_LEAST_BESIDE + 2, room.width // 4))
        )
        drawing = _picture(model, Size(width, room.height))
        beside = _listed_beside(model, room.width - width - 2, room.height)
        lines = [
            fit(line, width + 2) + aside if aside else line
            for line, aside in zip_longest(drawing.lines, beside, fillvalue=Content())
        ]
        return replace(drawing, lines=lines)
    below = _listed_below(model, room.width)
    drawing = _picture(model, Size(room.width, room.height - min(len(below), room.height // 4)))
    picture = drawing.lines
    lines_of_both = OnDemand(
        len(picture) + len(below), lambda at: picture[at] if at < len(picture) else below[at - len(picture)]
    )
    return replace(drawing, lines=lines_of_both)


def _picture(model: ShownMap, room: Size) -> Drawing:
    """The panel scrolls up and down. Sideways, the drawing keeps what it follows in the middle."""
    rows, (x, y) = _rows(model, room)
    whole = natural_size(model.map)[0] if isinstance(model.map, Grid) or model.map.card else room.width
    left = max(0, min(x - room.width // 2, whole - room.width))
    width = room.width
    if isinstance(model.map, Grid):  # Half a square would read as another figure.
        left = math.ceil(left / CELL_WIDTH) * CELL_WIDTH
        if width % CELL_WIDTH == 2:
            width -= 1

    def line(number: int) -> Content:
        return styled_line(rows[number], model.highlights, range(left, left + width))

    def point_at(column: int, number: int) -> tuple[str, str] | None:
        """A click on a wall counts for the square that draws it."""
        row = rows[number] if number < len(rows) and column < room.width else []
        at = next(
            (
                run.at
                for start, run in _positioned(row)
                if run.at and start - 1 <= left + column < start + len(run.text)
            ),
            None,
        )
        return ("point", model.map.name_of(at)) if at else None

    return Drawing(OnDemand(len(rows), line), y, point_at)


def _rows(model: ShownMap, room: Size) -> tuple[Sequence[Sequence[Run]], Point]:
    """With the column and the line of what is followed."""
    board = model.map
    digits = model.digits
    if isinstance(board, Graph):
        wanted = [each for each in (model.highlights.cursor, model.highlights.selected) if each]
        rows = graph.lines(board, (room.width, max(graph.least_rows(board), room.height)), digits, wanted)
        spots = ((x, y) for y, row in enumerate(rows) for x, run in _positioned(row) if run.at == model.follow)
        return rows, next(spots, (0, 0))
    x, y = model.follow
    if room.height > 2 * board.height:
        return tall_grid.lines(board, digits), (x * CELL_WIDTH, 2 * y - 1)
    letters = lettering(board)
    first = 0 if room.height > board.height else 1
    return OnDemand(
        board.height + 1 - first, lambda number: compact_grid.line(board, first + number, digits, letters)
    ), (x * CELL_WIDTH, y - first)


def _positioned(row: Sequence[Run]) -> Iterator[tuple[int, Run]]:
    return zip(accumulate((len(each.text) for each in row), initial=0), row, strict=False)


def _listed_below(model: ShownMap, width: int) -> list[Content]:
    """Only figures, since every row is taken from the map."""
    notes = [part for each in model.map.notes for part in wrap(each, width, "$secondary")]
    strays = [replace(each, tokens=()) for each in model.not_drawn.areas if each.pieces]
    return flow([*notes, *packed(Places(strays, model.not_drawn.units), width)], width, " · ")


def _listed_beside(model: ShownMap, width: int, rows: int) -> list[Content]:
    """The legend too, if all of it fits."""
    lines = [part for each in model.map.notes for part in wrap(each, width, "$secondary")]
    lines += packed(model.not_drawn, width)
    legend = [each.truncate(width, ellipsis=True) for each in legend_lines(model.map, model.digits)]
    gap = [Content()] if lines else []
    return lines + gap + legend if len(lines) + len(gap) + len(legend) <= rows else lines

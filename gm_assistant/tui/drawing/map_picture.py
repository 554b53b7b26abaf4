"""The picture of a map, scrolled sideways to what it follows. The panel scrolls it up and down."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate

from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.graph import Graph
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.views.maps import compact_grid, graph, graph_layout, tall_grid
from gm_assistant.engine.views.maps.runs import Digits, Run
from gm_assistant.engine.views.maps.squares import CELL_WIDTH, lettering
from gm_assistant.engine.views.maps.text import crowds

from .map_lines import Highlights, styled_line
from .rulers import RULER_WIDTH, Headed, column_ruler, has_room_above, has_room_beside, row_number
from .text import Drawing, OnDemand, wrap

Rows = Sequence[Sequence[Run]]


def natural_size(board: Map) -> Point:
    if isinstance(board, Graph):
        return graph_layout.natural_size(board)
    return board.width * CELL_WIDTH + 1, board.height


def draw_graph(board: Graph, digits: Digits, follow: Point, highlights: Highlights, room: Size) -> Drawing:
    """Any pieces that it has no room for are listed under it."""
    picture = graph.picture(board, room, digits)
    if listed := _crowds(board, picture, room.width):
        picture = graph.picture(board, (room.width, room.height - len(listed)), digits)
        listed = _crowds(board, picture, room.width)
    rows = picture.lines
    spots = ((x, y) for y, row in enumerate(rows) for x, run in _positioned(row) if run.at == follow)
    x, y = next(spots, (0, 0))
    left = _left_edge(x, picture.width, room.width)
    columns = range(left, left + room.width)

    def line(number: int) -> Content:
        return styled_line(rows[number], highlights, columns) if number < len(rows) else listed[number - len(rows)]

    return Drawing(
        OnDemand(len(rows) + len(listed), line), y, lambda column, row: _pointed(board, rows, columns, column, row)
    )


def _crowds(board: Graph, picture: graph.Picture, width: int) -> list[Content]:
    return wrap(" · ".join(crowds(board, picture)), width, "$secondary")


def draw_grid(board: Grid, digits: Digits, follow: Point, highlights: Highlights, room: Size) -> Drawing:
    """With its rulers, where there is room. They light the numbers of the cursor and of what is to be put down."""
    whole = natural_size(board)[0]
    above = int(has_room_above(board.height, room.height))
    beside = RULER_WIDTH if has_room_beside(whole, room.width) else 0
    rows, numbers = _grid_rows(board, digits, room.height - above)
    width = room.width - beside
    # Half a square would read as another figure.
    left = math.ceil(_left_edge(follow[0] * CELL_WIDTH, whole, width) / CELL_WIDTH) * CELL_WIDTH
    columns = range(left, left + width - (width % CELL_WIDTH == 2))
    marked = [*highlights.to_put, *filter(None, [highlights.cursor])]

    def line(number: int) -> Content:
        if number < above:
            return column_ruler(board.width, {x for x, _ in marked}, columns).pad_left(beside)
        squares = styled_line(rows[number - above], highlights, columns)
        return row_number(numbers[number - above], {y for _, y in marked}) + squares if beside else squares

    return (Headed if above else Drawing)(
        OnDemand(above + len(rows), line),
        above + (numbers.index(follow[1]) if follow[1] in numbers else 0),
        lambda column, row: _pointed(board, rows, columns, column - beside, row - above),
    )


def _grid_rows(board: Grid, digits: Digits, height: int) -> tuple[Rows, list[int | None]]:
    """With the row of squares that each line draws, or None for a line of walls."""
    if height > 2 * board.height:
        tall = tall_grid.lines(board, digits)
        return tall, [(at + 1) // 2 if at % 2 else None for at in range(len(tall))]
    letters = lettering(board)
    drawn = range(0 if height > board.height else 1, board.height + 1)
    rows = OnDemand(len(drawn), lambda number: compact_grid.line(board, drawn[number], digits, letters))
    return rows, [each or None for each in drawn]


def _left_edge(followed: int, whole: int, width: int) -> int:
    return max(0, min(followed - width // 2, whole - width))


def _pointed(board: Map, rows: Rows, columns: range, column: int, row: int) -> tuple[str, str] | None:
    """What a click is on. One on a wall counts for the square that draws it."""
    if not (0 <= row < len(rows) and 0 <= column < len(columns)):
        return None
    under = (run.at for start, run in _positioned(rows[row]) if start - 1 <= columns[column] < start + len(run.text))
    at = next(filter(None, under), None)
    return ("point", board.name_of(at)) if at else None


def _positioned(row: Sequence[Run]) -> Iterator[tuple[int, Run]]:
    return zip(accumulate((len(each.text) for each in row), initial=0), row, strict=False)

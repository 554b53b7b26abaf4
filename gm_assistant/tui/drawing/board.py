"""The Map panel: a map with what it cannot draw listed beside it, or else who is where in words."""

from itertools import zip_longest
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.graph import Graph
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.views.maps import graph
from gm_assistant.engine.views.maps.runs import Digits
from gm_assistant.engine.views.view import View
from gm_assistant.engine.words import joined

from .map_in_words import draw_in_words, who_is_where
from .map_lines import Highlights, legend_lines
from .map_picture import draw_graph, draw_grid, natural_size
from .places import Places, packed
from .rulers import RULER_WIDTH
from .text import QUIET, Drawing, OnDemand, fit, flow, styled, wrap

_LEAST_BESIDE = 20
_LEAST_GRID_ROWS = 5

Drawn = Literal["always", "if it reads truly", "never"]


class ShownMap(Struct, frozen=True):
    map: Map
    digits: Digits
    not_drawn: Places
    """The figures that have no position, and the tokens of the places that are not on the map."""
    in_words: Places
    drawn: Drawn
    follow: Point
    """What to keep in sight."""
    highlights: Highlights = Highlights()
    pointed: str = ""
    """What the cursor is on, and any measurement."""
    hint: str = ""


def board_in(view: View, board: Map, drawn: Drawn) -> ShownMap:
    """Take from the view only what the map draws."""
    placed = board.placed()
    nodes = {each.id for each in board.nodes} if isinstance(board, Graph) else set()
    areas = []
    for area in view.areas:
        pieces = tuple(each for each in area.pieces if each.id not in placed)
        if area.id not in nodes and (pieces or area.tokens):
            areas.append(replace(area, pieces=pieces))
    units = [replace(unit, status=None) for unit in view.units if any(each.id not in placed for each in unit.members)]
    not_drawn = Places(areas, units)
    in_words = Places((), ()) if drawn == "always" else who_is_where(view, board, not_drawn)
    highlights = Highlights(to_put=board.lit if isinstance(board, Grid) else ())
    return ShownMap(board, view.digits, not_drawn, in_words, drawn, board.focus, highlights)


def is_drawn(model: ShownMap, room: Size) -> bool:
    """Whether the panel has the picture, and not words."""
    if model.drawn != "if it reads truly":
        return model.drawn == "always"
    left = _room_for_the_picture(model, room)
    if isinstance(model.map, Graph):
        return graph.reads_truly(model.map, left, model.digits)
    return left.height >= min(_LEAST_GRID_ROWS, model.map.height)


def heading(model: ShownMap, room: Size) -> Content:
    if not is_drawn(model, room):
        return styled("B shows the map", QUIET)
    if model.pointed:
        return styled(model.pointed, "$foreground")
    caption = model.map.caption if isinstance(model.map, Graph) else ""
    return styled(joined(caption, model.hint), QUIET)


def rows_needed(model: ShownMap, width: int) -> int:
    """To show all of it, and what is listed with it."""
    rows = natural_size(model.map)[1]
    if isinstance(model.map, Graph):
        rows += bool(graph.picture(model.map, (width, rows), model.digits).left_out)
    else:
        rows += 1  # For the ruler.
    return rows if _has_room_beside(model, width) else rows + len(_listed_below(model, width))


def draw_board(model: ShownMap, room: Size) -> Drawing:
    if not is_drawn(model, room):
        return draw_in_words(model.in_words, model.map, room)
    left = _room_for_the_picture(model, room)
    drawing = _picture(model, left)
    picture = drawing.lines
    if _has_room_beside(model, room.width):
        beside = _listed_beside(model, room.width - left.width - 2, room.height)
        lines = [
            fit(line, left.width + 2) + aside if aside else line
            for line, aside in zip_longest(picture, beside, fillvalue=Content())
        ]
        return replace(drawing, lines=lines)
    below = _listed_below(model, room.width)
    lines_of_both = OnDemand(
        len(picture) + len(below), lambda at: picture[at] if at < len(picture) else below[at - len(picture)]
    )
    return replace(drawing, lines=lines_of_both)


def _picture(model: ShownMap, room: Size) -> Drawing:
    if isinstance(model.map, Graph):
        return draw_graph(model.map, model.digits, model.follow, model.highlights, room)
    return draw_grid(model.map, model.digits, model.follow, model.highlights, room)


def _columns(board: Map) -> int:
    return natural_size(board)[0] + (RULER_WIDTH if isinstance(board, Grid) else 0)


def _has_room_beside(model: ShownMap, width: int) -> bool:
    return width - _columns(model.map) > _LEAST_BESIDE


def _room_for_the_picture(model: ShownMap, room: Size) -> Size:
    """What the list beside it or under it leaves."""
    if not _has_room_beside(model, room.width):
        below = len(_listed_below(model, room.width))
        return Size(room.width, room.height - (min(below, room.height // 4) if model.drawn == "always" else below))
    stretched = room.width - max(_LEAST_BESIDE + 2, room.width // 4) if isinstance(model.map, Graph) else 0
    return Size(max(_columns(model.map), stretched), room.height)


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

"""The quest's named places, with the tokens and figures in them, in as much detail as fits."""

from collections.abc import Callable, Iterator, Sequence

from textual.content import Content

from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.views.view import Area, Piece
from gm_assistant.tui.drawing import CURSOR, QUIET, bar, fit, flow, hang, pointed, styled, wrap

from .board import draw_grid
from .panel import Panel

Board = tuple[Sequence[Area], str | None] | tuple[Grid, Point]
ROOMY = 70
LONGEST_NAME = 20


class MapPanel(Panel[Board]):
    """Shows areas with the id of the selected figure, or a grid with its cursor."""

    def draw(self, model: Board, width: int, height: int) -> Sequence[Content]:
        match model:
            case (Grid() as grid, tuple() as cursor):
                return draw_grid(grid, cursor, width, height)
        areas, selected = model
        occupied = [each for each in areas if each.tokens or each.pieces]
        layouts: list[Callable[[], list[Content]]] = [
            lambda: _in_columns(areas, width, lambda area, room: _in_full(area, selected, room, wrapped=True)),
            lambda: _in_columns(occupied, width, lambda area, room: _in_full(area, selected, room, wrapped=True)),
            lambda: _in_columns(occupied, width, lambda area, room: _in_full(area, selected, room, wrapped=False)),
            lambda: _in_columns(areas, width, lambda area, room: flow(_chips(area, selected, room), room, " · ")),
            lambda: _in_columns(occupied, width, lambda area, room: flow(_chips(area, selected, room), room, " · ")),
            lambda: _run_on(occupied, selected, width),
        ]
        for lay_out in layouts[0 if width >= ROOMY else 3 :]:
            if len(lines := lay_out()) <= height and (width >= ROOMY or not _is_cut(lines)):
                break
        self.follow = next((at for at, line in enumerate(lines) if any(s.style == CURSOR for s in line.spans)), None)
        return lines


def _is_cut(lines: Sequence[Content]) -> bool:
    return any(line.plain.endswith("…") for line in lines)


def _in_columns(areas: Sequence[Area], width: int, contents: Callable[[Area, int], list[Content]]) -> list[Content]:
    column = min(width // 3, max((len(each.name) for each in areas), default=0))
    lines: list[Content] = []
    for area in areas:
        body = contents(area, width - column - 2)
        lines += hang(fit(styled(area.name, "$primary" if body else QUIET), column) + "  ", body)
    return lines


def _run_on(areas: Sequence[Area], selected: str | None, width: int) -> list[Content]:
    """The tightest layout: each place follows the last on the same line."""
    items: list[Content] = []
    for area in sorted(areas, key=_dullness):
        name, (first, *rest) = styled(f"{area.name}:", "$primary"), _chips(area, selected, width)
        items += [name + " " + first, *rest] if name.cell_length + first.cell_length < width else [name, first, *rest]
    return flow(items, width, " · ")


def _dullness(area: Area) -> tuple[bool, bool]:
    """If something will not fit, it should be what has least to say."""
    return not any(len(mark) > LONGEST_NAME for piece in area.pieces for mark in piece.marks), not area.pieces


def _tokens(area: Area) -> list[Content]:
    return [styled(each, "italic $secondary") for each in area.tokens]


def _chips(area: Area, selected: str | None, width: int) -> Iterator[Content]:
    """Figures that are alike in every way are drawn as one, unless the cursor is among them."""
    yield from _tokens(area)
    alike: dict[object, list[Piece]] = {}
    for piece in area.pieces:
        alike.setdefault((piece.plural or piece.id, piece.life, piece.marks), []).append(piece)
    for group in alike.values():
        if len(group) > 1 and all(each.id != selected for each in group):
            yield f"{len(group)} {group[0].plural}" + _life(group[0]) + _marks(group[0])
        else:
            for piece in group:
                whole = _name(piece, selected) + _life(piece) + _marks(piece)
                parts = [_name(piece, selected) + _life(piece), *wrap(", ".join(piece.marks), width, "$accent")]
                yield from [whole] if whole.cell_length <= width else parts


def _in_full(area: Area, selected: str | None, width: int, *, wrapped: bool) -> list[Content]:
    """A line for each figure, with its card unless that is the same as the one above."""
    lines = flow(_tokens(area), width, " · ")
    above = ""
    for piece in area.pieces:
        health = bar(piece.life * 8, piece.full_life * 8, 8, _colour(piece)) if piece.full_life else Content(" " * 8)
        lead = fit(_name(piece, selected), LONGEST_NAME) + " " + health + fit(_life(piece), 6)
        marks = _marks(piece)
        room = width - lead.cell_length
        if wrapped and marks.cell_length > room // 2:
            lines += hang(lead + " ", wrap(marks.plain, room - 1, "$accent"))
            lead = Content(" " * lead.cell_length)
            marks = Content()
            if not piece.card or piece.card == above:
                continue
        lead += marks + " "
        card = "" if piece.card == above else piece.card
        text = wrap(card, width - lead.cell_length, QUIET) if wrapped else [styled(card, QUIET)]
        lines += [fit(each, width) for each in hang(lead, text)]
        above = piece.card
    return lines


def _name(piece: Piece, selected: str | None) -> Content:
    return pointed(piece.name, piece.id == selected).truncate(LONGEST_NAME, ellipsis=True)


def _life(piece: Piece) -> Content:
    if not piece.full_life:
        return Content()
    return styled(f" {piece.life}/{piece.full_life}", QUIET if piece.life == piece.full_life else _colour(piece))


def _colour(piece: Piece) -> str:
    return "$success" if piece.life >= piece.full_life else "$warning" if piece.life * 2 > piece.full_life else "$error"


def _marks(piece: Piece) -> Content:
    return styled(f" ({', '.join(piece.marks)})", "$accent") if piece.marks else Content()

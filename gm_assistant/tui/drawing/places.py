"""The quest's named places, with the tokens and figures in them. Their order never changes."""

from collections.abc import Sequence

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.views.view import Area, Piece, Unit

from .figures import after_its_key, digit, marks_of, name_of
from .text import QUIET, Drawing, clickable, fit, flow, fold_line, following_the_cursor, hang, styled


class Places(Struct, frozen=True):
    areas: Sequence[Area]
    units: Sequence[Unit]
    selected: str | None = None


_LONG_MARK = 15
"""A shorter one is in the turn order already."""
_MOST_EMPTY_PLACES = 12


def draw_places(model: Places, room: Size) -> Drawing:
    rows = [(each.name, _contents(each, model)) for each in model.areas]
    occupied = [(name, contents) for name, contents in rows if contents]
    layouts = [rows, occupied] if len(rows) - len(occupied) <= _MOST_EMPTY_PLACES else [occupied]
    for layout in layouts:
        if len(lines := _in_columns(layout, room.width)) <= room.height:
            return following_the_cursor(lines)
    return following_the_cursor(packed(model, room.width))


def _in_columns(rows: Sequence[tuple[str, list[Content]]], width: int) -> list[Content]:
    column = max((len(name) for name, _ in rows if len(name) <= width // 3), default=0)
    lines: list[Content] = []
    for name, contents in rows:
        lead = styled(name, "$primary" if contents else QUIET)
        body = _flowed(contents, width - column - 2)
        if len(name) > column:
            lines += [fit(lead, width), *hang(Content(" " * (column + 2)), body)] if body else [fit(lead, width)]
        else:
            lines += hang(fit(lead, column) + "  ", body)
    return lines


def packed(model: Places, width: int) -> list[Content]:
    """Each place with a figure starts a line. The places that have only a token are listed after that token."""
    lines: list[Content] = []
    holding: dict[str, list[str]] = {}
    for area in model.areas:
        if area.pieces:
            first, *rest = _contents(area, model)
            start, *more = _flowed([styled(f"{area.name}: ", "$primary") + first, *rest], width - 2)
            lines += [start, *(each.pad_left(2) for each in more)]
        elif area.tokens:
            holding.setdefault(", ".join(area.tokens), []).append(area.name)
    for tokens, places in holding.items():
        lines += _indented(styled(", ".join(places) + ": ", "$primary") + styled(tokens, "italic $secondary"), width)
    return lines


def _indented(line: Content, width: int) -> list[Content]:
    first, *rest = fold_line(line, width - 2) if line.cell_length > width else [line]
    return [first, *(each.pad_left(2) for each in rest)]


def _flowed(contents: Sequence[Content], width: int) -> list[Content]:
    return flow((part for each in contents for part in fold_line(each, width)), width, " · ")


def _contents(area: Area, model: Places) -> list[Content]:
    contents = [styled(each, "italic $secondary") for each in area.tokens]
    for unit in model.units:
        here = [each for each in unit.members if each in area.pieces]
        if unit.is_squad and len(here) > 1 and all(each.id != model.selected for each in here):
            contents.append(digit(unit.digit) + unit.name + styled(f" ×{len(here)}", QUIET))
        else:
            contents += [_piece(each if unit.is_hero else after_its_key(each), model.selected) for each in here]
    return contents


def _piece(piece: Piece, selected: str | None) -> Content:
    marks = marks_of([each for each in piece.marks if len(each) >= _LONG_MARK])
    return clickable(digit(piece.digit + piece.member_key) + name_of(piece, selected, 24), "figure", piece.id) + marks

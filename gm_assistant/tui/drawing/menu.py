"""The open menu: a figure's card with what it can do, or what the quest offers."""

import math
from collections.abc import Iterator, Sequence

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.views.cards import FigureCard
from gm_assistant.engine.views.view import Piece
from gm_assistant.engine.words import joined
from gm_assistant.tui.play.menus import Entry

from .bars import Hint
from .cards import card_lines
from .figures import life_of, marks_of
from .text import (
    CURSOR,
    KEY,
    QUIET,
    Drawing,
    clickable,
    fit,
    flow,
    fold_line,
    following_the_cursor,
    hang,
    hint,
    styled,
    wrap,
)

_COLUMN = 13
_GAP = 2


class ShownMenu(Struct, frozen=True):
    number: str
    name: str
    entries: Sequence[Entry]
    marked: int | None
    card: FigureCard | None = None
    """One figure's, or for a squad that of its last member, who is its leader if it has one."""
    members: Sequence[Piece] = ()
    """For a squad, those that a second digit picks."""
    cards: Sequence[tuple[str, str]] = ()
    """For a squad, a card for each rank."""
    also: Sequence[Hint] = ()
    """The figures' letters and the app's own keys, under the quest's entries."""


def menu_title(model: ShownMenu) -> Content:
    standing = joined(*model.card.standing) if model.card and not model.members else ""
    return styled(joined(model.number, model.name, between=" "), "bold") + styled(
        standing and f" · {standing}", "$foreground"
    )


def draw_menu(model: ShownMenu, room: Size) -> Drawing:
    width = room.width
    lines = [*_card(model, width), *_in_columns(list(_entries(model, width)), width)]
    if model.also:
        lines += [Content(), *_in_columns([hint(it.key, it.label, it.action, it.argument) for it in model.also], width)]
    for name, meaning in model.card.abilities if model.card else ():
        lines += fold_line(styled(f"{name}: ", "$secondary") + styled(meaning, QUIET), width)
    return following_the_cursor(lines or [styled("There is nothing to do here now.", QUIET)])


def _card(model: ShownMenu, width: int) -> list[Content]:
    if model.members:
        members = (
            clickable(hint(it.member_key, it.name) + life_of(it) + marks_of(it.marks), "figure", it.id)
            for it in model.members
        )
        return [*card_lines(model.cards, width), *flow(members, width, "   ")]
    if model.card is None:
        return []
    items = ", ".join(model.card.items)
    return [*wrap(model.card.numbers, width, "$secondary"), *wrap(items and f"Items: {items}", width, "$secondary")]


def _entries(model: ShownMenu, width: int) -> Iterator[Content]:
    for at, entry in enumerate(model.entries):
        style = CURSOR if at == model.marked else "" if entry.is_allowed else QUIET
        label = entry.label if entry.is_allowed else f"{entry.label} !"
        key = styled(f"{entry.key or ' '}{'▸' if at == model.marked else ' '}", KEY)
        lines = hang(key, wrap(label, width - key.cell_length, style))
        for line in lines:
            yield clickable(fit(line, width) if len(lines) > 1 else line, "menu-entry", str(at))


def _in_columns(cells: Sequence[Content], width: int) -> list[Content]:
    """They run on, and each starts on a tab stop."""
    lines: list[Content] = []
    for cell in cells:
        start = math.ceil((lines[-1].cell_length + _GAP) / _COLUMN) * _COLUMN if lines else width
        if start + cell.cell_length <= width:
            lines[-1] = fit(lines[-1], start) + cell
        else:
            lines.append(cell)
    return lines

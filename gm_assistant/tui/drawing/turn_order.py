"""Whose turn it is, and who is in play."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.declare.turns import TurnRow
from gm_assistant.engine.views.view import Piece, Unit
from gm_assistant.engine.words import sentence

from .figures import LONGEST_NAME, after_its_key, digit, life_bar, life_colour, life_of, marks_of, name_of
from .text import (
    KEY,
    QUIET,
    Drawing,
    at_most,
    clickable,
    fit,
    flow,
    fold_line,
    following_the_cursor,
    hang,
    pointed,
    styled,
    wrap,
)

_MARKS: dict[str | None, Content] = {"done": styled("✓ ", QUIET), "current": styled("▶ ", "bold $primary")}
_NO_MARK = Content("  ")
_SHORT_MARK = 14
"""A longer one, such as a route, is left to the map unless it is a hero's."""
_CROWD = 5
_ROOMY = 70
_BAR_CELLS = 8


class WhoIsInPlay(Struct, frozen=True):
    turns: Sequence[TurnRow]
    units: Sequence[Unit]
    selected: str | None = None
    most_rows: int = 7
    """What it should make do with, if it can."""
    is_brief: bool = False
    """Whether it has only a strip, which is then for the heroes."""


def turn_strip(turns: Sequence[TurnRow], room: int) -> Content:
    """The phases in a line, for the panel's border. If they do not fit, only the current one."""
    styles = {"done": QUIET, "current": "bold $foreground", "waiting": QUIET}
    drawn = {row: _MARKS.get(row.status, Content()) + styled(row.label, styles[row.status]) for row in turns}
    strip = Content("  ").join(drawn.values())
    if strip.cell_length > room:
        return Content().join(each for row, each in drawn.items() if row.status == "current")
    return strip


def draw_turn_order(model: WhoIsInPlay, room: Size) -> Drawing:
    heroes = [each for each in model.units if each.is_hero]
    if model.is_brief:
        return Drawing(_strip(heroes, model, room.width))
    others = _others([each for each in model.units if not each.is_hero], model.selected, room.width)
    lines = _heroes(heroes, model.selected, room.width, terse=False)
    if len(lines) + len(others) > model.most_rows:
        lines = _heroes(heroes, model.selected, room.width, terse=True)
    lines += others
    current = [row for row in model.turns if row.status == "current" and row.detail]
    if current and not any(each.status == "current" for each in model.units):
        lines += at_most(2, wrap(sentence(current[0].detail), room.width, QUIET), room.width)
    return following_the_cursor(lines or [Content()])


def _strip(heroes: Sequence[Unit], model: WhoIsInPlay, width: int) -> list[Content]:
    if not heroes:
        return at_most(1, flow(_chips(model.units, model.selected, width), width, " "), width)
    in_full = flow((_hero(each, model.selected, LONGEST_NAME, terse=False, with_bar=False) for each in heroes), width)
    if len(in_full) == 1 and "…" not in in_full[0].plain:
        return in_full
    return flow((_hero(each, model.selected, 0, terse=True, with_bar=False) for each in heroes), width)


def _heroes(heroes: Sequence[Unit], selected: str | None, width: int, *, terse: bool) -> list[Content]:
    """In two columns if all fit, or else one. Terse ones take no more than a line each."""
    names = min(LONGEST_NAME, max((len(each.name) for each in heroes), default=0))
    cells = [_hero(each, selected, names, terse=terse, with_bar=width >= _ROOMY) for each in heroes]
    if paired := _in_two_columns(cells, width):
        return paired
    if terse:
        return flow(cells, width, "  ")
    return [line for each in cells for line in hang(each[:4], fold_line(each[4:], width - 4))]


def _others(units: Sequence[Unit], selected: str | None, width: int) -> list[Content]:
    """Under the heroes' columns if that takes no more lines than running on."""
    chips = list(_chips(units, selected, width))
    paired = _in_two_columns(chips, width)
    run_on = flow(chips, width, "  ")
    return paired if paired and len(paired) <= len(run_on) else run_on


def _in_two_columns(cells: Sequence[Content], width: int) -> list[Content] | None:
    column = width // 2
    if any(each.cell_length >= column for each in cells):
        return None
    return [Content().join(fit(each, column) for each in cells[at : at + 2]) for at in range(0, len(cells), 2)]


def _hero(unit: Unit, selected: str | None, names: int, *, terse: bool, with_bar: bool) -> Content:
    [piece] = unit.members
    name = name_of(piece, selected, 10 if terse else names)
    if with_bar and piece.full_life and not terse:
        name = fit(name, names + 1) + " " + life_bar(piece, _BAR_CELLS)
    marks = marks_of([_abridged(each) for each in piece.marks] if terse else piece.marks)
    return _mark(unit, piece) + clickable(digit(unit.digit or " ") + name + life_of(piece) + marks, "figure", piece.id)


def _abridged(mark: str) -> str:
    """Four letters tell conditions apart. A mark with a number in it keeps the number."""
    if mark.isalpha():
        return mark[:4]
    if not any(map(str.isalpha, mark)):
        return mark
    return " ".join(each[:4] for each in mark.split())


def _mark(unit: Unit, piece: Piece | None = None) -> Content:
    is_out = piece is not None and not piece.standing and unit.status != "current"
    return _NO_MARK if is_out else _MARKS.get(unit.status, _NO_MARK)


def _chips(units: Sequence[Unit], selected: str | None, width: int) -> Iterator[Content]:
    for unit in units:
        if not unit.members:
            yield _mark(unit) + styled(unit.name, f"italic {QUIET}")
        elif unit.is_squad:
            members = _members(unit.members, selected)
            yield from flow([_mark(unit) + digit(unit.digit) + unit.name, *members], width)
        else:
            yield _lone_figure(unit, selected)


def _lone_figure(unit: Unit, selected: str | None) -> Content:
    [piece] = unit.members
    chip = digit(unit.digit or " ") + name_of(after_its_key(piece), selected) + life_of(piece) + _short_marks(piece)
    return _mark(unit) + clickable(chip, "figure", piece.id)


def _members(squad: Sequence[Piece], selected: str | None) -> list[Content]:
    """A crowd whose members have no life to lose is only counted, until one of them is selected."""
    if len(squad) < _CROWD or any(each.full_life != 1 or each.id == selected for each in squad):
        return [_member(each, selected) for each in squad]
    alike = Counter(each.marks for each in squad)
    return [styled(f"×{number}", "bold") + _brief(marks) for marks, number in alike.items()]


def _brief(marks: Sequence[str]) -> Content:
    return styled(f"({','.join(each[:4] for each in marks)})", "$accent") if marks else Content()


def _member(piece: Piece, selected: str | None) -> Content:
    """Its own key, and then its life if that is known."""
    life = f"♥{piece.life}" if piece.full_life else ""
    text = pointed(f"★{life}" if piece.is_leader else life, piece.id == selected, life_colour(piece))
    return clickable(styled(piece.member_key, KEY) + text + _brief(piece.marks), "figure", piece.id)


def _short_marks(piece: Piece) -> Content:
    return marks_of([each for each in piece.marks if len(each) <= _SHORT_MARK])

"""The open question, with the keys that answer it."""

import math
from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content

from gm_assistant.engine.model.roster import Roster
from gm_assistant.engine.views.view import Line
from gm_assistant.engine.words import clean, joined, sentence, word
from gm_assistant.tui.play.answering import Answering, ChoiceList, FormEntry, Option, TeamPicker, YesOrNo

from .form import draw_form
from .text import CURSOR, KEY, QUIET, cited, clickable, fit, flow, hang, hint, pointed, styled, wrap

MOST_ROWS = 6
_ROWS_IN_FULL = 3
_LONGEST_LABEL = 70
_INDENT = 2
_GAP = Content("   ")


def draw_question(answering: Answering, width: int, team_cost: str = "") -> list[Content]:
    question = answering.question
    asked = hang(styled("? ", KEY), wrap(question.form.title if question.form else question.text, width - 2, "bold"))
    answers = _answers(answering, width - _INDENT, team_cost)
    return [
        *(cited(asked, Line("", question.rule, question.basis).citation, width) if question.rule else asked),
        *(each.pad_left(_INDENT) for each in answers),
    ]


def _key(key: str, label: str) -> Content:
    return hint(key, label, "type", key)


def _answers(answering: Answering, width: int, team_cost: str) -> list[Content]:
    question = answering.question
    match answering:
        case YesOrNo():
            default = [] if question.deliberate else [_key("enter", word(question.default))]
            return [_GAP.join([_key("y", "Yes"), _key("n", "No"), *default])]
        case FormEntry():
            return draw_form(answering, width)
        case ChoiceList():
            return [_few_numbers(answering)] if question.kind == "number" else _choices(answering, width)
        case TeamPicker() if question.roster:
            return _team(answering, question.roster, width, team_cost)
    if question.squares is not None:
        return [_GAP.join([hint("arrows", "Point on the board"), hint("enter", "There", "accept")])]
    return []


def _few_numbers(numbers: ChoiceList) -> Content:
    """A number is its own key, so it is drawn once."""
    cells = (
        clickable(pointed(f" {each.choice.label} ", at == numbers.marked, KEY), "answer", each.choice.id)
        for at, each in enumerate(numbers.shown)
    )
    return Content("  ").join(cells)


def page_length(choices: ChoiceList, width: int) -> int:
    """How many of them a question of that width shows at once."""
    _, columns, rows = _arranged(choices.shown, width - _INDENT)
    return rows * columns


def _key_cells(shown: Sequence[Option]) -> int:
    return max((len(each.key) for each in shown), default=1)


def _arranged(shown: Sequence[Option], width: int) -> tuple[int, int, int]:
    """The width of a column, and how many columns and rows there are."""
    longest = max((cell_len(_label(each) + _detail(each)) for each in shown), default=0)
    column = min(width, _key_cells(shown) + longest + 3)
    columns = max(1, (width + 2) // column)
    rows = len(shown) if columns < len(shown) <= 3 else min(MOST_ROWS, math.ceil(len(shown) / columns))
    return column, columns, rows


def _choices(choices: ChoiceList, width: int) -> list[Content]:
    """Down the columns. Of a list too long for that, the page with the mark on it."""
    shown = choices.shown
    key_cells = _key_cells(shown)
    column, columns, rows = _arranged(shown, width)
    page = _page(choices, max(1, rows * columns))
    cells = [fit(_option(shown[at], at == choices.marked, key_cells), column) for at in page]
    lines = [Content().join(cells[row::rows]).rstrip() for row in range(rows)]
    if any(_option(shown[at], False, key_cells).cell_length > column for at in page):
        lines += _in_full(choices, width)
    if remark := _remark(choices, hidden=len(shown) - len(page)):
        lines.append(clickable(styled(remark, f"italic {QUIET}"), "turn-page", str(max(1, rows * columns))))
    return lines


def _in_full(choices: ChoiceList, width: int) -> list[Content]:
    """The marked choice's detail, for a list that cuts some. It keeps its height, so that nothing jumps."""
    marked = choices.marked_choice
    lines = wrap(f"{marked.label}: {marked.detail}", width) if marked and marked.detail else []
    return [*lines, *[Content()] * _ROWS_IN_FULL][:_ROWS_IN_FULL]


def _page(choices: ChoiceList, length: int) -> list[int]:
    """A list opens at its start, where the digits are. A default from further down then takes the last place."""
    every = range(len(choices.shown))
    if choices.marked >= length and not choices.has_moved:
        return [*every[: length - 1], choices.marked]
    start = choices.marked - choices.marked % length
    return list(every[start : start + length])


def _remark(choices: ChoiceList, hidden: int) -> str:
    if choices.typed:
        return f"Filter: {choices.typed}▏" if choices.shown else f"Filter: {choices.typed}▏ no match"
    if choices.begun:
        return f"{choices.begun} is pressed. Press the next digit, or enter for the marked one."
    can_filter = hidden or not all(each.key for each in choices.shown)
    return joined(
        joined("Type to filter", f"{hidden} more" if hidden else "", between=", ") if can_filter else "",
        "! is against the rules" if any(each.choice.warning for each in choices.shown) else "",
    )


def _option(option: Option, marked: bool, key_cells: int) -> Content:
    choice = option.choice
    style = QUIET if choice.warning else ""
    key = f"{option.key:>{key_cells}}{'▸' if marked else ' '}"
    drawn = Content.assemble((key, KEY), (_label(option), CURSOR if marked else style), (_detail(option), QUIET))
    return clickable(drawn, "answer", choice.id)


def _label(option: Option) -> str:
    label = clean(option.choice.label)
    return label if cell_len(label) <= _LONGEST_LABEL else fit(Content(label), _LONGEST_LABEL).plain


def _detail(option: Option) -> str:
    choice = option.choice
    about = clean(choice.detail)
    detail = joined(f"· {about}" if about[:1].isalpha() else about, "!" if choice.warning else "", between=" ")
    return f" {detail}".rstrip()


def _team(picker: TeamPicker, roster: Roster, width: int, team_cost: str) -> list[Content]:
    cells = []
    for at, recruit in enumerate(roster.recruits):
        number = picker.picked.get(recruit.id, 0)
        marked = at == picker.marked
        style = "bold" if number else QUIET
        cell = styled(f"{f'{number}×' if number else '·':>3}{'▸' if marked else ' '}", KEY) + styled(
            recruit.label, CURSOR if marked else style
        )
        if roster.budget is not None:
            cell += styled(f" ({recruit.cost})", QUIET)
        cells.append(clickable(cell, "recruit", recruit.id))
    rows = math.ceil(len(cells) / 3)
    lines = [Content().join(fit(each, min(30, width // 3)) for each in cells[row::rows]) for row in range(rows)]
    keys = [
        hint("↑↓", "Pick, or type a name"),
        hint("0-9", "How many"),
        hint("⌫", "Clear", "type", "backspace"),
        _key("enter", "Done"),
    ]
    if roster.budget is not None:
        spent = roster.cost(picker.picked)
        total = f"{sentence(team_cost)} {spent} of {roster.budget}"
        keys.insert(0, styled(f"{total} OVER", "bold $error") if spent > roster.budget else styled(total, "bold"))
    return [*lines, *flow(keys, width, "  ")]

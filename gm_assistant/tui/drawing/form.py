"""A form: its fields, what they come to, and the keys that fill it in."""

from collections.abc import Iterator
from itertools import takewhile

from textual.content import Content

from gm_assistant.engine.run.forms import Field
from gm_assistant.engine.words import clean
from gm_assistant.tui.play.answering import FormEntry

from .text import CURSOR, KEY, QUIET, clickable, fit, flow, hint, styled, wrap

_GAP = "   "
_LEAST_BOX = 20


def draw_form(entry: FormEntry, width: int) -> list[Content]:
    if entry.is_in_rows:
        fields = [line for at in range(len(entry.fields)) for line in _row(entry, at, width)]
    else:
        fields = flow((_cell(entry, at) for at in _worth_showing(entry)), width, _GAP)
    return [*fields, *_verdict(entry, width), *flow(_keys(entry), width, _GAP)]


def _worth_showing(entry: FormEntry) -> Iterator[int]:
    """A choice that is asked after a blank rests on a guess at it."""
    certain = [each.key for each in takewhile(lambda each: each.value is not None, entry.form.fields)]
    for at, each in enumerate(entry.fields):
        if each.question.kind in ("number", "text") or each.key in certain or at == entry.at:
            yield at


def _cell(entry: FormEntry, at: int) -> Content:
    question = entry.fields[at].question
    name = "" if question.form is None else f"{question.field_name}{'' if question.kind == 'number' else ':'} "
    return clickable(styled(name) + _box(entry, at), "field", str(at))


def _row(entry: FormEntry, at: int, width: int) -> list[Content]:
    """The answer is beside its question if there is room, and otherwise under it. A long one shows its end."""
    asked = wrap(entry.fields[at].question.text, width, "bold" if at == entry.at else "")
    value = _box(entry, at)
    is_typed_in = entry.fields[at].question.kind == "text" and (at == entry.at or entry.fields[at].value)
    if asked[-1].cell_length + 1 + max(value.cell_length, _LEAST_BOX if is_typed_in else 0) <= width:
        lines = [*asked[:-1], asked[-1] + " " + value]
    else:
        lines = [*asked, fit(value[-(width - 2) :].pad_left(2), width)]
    return [clickable(each, "field", str(at)) for each in lines]


def _box(entry: FormEntry, at: int) -> Content:
    field = entry.fields[at]
    is_here = at == entry.at
    style = CURSOR if is_here else "bold" if field.key in entry.entered else QUIET
    if is_here and entry.stray:
        return styled(f"[{entry.stray}]", CURSOR)
    if field.question.kind == "text":
        return styled(field.value or "", "bold") + styled("▏" if is_here else "", CURSOR)
    if field.question.kind == "number":
        text = _number(field)
        return styled(f"[{text}]" if is_here else f" {text} ", "bold $error" if field.error and not is_here else style)
    label = clean(field.question.label_of(field.value or ""))
    return styled(f"‹ {label} ›", CURSOR if is_here else "bold")


def _number(field: Field) -> str:
    if field.value is None:
        return "_"
    is_a_gain = field.question.least < 0 and field.value.isdigit() and int(field.value) > 0
    return f"+{field.value}" if is_a_gain else field.value


def _verdict(entry: FormEntry, width: int) -> list[Content]:
    """What is wrong, or else the result. Until there is one, the question that the cursor is on."""
    form = entry.form
    if entry.stray:
        return wrap(f'"{entry.stray}" does not fit here. esc clears it.', width, "bold $error")
    if problem := entry.complaint or next((each.error for each in form.fields if each.error), form.error):
        return wrap(problem, width, "bold $error")
    if form.is_complete:
        warnings = [line for each in form.warnings for line in wrap(f"! {each}", width, "$warning")]
        return [*wrap(form.result, width, "bold $secondary"), *warnings]
    current = entry.current
    return wrap(current.question.text, width, QUIET) if current and current.question.form else []


def _keys(entry: FormEntry) -> Iterator[Content]:
    def key(name: str, label: str, shown: str = "") -> Content:
        return hint(shown or name, label, "type", name)

    kind = entry.current.question.kind if entry.current else ""
    if kind == "number":
        yield styled("0-9", KEY) + " Type"
    if kind == "yes-no":
        yield key("y", "Yes")
        yield key("n", "No")
    elif kind == "choice":
        yield key("right", "Change", "←→")
    elif kind != "text":
        yield key("+", "Up")
        yield key("-", "Down")
    if len(entry.fields) > 1:
        yield key("tab", "Next field")
    if entry.can_roll:
        yield key("r", "Roll for me")
    if entry.form.is_complete:
        yield key("enter", "Next field" if entry.enter_moves_on else "Done")

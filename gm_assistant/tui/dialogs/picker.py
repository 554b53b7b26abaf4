"""A dialog that picks from a list."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import cast

from msgspec import Struct
from textual import events
from textual.app import App, ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from gm_assistant.engine.words import closeness, matches
from gm_assistant.tui.drawing.text import spread, styled

from .base import Dialog, dialog_box, inner_width

WINDOW = 100
"""Rows drawn at once. Filtering reaches the rest; drawing thousands would take seconds."""


class Row(Struct, frozen=True):
    id: str
    label: str
    aside: str = ""
    about: str = ""
    faint: bool = False
    words: str = ""
    """Others by which the filter finds it."""


class _RowOption(Option):
    """An option carries its row, since the list may be filtered again before a message about it is handled."""

    def __init__(self, row: Row, width: int) -> None:
        aside = styled(row.aside, "italic").truncate(width // 2, ellipsis=True)
        super().__init__(spread(styled(row.label, "strike" if row.faint else ""), aside, width))
        self.row = row


def _row_of(option: Option) -> Row:
    return cast(_RowOption, option).row


class Picker(Dialog[str]):
    """A list that filters as you type. Dismissed with a row's id."""

    AUTO_FOCUS = "Input"

    def __init__(
        self,
        title: str,
        rows: Sequence[Row],
        *,
        verb: str = "choose",
        start: str | None = None,
        typed_row: Callable[[str, bool], Row | None] = lambda typed, found: None,
    ) -> None:
        """`typed_row`, told what is typed and whether any row matches, may make a row that comes first."""
        super().__init__()
        self._title = title
        self._rows = rows
        self._start = start
        self._typed_row = typed_row
        self.keys = [("↑↓", "move"), ("enter", verb)]
        self.most_rows = len(rows)

    def compose(self) -> ComposeResult:
        with dialog_box(self._title, *self.keys):
            yield Input(placeholder="Type to filter" if self._rows else "Nothing here yet", compact=True)
            yield OptionList(compact=True)
            if any(each.about for each in self._rows):
                yield VerticalScroll(Static(id="about"), id="reading", can_focus=False)

    def on_mount(self) -> None:
        rows = self.query_one(OptionList)
        rows.can_focus = False
        rows.styles.height = max(2, min(self.most_rows, self.app.size.height - (14 if self.query("#about") else 7)))
        self._filter("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self.typed(event.value)

    def typed(self, text: str) -> None:
        self._filter(text)

    @property
    def marked(self) -> Row | None:
        option = self.query_one(OptionList).highlighted_option
        return None if option is None else _row_of(option)

    def on_input_submitted(self) -> None:
        self.query_one(OptionList).action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_current:
            self.dismiss(_row_of(event.option).id)

    def on_option_list_option_highlighted(self) -> None:
        if row := self.marked:
            self._explain(row.about)

    def _explain(self, text: str) -> None:
        for about in self.query("#about").results(Static):
            about.update(Content(text))
            self.query_one(VerticalScroll).scroll_home(animate=False)

    def on_key(self, event: events.Key) -> None:
        rows = self.query_one(OptionList)
        moves: dict[str, Callable[[], object]] = {
            "up": lambda: self._step(rows, -1),
            "down": lambda: self._step(rows, 1),
            "pageup": rows.action_page_up,
            "pagedown": rows.action_page_down,
        }
        if event.key in moves and self.is_current:
            event.stop()
            moves[event.key]()

    def _step(self, rows: OptionList, by: int) -> None:
        """Stops at the ends: wrapping round a log would land on its oldest step."""
        if rows.highlighted is not None and 0 <= rows.highlighted + by < rows.option_count:
            rows.highlighted += by

    def found(self, typed: str) -> Iterable[Row]:
        if not typed:
            return self._rows
        found = [each for each in self._rows if matches(typed, f"{each.label} {each.aside} {each.id} {each.words}")]
        return sorted(found, key=lambda each: closeness(typed, each.label))

    def _filter(self, typed: str) -> None:
        shown = list(islice(self.found(typed), WINDOW))
        if own := self._typed_row(typed, bool(shown)):
            shown.insert(0, own)
        width = inner_width(self)
        rows = self.query_one(OptionList)
        rows.set_options(_RowOption(each, width) for each in shown)
        ids = [each.id for each in shown]
        if ids:
            rows.highlighted = ids.index(self._start) if not typed and self._start in ids else 0
        else:
            self._explain("Nothing matches.")


def pick(app: App[None], picker: Picker, chosen: Callable[[str], object]) -> None:
    """Open `picker`. If a row is picked, `chosen` is given its id."""

    def closed(row: str | None) -> None:
        if row is not None:
            chosen(row)

    app.push_screen(picker, closed)

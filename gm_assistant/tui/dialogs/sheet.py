"""The sheet screen: a page for each hero and one for the party."""

from collections.abc import Sequence
from itertools import islice

from textual import events
from textual.content import Content
from textual.widgets import Input, OptionList

from gm_assistant.tui.drawing.text import CURSOR, QUIET, hang, hint, spread, styled, wrap

from .base import inner_width
from .picker import Picker, Row


class SheetDialog(Picker):
    """Dismissed with a row's id, with `page N`, or with `+ ID` or `- ID` to adjust a row."""

    def __init__(self, titles: Sequence[str], page: int, rows: Sequence[Row], start: str | None) -> None:
        super().__init__("", rows, verb="change", start=start)
        self._titles = titles
        self._page = page
        self.keys = [("tab", "next sheet"), ("+", "up"), ("-", "down"), ("enter", "change")]

    def on_mount(self) -> None:
        self.most_rows = sum(len(_in_full(each, inner_width(self))) for each in self._rows)
        room = max(6, (self.app.size.width - 16) // len(self._titles) - 3)
        tabs = [
            self._tab(number, Content(title).truncate(room, ellipsis=True).plain)
            for number, title in enumerate(self._titles)
        ]
        self.query_one(".dialog").border_title = Content(" ").join(tabs)

    def _tab(self, number: int, title: str) -> Content:
        if number == self._page:
            return styled(f"▸{title} ", CURSOR)
        return hint("", title, "page", str(number)).stylize(QUIET)

    def on_key(self, event: events.Key) -> None:
        turns = {"tab": 1, "shift+tab": -1}
        if event.key in turns and self.is_current:
            event.stop()
            event.prevent_default()
            self.dismiss(f"page {(self._page + turns[event.key]) % len(self._titles)}")

    def on_click(self, event: events.Click) -> None:
        if event.style.meta.get("action") == "page" and self.is_current:
            self.dismiss(f"page {event.style.meta['argument']}")

    def typed(self, text: str) -> None:
        """A plus or a minus adjusts the marked row, and is never part of the filter."""
        sign = next((each for each in text if each in "+-"), None)
        if sign is None:
            super().typed(text)
        elif self.marked and self.is_current:
            self.dismiss(f"{sign} {self.marked.id}")
        else:
            self.query_one(Input).value = text.replace(sign, "")

    def _filter(self, typed: str) -> None:
        """A picker cuts a long value short, so each row is drawn again in full."""
        super()._filter(typed)
        options = self.query_one(OptionList)
        for at, row in enumerate(islice(self.found(typed), options.option_count)):
            options.replace_option_prompt_at_index(at, Content("\n").join(_in_full(row, inner_width(self))))


def _in_full(row: Row, width: int) -> list[Content]:
    """A value that is too long for the line of its label goes on under itself."""
    label = styled(row.label)
    if label.cell_length + Content(row.aside).cell_length < width:
        return [spread(label, styled(row.aside, "italic"), width)]
    lead = label.truncate(width // 2, ellipsis=True) + "  "
    return hang(lead, wrap(row.aside, width - lead.cell_length, "italic"))

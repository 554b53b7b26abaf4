"""The sheet screen: a page for each hero and one for the party."""

from collections.abc import Sequence

from textual import events
from textual.content import Content

from gm_assistant.tui.drawing.text import CURSOR, QUIET, hint, styled

from .picker import Picker, Row


class SheetDialog(Picker):
    """Dismissed with a row's id, with `page N`, or with `+ ID` or `- ID` to adjust a row."""

    def __init__(self, titles: Sequence[str], page: int, rows: Sequence[Row], start: str | None) -> None:
        super().__init__("", rows, verb="change", start=start)
        self._titles = titles
        self._page = page
        self.keys = [("tab", "next sheet"), ("+", "up"), ("-", "down"), ("enter", "change")]

    def on_mount(self) -> None:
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
        """A plus or a minus adjusts the marked row, unless it is in the middle of a filter."""
        if text in ("+", "-") and self.marked and self.is_current:
            self.dismiss(f"{text} {self.marked.id}")
        else:
            super().typed(text)

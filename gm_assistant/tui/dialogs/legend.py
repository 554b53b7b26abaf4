"""What each glyph on the map stands for."""

import math
from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gm_assistant.tui.drawing.text import QUIET, fit, styled

from .base import Dialog, dialog_box, inner_width

_FAINT = "Something faint has not been moved since set-up, or is only known to be near there."


class LegendDialog(Dialog[None]):
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, entries: Sequence[Content]) -> None:
        super().__init__()
        self._entries = entries

    def compose(self) -> ComposeResult:
        rows = math.ceil(len(self._entries) / 2)
        column = inner_width(self) // 2
        lines = [
            Content().join(fit(each, column - 1) + " " for each in self._entries[row::rows]) for row in range(rows)
        ]
        with dialog_box("Legend", ("pgdn", "read on")), VerticalScroll():
            yield Static(Content("\n").join([*lines, Content(), styled(_FAINT, QUIET)]))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("K", "enter", "q"):
            event.stop()
            self.close()

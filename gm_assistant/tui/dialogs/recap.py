"""The recap, shown as the Markdown that will be pasted."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gm_assistant.tui.drawing.text import styled

from .base import Dialog, dialog_box


class RecapDialog(Dialog[None]):
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, markdown: str, whereabouts: str) -> None:
        super().__init__()
        self._markdown = markdown
        self._whereabouts = whereabouts

    def compose(self) -> ComposeResult:
        with dialog_box("Recap", ("pgdn", "read on")), VerticalScroll():
            yield Static(styled(f"{self._whereabouts}\n\n", "$secondary") + Content(self._markdown))

    def key_enter(self) -> None:
        self.close()

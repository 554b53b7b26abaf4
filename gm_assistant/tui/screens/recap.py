"""The recap, shown as the Markdown that will be pasted."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from gm_assistant.tui.drawing import styled

from .dialogs import dialog_box


class RecapScreen(ModalScreen[None]):
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, markdown: str, whereabouts: str) -> None:
        super().__init__()
        self._markdown = markdown
        self._whereabouts = whereabouts

    def compose(self) -> ComposeResult:
        with dialog_box("Recap", "↓ pgdn read on · esc close"), VerticalScroll():
            yield Static(styled(f"{self._whereabouts}\n\n", "$secondary") + Content(self._markdown))

    def key_escape(self) -> None:
        if self.is_current:
            self.dismiss()

    key_enter = key_escape

"""A dialog that takes one line of text."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.suggester import Suggester
from textual.widgets import Input, Static

from gm_assistant.tui.drawing.text import QUIET, styled

from .base import Dialog, dialog_box


class TextDialog(Dialog[str]):
    """Asks for a line of text. `refuse` may give a reason not to accept it, and then the dialog stays open."""

    AUTO_FOCUS = "Input"

    def __init__(
        self,
        title: str,
        about: str,
        start: str,
        refuse: Callable[[str], str | None],
        suggester: Suggester | None = None,
    ) -> None:
        super().__init__()
        self._title = title
        self._about = about
        self._start = start
        self._refuse = refuse
        self._suggester = suggester
        self._warned_about = start

    def compose(self) -> ComposeResult:
        with dialog_box(self._title, ("enter", "accept")):
            yield Input(self._start, suggester=self._suggester, compact=True)
            yield Static(styled(self._about, QUIET))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not self.is_current:
            return
        if reason := self._refuse(event.value):
            self.query_one(Static).update(styled(f"! {reason}", "bold $error"))
        else:
            self.dismiss(event.value)

    async def key_tab(self, event: events.Key) -> None:
        """Work the completion out afresh, since a fast typist is ahead of the one on show."""
        event.stop()
        box = self.query_one(Input)
        if self._suggester and (completed := await self._suggester.get_suggestion(box.value)):
            box.value = completed
            box.action_end()

    def close(self) -> None:
        typed = self.query_one(Input).value
        if typed in ("", self._start, self._warned_about):
            super().close()
        else:
            self._warned_about = typed
            self.query_one(Static).update(
                styled("! That would throw away what you have typed. Press esc again to do so.", "bold $error")
            )

"""The dice roller."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from gm_assistant.engine.session import Reply
from gm_assistant.tui.drawing import QUIET, hint, styled

from .dialogs import frame


class Roller(ModalScreen[None]):
    """Digits build a pool, and enter rolls it. A digit after a roll starts a new pool."""

    def __init__(self, dice: Sequence[str], roll: Callable[[list[str]], Reply]) -> None:
        super().__init__()
        self._dice, self._roll = dict(zip("123456789", dice, strict=False)), roll
        self._pool: list[str] = []
        self._result = ""

    def compose(self) -> ComposeResult:
        with frame("Dice", "digits add · backspace removes · enter rolls · esc close"):
            yield Static(self._content())

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key == "escape" and self.is_current:
            self.dismiss()
        elif event.key in self._dice:
            self._pool, self._result = [*([] if self._result else self._pool), self._dice[event.key]], ""
        elif event.key == "backspace":
            self._pool, self._result = self._pool[:-1], ""
        elif event.key in ("enter", "space", "r") and self._pool:
            reply = self._roll(self._pool)
            self._result = reply.error or reply.notice or ""
        self.query_one(Static).update(self._content())

    def _content(self) -> Content:
        total, *faces = self._result.splitlines() or [""]
        return Content("\n").join(
            [
                Content("  ").join(hint(*each) for each in self._dice.items()),
                Content(),
                Content(f"Pool: {' + '.join(self._pool)}") if self._pool else styled("The pool is empty.", QUIET),
                Content(),
                styled(total, "bold $accent"),
                styled(" · ".join(faces), QUIET),
            ]
        )

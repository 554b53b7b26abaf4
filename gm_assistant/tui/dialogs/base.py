"""What all the dialogs share: a titled box with its keys on the border, and the ways to close it."""

from typing import Any, TypeVar

from textual import events
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen, Screen

from gm_assistant.tui.drawing.text import hint

R = TypeVar("R")


def dialog_box(title: str, *keys: tuple[str, str]) -> Vertical:
    """Each key comes with what it does. A click on one presses it."""
    box = Vertical(classes="dialog")
    box.border_title = Content(title)
    hints = [hint(key, label, "press", _KEY_NAMES.get(key, key)) for key, label in (*keys, ("esc", "close"))]
    box.border_subtitle = Content("  ").join(hints)
    return box


_KEY_NAMES = {"esc": "escape", "pgdn": "pagedown", "↑↓": "down", "←→": "right", "+": "plus", "-": "minus"}


def inner_width(screen: Screen[Any]) -> int:
    """The cells that a line of a dialog can take. It follows the rule for `.dialog` in app.tcss."""
    return max(20, min(screen.app.size.width - 4, 100) - 6)


class Dialog(ModalScreen[R | None]):
    def close(self) -> None:
        if self.is_current:
            self.dismiss(None)

    def key_escape(self, event: events.Key) -> None:
        event.stop()
        self.close()

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        if event.widget is self:
            self.close()
        elif meta.get("action") == "press":
            # A key that the dialog itself sent would stop here, short of the app, which runs the bindings.
            self.app.call_later(self.app.simulate_key, meta["argument"])

"""What the game master's app and the players' screen share: themes, and leaving the terminal in good order."""

import asyncio
import contextlib
import gc
import signal
import sys
from pathlib import Path

from textual.app import App

from .themes import DARK, LIGHT

COLLECT_EVERY = 50_000
"""Objects. That is a few hundred keys, and searching them takes less than a frame."""
THREAD_TURN_S = 0.0005
"""Textual writes from a thread, and by default a finished frame may wait 5 ms for that thread's turn."""


class Shell(App[None]):
    TITLE = "gm-assistant"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, theme: str | None) -> None:
        super().__init__()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        # Assigning the theme would have every style sheet parsed a second time.
        self.set_reactive(Shell.theme, LIGHT.name if theme == LIGHT.name else DARK.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(DARK.variables)

    def on_mount(self) -> None:
        # What is loaded by now lasts as long as the process, and searching it for garbage takes a frame or two.
        if not self.is_headless:
            gc.freeze()
            gc.set_threshold(COLLECT_EVERY)
            sys.setswitchinterval(THREAD_TURN_S)

    def on_load(self) -> None:
        # Left to their defaults, these would end the process with the terminal still raw.
        for name in ("SIGTERM", "SIGHUP"):
            with contextlib.suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)

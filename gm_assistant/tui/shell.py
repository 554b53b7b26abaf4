"""What the game master's app and the players' screen share: themes, and leaving the terminal in good order."""

import asyncio
import contextlib
import signal
from pathlib import Path

from textual.app import App

from .themes import DARK, LIGHT


class Shell(App[None]):
    TITLE = "gm-assistant"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, theme: str | None) -> None:
        super().__init__()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = LIGHT.name if theme == LIGHT.name else DARK.name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(DARK.variables)

    def on_load(self) -> None:
        # Left to their defaults, these would end the process with the terminal still raw.
        for name in ("SIGTERM", "SIGHUP"):
            with contextlib.suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)

"""What the game master's app and the players' screen share: themes, and leaving the terminal in good order."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from .themes import DARK, LIGHT

if sys.platform != "win32":
    import termios


class Shell(App[None]):
    TITLE = "gm-assistant"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+z", "suspend_process", priority=True)]

    def __init__(self, theme: str | None) -> None:
        super().__init__()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = LIGHT.name if theme == LIGHT.name else DARK.name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(DARK.variables)

    @property
    def has_posix_terminal(self) -> bool:
        return sys.platform != "win32" and not self.is_headless

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "suspend_process" or self.has_posix_terminal

    def on_mount(self) -> None:
        if self.has_posix_terminal:
            self._catch_signals()

    def _signal_handlers(self) -> dict[int, Callable[[], object]]:
        return {
            # Left to their defaults, these two would end the process with the terminal still raw.
            signal.SIGTERM: self.exit,
            signal.SIGHUP: self.exit,
            signal.SIGTSTP: self.action_suspend_process,
            # Textual's own handler starts a second reader of the keys, and the first then keeps the process alive.
            signal.SIGCONT: self._take_the_terminal_again,
        }

    def _catch_signals(self) -> None:
        for number, handler in self._signal_handlers().items():
            asyncio.get_running_loop().add_signal_handler(number, self.call_later, handler)

    def action_suspend_process(self) -> None:
        """Stop the whole job, as a terminal would. A launcher that ran on would keep the shell waiting."""
        self._take_the_terminal_again(after=lambda: os.killpg(os.getpgrp(), signal.SIGTSTP))

    def _take_the_terminal_again(self, after: Callable[[], object] = lambda: None) -> None:
        """Give the terminal back, and then set it up and paint it afresh, since a shell may have used it."""
        with self.suspend():
            # The terminal is in good order now, so `kill` may simply end a stopped job.
            for number in self._signal_handlers():
                asyncio.get_running_loop().remove_signal_handler(number)
            after()
            termios.tcdrain(sys.stdin)  # This holds a job that was sent to the background until `fg`.
            self._catch_signals()

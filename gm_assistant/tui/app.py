"""The app: its themes, its two screens, and leaving the terminal in good order."""

import asyncio
import contextlib
import signal
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from .messages import GameChosen
from .ports import OpenGame, Shelf
from .screens.play import PlayScreen
from .screens.start import StartScreen
from .themes import DARK, LIGHT


class Assistant(App[None]):
    TITLE = "gm-assistant"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (60, "-usual"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-level"), (34, "-tall")]  # noqa: RUF012

    def __init__(self, shelf: Shelf, game: OpenGame | None = None) -> None:
        super().__init__()
        self.shelf, self.game = shelf, game
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = LIGHT.name if shelf.theme == LIGHT.name else DARK.name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(DARK.variables)

    def on_mount(self) -> None:
        # Left to their defaults, these would end the process with the terminal still raw.
        for name in ("SIGTERM", "SIGHUP"):
            with contextlib.suppress(AttributeError, NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)
        self.push_screen(PlayScreen(self.shelf, self.game) if self.game else StartScreen(self.shelf))

    def on_game_chosen(self, message: GameChosen) -> None:
        self.game = message.game
        self.switch_screen(PlayScreen(self.shelf, self.game))

    def on_back_to_start(self) -> None:
        self.switch_screen(StartScreen(self.shelf))

    def on_theme_toggled(self) -> None:
        self.theme = self.shelf.theme = DARK.name if self.theme == LIGHT.name else LIGHT.name

    def action_quit(self) -> None:  # type: ignore[override]
        if isinstance(self.screen, PlayScreen):
            self.screen.menus.quit()
        else:
            self.exit()

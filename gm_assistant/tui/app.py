"""The app: its themes, its two screens, and leaving the terminal in good order."""

import asyncio
import contextlib
import signal
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from gm_assistant.engine.words import clean

from .messages import GameChosen
from .ports import OpenGame, Shelf
from .screens.play import PlayScreen
from .screens.start import StartScreen
from .themes import DARK, LIGHT
from .typeahead import Typeahead

_WAYS_OUT = ("Q", "ctrl+c", "escape")
"""The only keys that work behind the message that the window is too small."""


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
        self.typeahead = Typeahead(self, super().on_event)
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
        self.run_worker(self.typeahead.run())

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Paste):
            self.typeahead.waiting.put_nowait(events.Paste(clean(event.text)))
        elif not self.screen.classes & {"-narrow", "-short"} or event.key in _WAYS_OUT:
            self.typeahead.waiting.put_nowait(event)

    def on_game_chosen(self, message: GameChosen) -> None:
        self.game = message.game
        self.switch_screen(PlayScreen(self.shelf, self.game))

    def on_back_to_start(self) -> None:
        self.switch_screen(StartScreen(self.shelf, self.game))

    def on_theme_toggled(self) -> None:
        self.theme = self.shelf.theme = DARK.name if self.theme == LIGHT.name else LIGHT.name

    def action_quit(self) -> None:  # type: ignore[override]
        if isinstance(self.screen, PlayScreen):
            self.screen.menus.quit()
        else:
            self.exit()

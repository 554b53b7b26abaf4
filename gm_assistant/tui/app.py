"""The game master's app, and the way between its two screens."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.screen import Screen

from gm_assistant.engine.words import clean
from gm_assistant.library import Library
from gm_assistant.storage.session_file import SessionFile

from .canvas import is_too_small
from .messages import GameChosen
from .screens.play import PlayScreen
from .shell import Shell
from .themes import DARK, LIGHT
from .typeahead import Typeahead

_WAYS_OUT = ("Q", "ctrl+c", "escape")
"""The only keys that work behind the message that the window is too small."""


class Assistant(Shell):
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, library: Library, game: SessionFile | None = None) -> None:
        super().__init__(library.theme)
        self.library = library
        self.game = game
        self.typeahead = Typeahead(self, self._deliver)

    def get_default_screen(self) -> Screen[None]:
        return PlayScreen(self.library, self.game) if self.game else self._start_screen()

    def on_mount(self) -> None:
        self.run_worker(self.typeahead.run())

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Paste):
            self.typeahead.waiting.put_nowait(events.Paste(clean(event.text)))
        elif not is_too_small(self.size) or event.key in _WAYS_OUT:
            self.typeahead.waiting.put_nowait(event)

    async def _deliver(self, event: events.Event) -> None:
        """A plain key on the play screen has no binding or widget to visit, so it goes straight there."""
        screen = self.screen
        if isinstance(screen, PlayScreen) and screen.is_mounted:
            screen.refocus()
            if isinstance(event, events.Key) and "ctrl+" not in event.key and not screen.focused:
                screen.on_key(event)
                return
        await super().on_event(event)

    def on_game_chosen(self, message: GameChosen) -> None:
        self.game = message.game
        self._go_to(PlayScreen(self.library, self.game))

    def on_back_to_start(self) -> None:
        self._go_to(self._start_screen())

    def _go_to(self, screen: Screen[None]) -> None:
        """Textual cannot replace its first screen, so that one is covered for good."""
        (self.switch_screen if len(self.screen_stack) > 1 else self.push_screen)(screen)

    def _start_screen(self) -> Screen[None]:
        from .screens.start import StartScreen  # A resumed quest should not wait for it.

        return StartScreen(self.library, self.game)

    def on_theme_toggled(self) -> None:
        self.theme = self.library.theme = DARK.name if self.theme == LIGHT.name else LIGHT.name

    def action_quit(self) -> None:  # type: ignore[override]
        if isinstance(self.screen, PlayScreen):
            from .menus.files import leave

            leave(self.screen)
        else:
            self.exit()

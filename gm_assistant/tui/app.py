"""The game master's app, and the way between its two screens."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.screen import Screen

from gm_assistant.engine.words import clean
from gm_assistant.library.saves import Library
from gm_assistant.storage.draft_file import DraftFile
from gm_assistant.storage.session_file import SessionFile

from . import keys
from .messages import GameChosen
from .play.hosting import Hosting
from .screens.play import PlayScreen
from .screens.start import StartScreen
from .shell import Shell
from .themes import DARK, LIGHT
from .typeahead import Typeahead


class Assistant(Shell):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, library: Library, game: SessionFile | None = None, hosting: Hosting | None = None) -> None:
        super().__init__(library.theme)
        self.library = library
        self.game = game
        self.hosting = hosting or Hosting()
        self.typeahead = Typeahead(self, super().on_event)
        self._is_click_outdated = False

    def get_default_screen(self) -> Screen[None]:
        return PlayScreen(self.library, self.game, self.hosting) if self.game else self._start_screen()

    def on_mount(self) -> None:
        self.run_worker(self.typeahead.run())

    async def on_event(self, event: events.Event) -> None:
        """Keys wait for their turn, and then go through Textual like any other event.

        A click that overtakes a key is dropped, since the key is about to change what it was aimed at.
        """
        if isinstance(event, events.MouseDown | events.MouseUp) and not event.is_forwarded:
            if isinstance(event, events.MouseDown):
                self._is_click_outdated = self.typeahead.is_behind
            if self._is_click_outdated:
                return
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Paste):
            self.typeahead.waiting.put_nowait(events.Paste(clean(event.text)))
        elif key := keys.plain(event):
            self.typeahead.waiting.put_nowait(key)

    async def on_unmount(self) -> None:
        await self.hosting.stop()

    def on_game_chosen(self, message: GameChosen) -> None:
        self.game = message.game
        self._go_to(PlayScreen(self.library, self.game, self.hosting))

    async def on_back_to_start(self) -> None:
        await self.hosting.stop()
        self._go_to(self._start_screen())

    def _go_to(self, screen: Screen[None]) -> None:
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)  # Textual cannot replace its first screen, so that one is covered for good.

    def _start_screen(self) -> Screen[None]:
        left = self.game.path if self.game and not isinstance(self.game, DraftFile) else None
        self.game = None
        self.library.close()
        return StartScreen(self.library, left)

    def on_theme_toggled(self) -> None:
        self.theme = self.library.theme = DARK.name if self.theme == LIGHT.name else LIGHT.name

    def action_quit(self) -> None:  # type: ignore[override]
        if isinstance(self.screen, PlayScreen):
            self.screen.controller.perform("quit")
        else:
            self.exit()

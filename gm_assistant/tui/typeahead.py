"""Keeps keys that arrive in a burst in step with the screens they open and close."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

PATIENCE_S = 0.25


class Typeahead:
    """Textual sends each key to whichever screen is current as it arrives, even if the key before is about to open a
    dialog. Over a slow link, the `u` in a note would then undo a step. So each key waits for the last to take effect.
    """

    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self.waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self._is_delivering = False

    @property
    def is_behind(self) -> bool:
        """Whether a key has arrived that has yet to take effect."""
        return self._is_delivering or not self.waiting.empty()

    async def run(self) -> None:
        while True:
            event = await self.waiting.get()
            self._is_delivering = True
            try:
                await self._deliver(event)
                await self._settle()
            finally:
                self._is_delivering = False
                self.waiting.task_done()

    async def _settle(self) -> None:
        # A key bubbles up to the app, whose binding may post a message that bubbles up in its turn: two passes.
        quiet = 0
        while quiet < 2 and self._app.is_running:
            screen = self._app.screen
            for node in (screen.focused or screen).ancestors_with_self:
                if self._app.screen is screen:
                    await _drained(node)
            quiet = quiet + 1 if self._app.screen is screen else 0


async def _drained(node: MessagePump) -> None:
    """Wait until `node` has handled what is in its queue. One that is closing never will."""
    done = asyncio.Event()
    if node.call_later(done.set):
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), PATIENCE_S)

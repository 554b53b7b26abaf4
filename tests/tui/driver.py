"""Runs the app headless, presses its keys, and reads its screen as text."""

import asyncio
import functools

from gm_assistant.library.dispatch import run_line
from gm_assistant.storage import Follower
from gm_assistant.tui.app import Assistant
from gm_assistant.tui.screens.watch import PlayersScreen

END_BY_HAND = "enter x e n d enter 1 y"
"""The keys that give the quest to the first side."""
PATIENCE_S = 20
"""If the app has crashed with keys still waiting, they never go."""


def in_the_app(test):
    """Let a test be a coroutine."""

    @functools.wraps(test)
    def run(*arguments, **keywords):
        asyncio.run(test(*arguments, **keywords))

    return run


class Terminal:
    def __init__(self, library, game=None, size=(80, 24)):
        self.app = Assistant(library, game)
        self.presses = 0
        self._running = self.app.run_test(size=size)

    async def __aenter__(self):
        self.pilot = await self._running.__aenter__()
        await self.pilot.pause()
        return self

    async def __aexit__(self, *problem):
        await self._running.__aexit__(*problem)

    async def press(self, keys):
        self.presses += len(keys.split())
        await self.pilot.press(*keys.split())
        await self.pilot.pause()
        if not self.app._exit:
            await asyncio.wait_for(self.app.typeahead.waiting.join(), PATIENCE_S)
            await self.pilot.pause()
        return self.text

    async def type(self, text):
        await self.pilot.press(*text)
        return await self.press("enter")

    async def click(self, words):
        """Click on the first place where the screen says `words`."""
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if words in line)
        await self.pilot.click(offset=(line.index(words), y))
        await self.pilot.pause()
        return self.text

    @property
    def view(self):
        return self.app.game.session.view()

    @property
    def text(self):
        return text_of(self.app)


def text_of(app):
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


def watching(library, path):
    return PlayersScreen(Follower(path, library.plugins.find), None)


def playing(library, scenario="descent/food-for-worms", *lines, size=(80, 24), **given):
    """The app on a quest that has been set up with defaults and has then run `lines`."""
    answers = {"heroes": "3"} | {key.replace("_", "-"): each for key, each in given.items()}
    game = library.new(scenario, {name: each for name, each in answers.items() if each is not None})
    while question := game.session.view().question:
        run_line(game, f'answer "{question.default}"')
    for line in ("next", *lines):
        assert run_line(game, line).error is None
    return Terminal(library, game, size)

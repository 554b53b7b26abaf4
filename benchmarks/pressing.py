"""Presses keys in the headless app, and makes sure that each one counts."""

import os
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import cast
from unittest.mock import patch

from textual.pilot import Pilot

from gm_assistant.engine.views.view import View
from gm_assistant.library.saves import Library
from gm_assistant.plugins import Plugins
from gm_assistant.tui.app import Assistant


class Astray(Exception):
    """The app did not do what the script says."""


@asynccontextmanager
async def in_a_new_app() -> AsyncIterator[Pilot[None]]:
    """The user's own saves, settings and quests would change the start screen, and so the keys."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ):
        os.environ.update(dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), home))
        os.environ.pop("GM_ASSISTANT_SCENARIOS", None)
        async with Assistant(Library(Plugins(), Path(home, "saves"), seed=1)).run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            yield pilot


async def press(pilot: Pilot[None], keys: str) -> View:
    """Each key must do something, so that none pads the count."""
    app = cast(Assistant, pilot.app)
    now = _snapshot(app)
    for key in keys.split():
        await pilot.press(key)
        await app.typeahead.waiting.join()
        await pilot.pause()
        was = now
        now = _snapshot(app)
        if now == was:
            raise Astray(f"{key} did nothing")
    if not app.game:
        raise Astray("no quest has started")
    return app.game.session.view()


def _snapshot(app: Assistant) -> tuple[View | None, str]:
    return app.game.session.view() if app.game else None, app.export_screenshot(simplify=True)


def expect(view: View, values: Mapping[str, object]) -> None:
    found = {name: view.values.get(name) for name in values}
    if found != values:
        raise Astray(f"expected {values}, and found {found}")

"""Asks for a quest file, completing its path, and then for one of its quests if it has several."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from textual.app import App
from textual.suggester import Suggester

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import clean, series, typed_path
from gm_assistant.library import quest_files

from .picker import Picker, Row, pick
from .text import TextDialog

EVERY_QUEST = 0


class PathSuggester(Suggester):
    """The first folder, or file with one of the `suffixes`, that begins as typed."""

    def __init__(self, suffixes: Collection[str]) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._suffixes = tuple(suffixes)

    async def get_suggestion(self, value: str) -> str | None:
        begun = value.replace(os.sep, "/").rpartition("/")[2]
        with suppress(OSError, ValueError):
            for path in sorted(typed_path(value.removesuffix(begun) or ".").iterdir()):
                name = path.name
                if name.startswith(begun) and name == clean(name) and (begun or not name.startswith(".")):
                    if path.is_dir():
                        return value + name.removeprefix(begun) + os.sep
                    if name.lower().endswith(self._suffixes):
                        return value + name.removeprefix(begun)
        return None


def ask_for_a_quest_file(
    app: App[Any],
    title: str,
    target: Callable[[Path], Scenario],
    take: Callable[[Path, int], object],
    complain: Callable[[str], object],
    *,
    offer_all: bool = False,
) -> None:
    """`take` is given the file and which of its quests, from 1, or `EVERY_QUEST`. `target` gives whatever reads it."""
    importers = target(Path()).game.importers
    titles: list[str] = []

    def refuse(typed: str) -> str | None:
        try:
            titles[:] = quest_files.titles_in(target(typed_path(typed)), typed_path(typed))
            if len(titles) == 1:
                take(typed_path(typed), 1)
        except AssistantError as problem:
            return str(problem)
        return None

    def take_picked(path: Path, number: str) -> None:
        try:
            take(path, int(number))
        except AssistantError as problem:
            complain(str(problem))

    def closed(typed: str | None) -> None:
        if typed is not None and len(titles) > 1:
            rows = [Row(str(number), each) for number, each in enumerate(titles, 1)]
            rows += [Row(str(EVERY_QUEST), "Add them all to the list of quests")] if offer_all else []
            pick(app, Picker("Which quest?", rows), lambda number: take_picked(typed_path(typed), number))

    kinds = series((f"{each.name} {each.suffix}" for each in importers), "or")
    about = f"The path of a {kinds} file. tab completes it." if kinds else "This quest cannot take a map file."
    app.push_screen(TextDialog(title, about, "", refuse, PathSuggester([each.suffix for each in importers])), closed)

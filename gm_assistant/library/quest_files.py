"""Reads a quest file into a state, and writes one from it, in whichever of its game's formats the name asks for."""

import re
from pathlib import Path
from typing import Any

from gm_assistant.engine.declare.game import Game, Importer
from gm_assistant.engine.errors import CommandError, DataError
from gm_assistant.engine.model.state import State
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import clean, count, joined, series
from gm_assistant.plugins.file_quests import LARGEST
from gm_assistant.storage import SaveError, disk
from gm_assistant.storage.decoding import decode
from gm_assistant.storage.session_file import write_new


def importer_for(game: Game, source: Path) -> Importer | None:
    return next((each for each in game.importers if source.name.lower().endswith(each.suffix.lower())), None)


def _by_its_contents(game: Game, data: bytes) -> Importer:
    """A file whose name gives no clue, such as `quest.toml.txt`, is given to whichever reader knows it."""
    start = decode(data).text.lstrip()[:2000]
    known = (each for each in game.importers if each.opening and re.match(each.opening, start))
    return next(known, game.importers[0])


def _parts(scenario: Scenario, source: Path) -> tuple[Importer, list[tuple[str, bytes]]]:
    if not scenario.game.importers:
        raise CommandError(f"{scenario.title} cannot take a map file.")
    try:
        data = disk.read_bytes(source, LARGEST)
        importer = importer_for(scenario.game, source) or _by_its_contents(scenario.game, data)
        if not data.strip():
            raise DataError("It is empty.")
        return importer, importer.split(data) if importer.split else [(source.stem, data)]
    except DataError as problem:
        raise SaveError(clean(f"Cannot import {source}. {problem}")) from None


def titles_in(scenario: Scenario, source: Path) -> list[str]:
    return [title for title, _ in _parts(scenario, source)[1]]


def load(scenario: Scenario, state: State[Any], source: Path, pick: int | None = None) -> str | None:
    """`pick` chooses among the file's quests, from 1. Returns any warnings."""
    importer, parts = _parts(scenario, source)
    numbered = series(f"{number} {title}" for number, (title, _) in enumerate(parts[:20], 1))
    try:
        if pick is not None and not 0 < pick <= len(parts):
            raise DataError(f"It has no quest {pick}, only {count(len(parts), 'quest')}: {numbered}.")
        warnings = importer.load(state, parts[(pick or 1) - 1][1])
    except DataError as problem:
        raise SaveError(clean(f"Cannot import {source}. {problem}")) from None
    others = (
        f"This is the first of its quests, and --pick chooses among {numbered}." if pick is None and parts[1:] else ""
    )
    return joined(others, *warnings, between=" ") or None


def text_of(scenario: Scenario, state: State[Any], suffix: str) -> tuple[str, list[str]]:
    """The quest unplayed, and any warnings."""
    exporters = {each.suffix: each for each in scenario.game.exporters}
    if not exporters:
        raise CommandError(f"{scenario.title} cannot be exported.")
    if suffix.lower() not in exporters:
        raise CommandError(f"The name of the file to write must end in {series(exporters, 'or')}.")
    return exporters[suffix.lower()].dump(scenario.quest, state)


def export(scenario: Scenario, state: State[Any], target: Path) -> list[str]:
    """Write the quest to a new file, never over an old one. Returns any warnings."""
    text, warnings = text_of(scenario, state, target.suffix)
    write_new(target, text)
    return warnings

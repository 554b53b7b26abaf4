"""Carries a map that the table has drawn from one game of a quest to the next."""

from pathlib import Path
from typing import Any

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.schema import Data
from gm_assistant.engine.model.state import State
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.session.session import Checkpoint
from gm_assistant.engine.words import clean
from gm_assistant.storage import kept_maps
from gm_assistant.storage.session_file import SessionFile


def drawn_in(scenario: Scenario, document: Data) -> Data:
    """Nothing, for a map that is blank."""
    blank = scenario.encode(scenario.decode({}))["options"]
    return {name: each for name, each in _only_kept(scenario, document["options"]).items() if each != blank.get(name)}


def _only_kept(scenario: Scenario, options: Data) -> Data:
    values = scenario.schemas.state.values
    return {name: each for name, each in options.items() if name in values and values[name].is_kept}


def _paths(file: SessionFile) -> list[Path]:
    """Beside the game's save, and then in the folder of saves. None for a quest that brings its own map."""
    scenario = file.session.scenario
    if file.saves is None or scenario.quest.takes_imports or scenario.quest.material:
        return []
    return [kept_maps.path_of(each, scenario.id) for each in dict.fromkeys((file.path.parent, file.saves))]


def follow(file: SessionFile, before: Checkpoint) -> str | None:
    """After a step: offer the kept map to a quest that has just been set up, or keep one that has changed."""
    session = file.session
    if session.pending or len(session.history.done) <= len(before.history.done):
        return None
    was, now = before.document, session.document
    if was["scenario"] != now["scenario"] or not was["state"]["set-up"]:
        return offer(file)
    if _only_kept(session.scenario, was["options"]) != _only_kept(session.scenario, now["options"]):
        for path in _paths(file)[:1]:
            kept_maps.keep(path, drawn_in(session.scenario, now), is_afresh=not drawn_in(session.scenario, was))
    return None


def keep_attached(file: SessionFile) -> None:
    """A whole map from a file is for every later game, wherever it is saved."""
    for path in _paths(file):
        kept_maps.keep(path, drawn_in(file.session.scenario, file.session.document), is_afresh=True)


def lay_out(scenario: Scenario, state: State[Any], path: Path) -> None:
    scenario.schemas.state.fill(state, _only_kept(scenario, kept_maps.read(path)), "")


def offer(file: SessionFile) -> str | None:
    """It is a step of its own, so that undo turns it down. Returns what to tell the table."""
    session = file.session
    scenario = session.scenario
    path = next((each for each in _paths(file) if each.is_file()), None)
    if path is None or session.pending or drawn_in(scenario, session.document):
        return None
    try:
        if not _only_kept(scenario, kept_maps.read(path)):
            return None
        session.amend("the map from last time is laid out", lambda state: lay_out(scenario, state, path))
    except AssistantError as problem:
        return clean(f"The map kept in {path} is left out. {problem}")
    return "The map that you drew for this last time is laid out. Undo leaves it out."

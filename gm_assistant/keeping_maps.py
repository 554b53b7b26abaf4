"""Carries a map that the table has drawn from one game of a quest to the next."""

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.schema import Data
from gm_assistant.engine.session.session import Checkpoint, Session
from gm_assistant.engine.words import clean
from gm_assistant.storage import kept_maps
from gm_assistant.storage.session_file import SessionFile


def drawn_in(session: Session) -> Data:
    values = session.scenario.schemas.state.values
    return {name: each for name, each in session.document["options"].items() if name in values and values[name].is_kept}


def follow(file: SessionFile, before: Checkpoint) -> str | None:
    """After a step: offer the kept map to a quest that has just been set up, or keep one that has changed."""
    session = file.session
    if file.saves is None or session.pending or len(session.history.done) <= len(before.history.done):
        return None
    was, now = before.document, session.document
    if was["scenario"] != now["scenario"] or not was["state"]["set-up"]:
        return offer(file)
    names = [name for name, value in session.scenario.schemas.state.values.items() if value.is_kept]
    if any(was["options"].get(name) != now["options"].get(name) for name in names):
        kept_maps.keep(kept_maps.path_of(file.saves, session.scenario.id), drawn_in(session))
    return None


def offer(file: SessionFile) -> str | None:
    """It is a step of its own, so that undo turns it down. Returns what to tell the table."""
    session = file.session
    if file.saves is None or session.pending or drawn_in(session):
        return None
    schema = session.scenario.schemas.state
    path = kept_maps.path_of(file.saves, session.scenario.id)
    try:
        drawn = {
            name: each
            for name, each in kept_maps.read(path).items()
            if name in schema.values and schema.values[name].is_kept
        }
        if not drawn:
            return None
        session.amend("the map from last time is laid out", lambda state: schema.fill(state, drawn, ""))
    except AssistantError as problem:
        return clean(f"The map kept in {path} is left out. {problem}")
    return "The map that you drew for this last time is laid out. Undo leaves it out."

"""Brings a save of format 1 up to date as it is read, so that no rule ever meets an old one.

Undo's steps are differences between documents, and fit only the documents that they were made from. So each step is
crossed as it was saved, the document on its far side is upgraded, and the difference is taken again.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy

from msgspec.structs import replace

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.schema import Data
from gm_assistant.engine.run.document import PLAYED_AS, SECTIONS
from gm_assistant.engine.run.history import History, HistoryEntry, patched, swap_between
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import sentence

from . import layout

_FILE_QUESTS_RULES = "heroquest/imported"
_FILE_QUESTS_OPTIONS = {"quest-name", "speech", "note-details"}


def upgraded(contents: layout.Contents, find: Callable[[str], Scenario], *, with_undo: bool) -> layout.Contents:
    """A long history takes half a second, so a glance at a save goes without undo."""
    if contents.format == layout.FORMAT:
        return contents
    old = contents.document
    played = find(layout.played(_naming_its_rules(old)))
    history = contents.history
    if with_undo:
        history = History(_steps(played, old, history.done), _steps(played, old, history.undone))
    return replace(contents, document=_document(played, old), history=history)


def head_upgraded(head: Data, find: Callable[[str], Scenario]) -> Data:
    """The same for a save that has been parsed without its history."""
    if head["format"] == layout.FORMAT:
        return head
    return head | _document(find(layout.played(_naming_its_rules(head))), head)


def _naming_its_rules(document: Data) -> Data:
    """Format 1 did not say that a quest came from a file, but only such a quest had these options."""
    options = document.get("options")
    is_from_a_file = isinstance(options, dict) and options.keys() >= _FILE_QUESTS_OPTIONS
    if is_from_a_file and document.get("scenario") != _FILE_QUESTS_RULES:
        return {PLAYED_AS: _FILE_QUESTS_RULES, **document}
    return document


def _document(played: Scenario, old: Data) -> Data:
    stage = played.stage_of(_naming_its_rules(old))
    document = deepcopy(old)
    with stage.blame("upgrading the save"):
        stage.game.upgrade(document)
    state = stage.decode(document)
    for number, hero in enumerate(state.sheet_holders(), 1):
        # Format 1 took a name that ended in a number for no name.
        usual = f"{sentence(stage.game.words.hero)} {number}"
        hero.stand_in_name = hero.name if hero.name.endswith(f" {number}") else usual
    return stage.encode(state)


def _steps(played: Scenario, old: Data, entries: Sequence[HistoryEntry]) -> list[HistoryEntry]:
    """Upgrade `entries`, from the last, which is next to `old`. Past one that does not fit, all stay as they are."""
    steps = list(entries)
    near = _document(played, old)
    with suppress(AssistantError):  # Undo says why, if anyone goes back so far.
        for at in reversed(range(len(steps))):
            if (swap := steps[at].swap) is None:
                break
            old = _across(played, old, swap)
            far = _document(played, old)
            steps[at] = replace(steps[at], swap=swap_between(near, far))
            near = far
    return steps


def _across(played: Scenario, old: Data, swap: Data) -> Data:
    """The document on the far side of a step.

    A release that opened an earlier one's save gave the quest on the table its new values, and left the history as it
    was. Those values do not belong to the quest before.
    """
    far = patched(old, swap)
    if far.get("scenario") != old.get("scenario"):
        schema = played.stage_of(_naming_its_rules(far)).schemas.state
        for section in SECTIONS:
            if isinstance(values := far.get(section), dict):
                far[section] = {key: each for key, each in values.items() if schema.reads(key)}
    return far

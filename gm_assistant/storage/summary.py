"""Enough of a save to tell it from the others in a list, read without its history."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.state import State
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import clean, with_aside

from . import disk, layout
from .upgrading import head_upgraded

_MADE_UP_NAME = re.compile(r".*-\d{4}-\d\d-\d\d(?:-(\d+))?")
"""As `fresh_path` writes it."""


class Summary(Struct, frozen=True):
    name: str
    group: str = ""
    stage: str = ""
    readable: bool = True
    game: str = ""
    """Its title."""
    is_a_spoiler: bool = False
    """Whether it is an example from late in a story, of which nothing may show until it is opened."""


def summarise(path: Path, find: Callable[[str], Scenario]) -> Summary:
    try:
        head = head_upgraded(layout.head_of(disk.read(path)), find)
        played = find(layout.played(head))
        scenario = played.stage_of(head)
        state = scenario.decode(head)
        with scenario.blame("describing the save"):
            title = played.title if played.campaign else state.title() or played.title
            group = _group(state)
    except AssistantError:
        return Summary(clean(path.name), stage="cannot be read", readable=False)
    name = layout.name_in(head) or _name_from(path, title, is_example="example" in head)
    stage = f"{scenario.game.words.round} {state.round}" if state.round else "set-up"
    if state.over:
        stage = "quest over" if played.campaign else "ended"
    if head.get("spoiler") is True:
        return Summary(name, "A spoiler", stage, game=scenario.game.title, is_a_spoiler=True)
    return Summary(name, group, stage, game=scenario.game.title)


def _name_from(path: Path, title: str, *, is_example: bool) -> str:
    """The file's own name if someone chose it. Otherwise the title, numbered if several began on one day."""
    if is_example:
        return title
    made_up = _MADE_UP_NAME.fullmatch(path.stem)
    return with_aside(title, made_up[1] or "") if made_up else clean(path.stem)


def _group(state: State[Any]) -> str:
    """The heroes' names, unless none has one."""
    heroes = [each for each in state.sheet_holders() if not each.secret]
    if any(each.is_named for each in heroes):
        return ", ".join(each.name for each in heroes)
    return state.caption() if state.set_up else ""

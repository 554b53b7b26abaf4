"""Finds the line of a game or a quest that the engine is working for."""

import inspect
import traceback
from os.path import basename
from types import FrameType

PLUGIN_PREFIX = "gm_assistant_scenario_"
"""How the name of every plugin's module begins."""
BUILT_IN = "built in"
_OURS = ("gm_assistant.engine.", "gm_assistant.kit.")


def of_caller() -> str:
    """Where the declaration being made is written."""
    for frame, line in traceback.walk_stack(inspect.currentframe()):
        if not _is_the_engines(frame):
            return _describe(frame, line)
        if frame.f_code.co_name == "<module>":
            break
    return BUILT_IN


def of_problem(problem: BaseException) -> str | None:
    """The plugin's own line if there is one, since a game's helper mostly fails because of what it was given."""
    frames = [each for each in traceback.walk_tb(problem.__traceback__) if not _is_the_engines(each[0])]
    own = [each for each in frames if each[0].f_globals.get("__name__", "").startswith(PLUGIN_PREFIX)]
    return _describe(*(own or frames)[-1]) if frames else None


def _is_the_engines(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__", "").startswith(_OURS) or frame.f_code.co_filename.startswith("<")


def _describe(frame: FrameType, line: int) -> str:
    return f"{basename(frame.f_code.co_filename)}, line {line}"  # noqa: PTH119 - it runs for every rule

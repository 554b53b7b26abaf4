"""Finds the line of a game or a quest that the engine is working for."""

import inspect
import os
import traceback
from collections.abc import Iterable
from types import FrameType

_ENGINE = os.path.dirname(__file__) + os.sep  # noqa: PTH120 - compared as text with each frame's file name


def of_caller() -> str:
    """Where the declaration being made is written."""
    return _outside_the_engine(traceback.walk_stack(inspect.currentframe()))


def of_problem(problem: BaseException) -> str:
    return _outside_the_engine(reversed(list(traceback.walk_tb(problem.__traceback__))))


def _outside_the_engine(innermost_first: Iterable[tuple[FrameType, int]]) -> str:
    for frame, line in innermost_first:
        if not frame.f_code.co_filename.startswith((_ENGINE, "<")):
            return f"{os.path.basename(frame.f_code.co_filename)}, line {line}"  # noqa: PTH119
    return "the engine"

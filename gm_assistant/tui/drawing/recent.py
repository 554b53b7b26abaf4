"""The last few steps, on a screen with room to spare."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from .text import QUIET, Drawing, at_most, hang, styled, wrap

Steps = Sequence[tuple[int, str]]
"""Each step's round and line, the newest first."""


def draw_recent(steps: Steps, room: Size) -> Drawing:
    width = room.width - 3
    lines: list[Content] = []
    for at, (number, text) in enumerate(steps):
        drawn = hang(styled(f"{number:>2} ", "$frame"), at_most(3, wrap(text, width, QUIET if at else ""), width))
        if len(lines) + len(drawn) > room.height:
            break
        lines += drawn
    return Drawing(lines)

"""What each glyph on the map stands for."""

import math
from collections.abc import Iterator, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gm_assistant.engine.views.view import Unit
from gm_assistant.tui.drawing.text import QUIET, fit, styled

from .base import Dialog, dialog_box, inner_width

_NUMBERS = "A figure is drawn with its number, which is its key: press it for that figure's menu."
_FAINT = "Something faint has not been moved since set-up, or is only known to be near there."


def _about_groups(units: Sequence[Unit]) -> Iterator[str]:
    """With an example from the table, which is a leader if there is one."""
    members = [piece for unit in units if unit.is_squad and unit.digit for piece in unit.members if piece.member_key]
    if piece := max(members, key=lambda each: each.is_leader, default=None):
        yield (
            f"In a group, press the group's number first: {piece.digit} and then {piece.member_key} is {piece.name}."
        )


class LegendDialog(Dialog[None]):
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, entries: Sequence[Content], units: Sequence[Unit]) -> None:
        super().__init__()
        self._entries = entries
        self._notes = [_NUMBERS, *_about_groups(units), _FAINT]

    def compose(self) -> ComposeResult:
        rows = math.ceil(len(self._entries) / 2)
        column = inner_width(self) // 2
        lines = [
            Content().join(fit(each, column - 1) + " " for each in self._entries[row::rows]) for row in range(rows)
        ]
        with dialog_box("Legend", ("pgdn", "read on")), VerticalScroll():
            yield Static(Content("\n").join([*(styled(each, QUIET) for each in self._notes), Content(), *lines]))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("K", "enter", "q"):
            event.stop()
            self.close()

"""The keys that apply now."""

import math
from collections.abc import Mapping, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gm_assistant.tui.drawing.text import KEY, QUIET, fit, styled

from .base import Dialog, dialog_box, inner_width

Keys = Sequence[tuple[str, str]]


class HelpDialog(Dialog[None]):
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, about: str, sections: Mapping[str, Keys]) -> None:
        """The first paragraph of `about` comes before the keys, and any others after them."""
        super().__init__()
        self._about = about
        self._sections = sections

    def compose(self) -> ComposeResult:
        first, _, rest = self._about.partition("\n")
        lines = [styled(first), Content()]
        for heading, keys in self._sections.items():
            if keys:
                lines += [styled(heading, "bold $secondary"), *_columns(keys, inner_width(self)), Content()]
        with dialog_box("Help", ("pgdn", "read on")), VerticalScroll():
            yield Static(Content("\n").join([*lines, styled(rest, QUIET)]))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("question_mark", "enter", "q"):
            event.stop()
            self.close()


def _columns(keys: Keys, width: int) -> list[Content]:
    rows = math.ceil(len(keys) / 2)
    columns = []
    for column in (keys[:rows], keys[rows:]):
        pad = max((len(key) for key, _ in column), default=0)
        columns.append([styled(f"{key:>{pad}} ", KEY) + label for key, label in column])
    left = min(width * 3 // 5, max(width // 2, max(each.cell_length for each in columns[0]) + 1))
    right = [*columns[1], Content()]
    return [fit(fit(each, left) + right[at], width) for at, each in enumerate(columns[0])]

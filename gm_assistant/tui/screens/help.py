"""The keys that apply now."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from gm_assistant.engine.views.view import View
from gm_assistant.tui.drawing import KEY, QUIET, fit, styled
from gm_assistant.tui.footer import action_keys

from .dialogs import dialog_box

_BASES = (
    "Each prompt names its heading in the book, and / opens it. One marked ruling fills a gap in the book, and T "
    "switches those that can change the winner. One marked house is the table's own doing."
)


class HelpScreen(ModalScreen[None]):
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, view: View, everywhere: Sequence[tuple[str, str]], *, on_grid: bool) -> None:
        super().__init__()
        self._view = view
        self._everywhere = everywhere
        self._on_grid = on_grid

    def compose(self) -> ComposeResult:
        width = min(self.app.size.width - 4, 100) - 6
        keys = action_keys(self._view, on_grid=self._on_grid)
        actions = [
            (keys.get(each.id, ":"), each.label + " (palette)" * (each.id not in keys)) for each in self._view.actions
        ]
        lines = [_heading(self._view.title), *_columns(actions, width), Content()] if actions else []
        lines += [_heading("Everywhere"), *_columns(self._everywhere, width)]
        lines += [Content(), styled(_BASES, QUIET)]
        with dialog_box("Help", "↓ pgdn read on · esc close"), VerticalScroll():
            yield Static(Content("\n").join(lines))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("escape", "question_mark", "enter", "q") and self.is_current:
            event.stop()
            self.dismiss()


def _heading(text: str) -> Content:
    return styled(text, "bold $secondary")


def _columns(keys: Sequence[tuple[str, str]], width: int) -> list[Content]:
    rows = -(-len(keys) // 2)
    columns = []
    for column in (keys[:rows], keys[rows:]):
        pad = max((len(key) for key, _ in column), default=0)
        columns.append([styled(f"{key:>{pad}} ", KEY) + label for key, label in column])
    left = max(width // 2, max(each.cell_length for each in columns[0]) + 1)
    right = [*columns[1], Content()]
    return [fit(fit(each, left) + right[at], width) for at, each in enumerate(columns[0])]

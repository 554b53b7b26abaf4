"""What the whole screens share: classes for the size of the window, and a message when it is too small."""

from collections.abc import Sequence
from typing import Any

from textual.geometry import Size
from textual.screen import Screen

from gm_assistant.engine.views.view import Unit, View
from gm_assistant.tui.drawing.board import ShownMap, rows_needed
from gm_assistant.tui.drawing.turn_order import WhoIsInPlay, draw_turn_order
from gm_assistant.tui.widgets.panel import Panel
from gm_assistant.tui.widgets.play import (
    AtHandPanel,
    MapPanel,
    MenuPanel,
    NowPanel,
    RewardsPanel,
    TurnOrderPanel,
)
from gm_assistant.tui.widgets.side import CountersPanel, GoalsPanel, PoolsPanel

TOO_SMALL = "This window is too small to play in. It needs 80×24."
LEAST = Size(60, 20)
TALL_ROWS = 34
_MOST_UNDER_A_MAP = 4
_PAGED: tuple[type[Panel[Any]], ...] = (
    MenuPanel, NowPanel, RewardsPanel, MapPanel, TurnOrderPanel, AtHandPanel, CountersPanel, PoolsPanel, GoalsPanel,
)  # fmt: skip


class WholeScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._stage: tuple[str, str | None] | None = None
        self._set_size_classes()

    def on_resize(self) -> None:
        self._set_size_classes()

    def _set_size_classes(self) -> None:
        """Textual's breakpoints would add these only after painting a frame without them."""
        width, height = self.app.size
        self.set_class(width < LEAST.width, "-cramped")
        self.set_class(height < LEAST.height, "-squat")
        self.set_class(LEAST.height <= height < TALL_ROWS, "-short")
        self.set_class(height >= TALL_ROWS, "-tall")

    @property
    def is_too_small(self) -> bool:
        return self.app.size.width < LEAST.width or self.app.size.height < LEAST.height

    @property
    def is_short(self) -> bool:
        return self.app.size.height < TALL_ROWS

    def rows_under(self, board: ShownMap, units: Sequence[Unit], bars: int = 2) -> int:
        """What a whole map leaves for the Now panel in a short window, after the heroes' strip and the `bars`."""
        width, height = self.app.size
        strip = draw_turn_order(WhoIsInPlay((), units, is_brief=True), Size(width - 2, height))
        return max(1, min(_MOST_UNDER_A_MAP, height - bars - len(strip.lines) - rows_needed(board, width)))

    def page(self, by: int) -> bool:
        """Scroll the first panel that has more that way, or going back, the last. Returns whether one did."""
        panels = [each for kind in _PAGED for each in self.query(kind) if each.size]
        return any(each.page(by) for each in panels[::by])

    def follow_the_stage(self, view: View) -> None:
        if view.stage != self._stage:
            self._stage = view.stage
            self.start_afresh()

    def start_afresh(self) -> None:
        """Another quest or encounter is on the table, and the last one's heights and scrolling do not suit it."""
        for panel in self.query(Panel):
            panel.start_afresh()

    def set_mode(self, mode: str) -> None:
        """The style sheet has a layout for each class `-mode-NAME`."""
        if not self.has_class(f"-mode-{mode}"):
            self.set_classes([*(each for each in self.classes if not each.startswith("-mode-")), f"-mode-{mode}"])

"""The last few steps, on a screen with room to spare."""

from collections.abc import Sequence

from textual.content import Content

from gm_assistant.tui.drawing import QUIET, fit, styled

from .panel import Panel

Steps = Sequence[tuple[int, str]]


class RecentPanel(Panel[Steps]):
    """Shows (round, line) pairs, the newest first."""

    def draw(self, model: Steps, width: int, height: int) -> Sequence[Content]:
        return [fit(styled(f"{number:>2} ", QUIET) + line, width) for number, line in model[:height]]

"""Whose turn it is."""

from collections.abc import Sequence

from textual.content import Content

from gm_assistant.engine.declare.turns import TurnRow
from gm_assistant.tui.drawing import QUIET, fit, hang, styled, wrap

from .panel import Panel

_MARKS = {"done": ("✓", QUIET), "current": ("▶", "bold $primary"), "waiting": (" ", "")}


class TurnOrderPanel(Panel[Sequence[TurnRow]]):
    def draw(self, model: Sequence[TurnRow], width: int, height: int) -> Sequence[Content]:
        lines: list[Content] = []
        for row in model:
            mark, style = _MARKS[row.status]
            lines.append(fit(styled(f"{mark} {row.label}", style), width))
            if row.status == "current":
                self.follow = len(lines) - 1
                if row.detail:
                    lines += hang(Content("  "), _clipped(row.detail, width - 2, max(1, height - len(model))))
        return lines


def _clipped(detail: str, width: int, most: int) -> list[Content]:
    """The rows matter more than their detail, which the map shows too."""
    lines = wrap(detail, width, QUIET)
    rest = " ".join(each.plain for each in lines[most - 1 :])
    return lines if len(lines) <= most else [*lines[: most - 1], fit(styled(rest, QUIET), width)]

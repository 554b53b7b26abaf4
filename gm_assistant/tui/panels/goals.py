"""What each side needs in order to win."""

from collections.abc import Sequence

from textual.content import Content

from gm_assistant.engine.views.view import Goal
from gm_assistant.tui.drawing import styled, wrap

from .panel import Panel


class GoalsPanel(Panel[Sequence[Goal]]):
    def draw(self, model: Sequence[Goal], width: int, height: int) -> Sequence[Content]:
        lines: list[Content] = []
        for side in dict.fromkeys(goal.side for goal in model):
            goals = [goal for goal in model if goal.side == side]
            texts = [goal.text if goal.basis == "printed" else f"{goal.text} ({goal.basis})" for goal in goals]
            first, *rest = wrap(f"{side}: {', or '.join(texts)}", width)
            lines += [styled(first.plain[: len(side)], "bold $secondary") + first.plain[len(side) :], *rest]
        return lines

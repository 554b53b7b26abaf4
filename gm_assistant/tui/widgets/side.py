"""Counters, Token pools and To win, which share the rows of one column."""

from collections.abc import Sequence
from typing import Any, TypeVar

from textual.geometry import Size

from gm_assistant.tui.drawing.gauges import Gauges, draw_counters, draw_pools
from gm_assistant.tui.drawing.goals import Goals, draw_goals

from .panel import Panel

M = TypeVar("M")


def share_rows(rows: int, least: Sequence[int], wanted: Sequence[int]) -> list[int]:
    """Each gets its least. The rest are dealt a row at a time to whichever has fewest and wants more."""
    shares = list(least)
    for _ in range(rows - sum(shares)):
        if short := [at for at, each in enumerate(wanted) if shares[at] < each]:
            shares[min(short, key=shares.__getitem__)] += 1
    return shares


class SharingPanel(Panel[M]):
    """A panel that takes only its share of the column. Textual would let the first take all, and cut off the last."""

    @property
    def least_lines(self) -> int:
        return 0

    def show(self, model: M) -> None:
        if model != self.model:
            for each in self._sharers:
                each.refresh(layout=True)
        super().show(model)

    @property
    def _sharers(self) -> list["SharingPanel[Any]"]:
        column = self.parent.children if self.parent else ()
        return [each for each in column if isinstance(each, SharingPanel) and (each.display or each is self)]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        height = self.parent.styles.height if self.parent else None
        if height is not None and height.is_auto:
            return self.lines_wanted(width)
        sharers = self._sharers
        lines = container.height - sum(each.gutter.height for each in sharers if each is not self)
        least = [each.least_lines for each in sharers]
        return share_rows(lines, least, [each.lines_wanted(width) for each in sharers])[sharers.index(self)]


class CountersPanel(SharingPanel[Gauges]):
    TITLE = "Counters"
    draw = staticmethod(draw_counters)


class PoolsPanel(SharingPanel[Gauges]):
    TITLE = "Token pools"
    draw = staticmethod(draw_pools)


class GoalsPanel(SharingPanel[Goals]):
    TITLE = "To win"
    FITS_ITS_ROOM = True
    draw = staticmethod(draw_goals)

    @property
    def least_lines(self) -> int:
        """One for each side."""
        return len({each.side for each in self.model.goals}) if self.model else 0

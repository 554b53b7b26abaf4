"""The Counters and Token pools panels."""

from collections.abc import Sequence

from textual.content import Content

from gm_assistant.engine.views.view import Gauge
from gm_assistant.tui.drawing import QUIET, bar, fit, pointed, spread, styled, wrap

from .panel import Panel

Gauges = tuple[Sequence[Gauge], str | None]
_LEAST_PICTURE = 4


class CountersPanel(Panel[Gauges]):
    """Shows gauges, given with the name of the selected one."""

    SCROLL_KEY = "tab"

    def draw(self, model: Gauges, width: int, height: int) -> Sequence[Content]:
        gauges, selected = model
        lines: list[Content] = []
        # Pictures start in one column, which a label too long to leave room for one does not push along.
        lengths = [len(each.label) + (each.name == selected) for each in gauges if _is_number(each)]
        column = max((each for each in lengths if each <= width - _LEAST_PICTURE - 4), default=0)
        for gauge in gauges:
            chosen = gauge.name == selected
            self.follow = len(lines) if chosen else self.follow
            label = pointed(gauge.label, chosen)
            if gauge.covered:
                lines.append(spread(label, styled("enter peeks" if chosen else "covered", f"italic {QUIET}"), width))
            elif _is_number(gauge):
                lines.append(self._counted(gauge, label, column, width))
            elif label.cell_length + len(gauge.shown) < width:
                lines.append(spread(label, styled(gauge.shown, "bold") or styled("none", QUIET), width))
            else:
                lines += [fit(label, width), *(Content(" ") + each for each in wrap(gauge.shown, width - 1, "bold"))]
            for line in gauge.hint.splitlines():
                lines += [styled(line, "$accent")] if len(line) <= width else wrap(line, width, "$accent")
        return lines or [styled("None", QUIET)]

    def _counted(self, gauge: Gauge, label: Content, column: int, width: int) -> Content:
        number = styled(gauge.shown, "bold") + styled(f"/{gauge.limit}" if gauge.limit else "", QUIET)
        column = max(column, label.cell_length)
        room = width - column - max(2, number.cell_length) - 2
        if room < _LEAST_PICTURE:
            column, room = label.cell_length, room + column - label.cell_length
        picture = self.picture(gauge, room) if room >= _LEAST_PICTURE else Content()
        return spread(fit(label, column) + " " + picture if picture else label, number, width)

    def picture(self, gauge: Gauge, room: int) -> Content:
        # Squares that are nearly one to a point would be counted as if they were.
        countable = gauge.limit and not room < gauge.limit < 2 * room
        return bar(int(gauge.value), gauge.limit, room, "$accent") if gauge.limit and countable else Content()


class PoolsPanel(CountersPanel):
    def picture(self, gauge: Gauge, room: int) -> Content:
        tokens = int(gauge.value)
        return styled("●" * tokens if tokens <= room else "●" * (room - 1) + "…", "$secondary")


def _is_number(gauge: Gauge) -> bool:
    return type(gauge.value) is int

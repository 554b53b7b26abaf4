"""The Counters and Token pools panels."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.views.view import Gauge

from .text import QUIET, Drawing, bar, clickable, fit, following_the_cursor, pointed, spread, styled, wrap

_LEAST_PICTURE = 4
Picture = Callable[[Gauge, int], Content]


class Gauges(Struct, frozen=True):
    gauges: Sequence[Gauge]
    selected: str | None = None


def draw_counters(model: Gauges, room: Size) -> Drawing:
    return _draw(model, room.width, _bar)


def draw_pools(model: Gauges, room: Size) -> Drawing:
    return _draw(model, room.width, _heap)


def reading(gauge: Gauge) -> str:
    """Its value with its limit: `3/9`."""
    return f"{gauge.shown}/{gauge.limit}" if gauge.limit else gauge.shown


def is_number(gauge: Gauge) -> bool:
    return type(gauge.value) is int and gauge.shown == str(gauge.value)


def _draw(model: Gauges, width: int, picture: Picture) -> Drawing:
    # Pictures start in one column, which a label too long to leave room for one does not push along.
    lengths = [len(each.label) + 1 for each in model.gauges if is_number(each)]
    column = max((each for each in lengths if each <= width - _LEAST_PICTURE - 4), default=0)
    lines: list[Content] = []
    for gauge in model.gauges:
        chosen = gauge.name == model.selected
        label = pointed(gauge.label, chosen)
        if gauge.covered:
            drawn = [spread(label, styled("enter peeks" if chosen else "covered", f"italic {QUIET}"), width)]
        elif is_number(gauge):
            drawn = [_counted(gauge, label, column, width, picture)]
        elif label.cell_length + len(gauge.shown) < width:
            drawn = [spread(label, styled(gauge.shown, "bold") or styled("none", QUIET), width)]
        else:
            drawn = [fit(label, width), *(each.pad_left(1) for each in wrap(gauge.shown, width - 1, "bold"))]
        lines += [clickable(each, "select", gauge.name) for each in drawn]
        lines += [part for line in gauge.hint.splitlines() for part in wrap(line, width, "$accent")]
    return following_the_cursor(lines)


def _counted(gauge: Gauge, label: Content, column: int, width: int, picture: Picture) -> Content:
    number = styled(gauge.shown, "bold") + styled(reading(gauge).removeprefix(gauge.shown), QUIET)
    for start in (max(column, label.cell_length + 1), label.cell_length + 1):
        room = width - start - max(2, number.cell_length) - 1
        if room >= _LEAST_PICTURE:
            return spread(fit(label, start) + picture(gauge, room), number, width)
    return spread(label, number, width)


def _bar(gauge: Gauge, room: int) -> Content:
    # Squares that are nearly one to a point would be counted as if they were.
    if not gauge.limit or room < gauge.limit < 2 * room:
        return Content()
    return bar(int(gauge.value), gauge.limit, room, "$accent")


def _heap(gauge: Gauge, room: int) -> Content:
    tokens = int(gauge.value)
    return styled("●" * tokens if tokens <= room else "●" * (room - 1) + "…", "$secondary")

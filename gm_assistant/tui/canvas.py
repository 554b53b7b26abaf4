"""A screen that paints its panels itself, through Textual's line API.

With a widget for each panel, styling and laying them out took longer than all the rest of a key press.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import Any, ClassVar

from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip

from .inks import Inks
from .panels.bars import Notice
from .panels.frame import BARE, Frame, Segments
from .panels.panel import Panel

Placed = tuple[Panel[Any], Region, Frame]
TOO_SMALL = "This window is too small to play in. It needs 80×24."
LEAST_TO_PLAY = Size(60, 20)


def is_too_small(size: Size, least: Size = LEAST_TO_PLAY) -> bool:
    return size.width < least.width or size.height < least.height


def is_wide(area: Region) -> bool:
    return area.width >= 110


def is_tall(area: Region) -> bool:
    return area.height >= 34


def columns(area: Region, *shares: int) -> list[Region]:
    edges = [area.width * sum(shares[:at]) // sum(shares) for at in range(len(shares) + 1)]
    return [Region(area.x + left, area.y, right - left, area.height) for left, right in pairwise(edges)]


def rows(area: Region, *heights: int | None) -> list[Region]:
    """The one whose height is None takes what the others leave."""
    rest = max(0, area.height - sum(filter(None, heights)))
    y = area.y
    found = []
    for height in heights:
        found.append(Region(area.x, y, area.width, rest if height is None else height))
        y = found[-1].bottom
    return found


class Canvas(Screen[None]):
    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    LEAST: ClassVar[Size] = LEAST_TO_PLAY

    def __init__(self) -> None:
        super().__init__()
        self.placed: list[Panel[Any]] = []
        self._painted_for: tuple[Size, str] | None = None
        self._inks = Inks({})
        self._filters: list[LineFilter] = []
        self._rows: list[list[Segments]] = []
        self._strips: dict[int, Strip] = {}

    def lay_out(self, area: Region) -> Iterable[Placed]:
        """The panels in sight, which between them cover `area`."""
        raise NotImplementedError

    def repaint(self) -> None:
        """Bring the screen up to date with the panels, sending only the rows that have changed."""
        if self._painted_for == (self.app.size, self.app.theme) and (changed := self._paint()):
            self.refresh(*(Region(0, y, self.app.size.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        app = self.app
        if self._painted_for != (app.size, app.theme):
            self._painted_for = (app.size, app.theme)
            self._inks = Inks(app.theme_variables)
            # One filter honours NO_COLOR. That for the sixteen ANSI colours has nothing to do here.
            self._filters = [each for each in self.get_line_filters() if not isinstance(each, ANSIToTruecolor)]
            self._rows = [[] for _ in range(app.size.height)]
            self._strips = {}
            self._paint()
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            strip = Strip(chain.from_iterable(self._rows[y]), self.app.size.width) if y < len(self._rows) else Strip([])
            for each in self._filters:
                strip = strip.apply_filter(each, self.styles.background)
            self._strips[y] = strip
        return self._strips[y]

    def _paint(self) -> Sequence[int]:
        size = self.app.size
        before = self._rows
        placed = (
            [(Notice(TOO_SMALL), size.region, BARE)] if is_too_small(size, self.LEAST) else self.lay_out(size.region)
        )
        self._rows = [[] for _ in before]
        self.placed = []
        for panel, region, frame in sorted((each for each in placed if each[1]), key=lambda each: each[1].x):
            self.placed.append(panel)
            for row, part in zip(self._rows[region.y :], panel.paint(region.size, frame, self._inks), strict=False):
                row.append(part)
        changed = [y for y, row in enumerate(self._rows) if row != before[y]]
        for y in changed:
            self._strips.pop(y, None)
        return changed

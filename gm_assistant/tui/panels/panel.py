"""The base of every panel: a titled box that draws lines from a model."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest
from typing import ClassVar, Generic, TypeVar

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

M = TypeVar("M")


class Panel(Widget, Generic[M]):
    """Repaints only the lines that change. Lines that do not fit are counted in the border, and scroll."""

    ALLOW_SELECT = False
    SCROLL_KEY: ClassVar[str] = "pgdn"

    def __init__(self, name: str, title: str = "") -> None:
        super().__init__(id=name)
        self.border_title = Content(title) if title else None
        self._model: M | None = None
        self._drawn: dict[tuple[int, int], Sequence[Content]] = {}
        self._top = 0
        self._painted: dict[Hashable, list[Strip]] = {}
        self._strips: list[Strip] | None = None
        self.auto_links = False
        self.follow: int | None = None
        """A line that `draw` wants kept in sight."""

    def draw(self, model: M, width: int) -> Sequence[Content]:
        raise NotImplementedError

    def show(self, model: M) -> None:
        if model == self._model:
            return
        width = self.size.width
        rows, seen = self._rows_wanted(width), self._in_sight()
        self._model, self._drawn, self._top = model, {}, 0
        self._reframe()
        if self.styles.is_auto_height and (not width or self._rows_wanted(width) != rows):
            self.refresh(layout=True)
        elif not width or any(line.cell_length > width for line in (*seen, *self._in_sight())):
            self.refresh()  # A line that is too long folds, and moves those below it.
        elif changed := _changed_rows(seen, self._in_sight()):
            self.refresh(*(Region(0, row, width, 1) for row in changed))

    def page(self, by: int) -> bool:
        """Scroll by a page. Returns whether there was anywhere to go."""
        before = self._top
        self._top, self.follow = self._top + by * max(1, self.size.height - 1), None
        self._reframe()
        self.refresh()
        return self._top != before

    def on_resize(self) -> None:
        self._drawn = {}
        self._reframe()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._strips = None
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if self._strips is None:
            self._strips = self._paint()
        return self._strips[y] if y < len(self._strips) else Strip([])

    def _paint(self) -> list[Strip]:
        """The lines in sight as strips. Those that were there last time are reused, even if they have moved."""
        width, style, theme = self.size.width, self.visual_style, self.app.theme
        earlier, self._painted, strips = self._painted, {}, []
        for line in self._in_sight():
            key = (line.plain, *line.spans, width, style, theme)
            self._painted[key] = earlier.get(key) or Visual.to_strips(self, line, width, None, style) or [Strip([])]
            strips += self._painted[key]
        return strips

    def _in_sight(self) -> Sequence[Content]:
        width, height = self.size
        return self._lines(width)[self._top : self._top + height]

    def _rows_wanted(self, width: int) -> int:
        least = self.styles.min_height
        return max(len(self._lines(width)) + self.styles.gutter.height, (least and least.cells) or 0)

    def _lines(self, width: int) -> Sequence[Content]:
        room = (width, self.size.height)
        if room not in self._drawn:
            self.follow = None
            self._drawn[room] = self.draw(self._model, width) if self._model is not None and width else []
        return self._drawn[room]

    def _reframe(self) -> None:
        height = self.size.height
        spare = max(0, len(self._lines(self.size.width)) - height) if height else 0
        if self.follow is not None:
            self._top = min(self.follow, max(self._top, self.follow - height + 1))
        self._top = max(0, min(self._top, spare))
        below = spare - self._top
        more = f"▼ {below} more: {self.SCROLL_KEY}" if below else f"▲ {self._top} above" if self._top else None
        if more != self.border_subtitle:
            self.border_subtitle = more


def _changed_rows(before: Sequence[Content], after: Sequence[Content]) -> list[int]:
    pairs = zip_longest(before, after, fillvalue=Content())
    return [row for row, (old, new) in enumerate(pairs) if not old.is_same(new)]

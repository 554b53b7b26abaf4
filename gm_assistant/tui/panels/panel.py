"""The base of every panel: a titled box that draws lines from a model."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

M = TypeVar("M")


class Panel(Widget, Generic[M]):
    """Repaints only when its model changes. Lines that do not fit are counted in the border, and scroll."""

    ALLOW_SELECT = False
    SCROLL_KEY: ClassVar[str] = "pgdn"

    def __init__(self, name: str, title: str = "") -> None:
        super().__init__(id=name)
        self.border_title = Content(title) if title else None
        self._model: M | None = None
        self._drawn: dict[tuple[int, int], Sequence[Content]] = {}
        self._top = 0
        self.follow: int | None = None
        """A line that `draw` wants kept in sight."""

    def draw(self, model: M, width: int) -> Sequence[Content]:
        raise NotImplementedError

    def show(self, model: M) -> None:
        if model == self._model:
            return
        width = self.size.width
        before = len(self._lines(width))
        self._model, self._drawn, self._top = model, {}, 0
        self.refresh(layout=not width or len(self._lines(width)) != before)
        self._reframe()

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

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width)[self._top : self._top + self.size.height])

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

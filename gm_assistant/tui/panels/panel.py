"""The base of every panel: a titled box that draws lines from a model."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from textual.content import Content
from textual.geometry import Size

from gm_assistant.tui.drawing import styled
from gm_assistant.tui.inks import Inks

from .frame import Frame, Segments

M = TypeVar("M")


class Panel(Generic[M]):
    """It is drawn again only when its model or its room changes. Lines that do not fit are counted, and scroll."""

    SCROLL_KEY: ClassVar[str] = "pgdn"

    def __init__(self, title: str = "") -> None:
        self.title = title
        self.aside = ""
        self.follow: int | None = None
        """A line that `draw` wants kept in sight."""
        self._model: M | None = None
        self._drawn: dict[tuple[int, int], list[Content]] = {}
        self._room = Size()
        self._top = 0
        self._painted: tuple[object, list[Segments]] = (None, [])

    def draw(self, model: M, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def show(self, model: M) -> None:
        if model != self._model:
            self._model = model
            self._drawn = {}
            self._top = 0
            self._painted = (None, [])

    def page(self, by: int) -> bool:
        """Scroll by a page. Returns whether there was anywhere to go."""
        before = self._top
        self._top = self._top + by * max(1, self._room.height - 1)
        self.follow = None
        self._scroll()
        return self._top != before

    def height(self, width: int, frame: Frame) -> int:
        """The rows that would hold all of it."""
        return len(self._lines(width - frame.taken.width, self._room.height)) + frame.taken.height

    def paint(self, size: Size, frame: Frame, inks: Inks) -> list[Segments]:
        if self._painted[0] != (size, frame, inks, self.title, self.aside, self._top):
            self._room = size - frame.taken
            lines, below = self._scroll()
            more = f"▼ {below} more: {self.SCROLL_KEY}" if below else f"▲ {self._top} above" if self._top else ""
            title = styled(self.title, "bold $primary") + styled(f" ─ {self.aside}" * bool(self.aside), "$secondary")
            painted = frame.around(lines, size, title, more, inks)
            self._painted = (size, frame, inks, self.title, self.aside, self._top), painted
        return self._painted[1]

    def _lines(self, width: int, height: int) -> list[Content]:
        if (width, height) not in self._drawn:
            # `follow` counts lines as they break at one width.
            self._drawn = {room: each for room, each in self._drawn.items() if room[0] == width}
            self.follow = None
            lines = self.draw(self._model, width, height) if self._model is not None else []
            folded = (part for line in lines for part in (line.fold(width) if line.cell_length > width else [line]))
            self._drawn[width, height] = list(folded)
        return self._drawn[width, height]

    def _scroll(self) -> tuple[list[Content], int]:
        """The lines in sight, and how many there are below them."""
        lines = self._lines(*self._room)
        height = self._room.height
        if self.follow is not None:
            self._top = min(self.follow, max(self._top, self.follow - height + 1))
        spare = max(0, len(lines) - height)
        self._top = max(0, min(self._top, spare))
        return lines[self._top : self._top + height], spare - self._top

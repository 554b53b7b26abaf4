"""The base of every panel: it holds a model, and paints what a drawing function makes of it."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import ClassVar, Generic, Self, TypeVar

from rich.segment import Segment
from textual import events
from textual.cache import FIFOCache
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip

from gm_assistant.tui.drawing.text import Drawing, styled
from gm_assistant.tui.messages import Clicked

M = TypeVar("M")
_UNLIMITED = 999
_MOST_STRIPS = 200
_SIZES_KEPT = 3
"""A question borrows rows from the panels round it, and then gives them back."""
_BLANK = Content()


class Panel(ScrollView, Generic[M], can_focus=False, inherit_bindings=False):
    TITLE: ClassVar[str] = ""
    CONTEXT: ClassVar[int] = 0
    """How many lines to keep in sight on each side of the one that the drawing follows."""
    STEADY_ROWS: ClassVar[int] = 0
    """Once it has grown to this many, it keeps them, so that the panels round it do not jump at every key."""
    ALLOW_SELECT = False

    virtual_size = Reactive(Size(0, 0), repaint=False)
    """Unlike Textual's own, it does not have the whole screen laid out again whenever the drawing gains a line."""

    def __init__(self) -> None:
        self._painted: FIFOCache[tuple[Size, Region], tuple[list[Content], list[Strip]]] = FIFOCache(_SIZES_KEPT)
        super().__init__()
        self.auto_links = False
        self.steady_rows = self.STEADY_ROWS
        self._model: M | None = None
        self._drawn: FIFOCache[Size, Drawing] = FIFOCache(_SIZES_KEPT)
        self._is_new = False
        self._measured = 0
        self._viewport = Size()
        self._settled_for = Size()
        self._shown: list[Content] = []
        self._strips: dict[tuple[object, ...], Strip] = {}
        self._title_shown = _BLANK
        self.entitle(self.TITLE)

    def draw(self, model: M, room: Size, /) -> Drawing:
        raise NotImplementedError

    @property
    def margin(self) -> int:
        """A column at the right, to match the padding at the left."""
        return min(1, self.styles.padding.left)

    def entitle(self, title: str | Content, aside: Content | None = None) -> None:
        name = styled(title, "bold") if isinstance(title, str) else title
        self._title = name + "  " + aside if aside else name
        self._show_title()

    def fit_the_title(self) -> None:
        """Called once the panel's size and border are known, and before it is painted."""
        self._show_title()

    def _show_title(self) -> None:
        # Textual leaves a space round a title only on a border that has corners.
        has_corners = bool(self.styles.border_left[0])
        title = self._title if has_corners or not self._title else self._title.pad(1, 1)
        if not title.is_same(self._title_shown):
            self._title_shown = title
            # Assigning `border_title` would repaint the whole panel, and a map's title changes at every key.
            self._border_title = title.split()[0]
            self.refresh(Region(0, 0, self.outer_size.width, 1).translate(-self.content_offset))

    def show(self, model: M) -> None:
        if model == self._model:
            return
        self._model = model
        self._drawn.clear()
        self._painted.clear()
        size = self.size
        self._settled_for = Size()
        self._is_new = True
        if not size:  # It is not on the screen, and is measured afresh when it comes on.
            self.clear_cached_dimensions()
        elif self.wants_another_height:
            self.refresh(layout=True)
        elif self.is_about_to_move:
            self.refresh()
        else:
            self._settle(size)
            self._refresh_what_differs(size)

    def _refresh_what_differs(self, size: Size) -> None:
        """Painting is most of a key's time, and most keys change a line or two."""
        lines = enumerate(zip_longest(self._shown, self._in_sight(size), fillvalue=_BLANK))
        if changed := [Region(0, y, size.width, 1) for y, (old, new) in lines if not old.is_same(new)]:
            self.refresh(*changed)

    @property
    def is_about_to_move(self) -> bool:
        """If so it is not drawn until it has its new room."""
        return False

    @property
    def wants_another_height(self) -> bool:
        return self._sizes_itself and self._rows_for(self.lines_drawn) != self._measured

    @property
    def lines_drawn(self) -> int:
        return len(self._drawing(self.size).lines)

    def _in_sight(self, size: Size) -> list[Content]:
        """An arrow shows where there is more. A scrollbar would have the screen laid out again as it came and went."""
        width, height = size
        top = self.scroll_offset.y
        lines = self._drawing(size).lines
        arrows = {0: "▲" if top else "", height - 1: "▼" if top + height < len(lines) else ""}
        shown = []
        for y in range(height):
            line = lines[top + y] if top + y < len(lines) else _BLANK
            shown.append(line.truncate(width - 1, pad=True) + arrows[y] if arrows.get(y) else line)
        return shown

    @property
    def allow_vertical_scroll(self) -> bool:
        return self.max_scroll_y > 0

    def page(self, by: int) -> bool:
        """Scroll by a page. Returns whether there was anywhere to go."""
        before = self.scroll_y
        self.scroll_relative(y=by * max(1, self.size.height - 1), animate=False, immediate=True)
        return self.scroll_y != before

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        meaning = (meta["action"], meta["argument"]) if "action" in meta else None
        locate = self._drawing(self.size).clicked
        if meaning is None and locate and (at := event.get_content_offset(self)):
            meaning = locate(at.x, at.y + self.scroll_offset.y)
        if meaning:
            self.post_message(Clicked(*meaning))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if viewport != self._viewport:
            self._viewport = viewport
            self._measured = 0
        self._measured = self._rows_for(len(self._drawing(Size(width, _UNLIMITED)).lines))
        return self._measured

    def _rows_for(self, lines: int) -> int:
        return max(lines, min(self._measured, self.steady_rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks every panel for its lines whenever any one changes, so they are kept until a refresh."""
        size = self.size
        # Textual tells of a new size only after painting it, so the panel would show one frame scrolled wrongly.
        if size != self._settled_for:
            self._settle(size)
        if (size, crop) not in self._painted:
            if len(self._strips) > _MOST_STRIPS:
                self._strips.clear()
            self._shown = self._in_sight(size)
            self._painted[size, crop] = self._shown, super().render_lines(crop)
        self._shown, strips = self._painted[size, crop]
        return strips

    def refresh(self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False) -> Self:
        self._painted.clear()
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def render_line(self, y: int) -> Strip:
        """Textual asks for every line again when a panel moves, so the painted ones are kept."""
        line = self._shown[y] if y < len(self._shown) else _BLANK
        width = self._settled_for.width
        key = (width, line.plain, *line.spans)
        if key not in self._strips:
            parts = line.render(self.visual_style, end="", parse_style=self._get_style)
            strip = Strip([Segment(text, style.rich_style) for text, style in parts])
            self._strips[key] = strip.adjust_cell_length(width, self.visual_style.rich_style)
        return self._strips[key]

    def get_line_filters(self) -> Sequence[LineFilter]:
        """No panel uses an ANSI colour, so that filter would only take time."""
        return [each for each in super().get_line_filters() if not isinstance(each, ANSIToTruecolor)]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painted.clear()
        self._strips.clear()

    @property
    def _sizes_itself(self) -> bool:
        return self.styles.height is not None and self.styles.height.is_auto

    def _drawing(self, size: Size) -> Drawing:
        """Measuring, scrolling and painting all need it, so it is kept until the model changes."""
        room = Size(max(8, size.width - self.margin), _UNLIMITED if self._sizes_itself else size.height)
        if room not in self._drawn:
            self._drawn[room] = Drawing([]) if self._model is None else self.draw(self._model, room)
        return self._drawn[room]

    def _settle(self, size: Size) -> None:
        """Tell Textual how tall the drawing is, and scroll to the line that it follows."""
        self._settled_for = size
        self.fit_the_title()
        drawing = self._drawing(size)
        length = len(drawing.lines)
        self.virtual_size = Size(0, length)
        if self.wants_another_height:
            self.refresh(layout=True)
        top = self.scroll_offset.y
        if drawing.follow is not None:
            context = min(self.CONTEXT, (size.height - 1) // 2)
            top = min(drawing.follow - context, max(top, drawing.follow + context + 1 - size.height))
        elif self._is_new:
            top = 0
        self._is_new = False
        top = max(0, min(top, length - size.height))
        if top != self.scroll_offset.y:
            self.scroll_to(y=top, animate=False, force=True, immediate=True)

    def _scroll_update(self, virtual_size: Size) -> None:
        """Textual's runs for every panel at every layout. A panel has no scrollbars, and `_settle` does the rest."""


class SideBySide(Horizontal):
    virtual_size = Reactive(Size(0, 0))
    """As for a panel: it never scrolls, so one layout is enough."""


class Stacked(Vertical):
    virtual_size = Reactive(Size(0, 0))

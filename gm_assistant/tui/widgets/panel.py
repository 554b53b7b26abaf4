"""The base of every panel: it holds a model, and paints what a drawing function makes of it."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Size
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget

from gm_assistant.tui.drawing.rulers import Headed
from gm_assistant.tui.drawing.text import Drawing, styled
from gm_assistant.tui.messages import Clicked

M = TypeVar("M")
_UNLIMITED = 999


class Lines(Visual):
    """Lines that are already laid out, so Textual need not wrap them or prepare them for selection."""

    def __init__(self, lines: Sequence[Content]) -> None:
        self.lines = lines

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return [Strip(each.render_segments(style)).adjust_cell_length(width, style.rich_style) for each in self.lines]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self.lines)


class Panel(Widget, Generic[M]):
    """A panel keeps no drawing. It draws its model afresh whenever it is measured, scrolled or painted."""

    TITLE: ClassVar[str] = ""
    CONTEXT: ClassVar[int] = 0
    """How many lines to keep in sight on each side of the one that the drawing follows."""
    FITS_ITS_ROOM: ClassVar[bool] = False
    """Whether its drawing shortens itself when the panel gets fewer rows than it has asked for."""
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False  # A panel has no links to light up under the mouse.
        self.model: M | None = None
        self._title = styled(self.TITLE, "bold")
        self._top = 0
        """The first line in sight."""
        self._is_scrolled_by_hand = False
        self._rows = 0
        """The height that it last asked for."""
        self._window = Size()

    def draw(self, model: M, room: Size, /) -> Drawing:
        raise NotImplementedError

    def show(self, model: M) -> None:
        if model != self.model:
            self.model = model
            self._is_scrolled_by_hand = False
            self.refresh(layout=True)

    def start_afresh(self) -> None:
        """Forget the height and the scrolling that earlier models called for."""
        self._rows = 0
        self._top = 0
        self._is_scrolled_by_hand = False
        self.refresh(layout=True)

    # The title

    def entitle(self, title: str | Content, aside: Content | None = None) -> None:
        name = styled(title, "bold") if isinstance(title, str) else title
        self._title = name + "  " + aside if aside else name
        self._show_title()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._show_title()

    def _show_title(self) -> None:
        # Textual leaves a space round a title only on a border that has corners.
        has_corners = bool(self.styles.border_left[0])
        title = self._title if has_corners or not self._title else self._title.pad(1, 1)
        if title.markup != (self.border_title or ""):
            self.border_title = title

    # Measuring and painting

    @property
    def margin(self) -> int:
        """A column at the right, to match the padding at the left."""
        return min(1, self.styles.padding.left)

    def room(self, size: Size) -> Size:
        """What a drawing may take of a panel of that size."""
        sizes_itself = self.styles.height is not None and self.styles.height.is_auto and not self.FITS_ITS_ROOM
        return Size(max(8, size.width - self.margin), _UNLIMITED if sizes_itself else size.height)

    def drawing(self, size: Size) -> Drawing:
        return Drawing([]) if self.model is None else self.draw(self.model, self.room(size))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if viewport != self._window:
            self._window = viewport
            self._rows = 0
        lines = self.lines_wanted(width)
        self._rows = max(lines, self.rows_to_keep(self._rows, lines))
        return self._rows

    def lines_wanted(self, width: int) -> int:
        return len(self.drawing(Size(width, _UNLIMITED)).lines)

    def rows_to_keep(self, rows: int, lines: int) -> int:
        """How many of its `rows` it keeps for a drawing of so many `lines`, so that its neighbours do not jump."""
        return 0

    def render(self) -> Lines:
        """An arrow shows where there is more, since a scrollbar would take a column from the drawing."""
        width, height = self.size
        drawing = self.drawing(self.size)
        top = self._top = self._first_in_sight(drawing, height)
        end = min(top + height, len(drawing.lines))
        arrows = {top: "▲" if top else "", end - 1: "▼" if end < len(drawing.lines) else ""}
        lines = {at: drawing.lines[at] for at in range(top, end)}
        if isinstance(drawing, Headed):
            lines[top] = drawing.lines[0]
        return Lines(
            [each.truncate(width - 1, pad=True) + arrows[at] if arrows.get(at) else each for at, each in lines.items()]
        )

    # Scrolling

    def _first_in_sight(self, drawing: Drawing, height: int) -> int:
        if self._is_scrolled_by_hand:
            top = self._top
        elif drawing.follow is None:
            top = 0
        else:
            context = min(self.CONTEXT, (height - 1) // 2)
            top = min(drawing.follow - context, max(self._top, drawing.follow + context + 1 - height))
        return max(0, min(top, len(drawing.lines) - height))

    @property
    def lines_out_of_sight(self) -> int:
        return max(0, len(self.drawing(self.size).lines) - self.size.height)

    def scroll_lines(self, by: int) -> bool:
        """Scroll by so many lines. Returns whether there was anywhere to go."""
        before = self._first_in_sight(self.drawing(self.size), self.size.height)
        top = max(0, min(before + by, self.lines_out_of_sight))
        if top == before:
            return False
        self._top = top
        self._is_scrolled_by_hand = True
        self.refresh()
        return True

    def page(self, by: int) -> bool:
        """Scroll by a page. Returns whether there was anywhere to go."""
        return self.scroll_lines(by * max(1, self.size.height - 1))

    def on_resize(self) -> None:
        """In a smaller room, the line that the drawing follows must come back into sight."""
        if self._is_scrolled_by_hand and self.drawing(self.size).follow is not None:
            self._is_scrolled_by_hand = False
            self.refresh()

    # The mouse

    def on_mouse_scroll_down(self) -> None:
        self.turn_the_wheel(1)

    def on_mouse_scroll_up(self) -> None:
        self.turn_the_wheel(-1)

    def turn_the_wheel(self, by: int) -> None:
        self.scroll_lines(by * round(self.app.scroll_sensitivity_y))

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        meaning = (meta["action"], meta["argument"]) if "action" in meta else None
        drawing = self.drawing(self.size)
        locate = drawing.clicked
        if meaning is None and locate and (at := event.get_content_offset(self)):
            is_on_the_heading = isinstance(drawing, Headed) and at.y == 0
            meaning = None if is_on_the_heading else locate(at.x, at.y + self._top)
        if meaning:
            self.post_message(Clicked(*meaning))

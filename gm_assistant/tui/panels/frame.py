"""The border and margins round a panel's lines."""

from functools import lru_cache

from msgspec import Struct
from rich.segment import Segment
from textual.content import Content, Span
from textual.geometry import Size

from gm_assistant.tui.drawing import styled
from gm_assistant.tui.inks import Inks

Segments = tuple[Segment, ...]


class Frame(Struct, frozen=True, cache_hash=True):
    signs: str = "╭╮╰╯─│"
    """The four corners, the top and the side; or nothing, for no border."""
    colour: str = "$frame"
    ground: str = "$background"
    margin: int = 1
    """Blank columns at each side."""
    headroom: int = 0
    """Blank rows at the top."""

    @property
    def taken(self) -> Size:
        """The columns and rows that are not left for the panel's lines."""
        border = 2 if self.signs else 0
        return Size(border + 2 * self.margin, border + self.headroom)

    def around(self, lines: list[Content], size: Size, title: Content, footnote: str, inks: Inks) -> list[Segments]:
        width, height = size
        lines = [*[Content()] * self.headroom, *lines, *[Content()] * height][: height - 2 * bool(self.signs)]
        body = [_row(self, line.plain, tuple(line.spans), width, inks) for line in lines]
        if not self.signs:
            return body
        top = _edge(self, title.plain, tuple(title.spans), width, inks, at_top=True)
        note = styled(footnote, "$accent")
        return [top, *body, _edge(self, note.plain, tuple(note.spans), width, inks, at_top=False)]


BOXED = Frame()
LIT = Frame(colour="$primary")
BARE = Frame("", margin=0)

# Most rows outlast a key press, even if they move. `Content` compares by its text alone, so its spans are passed too.


@lru_cache(maxsize=512)
def _row(frame: Frame, text: str, spans: tuple[Span, ...], width: int, inks: Inks) -> Segments:
    line = inks.segments(Content(text, list(spans)), width - frame.taken.width, frame.ground)
    side = frame.signs[5:]
    style = inks.style(frame.colour, frame.ground)
    if not frame.taken.width:
        return tuple(line)
    return Segment(side + " " * frame.margin, style), *line, Segment(" " * frame.margin + side, style)


@lru_cache(maxsize=128)
def _edge(frame: Frame, text: str, spans: tuple[Span, ...], width: int, inks: Inks, *, at_top: bool) -> Segments:
    """A title stands at the left of the top edge, and a footnote at the right of the bottom one."""
    left, right = tuple(frame.signs[:2] if at_top else frame.signs[2:4])
    label = " " + Content(text, list(spans)).truncate(width - 6, ellipsis=True) + " " if text else Content()
    short = frame.signs[4]
    long = frame.signs[4] * (width - 3 - label.cell_length)
    before, after = (short, long) if at_top else (long, short)
    line = styled(left + before, frame.colour) + label + styled(after + right, frame.colour)
    return tuple(inks.segments(line, width, frame.ground))

"""Lays styled text out in lines. All text goes through `Content`, so none of it is ever read as markup."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from msgspec import Struct
from textual.content import Content
from textual.style import Style

from gm_assistant.engine.words import clean_lines

QUIET = "$quiet"
KEY = "bold $primary"
CURSOR = "reverse bold"


class Drawing(Struct, frozen=True):
    lines: Sequence[Content]
    follow: int | None = None
    """A line to keep in sight."""
    clicked: Callable[[int, int], tuple[str, str] | None] | None = None
    """The action and argument at a column and line, for a drawing that is too regular to need `clickable`."""


T = TypeVar("T")


class OnDemand(Sequence[T]):
    """Lines that are drawn only when they come into sight, for a drawing that may be far longer than its panel."""

    def __init__(self, length: int, draw: Callable[[int], T]) -> None:
        self._length = length
        self._draw = draw

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, at: Any) -> Any:
        return self._draw(range(self._length)[at])


def following_the_cursor(lines: Sequence[Content]) -> Drawing:
    marked = (at for at, line in enumerate(lines) if any(span.style == CURSOR for span in line.spans))
    return Drawing(lines, next(marked, None))


def clickable(text: Content, action: str, argument: str = "") -> Content:
    return text.stylize(Style.from_meta({"action": action, "argument": argument}))


def styled(text: str, style: str = "") -> Content:
    safe = text if text.isprintable() else clean_lines(text)  # A file's name can hold anything.
    return Content.styled(safe, style) if style else Content(safe)


def fit(line: Content, width: int) -> Content:
    """Exactly `width` cells, padded or cut."""
    return line.truncate(max(1, width), ellipsis=True, pad=True)


def spread(left: Content, right: Content, width: int) -> Content:
    """One at each end of a line. The left gives way."""
    return fit(left, width - right.cell_length - 1) + " " + right


def flow(items: Iterable[Content], width: int, gap: str = " ") -> list[Content]:
    """As many items to a line as fit."""
    fitting = [each if each.cell_length <= width else fit(each, width) for each in items]
    lines = share_out([each.cell_length for each in fitting], width, len(gap))
    return [Content(gap).join(fitting[each]) for each in lines]


def share_out(lengths: Sequence[int], width: int, gap: int) -> list[slice]:
    """Which items go on each line, given how long each is."""
    starts: list[int] = []
    used = width
    for at, length in enumerate(lengths):
        used += gap + length
        if not starts or used > width:
            starts.append(at)
            used = length
    return [slice(start, end) for start, end in pairwise([*starts, len(lengths)])]


def wrap(text: str, width: int, style: str = "") -> list[Content]:
    return fold_line(styled(text, style), width) if text.strip() else []


def at_most(rows: int, lines: Sequence[Content], width: int) -> list[Content]:
    """The first `rows` of the lines. An ellipsis says if there were more."""
    if len(lines) <= rows:
        return list(lines)
    return [*lines[: rows - 1], lines[rows - 1].truncate(width - 1) + "…"]


def hang(lead: Content, lines: Sequence[Content]) -> list[Content]:
    """`lead` before the first line, and the rest indented to match."""
    indent = Content(" " * lead.cell_length)
    return [(indent if number else lead) + line for number, line in enumerate(lines or [Content()])]


def cited(lines: Sequence[Content], source: str, width: int) -> list[Content]:
    """`lines` with their source at the right, on the last line if there is room."""
    tag = styled(source, f"italic {QUIET}")
    if lines[-1].cell_length + 1 + tag.cell_length <= width:
        return [*lines[:-1], spread(lines[-1], tag, width)]
    return [*lines, spread(Content(), tag, width)]


def bar(value: int, limit: int, cells: int, style: str) -> Content:
    """A cell for each point if there is room, or else to scale. Only a full count fills it."""
    cells = max(1, min(cells, limit))
    filled = cells if value >= limit else max(int(value > 0), min(cells - 1, value * cells // limit))
    return styled("■" * filled, style) + styled("□" * (cells - filled), "$frame")


def pointed(text: str, marked: bool, style: str = "") -> Content:
    """`text`, under the cursor if it is `marked`."""
    return styled(f"▸{text}", CURSOR) if marked else styled(text, style)


def hint(key: str, label: str, action: str = "", argument: str = "") -> Content:
    """A key with what it does. Given an action, a click does the same."""
    text = styled(key, KEY) + f" {label}"
    return clickable(text, action, argument) if action else text


def fold_line(line: Content, width: int) -> list[Content]:
    if line.cell_length <= width and "\n" not in line.plain:
        return [line.rstrip()]
    return [each.rstrip() for each in line.wrap(max(2, width))]

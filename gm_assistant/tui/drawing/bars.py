"""The title bar, the footer, and a centred notice."""

from collections.abc import Sequence

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.words import joined

from .text import QUIET, Drawing, flow, fold_line, hint, share_out, spread, styled


class Title(Struct, frozen=True):
    heading: str
    status: str
    alarming: bool = False
    pointed: str = ""
    """What the map's cursor is on, when the map has no border to say so."""


class Hint(Struct, frozen=True):
    key: str
    label: str
    action: str
    argument: str = ""


class FooterKeys(Struct, frozen=True):
    likeliest: Sequence[Hint]
    """Shown as room allows, from the first."""
    always: Sequence[Hint]


FOOTER_ROWS = 2
_GAP = "  "


def draw_title(model: Title, room: Size) -> Drawing:
    status = styled(model.status, "bold reverse $error" if model.alarming else QUIET)
    title, *rest = model.heading.split(" · ")
    if model.pointed:
        return Drawing([_over_the_map(title, rest, model.pointed, status if model.alarming else None, room.width)])
    # If it is too long, the round and the turn matter more than what comes before them.
    while len(rest) > 2 and len(joined(title, *rest)) + status.cell_length >= room.width:
        rest.pop(0)
    after = styled(f" · {joined(*rest)}" if rest else "", "bold")
    name = styled(title, "bold $primary").truncate(
        max(12, room.width - after.cell_length - status.cell_length - 1), ellipsis=True
    )
    return Drawing([spread(name + after, status, room.width)])


def _over_the_map(title: str, rest: Sequence[str], pointed: str, alarm: Content | None, width: int) -> Content:
    """The heading gives way to the cursor's line, from its start, and keeps at least whose turn it is."""
    right = styled(pointed) + " " + alarm if alarm else styled(pointed)
    parts = [styled(title, "bold $primary"), *(styled(each, "bold") for each in rest[-2:])]
    while len(parts) > 1 and Content(" · ").join(parts).cell_length + right.cell_length >= width - 1:
        parts.pop(0)
    left = Content(" · ").join(parts)
    return spread(left, right.truncate(max(1, width - left.cell_length - 2), ellipsis=True), width)


def draw_footer(model: FooterKeys, room: Size) -> Drawing:
    wanted = [_drawn(each) for each in model.likeliest]
    always = Content(_GAP).join(map(_drawn, model.always))

    def rows_needed() -> int:
        return len(share_out([each.cell_length for each in (*wanted, always)], room.width, len(_GAP)))

    while wanted and rows_needed() > min(FOOTER_ROWS, room.height):
        wanted.pop()
    lines = flow(wanted, room.width, _GAP)
    if rows_needed() > len(lines):
        lines.append(Content())
    return Drawing([*lines[:-1], spread(lines[-1], always, room.width)])


def _drawn(key: Hint) -> Content:
    return hint(key.key, key.label, key.action, key.argument)


def draw_notice(text: str, room: Size) -> Drawing:
    lines = [part for line in text.splitlines() for part in fold_line(Content(line), room.width)]
    widest = max((each.cell_length for each in lines), default=0)
    return Drawing([each.pad_left((room.width - widest) // 2) for each in lines])

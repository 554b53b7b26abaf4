"""The runs of a drawn map as styled lines, with the cursor and what is lit on top."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from textual.content import Content

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.looks import Ink, Tint
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.views.maps.runs import Digits, Run
from gm_assistant.engine.views.maps.squares import LIT_SIGN
from gm_assistant.engine.views.maps.text import legend
from gm_assistant.engine.words import joined

from .text import CURSOR, styled

_INKS: dict[Ink, str] = {
    "plain": "",
    "faint": "$frame",
    "rock": "$background",
    "wall": "$quiet",
    "door": "bold $primary",
    "friend": "bold $success",
    "foe": "bold $error",
    "sleeper": "$sleeper",
    "thing": "$secondary",
    "danger": "$accent",
    "mark": "bold $warning",
}
_LIT = "bold $warning on $tint-lit"


class Highlights(Struct, frozen=True):
    cursor: Point | None = None
    selected: Point | None = None
    lit: tuple[Point, ...] = ()
    """What a measurement has found."""
    to_put: Collection[Point] = ()
    """The squares on which the table must put something."""

    @property
    def points(self) -> set[Point]:
        return {each for each in (self.cursor, self.selected, *self.lit, *self.to_put) if each}


def style_of(ink: Ink, tint: Tint = "", faint: bool = False, underlined: bool = False) -> str:
    colour = f"italic {_INKS[ink].removeprefix('bold ') or '$foreground'} 55%" if faint else _INKS[ink]
    return joined("underline" if underlined else "", colour, f"on $tint-{tint}" if tint else "", between=" ")


def styled_line(runs: Sequence[Run], highlights: Highlights, columns: range) -> Content:
    """Neighbours that look alike share one span."""
    marked = highlights.points
    parts = [
        _highlighted(each, highlights) if each.at in marked else (each.text, style_of(each.ink, *each[3:]))
        for each in (_starred(runs, highlights.to_put) if highlights.to_put else runs)
    ]
    whole = Content.assemble(
        *(("".join(text for text, _ in alike), style) for style, alike in groupby(parts, key=lambda each: each[1]))
    )
    return whole[columns.start : columns.stop]


def _starred(runs: Sequence[Run], squares: Collection[Point]) -> Iterator[Run]:
    """Put a sign before each of the squares, unless a wall or a door is drawn there."""
    for run, following in zip(runs, (*runs[1:], Run("")), strict=False):
        is_free = following.at in squares and run.text in (" ", "▁")
        yield run._replace(text=LIT_SIGN, ink="mark") if is_free else run


def _highlighted(run: Run, highlights: Highlights) -> tuple[str, str]:
    """An empty square gets a sign too, so that each shows without colour."""
    is_empty = len(run.text) == 2 and not run.text.strip(" ·▁")
    underline = " underline" if run.underlined or "▁" in run.text else ""
    if run.at == highlights.cursor:
        return "[]" if is_empty else run.text, CURSOR + underline
    if run.at == highlights.selected:
        return "()" if is_empty else run.text, f"reverse {_LIT}{underline}"
    if run.at in highlights.to_put:
        return LIT_SIGN * 2 if is_empty else run.text, f"reverse $warning{underline}"
    return " •" if is_empty else run.text, f"{_LIT}{underline}" if run.tint else f"underline {_LIT}"


def legend_lines(board: Map, digits: Digits) -> list[Content]:
    return [
        styled(f"{glyph.text:>2}", style_of(glyph.ink)) + " " + styled(name) for glyph, name in legend(board, digits)
    ]

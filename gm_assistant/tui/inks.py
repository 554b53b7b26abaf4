"""Turns a line of styled text into a terminal's segments, in the colours of a theme."""

import re
from collections.abc import Mapping

from rich.segment import Segment
from rich.style import Style
from textual.content import Content


class Inks:
    """Styles are written as for Rich, with `$name` for a colour of the theme."""

    def __init__(self, colours: Mapping[str, str]) -> None:
        self._colours = colours
        self._styles: dict[tuple[object, str], Style] = {}

    def style(self, written: object, ground: str) -> Style:
        if (written, ground) not in self._styles:
            named = f"$foreground on {ground} {written}"
            self._styles[written, ground] = Style.parse(re.sub(r"\$(\w+)", lambda it: self._colours[it[1]], named))
        return self._styles[written, ground]

    def segments(self, line: Content, width: int, ground: str) -> list[Segment]:
        """Exactly `width` cells. The line must fit, and its spans must not overlap."""
        text = line.plain
        plain = self.style("", ground)
        at = 0
        found = []
        for start, end, written in line.spans:
            found += [Segment(text[at:start], plain), Segment(text[start:end], self.style(written, ground))]
            at = end
        found.append(Segment(text[at:] + " " * (width - line.cell_length), plain))
        return [each for each in found if each.text]

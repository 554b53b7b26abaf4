"""The pieces that a line of a drawn map is made of."""

from collections.abc import Mapping
from typing import NamedTuple

from gm_assistant.engine.maps.graph import Token
from gm_assistant.engine.maps.grid import Square
from gm_assistant.engine.maps.looks import Ink, Tint
from gm_assistant.engine.maps.squares import Point

Digits = Mapping[str, str]
"""By figure. They are left out where nobody can press them."""


class Run(NamedTuple):
    """Some characters that look alike."""

    text: str
    ink: Ink = "plain"
    at: Point | None = None
    """The square or place that a cursor lights here."""
    tint: Tint = ""
    faint: bool = False
    underlined: bool = False


def glyph_of(thing: Square | Token, digits: Digits) -> str:
    """A figure has its number, or a dot in place of one, which nothing else on a map has."""
    if not thing.figure or thing.figure not in digits:
        return thing.glyph
    number = digits[thing.figure]
    return number if len(number) == 2 else thing.glyph[0] + (number if len(number) == 1 else "•")

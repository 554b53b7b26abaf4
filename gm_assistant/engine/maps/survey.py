"""What a map answers when two of its points are selected."""

from collections.abc import Collection

from msgspec import Struct

from .squares import Point


class Survey(Struct, frozen=True):
    text: str
    lit: Collection[Point] = ()
    """The way between the two, or what can be seen from the first."""

"""How a figure's digit, life and marks look, wherever they are drawn."""

from collections.abc import Sequence

from msgspec.structs import replace
from textual.content import Content

from gm_assistant.engine.views.view import Piece

from .text import KEY, QUIET, bar, pointed, styled

LONGEST_NAME = 18


def digit(key: str) -> Content:
    return styled(f"{key} ", KEY) if key else Content()


def after_its_key(piece: Piece) -> Piece:
    """A figure as it is named where its number is drawn just before it: `6 Orc`, and not `6 Orc 6`."""
    return replace(piece, name=piece.name.removesuffix(f" {piece.member_key or piece.digit}"))


def name_of(piece: Piece, selected: str | None, longest: int = LONGEST_NAME) -> Content:
    name = Content(piece.name).truncate(longest, ellipsis=True).plain
    return pointed(name, piece.id == selected, "" if piece.standing else QUIET)


def life_colour(piece: Piece) -> str:
    if piece.life >= piece.full_life:
        return "$success"
    return "$warning" if piece.life * 2 > piece.full_life else "$error"


def life_of(piece: Piece) -> Content:
    if not piece.full_life:
        return Content()
    return styled(f" {piece.life}", f"bold {life_colour(piece)}") + styled(f"/{piece.full_life}", QUIET)


def life_bar(piece: Piece, cells: int) -> Content:
    """Always the same length, so that a glance compares heroes by how hurt they are."""
    return bar(piece.life * cells, piece.full_life * cells, cells, life_colour(piece)) if piece.full_life else Content()


def marks_of(marks: Sequence[str]) -> Content:
    return styled(f" {', '.join(marks)}", "$accent") if marks else Content()

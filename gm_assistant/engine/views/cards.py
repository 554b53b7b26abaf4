"""A figure's card in words, as its menu shows it."""

from collections.abc import Sequence

from msgspec import Struct

from .view import Piece
from .viewer import Viewer


class FigureCard(Struct, frozen=True):
    standing: Sequence[str]
    """How it is just now: its life, its other tracks and its conditions."""
    numbers: str
    items: Sequence[str]
    abilities: Sequence[tuple[str, str]]
    """Each a name and what it does."""


def card_of(viewer: Viewer, piece: Piece) -> FigureCard:
    """Abilities are as secret as the card that they are on."""
    figure = viewer.state.figures[piece.id]
    life = viewer.values.get(piece.life_name or "")
    standing = [f"{piece.life}/{piece.full_life} {life.value.label}"] if life else []
    with viewer.scenario.blame(f"the card of {figure.id}"):
        abilities = list(figure.abilities_explained(viewer.state)) if piece.card or figure.is_hero else []
    return FigureCard([*standing, *viewer.marks_in_words(piece)], piece.card, viewer.items_of(piece), abilities)

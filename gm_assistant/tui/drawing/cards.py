"""The printed numbers of whoever is in play, and the rules that the screen cites."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.views.rule_search import Topic
from gm_assistant.engine.views.view import Piece, Unit
from gm_assistant.engine.words import sentence

from .figures import LONGEST_NAME
from .text import QUIET, Drawing, fit, fold_line, hang, styled, wrap


class AtHand(Struct, frozen=True):
    units: Sequence[Unit]
    topics: Sequence[Topic]


def cards_of(units: Iterable[Unit]) -> list[tuple[str, str]]:
    """A name and a card for each group and rank. Figures that share a card and a plural are named together."""
    cards: dict[tuple[str, str], list[Piece]] = {}
    for unit in units:
        for piece in unit.members:
            if piece.card:
                cards.setdefault((piece.plural or piece.id, piece.card), []).append(piece)
    return [
        (sentence(alike[0].plural) if len(alike) > 1 else alike[0].name, card) for (_, card), alike in cards.items()
    ]


def card_lines(cards: Sequence[tuple[str, str]], width: int) -> list[Content]:
    column = min(LONGEST_NAME, max((len(name) for name, _ in cards), default=0))
    return [
        line
        for name, card in cards
        for line in hang(fit(styled(name, "$secondary"), column) + "  ", wrap(card, width - column - 2))
    ]


def draw_at_hand(model: AtHand, room: Size) -> Drawing:
    """The enemy's cards come first, since the game master rolls for those. Rules fill what room is left."""
    lines = card_lines(cards_of(sorted(model.units, key=lambda each: each.is_hero)), room.width)
    for topic in model.topics:
        text = fold_line(
            styled(f"{topic.heading}. ", "$primary") + styled(topic.text.replace("\n", " "), QUIET), room.width
        )
        gap = [Content()] if lines else []
        if len(lines) + len(gap) + len(text) <= room.height:
            lines += [*gap, *text]
    return Drawing(lines)

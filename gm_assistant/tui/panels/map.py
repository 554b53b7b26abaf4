"""The quest's named places, with the tokens and figures in them, in as much detail as fits."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from gm_assistant.engine.view import Area, Piece
from gm_assistant.tui.drawing import CURSOR, QUIET, bar, fit, flow, hang, pointed, styled

from .panel import Panel

Board = tuple[Sequence[Area], str | None]
ROOMY = 70
LONGEST_NAME = 20


class MapPanel(Panel[Board]):
    """Shows areas, given with the id of the selected figure."""

    def draw(self, model: Board, width: int) -> Sequence[Content]:
        areas, selected = model
        occupied = [each for each in areas if each.tokens or each.pieces]
        if width >= ROOMY:
            for shown in (areas, occupied):
                if sum(max(1, bool(each.tokens) + len(each.pieces)) for each in shown) <= self.size.height:
                    return self._lay_out(shown, selected, width, roomy=True)
        lines = self._lay_out(areas, selected, width)
        return lines if len(lines) <= self.size.height else self._lay_out(occupied, selected, width)

    def _lay_out(self, areas: Sequence[Area], selected: str | None, width: int, roomy: bool = False) -> list[Content]:
        column = min(width // 3, max((len(each.name) for each in areas), default=0))
        room = width - column - 2
        names = min(LONGEST_NAME, max((len(piece.name) for each in areas for piece in each.pieces), default=0))
        lines: list[Content] = []
        for area in areas:
            tokens = [styled(each, "italic $secondary") for each in area.tokens]
            if roomy:
                body = flow(tokens, room, " · ") + [_in_full(each, selected, names, room) for each in area.pieces]
            else:
                body = flow([*tokens, *_chips(area.pieces, selected)], room, " · ")
            if any(each.id == selected for each in area.pieces):
                at = next((at for at, line in enumerate(body) if any(s.style == CURSOR for s in line.spans)), 0)
                self.follow = len(lines) + at
            lines += hang(fit(styled(area.name, "$primary" if body else QUIET), column) + "  ", body)
        return lines


def _chips(pieces: Sequence[Piece], selected: str | None) -> Iterator[Content]:
    """Figures that are alike in every way are drawn as one, unless the cursor is among them."""
    alike: dict[object, list[Piece]] = {}
    for piece in pieces:
        alike.setdefault((piece.plural or piece.id, piece.life, piece.marks), []).append(piece)
    for group in alike.values():
        if len(group) > 1 and all(each.id != selected for each in group):
            yield f"{len(group)} {group[0].plural}" + _life(group[0]) + _marks(group[0])
        else:
            yield from (_name(each, selected) + _life(each) + _marks(each) for each in group)


def _in_full(piece: Piece, selected: str | None, names: int, width: int) -> Content:
    health = bar(piece.life * 8, piece.full_life * 8, 8, _colour(piece)) if piece.full_life else Content(" " * 8)
    line = fit(_name(piece, selected), names + 1) + " " + health + fit(_life(piece), 6) + _marks(piece)
    return fit(line + styled(f" {piece.card}", QUIET), width)


def _name(piece: Piece, selected: str | None) -> Content:
    return pointed(piece.name, piece.id == selected).truncate(LONGEST_NAME, ellipsis=True)


def _life(piece: Piece) -> Content:
    if not piece.full_life:
        return Content()
    return styled(f" {piece.life}/{piece.full_life}", QUIET if piece.life == piece.full_life else _colour(piece))


def _colour(piece: Piece) -> str:
    return "$success" if piece.life >= piece.full_life else "$warning" if piece.life * 2 > piece.full_life else "$error"


def _marks(piece: Piece) -> Content:
    return styled(f" ({', '.join(piece.marks)})", "$accent") if piece.marks else Content()

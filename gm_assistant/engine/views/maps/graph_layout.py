"""Where a graph's names and pieces go. A piece is written only where it cannot be taken for another place's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gm_assistant.engine.maps.graph import Graph, Node, Token
from gm_assistant.engine.maps.squares import Point

from .runs import Digits, Run, glyph_of

CROWD_SIGN = "…"
_MOST_STRETCH = 2
_SQUASHED = 0.5
"""With no more of its natural width or height than this, its links run into each other."""
_ROOMY = (0.9, 0.75)
"""With this much of its natural width and height, a name may stray from its place to make room for another."""
_STRAYINGS = (
    (0, 0), (1, 0), (-1, 0), (2, 0), (-2, 0), (0, 1), (0, -1), (4, 0), (-4, 0), (2, 1), (-2, 1), (2, -1), (-2, -1),
    (7, 0), (-7, 0), (0, 2), (0, -2),
)  # fmt: skip
_NUDGES = _STRAYINGS[:3]
_ROW = 3
"""To the eye, the next row is as far away as this many columns."""
_APART = 2
"""The distance of two things that have a space between them."""


class Stretch(NamedTuple):
    """Some cells of one row."""

    x: int
    y: int
    width: int

    def distance(self, other: "Stretch") -> int:
        across = max(0, other.x - (self.x + self.width - 1), self.x - (other.x + other.width - 1))
        return across + _ROW * abs(self.y - other.y)


def natural_size(graph: Graph) -> Point:
    lowest = max(each.at[1] for each in graph.nodes)
    if graph.card:
        width, height = graph.card
        return max(each.at[0] for each in graph.nodes) + width // 2 + 1, lowest + height // 2 + 1
    right = max(each.at[0] + len(each.label) - len(each.label) // 2 for each in graph.nodes)
    return right, lowest + 1


def token_runs(node: Node, tokens: Sequence[Token], digits: Digits) -> list[Run]:
    return [Run(glyph_of(each, digits), each.ink, node.at, "bare", each.faint) for each in tokens]


class Layout:
    """A graph stretched or shrunk to some room."""

    def __init__(self, graph: Graph, room: Point, digits: Digits) -> None:
        natural = natural_size(graph)
        self.size = min(room[0], natural[0] * _MOST_STRETCH), min(room[1], natural[1] * _MOST_STRETCH)
        self.spots = {
            each.id: (_scaled(each.at[0], natural[0], self.size[0]), _scaled(each.at[1], natural[1], self.size[1]))
            for each in graph.nodes
        }
        self.written: list[tuple[Point, list[Run]]] = []
        self.left_out: dict[str, Sequence[Token]] = {}
        """By place, the pieces that have no room beside its name."""
        self._digits = digits
        self._has_brackets = graph.brackets_pieces
        self._names: dict[str, Stretch] = {}
        self._pieces: list[Stretch] = []
        is_roomy = all(have >= need * part for have, need, part in zip(self.size, natural, _ROOMY, strict=True))
        by_need = sorted(graph.nodes, key=lambda each: (not each.tokens, -len(each.label)))
        for node in by_need:
            self._write_the_name(node, _STRAYINGS if is_roomy else _NUDGES)
        for node in sorted(graph.nodes, key=lambda each: not any(token.is_somebody for token in each.tokens)):
            self._write_the_pieces(node)
        is_squashed = any(have <= need * _SQUASHED for have, need in zip(self.size, natural, strict=True))
        self.is_legible = len(self._names) == len(graph.nodes) and not is_squashed
        """Whether it has every name, and room between them for the links."""

    def _write_the_name(self, node: Node, strayings: Sequence[Point]) -> None:
        x, y = self.spots[node.id]
        width = len(node.label)
        for across, down in strayings:
            name = Stretch(max(0, min(x + across - width // 2, self.size[0] - width)), y + down, width)
            others = (each for each in self._names.values() if each.y == name.y)
            if self._is_inside(name) and all(name.distance(each) >= _APART for each in others):
                self._names[node.id] = name
                self.written.append(((name.x, name.y), [Run(node.label, node.ink, node.at)]))
                return

    def _write_the_pieces(self, node: Node) -> None:
        """A crowd is shared out round the name. If some of it has no room, none is drawn, and a sign says so."""
        waiting = token_runs(node, node.tokens, self._digits)
        pieces, written = len(self._pieces), len(self.written)
        while waiting:
            fitted = next((n for n in range(len(waiting), 0, -1) if self._write_beside(node, waiting[:n])), 0)
            if not fitted:
                del self._pieces[pieces:], self.written[written:]
                self._write_beside(node, [Run(CROWD_SIGN, "plain", node.at, "bare")])
                self.left_out[node.id] = node.tokens
                return
            waiting = waiting[fitted:]

    def _write_beside(self, node: Node, pieces: Sequence[Run]) -> bool:
        """Write them in a row, with a space between each two. Returns whether there was room."""
        name = self._names.get(node.id)
        if name is None:
            return False
        space = Run(" ", "plain", node.at, "bare")
        runs = [run for piece in pieces for run in (space, piece)][1:]
        if self._has_brackets:
            runs = [space._replace(text="["), *runs, space._replace(text="]")]
        for stretch in _around(name, sum(len(each.text) for each in runs)):
            if self._is_inside(stretch) and self._is_unmistakable(stretch, name):
                self._pieces.append(stretch)
                self.written.append(((stretch.x, stretch.y), runs))
                # A space on each side keeps the lines and their signs from touching them.
                self.written += [((x, stretch.y), [Run(" ")]) for x in (stretch.x - 1, stretch.x + stretch.width)]
                return True
        return False

    def _is_inside(self, stretch: Stretch) -> bool:
        return 0 <= stretch.x <= self.size[0] - stretch.width and 0 <= stretch.y < self.size[1]

    def _is_unmistakable(self, pieces: Stretch, name: Stretch) -> bool:
        """Whether they are nearer to their own name than to any other, and clear of all other pieces."""
        own = pieces.distance(name)
        if any(pieces.distance(each) <= own for each in self._names.values() if each is not name):
            return False
        return all(pieces.distance(each) > _APART for each in self._pieces)


def _around(name: Stretch, width: int) -> Iterator[Stretch]:
    """After the name or before it, and then under or over it, from its middle outwards."""
    yield Stretch(name.x + name.width + 1, name.y, width)
    yield Stretch(name.x - width - 1, name.y, width)
    centred = name.x + (name.width - width) // 2
    for x in sorted(range(name.x - width + 1, name.x + name.width), key=lambda each: abs(each - centred)):
        yield Stretch(x, name.y + 1, width)
        yield Stretch(x, name.y - 1, width)


def _scaled(position: int, natural: int, size: int) -> int:
    return round(position * (size - 1) / max(1, natural - 1))

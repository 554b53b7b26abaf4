"""Any map as plain lines, and its legend."""

from collections.abc import Iterable, Iterator
from itertools import cycle

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.graph import Graph
from gm_assistant.engine.maps.grid import Grid

from . import graph, tall_grid
from .compact_grid import left_sign
from .graph_layout import CROWD_SIGN, natural_size
from .runs import Digits, Run, glyph_of
from .squares import LIT_SIGN


def as_text(board: Map) -> list[str]:
    if isinstance(board, Grid):
        return _plain(tall_grid.lines(board, {}))
    picture = graph.picture(board, natural_size(board), {})
    return [*_plain(picture.lines), *crowds(board, picture)]


def _plain(lines: Iterable[Iterable[Run]]) -> list[str]:
    return ["".join(run.text for run in line).rstrip() for line in lines]


def crowds(board: Graph, picture: graph.Picture) -> list[str]:
    """A line for each place whose pieces the picture has no room for."""
    return [
        f"{CROWD_SIGN} {node.name}: {', '.join(each.name for each in picture.left_out[node.id])}"
        for node in board.nodes
        if node.id in picture.left_out
    ]


def legend(board: Map, digits: Digits) -> list[tuple[Run, str]]:
    """Each glyph that is on the map, with what it stands for. The figures come first."""
    entries = _of_a_grid(board, digits) if isinstance(board, Grid) else _of_a_graph(board, digits)
    named: dict[Run, list[str]] = {}
    for glyph, name in entries:
        if name and name not in named.setdefault(glyph, []):
            named[glyph].append(name)
    return [(glyph, ", ".join(names)) for glyph, names in named.items()]


def _of_a_grid(grid: Grid, digits: Digits) -> Iterator[tuple[Run, str]]:
    if grid.lit:
        yield Run(LIT_SIGN, "mark"), "put this on the board now"
    for square in sorted(grid.squares.values(), key=lambda each: (not each.figure, each.ink != "friend", each.kind)):
        yield Run(glyph_of(square, digits), square.ink), square.kind
    for door in (each for each in grid.barriers.values() if each.sign):
        yield Run("".join(dict.fromkeys([left_sign(door), door.sign])), door.ink), door.about


def _of_a_graph(board: Graph, digits: Digits) -> Iterator[tuple[Run, str]]:
    for token in sorted((each for node in board.nodes for each in node.tokens), key=lambda each: not each.figure):
        yield Run(glyph_of(token, digits), token.ink), token.name
    for route, sign in zip(board.routes, cycle(graph.ROUTE_SIGNS)):
        yield Run(sign, route.ink), f"the way of the {route.name}"
    for link in (each for each in board.links if each.sign):
        yield Run(link.sign, link.ink), link.kind

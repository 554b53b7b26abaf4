"""A graph drawn on a canvas of characters: its places first, and then its links and routes in the gaps."""

from collections.abc import Mapping, Sequence
from itertools import cycle, pairwise

from msgspec import Struct

from gm_assistant.engine.maps.graph import Graph, Node, Token
from gm_assistant.engine.maps.squares import Point

from .canvas import Canvas
from .graph_layout import CROWD_SIGN, Layout, natural_size, token_runs
from .runs import Digits, Run

ROUTE_SIGNS = "•×+*≈"
"""One for each route, so that two can be told apart without colour."""


class Picture(Struct, frozen=True):
    lines: list[list[Run]]
    width: int
    left_out: Mapping[str, Sequence[Token]]
    """By place, the pieces that it has no room for. Whoever shows it must list them."""


def reads_truly(graph: Graph, room: Point, digits: Digits) -> bool:
    """Whether all of it fits the room: every name, and every piece beside the name of its own place."""
    if graph.card:
        width, height = natural_size(graph)
        return width <= room[0] and height <= room[1] and not picture(graph, room, digits).left_out
    layout = Layout(graph, room, digits)
    return layout.is_legible and not layout.left_out


def picture(graph: Graph, room: Point, digits: Digits) -> Picture:
    """The graph, stretched or shrunk to the room. Where that is not legible it keeps its size, and must scroll."""
    natural = natural_size(graph)
    if graph.card:
        canvas = Canvas(natural)
        crowds = {node.id: _draw_card(canvas, node, graph.card, digits) for node in graph.nodes}
        return Picture(canvas.lines(), natural[0], {place: rest for place, rest in crowds.items() if rest})
    layout = Layout(graph, room, digits)
    if not layout.is_legible:
        layout = Layout(graph, (max(room[0], natural[0]), max(room[1], natural[1])), digits)
    canvas = Canvas(layout.size)
    for spot, runs in layout.written:
        canvas.write(spot, runs)
    _draw_ways(canvas, graph, layout.spots)
    return Picture(canvas.lines(), layout.size[0], layout.left_out)


def _draw_ways(canvas: Canvas, graph: Graph, spots: Mapping[str, Point]) -> None:
    for route, sign in zip(graph.routes, cycle(ROUTE_SIGNS)):
        for one, other in pairwise(route.stops):
            canvas.rule(spots[one], spots[other], route.ink)
            canvas.sign(spots[one], spots[other], Run(sign, route.ink))
    for link in (each for each in graph.links if each.is_drawn):
        ends = spots[link.ends[0]], spots[link.ends[1]]
        canvas.rule(*ends, "wall")
        if link.sign:
            canvas.sign(*ends, Run(link.sign, link.ink))


def _draw_card(canvas: Canvas, node: Node, size: Point, digits: Digits) -> Sequence[Token]:
    """Tokens close up if they are crowded, and then run on over its lower edge. Returns any that still have no room."""
    width, height = size
    left, top = node.at[0] - width // 2, node.at[1] - height // 2
    inside = width - 2
    canvas.write((left, top), [Run("╭" + "─" * inside + "╮", "faint")])
    for y in range(top + 1, top + height - 1):
        canvas.write((left, y), [Run("│", "faint"), Run(" " * inside, "plain", node.at, "bare"), Run("│", "faint")])
    canvas.write((left, top + height - 1), [Run("╰" + "─" * inside + "╯", "faint")])
    canvas.write((left + 2, top), [Run(f" {node.label} "[: inside - 1], node.ink, node.at)])
    tokens = token_runs(node, node.tokens, digits)
    gap = 1 if len(" ".join(each.text for each in tokens)) <= inside * (height - 2) else 0
    x, y = 0, 1
    for number, token in enumerate(tokens):
        if x + len(token.text) > inside:
            x, y = 0, y + 1
        if y == height:
            canvas.write((left + width - 1, top + height - 1), [Run(CROWD_SIGN, "plain", node.at)])
            return node.tokens[number:]
        canvas.write((left + 1 + x, top + y), [token])
        x += len(token.text) + gap
    return ()

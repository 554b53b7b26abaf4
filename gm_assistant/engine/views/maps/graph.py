"""A graph drawn on a canvas of characters: its places first, and then its links and routes in the gaps."""

from collections.abc import Collection, Mapping
from itertools import cycle, pairwise

from gm_assistant.engine.maps.graph import Graph, Node
from gm_assistant.engine.maps.squares import Point

from .canvas import Canvas
from .runs import Digits, Run, glyph_of

ROUTE_SIGNS = "•×+*≈"
"""One for each route, so that two can be told apart without colour."""
_DOT = "▪"
_SHORT = 4
"""Names as short as this on average are all kept when a map is shrunk."""
_LEAST_ROWS = 5
_MOST_STRETCH = 2
_ROOMY = (0.9, 0.75)
"""With this much of its natural width and height, a map still has every name."""


def natural_size(graph: Graph) -> Point:
    lowest = max(each.at[1] for each in graph.nodes)
    if graph.card:
        width, height = graph.card
        return max(each.at[0] for each in graph.nodes) + width // 2 + 1, lowest + height // 2 + 1
    right = max(each.at[0] + len(each.label) - len(each.label) // 2 for each in graph.nodes)
    return right, lowest + 1


def least_rows(graph: Graph) -> int:
    """How far it can be shrunk. One that keeps every name needs more, or they would land on each other."""
    return max(_LEAST_ROWS, natural_size(graph)[1] // 2 + 1) if _has_short_names(graph) else _LEAST_ROWS


def _has_short_names(graph: Graph) -> bool:
    return sum(len(each.label) for each in graph.nodes) < _SHORT * len(graph.nodes)


def lines(graph: Graph, size: Point, digits: Digits, wanted: Collection[Point] = ()) -> list[list[Run]]:
    """It is stretched or shrunk to `size`. Where not every name fits, the `wanted` places are named first."""
    natural = natural_size(graph)
    if graph.card:
        canvas = Canvas(natural)
        for node in graph.nodes:
            _draw_card(canvas, node, graph.card, digits)
        return canvas.lines()
    width, height = (min(room, each * _MOST_STRETCH) for room, each in zip(size, natural, strict=True))
    canvas = Canvas((width, height))
    spots = {
        each.id: (_scaled(each.at[0], natural[0], width), _scaled(each.at[1], natural[1], height))
        for each in graph.nodes
    }
    is_whole = width >= natural[0] * _ROOMY[0] and height >= natural[1] * _ROOMY[1]
    _draw_places(canvas, graph, spots, digits, wanted, is_whole=is_whole)
    for route, sign in zip(graph.routes, cycle(ROUTE_SIGNS)):
        for one, other in pairwise(route.stops):
            canvas.rule(spots[one], spots[other], route.ink)
            canvas.sign(spots[one], spots[other], Run(sign, route.ink))
    for link in (each for each in graph.links if each.is_drawn):
        ends = spots[link.ends[0]], spots[link.ends[1]]
        canvas.rule(*ends, "wall")
        if link.sign and is_whole:
            canvas.sign(*ends, Run(link.sign, link.ink))
    return canvas.lines()


def _scaled(position: int, natural: int, size: int) -> int:
    return round(position * (size - 1) / max(1, natural - 1))


def _draw_places(
    canvas: Canvas,
    graph: Graph,
    spots: Mapping[str, Point],
    digits: Digits,
    wanted: Collection[Point],
    *,
    is_whole: bool,
) -> None:
    """At full size, or if they are short, the names keep their positions. Otherwise it names only what matters."""
    by_need = sorted(graph.nodes, key=lambda each: (each.at not in wanted, not each.tokens, -len(each.label)))
    are_all_short = _has_short_names(graph)
    waiting = []
    for node in by_need:
        name = Run(node.label, node.ink, node.at)
        matters = bool(node.tokens) or node.at in wanted
        is_named = is_whole or matters or are_all_short
        spot = canvas.room_near(spots[node.id], len(node.label), may_stray=is_whole or matters) if is_named else None
        if spot is None:
            if len(node.label) > 1 and canvas.is_free(spots[node.id], 1):
                canvas.write(spots[node.id], [Run(_DOT, node.ink, node.at)])
            continue
        canvas.write(spot, [name])
        if is_whole or are_all_short:
            waiting.append((node, spot))
        else:
            _draw_tokens(canvas, node, spot, digits)
    for node, spot in waiting:
        _draw_tokens(canvas, node, spot, digits)


def _draw_tokens(canvas: Canvas, node: Node, label_at: Point, digits: Digits) -> None:
    """Beside the name if there is room, or else under or over it. A crowd is cut short, and ends in a plus."""
    x, y = label_at
    tokens = _tokens(node, digits)
    for kept in range(len(tokens), 0, -1):
        runs = tokens if kept == len(tokens) else [*tokens[:kept], Run("+", "plain", node.at)]
        width = sum(len(each.text) for each in runs)
        centred = x + (len(node.label) - width) // 2
        ways = [((x + len(node.label), y), [Run(" "), *runs]), ((x - width - 1, y), [*runs, Run(" ")])]
        ways += [((column, row), runs) for column in (centred, x) for row in (y + 1, y - 1)]
        for spot, written in ways:
            if canvas.is_free(spot, sum(len(each.text) for each in written)):
                canvas.write(spot, written)
                return


def _tokens(node: Node, digits: Digits) -> list[Run]:
    return [Run(glyph_of(each, digits), each.ink, node.at, "bare", each.faint) for each in node.tokens]


def _draw_card(canvas: Canvas, node: Node, size: Point, digits: Digits) -> None:
    """Tokens close up if they are crowded. Any that still do not fit inside run on over its lower edge."""
    width, height = size
    left, top = node.at[0] - width // 2, node.at[1] - height // 2
    inside = width - 2
    canvas.write((left, top), [Run("╭" + "─" * inside + "╮", "faint")])
    for y in range(top + 1, top + height - 1):
        canvas.write((left, y), [Run("│", "faint"), Run(" " * inside, "plain", node.at, "bare"), Run("│", "faint")])
    canvas.write((left, top + height - 1), [Run("╰" + "─" * inside + "╯", "faint")])
    canvas.write((left + 2, top), [Run(f" {node.label} "[: inside - 1], node.ink, node.at)])
    tokens = _tokens(node, digits)
    gap = 1 if len(" ".join(each.text for each in tokens)) <= inside * (height - 2) else 0
    x, y = 0, 1
    for token in tokens:
        if x + len(token.text) > inside:
            x, y = 0, y + 1
        if y == height:
            canvas.write((left + inside, top + height - 1), [Run("+", "plain", node.at)])
            return
        canvas.write((left + 1 + x, top + y), [token])
        x += len(token.text) + gap

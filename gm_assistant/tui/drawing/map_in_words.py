"""Who is where, for a Map panel that does not draw its map."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace
from textual.geometry import Size

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.graph import Graph, Node
from gm_assistant.engine.views.view import Area, View
from gm_assistant.engine.words import with_aside

from .places import Places, packed
from .text import Drawing, flow, following_the_cursor, wrap


def who_is_where(view: View, board: Map, not_drawn: Places) -> Places:
    """The places that hold anything: the party's first, and then those with any figure."""
    heroes = {piece.id for unit in view.units if unit.is_hero for piece in unit.members}
    if isinstance(board, Graph):
        nodes = sorted(board.nodes, key=lambda node: all(each.ink != "friend" for each in node.tokens))
        areas = [_as_an_area(each, view) for each in nodes if each.tokens]
        areas += [each for each in not_drawn.areas if not _repeats_the_party(each, board, heroes)]
        party = {node.id for node in nodes if any(each.ink == "friend" for each in node.tokens)}
    else:
        areas = [each for each in view.areas if each.pieces or each.tokens]
        party = set()
    party |= {area.id for area in areas if any(each.id in heroes for each in area.pieces)}
    areas.sort(key=lambda each: (each.id not in party, not each.pieces))
    return Places(areas, [replace(each, status=None) for each in view.units])


def _repeats_the_party(area: Area, board: Graph, heroes: Collection[str]) -> bool:
    """Whether it holds only heroes, for whom one piece on the map stands."""
    has_one_piece = any(each.ink == "friend" and not each.figure for node in board.nodes for each in node.tokens)
    return has_one_piece and not area.tokens and all(each.id in heroes for each in area.pieces)


def _as_an_area(node: Node, view: View) -> Area:
    """What the map would draw faint is said to be in doubt."""
    known = view.pieces
    figures = [each for each in node.tokens if each.figure in known]
    tokens = [with_aside(each.name, "perhaps" if each.faint else "") for each in node.tokens if each not in figures]
    name = with_aside(node.name, "at set-up" if figures and all(each.faint for each in figures) else "")
    return Area(node.id, name, tuple(tokens), tuple(known[str(each.figure)] for each in figures))


def draw_in_words(model: Places, board: Map, room: Size) -> Drawing:
    """A line for each place, and then the map's notes. They run on from each other if that does not fit."""
    lines = [line for area in _one_by_one(model) for line in packed(area, room.width)]
    lines += [part for each in board.notes for part in wrap(each, room.width, "$secondary")]
    return following_the_cursor(lines if len(lines) <= room.height else flow(lines, room.width, "  "))


def _one_by_one(model: Places) -> Iterator[Places]:
    """Each place with a figure, and the first whatever it holds. The rest go together, to be listed by token."""
    leading = [each for at, each in enumerate(model.areas) if each.pieces or not at]
    yield from (replace(model, areas=[each]) for each in leading)
    yield replace(model, areas=[each for each in model.areas if each not in leading])

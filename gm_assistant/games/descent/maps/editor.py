"""Laying the tiles of a map that we do not have. What is laid is kept for later games of the quest."""

import re
from dataclasses import replace

from gm_assistant.api.game import ANY_TIME, DataError, Point, Rules, Table, square_in, square_name
from gm_assistant.games.descent.state import ENTRANCE, AnyState

from .layout import Layout
from .tiles import Joint, Laid, measured, read_shape, usual_shape

RULES: Rules[AnyState] = Rules()
_LONGEST_NAME = 12
_SNAP = 2
"""A tile goes on an open joint that is no more squares away than this."""

RULES.section(
    "Laying a map",
    "For a quest with no drawn map, press B, point at a square and press w. A tile snaps to an open joint beside "
    "the cursor, or else has its top left corner there. One that we have not measured is typed as its shape. o "
    "turns, moves or lifts the tile under the cursor, and p names it or puts a token on it.",
    basis="house",
)


def _is_ours_to_lay(state: AnyState) -> bool:
    return not (state.quest_map or state.over)


@RULES.action(None, "Lay a tile", log="", grid_key="w", offered=_is_ours_to_lay, minor=True, during=ANY_TIME)
def lay_tile(table: Table[AnyState]) -> None:
    layout = table.state.layout
    square = table.ask.square("square", "Where does the tile go?")
    typed = "".join(table.ask.text("tile", "Which tile, such as 49B, entrance B, end B or extension A?").split())
    if len(typed) > _LONGEST_NAME:
        table.refuse(f"A tile's name takes at most {_LONGEST_NAME} characters, not {len(typed)}.")
    known = next((each for each in measured() if each.lower() == typed.lower().lstrip("0")), None)
    name = typed.lstrip("0").upper() if typed[:1].isdigit() else typed
    tile = Laid(known, square) if known else Laid(name or "own", square, shape=_ask_for_a_shape(table, name))
    tile = _snapped(layout, tile)
    if tile.shape and (clash := layout.clash_with(tile)):  # Its rows would otherwise have to be typed again.
        elsewhere = table.ask.square("elsewhere", f"{clash} Where does it go instead?", square)
        tile = _snapped(layout, replace(tile, at=elsewhere))
    if _lay(table, list(layout.tiles), tile):
        table.log(f"Tile {tile.title} is laid")
        _name_the_entrance(table.state)


def _snapped(layout: Layout, tile: Laid) -> Laid:
    joint = min(layout.open_joints(), key=lambda each: _away(each, tile.at), default=None)
    return next(iter(layout.fits(tile, joint)), tile) if joint and _away(joint, tile.at) <= _SNAP else tile


def _name_the_entrance(state: AnyState) -> None:
    """The tile of that name is the place of that name, unless the table has said otherwise."""
    tile = state.layout.tiles[-1]
    if tile.name.startswith(ENTRANCE.id) and ENTRANCE.id not in state.place_spots():
        state.put_mark(square_name(min(tile.squares)), f"place {ENTRANCE.id}")


def _ask_for_a_shape(table: Table[AnyState], name: str) -> str:
    """We know the outline or the size of each base tile, but not its terrain."""
    legend = "We have not measured that tile. In a row, ~ is water, # an obstacle, o a pit and _ no square."
    question = "What is its size, such as 4x3, or what are its rows, such as ..~./.#../__..?"
    with table.briefing(legend):
        return read_shape(table.ask.text("shape", question, usual_shape(name)))


def _away(joint: Joint, square: Point) -> int:
    return min(max(abs(x - square[0]), abs(y - square[1])) for _, (x, y) in joint)


@RULES.action(
    None,
    "Turn, move or lift a tile",
    log="",
    grid_key="o",
    offered=lambda s: bool(s.map_tiles) and _is_ours_to_lay(s),
    minor=True,
    during=ANY_TIME,
)
def change_tile(table: Table[AnyState]) -> None:
    state = table.state
    square = table.ask.square("square", "Which tile? Point at any square of it.")
    tile = state.layout.tile_at.get(square)
    if tile is None:
        table.log(f"No tile lies at square {square_name(square)}")
        return
    others = [each for each in state.layout.tiles if each is not tile]
    match table.ask.choice(
        "how", f"What happens to tile {tile.title}?", {"turn": "Turn it", "move": "Move it", "lift": "Lift it"}
    ):
        case "turn":
            if _lay(table, others, _turned(Layout(others), tile)):
                table.log(f"Tile {tile.title} is turned")
        case "move":
            to = table.ask.square("to", "Where does that square of it go?", square)
            if _lay(table, others, tile.moved_by(to[0] - square[0], to[1] - square[1])):
                table.log(f"Tile {tile.title} is moved")
        case "lift":
            state.map_tiles = list(map(str, others))
            state.map_diagram = [
                each for each in state.map_diagram if square_in(each.partition(" ")[0]) not in tile.squares
            ]
            table.log(f"Tile {tile.title} is lifted")


def _turned(others: Layout, tile: Laid) -> Laid:
    """The next way of joining it where it is joined, or else a quarter turn where it lies."""
    fits = [others.fits(tile, each) for each in others.open_joints()] if not tile.shape else []
    ways = next((each for each in fits if tile in each and len(each) > 1), None)
    return ways[(ways.index(tile) + 1) % len(ways)] if ways else replace(tile, turn=(tile.turn + 90) % 360)


def _lay(table: Table[AnyState], others: list[Laid], tile: Laid) -> bool:
    """The whole map moves over if the tile would pass its top or its left. Returns whether there was room."""
    across, down = (max(0, 1 - min(each)) for each in zip(*tile.squares, strict=True))
    moved = [each.moved_by(across, down) for each in (*others, tile)]
    try:
        Layout(moved)
    except DataError as problem:
        table.log(f"Tile {tile.title} does not fit")
        table.tell(f"{problem} Nothing was changed.")
        return False
    state = table.state
    state.map_tiles = list(map(str, moved))
    state.map_diagram = [_shifted(each, across, down) for each in state.map_diagram]
    state.map_changes = [_shifted(each, across, down) for each in state.map_changes]
    for figure in state.figures.values():
        figure.square = _shifted(figure.square, across, down)
        figure.squares = _shifted(figure.squares, across, down)
        figure.last_position = _shifted(figure.last_position, across, down)
    return True


def _shifted(text: str, across: int, down: int) -> str:
    return re.sub(r"([0-9]+),([0-9]+)", lambda found: square_name((int(found[1]) + across, int(found[2]) + down)), text)

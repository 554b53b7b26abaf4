"""Opening a door on the board, by a hero's hand or by a quest's rule."""

from gm_assistant.api.game import Event, Point, Rules, Table, edge, neighbours, square_name

from ..dungeon.hazards import push_stone_door
from ..dungeon.state import DungeonState
from ..state import a_hero, picked_hero
from .fixtures import SIDES, Fixture
from .moving import BOARD
from .revealing import reveal
from .standing import ask_where_a_hero_acts
from .traps import set_off_by_hand

DOOR_TRIED: Event[Fixture] = Event("door tried")
DOOR_OPENED: Event[Fixture] = Event("door opened")
"""A hero has opened a door on the board. It is given the door, which has a `name` and two `squares`."""

RULES: Rules[DungeonState] = Rules()
RULES.section(BOARD)


@RULES.action("o", "Open door", who=a_hero(), log="", grid_key="o", listed=lambda s: s.has_a_board)
def look(table: Table[DungeonState]) -> None:
    state = table.state
    square = ask_where_a_hero_acts(table, "Point at the square beside the door, or at one to look from.")
    hero = picked_hero(table)
    table.log(f"{f'{hero.name} looks' if hero else 'The heroes look'} from square {square_name(square)}")
    beyond = dict(zip(SIDES, neighbours(square), strict=True))
    doors = {side: state.plan.doors.get(edge(square, other)) for side, other in beyond.items()}
    shut = {
        side: door
        for side, door in doors.items()
        if door and state.knows_of(door) and door.doorway not in state.open_doors
    }
    table.warn_if(
        state.is_unattended and square not in state.seen, "The heroes cannot see that square.", is_public=True
    )
    if not shut or square not in state.seen:
        reveal(table, state.floor.in_sight(square) or {square})
        return
    side = table.ask.choice(
        "side", "Which door?", {side: f"The {door.name} to the {side}" for side, door in shut.items()}
    )
    door = shut[side]
    table.emit(DOOR_TRIED, door)
    if door.id == "StoneDoorway" and not _gives_way(table, square):
        return
    state.opened.append(door.line)
    table.log(f"the {door.name} opens")
    if beyond[side] in state.plan.regions:
        reveal(table, state.floor.in_sight(beyond[side]))
    else:
        table.tell("It leads off the board.")
    if door.trapped:
        set_off_by_hand(table, door, state.figure_at(square))
    table.emit(DOOR_OPENED, door)


def _gives_way(table: Table[DungeonState], square: Point) -> bool:
    if not table.ask.is_given("forced"):
        return push_stone_door(table, table.state.figure_at(square))
    is_forced = table.ask.yes("forced", "Did the hero roll 2 skulls for this stone door?", True)
    table.state.stone_doors_opened += is_forced
    return is_forced


def throw_open(table: Table[DungeonState], door: Fixture) -> None:
    """Open a door that no hero has touched, secret or not. Only a door that is in sight shows what is behind it."""
    state = table.state
    if door.line not in state.opened:
        state.opened.append(door.line)
        if door.kind == "secret-door" and door.line not in state.found:
            state.found.append(door.line)
    if not state.seen.isdisjoint(door.squares):
        reveal(table, {at for square in door.squares for at in state.floor.in_sight(square)}, quiet=True)


def open_room(table: Table[DungeonState], square: Point, *, secretly: bool = False) -> None:
    """Reveal the room that has a square, wake it, and open its doors: the ordinary ones, or else the secret."""
    room = table.state.floor.area(square)
    doors = [each for each in table.state.plan.within(room) if each.doorway]
    wanted = [each for each in doors if (each.kind == "secret-door") == secretly]
    for door in wanted or doors:
        table.state.opened.append(door.line)
        if door.kind == "secret-door":
            table.state.found.append(door.line)
    reveal(table, room, quiet=True)

"""The effects on doors, rooms and pieces."""

from collections.abc import Callable

from gm_assistant.api.game import ALL, GM, square_in, square_name

from ..board.doors import open_room, throw_open
from ..board.fixtures import Fixture
from ..board.moving import STEPPED, Step
from ..board.revealing import put_on_the_board, reveal, wake
from ..board.standing import free_squares, stand
from ..files.checks import unreachable
from ..files.rules import Clause
from .scene import Scene
from .state import FileState


def doorway_of(door: Fixture) -> str:
    """It stays the same when a trapped door is swapped for a plain one."""
    return " ".join(map(square_name, door.squares))


def _is_in_sight(state: FileState, piece: Fixture) -> bool:
    return state.knows_of(piece) and not state.seen.isdisjoint(piece.squares)


def _alarm(scene: Scene, clause: Clause) -> None:
    state = scene.state
    doors = (each for each in state.plan.doors.values() if each.kind == "door" and each.line not in state.opened)
    state.opened += [each.line for each in doors if not state.plan.leads_off(each)]
    scene.tell("The alarm sounds, and every door opens.")
    reveal(scene.table, state.plan.regions.keys() - state.plan.rock - unreachable(state.plan), quiet=True)


def _open(scene: Scene, clause: Clause) -> None:
    for square in scene.state.plan.squares_of(clause.what):
        open_room(scene.table, square)


def _open_a_door(scene: Scene, clause: Clause) -> None:
    """Every door of a square, or else the nearest."""
    state = scene.state
    touching = [each for each in state.plan.doors.values() if square_in(clause.what) in each.squares]
    for door in touching or state.doors_at(clause.what):
        state.locks.pop(doorway_of(door), None)
        if door.doorway not in state.open_doors and not state.seen.isdisjoint(door.squares):
            scene.tell(f"The {door.name} at {square_name(door.at)} opens.")
        throw_open(scene.table, door)


def _lock(scene: Scene, clause: Clause) -> None:
    state = scene.state
    for door in state.doors_at(clause.what):
        state.locks[doorway_of(door)] = clause
        if door.line in state.opened and scene.trigger.word != "start":
            state.opened = [each for each in state.opened if each != door.line]
            if _is_in_sight(state, door):
                scene.tell(f"The {door.name} at {square_name(door.at)} shuts.")


def _unlock(scene: Scene, clause: Clause) -> None:
    for door in scene.state.doors_at(clause.what):
        scene.state.locks.pop(doorway_of(door), None)


def _teleport(scene: Scene, clause: Clause) -> None:
    """Whoever finds the square taken comes out beside it."""
    state, table = scene.state, scene.table
    goal = next(iter(state.plan.squares_of(clause.what)), None)
    for figure in scene.roused(clause.who) if goal else ():
        assert goal is not None
        figure.leave_the_squares()
        asleep = {each.at for each in state.sleeping_in(state.floor.area(goal))}
        square = next((at for at in free_squares(state, goal) if at not in asleep), goal)
        stand(state, figure, square)
        figure.placed_in_round = max(1, state.round)
        if figure.role == "monster" and square not in state.seen:
            if not figure.secret:
                scene.tell(f"{figure.name} vanishes. Take it off the board.")
            state.hide_until_seen(figure)
        elif not figure.secret:
            scene.tell(f"Move {figure.name} to {square_name(square)}.")
        table.emit(STEPPED, Step(figure, square, None, None))


def _put_on(scene: Scene, piece: Fixture) -> None:
    state = scene.state
    if piece not in state.plan.fixtures:
        state.put_on(piece)
    if piece.kind == "monster" and piece.at in state.seen and piece.line not in state.found:
        put_on_the_board(scene.table, [wake(scene.table, piece)])
    elif _is_in_sight(state, piece):
        put_on_the_board(scene.table, [], [piece])


def _take_off(scene: Scene, piece: Fixture) -> None:
    state = scene.state
    is_seen = _is_in_sight(state, piece)
    if piece.line in state.pieces_put_on:
        state.pieces_put_on.remove(piece.line)
    else:
        state.swap(piece)
    if state.round:
        scene.table.tell(f"Take away the {piece.name} at {square_name(piece.at)}.", visible=ALL if is_seen else GM)


def _pieces_at(scene: Scene, place: str) -> list[Fixture]:
    return scene.state.plan.within(set(scene.state.plan.squares_of(place)))


def _remove(scene: Scene, clause: Clause) -> None:
    for piece in _pieces_at(scene, clause.what):
        if piece.kind in ("blocked", "furniture", "trap"):
            _take_off(scene, piece)


def _hide(scene: Scene, clause: Clause) -> None:
    """A monster that is in play already is not the map's to hide."""
    for piece in _pieces_at(scene, clause.what):
        is_awake = piece.kind == "monster" and piece.line in scene.state.found
        if piece.kind not in ("mark", "tile", "start", "hazard") and not is_awake:
            scene.state.hidden_pieces.append(piece.line)
            _take_off(scene, piece)


def _show(scene: Scene, clause: Clause) -> None:
    """A secret door or a trap on that square is found too."""
    state = scene.state
    squares = set(state.plan.squares_of(clause.what))
    hidden = [each for each in map(Fixture.read, state.hidden_pieces) if squares.intersection(each.squares)]
    secret = [each for each in _pieces_at(scene, clause.what) if not state.knows_of(each)]
    state.hidden_pieces = [each for each in state.hidden_pieces if Fixture.read(each) not in hidden]
    for piece in (*hidden, *(each for each in secret if each.kind in ("secret-door", "trap"))):
        if piece.kind == "secret-door" or piece not in hidden:
            state.found.append(piece.line)
        _put_on(scene, piece)


EFFECTS: dict[str, Callable[[Scene, Clause], None]] = {
    "alarm": _alarm,
    "open": _open,
    "open-door": _open_a_door,
    "lock": _lock,
    "unlock": _unlock,
    "teleport": _teleport,
    "add": lambda scene, clause: _put_on(scene, Fixture.read(clause.what)),
    "remove": _remove,
    "hide": _hide,
    "show": _show,
}

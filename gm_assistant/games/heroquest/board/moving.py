"""A move on the board, a square at a time, in the dungeon or the arena."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gm_assistant.api.game import (
    ALL,
    GM,
    MOVED,
    MOVING,
    Event,
    Point,
    Rules,
    Table,
    Who,
    count,
    neighbours,
    square_name,
)
from gm_assistant.api.internal import taken_by

from ..fighter import CHALLENGERS, Fighter
from ..state import HeroQuestState
from .floor import Floor
from .standing import opponents, stand

BOARD = "The board"
LONGEST_ROLL = 12


@dataclass
class Step:
    """A figure has come on to a square. A rule may end the move there."""

    figure: Fighter
    square: Point
    before: Point | None
    """The square that it has come from, unless it was put here."""
    after: Point | None
    """The next of its path, if it is only passing."""
    ends_the_move: bool = False


STEPPED: Event[Step] = Event("stepped")
"""A figure has entered a square of the board, on its way or to stay."""

RULES: Rules[HeroQuestState] = Rules()
RULES.section(BOARD)


@RULES.action(
    "m",
    "Move",
    who=Who(lambda s: [each for each in s.fighters if each.targetable], "Who moves there?", "target", acts=False),
    log="",
    grid_key="m",
    listed=lambda s: s.moves_on_a_map,
    footer=lambda s: any(each.covers for each in s.revealed),
)
def move_on_board(table: Table[HeroQuestState]) -> None:
    """The figure comes from its menu, or from under the cursor. On an empty square, it is asked for."""
    ask = table.ask
    if ask.is_given("target") and not ask.is_given("to"):
        figure = ask.who()
        goal = ask.square("square", f"Where does {figure.name} move to?", next(iter(figure.covers), None))
    else:
        goal = ask.square("square", "Point at the figure that moves, or at the square that it moves to.")
        if figure := table.state.figure_at(goal):
            goal = ask.square("to", f"Where does {figure.name} move to?", goal)
        else:
            figure = ask.who()
    # Giving a figure its first square in the arena is not its turn.
    if figure.square or not figure.in_arena:
        table.begin_acting(figure)
    move_to(table, figure, goal)


def move_to(table: Table[HeroQuestState], figure: Fighter, goal: Point) -> None:
    if figure.square:
        table.emit(MOVING, figure)
    warn_if_taken(table, goal, figure)
    path = _route(table, figure, goal)
    is_a_leap = bool(figure.covers) and not path and goal not in figure.covers and figure.team == CHALLENGERS
    table.warn_if(is_a_leap and table.state.is_unattended, "No open path leads there.", is_public=True)
    walk(table, figure, path or [goal])


def warn_if_taken(table: Table[HeroQuestState], square: Point, newcomer: Fighter | None = None) -> None:
    other = table.state.figure_at(square)
    table.warn_if(other is not None and other is not newcomer, "That square is taken.")
    table.warn_if(not table.state.floor.is_clear(square), "Nobody can stand on that square.")


def _route(table: Table[HeroQuestState], figure: Fighter, goal: Point) -> Sequence[Point]:
    """Friends can be passed, and foes cannot. A hero goes round the traps that are known, if a roll could get there."""
    if not figure.covers:
        return ()
    floor = table.state.floor
    barred = taken_by(opponents(table.state, figure.team))

    def avoiding(squares: Iterable[Point]) -> Sequence[Point]:
        return floor.paths(figure.covers[0], barred.union(squares) - {goal}).get(goal, ())

    path = avoiding(())
    if figure.team != CHALLENGERS:
        return path
    detour = avoiding(floor.known_traps)
    if detour and len(detour) <= max(len(path), LONGEST_ROLL):
        path = detour
        barred |= floor.known_traps
    # Of two ways that are as short, only the table knows which the miniature took.
    while trap := next((at for at in path[:-1] if at in floor.hidden_traps), None):
        other = avoiding({trap})
        question = f"Does {figure.name} cross square {square_name(trap)}?"
        if len(other) != len(path) or table.ask.yes("crossed", question, True, visible=GM):
            break
        path = other
        barred.add(trap)
    return path


def walk(table: Table[HeroQuestState], figure: Fighter, path: Sequence[Point]) -> None:
    """Move a figure along a path, as far as it gets. One square that is not beside it is a placement."""
    state = table.state
    start = figure.covers[0] if figure.covers else None
    is_on_foot = start is not None and path[0] in neighbours(start) and state.floor.joins(start, path[0])
    trail = [start if is_on_foot else None, *path, None]
    figure.placed_in_round = max(1, state.round)
    told_before = len(state.told)
    length = 0
    for before, square, after in zip(trail, path, trail[2:], strict=False):
        if after and square in taken_by(opponents(state, figure.team)):
            break
        stand(state, figure, square, before)
        length += 1
        step = Step(figure, square, before, after)
        table.emit(STEPPED, step)
        if step.ends_the_move or not figure.standing:
            break
    visible = GM if figure.secret else ALL
    table.log(f"{figure.name} moves to square {figure.square}", visible=visible)
    if start not in (None, path[0]):
        placed = f"No open path leads there, so {figure.name} is placed on that square."
        table.tell(_report(figure, length) if is_on_foot else placed, visible=visible)
        state.told.insert(told_before, state.told.pop())
    table.emit(MOVED, figure)


def _report(figure: Fighter, length: int) -> str:
    too_far = f" Its card allows {figure.move}." if length > figure.move > 0 and not figure.veiled else ""
    return f"{figure.name} moves {count(length, 'square')}.{too_far}"


def _ill_fitting(state: HeroQuestState) -> Fighter | None:
    """A large figure whose squares have been set by hand, and are not two that it can stand on."""
    large = [each for each in state.figures.values() if each.large and each.standing and each.covers]
    if not large:
        return None
    floor = state.floor
    return next((each for each in large if not each.is_fitted or not _is_whole(floor, each.covers)), None)


def _is_whole(floor: Floor, covers: Sequence[Point]) -> bool:
    return len(covers) == 1 or (len(covers) == 2 and floor.joins(*covers))


@RULES.when(lambda s: _ill_fitting(s) is not None, rule="Large Monsters")
def a_large_monster_finds_room(table: Table[HeroQuestState]) -> None:
    if figure := _ill_fitting(table.state):
        stand(table.state, figure, figure.covers[0])

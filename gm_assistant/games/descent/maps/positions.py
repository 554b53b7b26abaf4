"""Figures and tokens on squares, for a table that wants to keep them there."""

from collections.abc import Iterator, Sequence

from gm_assistant.api.game import (
    ANY_TIME,
    GM,
    MOVED,
    MOVING,
    NEXT_ENCOUNTER,
    SETUP,
    Point,
    Rules,
    Table,
    keep_tokens_in_step,
    mark_spot,
    quoted,
    square_in,
    square_name,
)
from gm_assistant.api.internal import taken_by
from gm_assistant.games.descent.model import BaseFigure
from gm_assistant.games.descent.state import ON_THE_MAP, AnyState

from .drawing import quest_grid, tiles_to_fetch

RULES: Rules[AnyState] = Rules()

RULES.section(
    "The map",
    "B shows it whole. Positions are optional: point with the arrows, then m moves a figure and t puts a token down or "
    "takes it away. Move a large monster to its own square to turn it. Select a square with enter and point at another "
    "for the distance, which counts diagonals, and the line of sight, which runs from any corner to any corner.",
    basis="house",
)


def has_a_map(state: AnyState) -> bool:
    return bool(state.quest_map or state.map_tiles)


def _is_on_the_table(state: AnyState) -> bool:
    return has_a_map(state) and not state.over


@RULES.reminder(SETUP, rule="Setup")
def tiles(state: AnyState) -> Iterator[str]:
    if has_a_map(state):
        yield f"Tiles: {tiles_to_fetch(state.layout)}. B shows where each goes."
    else:
        yield "Lay the map from the quest guide. To have it drawn here too, press B and lay its tiles once."


@RULES.action(None, "Move here", log="", grid_key="m", offered=_is_on_the_table, minor=True, during=ANY_TIME)
def move_on_board(table: Table[AnyState]) -> None:
    state = table.state
    square = table.ask.square("square", "From or to which square?")
    if there := quest_grid(state, True).figures_at(square):
        figure = state.figures[there[0]]
        square = table.ask.square("to", f"Where does {figure.name} go?", square)
    else:
        figure = table.ask.figure(
            "target", "Who goes there?", [each for each in state.figures.values() if each.present]
        )
    if square not in state.whole_layout.terrain:
        table.log("Nobody moves, since that square is on no tile")
        return
    if state.round:
        table.emit(MOVING, figure)
    stances = _stances(state, figure, square)
    table.warn_if(not stances, f"{figure.name} does not fit there.")
    covered = (
        stances[(stances.index(figure.covers) + 1) % len(stances)]
        if figure.covers in stances
        else next(iter(stances), [square])
    )
    _put(state, figure, covered)
    figure.unmoved = not state.round
    table.log(f"{figure.name} moves to square {figure.square}", visible=GM if figure.secret else None)
    table.emit(MOVED, figure)


def _stances(state: AnyState, figure: BaseFigure, square: Point) -> list[list[Point]]:
    """A figure that has never been moved may have left its square long ago, so it is in nobody's way."""
    others = [
        each
        for each in state.figures.values()
        if each.standing and each is not figure and not (each.unmoved and state.round > 1)
    ]
    taken = taken_by(others)
    return [each for each in state.whole_layout.stances(square, state.size_of(figure)) if taken.isdisjoint(each)]


def _put(state: AnyState, figure: BaseFigure, covered: Sequence[Point]) -> None:
    figure.cover(covered, is_large=len(covered) > 1)
    figure.place = _place_of(state, covered[0])
    figure.last_position = _position(figure)


def _place_of(state: AnyState, square: Point) -> str:
    return next((place for place, tile in state.place_tiles().items() if square in tile.squares), ON_THE_MAP.id)


def _position(figure: BaseFigure) -> str:
    return f"{figure.square} {figure.place}" if figure.square else ""


def _out_of_line(state: AnyState) -> list[BaseFigure]:
    return [each for each in state.figures.values() if each.last_position != _position(each)]


@RULES.when(lambda state: bool(_out_of_line(state)))
def square_and_place_agree(table: Table[AnyState]) -> None:
    """Whichever of the two has changed decides the other."""
    state = table.state
    for figure in _out_of_line(state):
        square = square_in(figure.square)
        is_by_hand = table.corrected is not None and table.corrected.name == f"{figure.id}.square"
        figure.unmoved &= not (is_by_hand or figure.last_position)
        if square and square in state.whole_layout.terrain and not figure.last_position.startswith(f"{figure.square} "):
            _put(state, figure, next(iter(_stances(state, figure, square)), [square]))
        elif is_by_hand and figure.square:
            table.refuse(
                f"{quoted(figure.square)} is not a square of the map. A square is a column and a row, such as 12,7."
            )
        else:
            figure.leave_the_squares()
            figure.last_position = ""


def _misshapen(state: AnyState) -> list[BaseFigure]:
    """The large figures whose squares are not a way for them to stand."""

    def fits(figure: BaseFigure) -> bool:
        ways = state.whole_layout.stances(figure.covers[0], state.size_of(figure)) if figure.is_fitted else []
        return sorted(figure.covers) in map(sorted, ways)

    return [each for each in state.figures.values() if each.squares and each.covers and not fits(each)]


@RULES.when(lambda state: bool(_misshapen(state)))
def a_large_figure_keeps_its_shape(table: Table[AnyState]) -> None:
    for figure in _misshapen(table.state):
        if table.corrected and table.corrected.name == f"{figure.id}.squares":
            table.refuse(f"{figure.name} cannot stand on those squares. The first must be its square, {figure.square}.")
        _put(table.state, figure, next(iter(_stances(table.state, figure, figure.covers[0])), figure.covers[:1]))


@RULES.action(
    None,
    "Token here",
    log="Square {square} is marked",
    grid_key="t",
    offered=_is_on_the_table,
    minor=True,
    during=ANY_TIME,
)
def mark_here(table: Table[AnyState]) -> None:
    state = table.state
    square = table.ask.square("square", "On which square?")
    if square not in state.whole_layout.terrain:
        table.log("it is on no tile, so nothing changes")
        return
    nameable = [each for each in table.scenario.places if each is not ON_THE_MAP and not state.is_apart(each.id)]
    mark_spot(table, square_name(square), [] if state.quest_map else nameable)


keep_tokens_in_step(
    RULES, lambda state: {square_name(at): f"Square {square_name(at)}" for at in state.whole_layout.terrain}
)


@RULES.on(NEXT_ENCOUNTER)
def positions_are_cleared(table: Table[AnyState]) -> None:
    table.state.map_changes = []
    for figure in table.state.figures.values():
        figure.leave_the_squares()

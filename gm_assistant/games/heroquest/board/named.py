"""Ties a note's named monsters to the miniatures that the map has in its room."""

from collections.abc import Sequence
from copy import deepcopy

from gm_assistant.api.game import GM, Place, Point, Rules, Table, square_in, square_name

from ..data.cards import kind_of
from ..fighter import DEFENDERS, Fighter
from ..monsters import PLACED
from .fixtures import Fixture
from .floor import steps_apart
from .standing import free_squares, stand
from .state import MappedState

RULES: Rules[MappedState] = Rules()


def bring_in(state: MappedState, letter: str, monsters: Sequence[Fighter], place: Place) -> list[Fighter]:
    """Returns those that were not in play yet. One whose square is given looks for its miniature there."""
    marked = next(iter(state.plan.marked(letter)), None)
    arrivals = [state.enlist(deepcopy(each), place) for each in monsters if each.id not in state.figures]
    wanted = {each.id: square_in(each.square) or marked for each in arrivals}
    for figure in arrivals:
        figure.leave_the_squares()
    for figure in arrivals:
        if near := wanted[figure.id]:
            _take_over_a_miniature(state, figure, near, any_kind=len(monsters) == 1)
    for figure in arrivals:
        if not figure.square and (near := wanted[figure.id]):
            stand(state, figure, next(free_squares(state, near), near))
        state.hide_until_seen(figure)
    return arrivals


def _take_over_a_miniature(state: MappedState, figure: Fighter, near: Point, *, any_kind: bool) -> None:
    """The nearest of its own kind in the room, awake or not. With `any_kind`, else whatever stands on `near`.

    An ally or a thing takes only a miniature that is drawn on its own square.
    """
    room = state.floor.area(near) if figure.is_a_threat else {near}
    awake = [(each.kind, each.covers[0], each) for each in state.standing_in(room, DEFENDERS) if not each.veiled]
    asleep = [(kind_of(each.name), each.at, each) for each in state.sleeping_in(room)]
    pieces: list[tuple[str, Point, Fighter | Fixture]] = [*awake, *asleep]
    fitting = [(at, each) for kind, at, each in pieces if kind == figure.miniature]
    fitting = fitting or [(at, each) for _, at, each in pieces if at == near and any_kind]
    if fitting:
        _replace(state, figure, *min(fitting, key=lambda each: steps_apart(each[0], near)))


def _replace(state: MappedState, figure: Fighter, square: Point, piece: Fighter | Fixture) -> None:
    if isinstance(piece, Fixture):
        state.found.append(piece.line)
        figure.drawn_at = square_name(piece.at)
    else:
        figure.drawn_at = piece.drawn_at
        del state.figures[piece.id]
    stand(state, figure, square)
    figure.placed_in_round = max(1, state.round)


@RULES.on(PLACED, rule="Notes", visible=GM)
def its_miniature_is_placed(table: Table[MappedState], monster: Fighter) -> None:
    """Until then, a named monster has waited at its letter."""
    state = table.state
    room = {at for square in monster.covers for at in state.floor.area(square)}
    for named in state.standing_in(room, DEFENDERS):
        if named.miniature == monster.kind and not named.placed_in_round:
            _replace(state, named, monster.covers[0], monster)
            table.tell(f"That one is {named.name}.")
            return

"""Moving the party or a counter by hand, and what the party meets where it stands."""

from collections.abc import Iterator

from gm_assistant.api.game import MOVED, MOVING, OFF_MAP, MenuEntry, Rules, Table, Who, series

from . import board
from .state import DANGER, KING, Counter, MissionState
from .turns import encounter_later

RULES: Rules[MissionState] = Rules()
THE_ADVENTURERS = Who(lambda state: state.sheet_holders(), acts=False)
"""For what the party does together."""

RULES.section(
    "The map",
    "It is a schematic of the Würstreich, and not a tracing. Each small ring is a road or a path, which is a space of "
    "its own. Press m when the party travels, and the rules then go by where it is. To move a counter, press its "
    "number and then m.",
    basis="house",
)


def _ways_to_move(state: MissionState, figure: Counter) -> list[MenuEntry]:
    return [MenuEntry("Travel, with the party" if figure.is_adventurer else "Move to another space")]


_MOVERS = Who(
    lambda state: [each for each in state.figures.values() if each.standing],
    id="target",
    entries=_ways_to_move,
    acts=False,
)


@RULES.action("m", "Travel", who=_MOVERS, log="")
def travel(table: Table[MissionState]) -> None:
    """The party moves, unless this comes from a counter's menu."""
    state = table.state
    mover = table.ask.who("Who moves?") if table.ask.is_given(_MOVERS.id) else None
    if mover and not mover.is_adventurer:
        _move_by_hand(table, mover)
        return
    state.party_place = table.ask.choice("to", "Where does the party go?", _nearest_first(state.party_place))
    state.party_has_moved = True
    table.log(f"The party travels to {board.SPACES[state.party_place]}")


def _nearest_first(here: str) -> dict[str, str]:
    def how_far(space: str) -> tuple[bool, int]:
        return space == here, board.distances(space, "all").get(here, 0)

    return {each: board.SPACES[each] for each in sorted(board.SPACES, key=how_far)}


def _move_by_hand(table: Table[MissionState], figure: Counter) -> None:
    table.emit(MOVING, figure)
    spaces = _nearest_first(figure.place) | {OFF_MAP: "Off the board"}
    figure.place = table.ask.choice("to", f"Where does the {figure.name} go?", spaces, next(iter(figure.route), None))
    table.log(
        f"The {figure.name} " + ("leaves the board" if figure.place == OFF_MAP else f"moves to {spaces[figure.place]}")
    )
    table.emit(MOVED, figure)


@RULES.when(lambda s: s.party_place != board.TOWER_ISLAND and not s.party_has_moved)
def the_party_is_put_somewhere(table: Table[MissionState]) -> None:
    table.state.party_has_moved = True


def _met(state: MissionState) -> list[Counter]:
    here = (each for each in state.figures.values() if each.standing and each.place == state.party_place)
    return [each for each in here if each.id != KING and state.party_is_placed]


@RULES.reminder()
def company(state: MissionState) -> Iterator[str]:
    if met := _met(state):
        yield f"The party shares its space with {series(map(state.piece, met))}."


@RULES.on(DANGER.end, rule="Encounter Phase", basis="printed")
def those_met_are_fought(table: Table[MissionState]) -> None:
    state = table.state
    foes = [f"the {each.name}" for each in _met(state) if state.must_be_fought(each)]
    if foes and state.party_place not in state.sanctuaries():
        encounter_later(table, f"fight {series(foes)}, along with any other monsters here.")

"""Where the party is, for a table that wants it on the map."""

from collections.abc import Iterator

from gm_assistant.api.game import Rules, Table, series

from . import board
from .state import DANGER, KING, Counter, MissionState
from .turns import encounter_later

RULES: Rules[MissionState] = Rules()

RULES.section(
    "The map",
    "It is a schematic of the Würstreich, and not a tracing. Each small ring is a road or a path, which is a space of "
    "its own. Press t when the party travels, and the rules then go by where it is. Select a space with enter and "
    "point at another for the number of moves, by land and lake.",
    basis="house",
)


@RULES.action("t", "Travel", log="The party travels to {to}", shares_key=True)
def travel(table: Table[MissionState]) -> None:
    state = table.state
    here = state.party_place
    nearest_first = sorted(board.SPACES, key=lambda each: (each == here, board.distances(each, "all")[here]))
    state.party_place = table.ask.choice(
        "to", "Where does the party go?", {each: board.SPACES[each] for each in nearest_first}
    )
    state.party_has_moved = True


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

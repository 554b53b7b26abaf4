"""Where the party is, for a table that wants it on the map."""

from collections.abc import Iterator

from gm_assistant.api.game import Rules, Table, series

from . import board
from .state import KING, MissionState

RULES: Rules[MissionState] = Rules(yielding=True)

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


@RULES.reminder()
def company(state: MissionState) -> Iterator[str]:
    met = [
        each for each in state.figures.values() if each.standing and each.place == state.party_place and each.id != KING
    ]
    if met and state.party_is_placed:
        yield f"The party shares its space with {series(map(state.piece, met))}."

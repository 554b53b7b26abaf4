"""Moving the party or a counter by hand, and what the party meets where it stands."""

from collections.abc import Iterator

from gm_assistant.api.game import (
    DAMAGING,
    HEALING,
    MOVED,
    MOVING,
    OFF_MAP,
    Choice,
    MenuEntry,
    Rules,
    Table,
    Who,
    count,
    series,
)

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
    here = state.party_place
    choices = _nearest_first(here)
    is_known = state.party_is_placed or state.round <= 1
    if is_known:
        choices = [_for_the_party(table, each) for each in choices]
    to = table.ask.choice("to", "Where does the party go?", choices, _likeliest_step(state))
    if is_known and not table.ask.in_the_app and (too_far := _too_far(here, to)):
        table.tell(too_far, basis="ruling")
    state.party_came_from = here
    state.party_place = to
    state.party_has_moved = True
    table.log(f"The party travels to {board.SPACES[to]}")


def _away(here: str, space: str) -> int:
    return board.distances(space, "all").get(here, 0)


def _nearest_first(here: str) -> list[Choice]:
    spaces = sorted(board.SPACES, key=lambda each: (each == here, _away(here, each)))
    return [Choice(each, board.SPACES[each], _how_far(here, each)) for each in spaces]


def _how_far(here: str, space: str) -> str:
    if here not in board.SPACES:
        return ""
    return "here" if space == here else f"{count(_away(here, space), 'space')} away"


def _too_far(here: str, space: str) -> str | None:
    if _away(here, space) <= 1 or space in board.marches(here):
        return None
    return f"{board.SPACES[space]} is {_how_far(here, space)}. A party travels 1 space, or 2 on a Force March."


def _for_the_party(table: Table[MissionState], space: Choice) -> Choice:
    """The app asks before a move that is too long. The line modes, where a script may be typing, only say so."""
    here = table.state.party_place
    is_a_march = space.id in board.marches(here) and _away(here, space.id) > 1
    detail = f"{space.detail}, by Force March" if is_a_march else space.detail
    return Choice(space.id, space.label, detail, _too_far(here, space.id) if table.ask.in_the_app else None)


def _likeliest_step(state: MissionState) -> str:
    """One space on: towards the mission's goal if it can be, and back only from a dead end."""
    goal = state.party_goal()
    onward = board.next_spaces(state.party_place, goal, "lake") if goal else []
    beside = (each for each in board.SPACES if _away(state.party_place, each) == 1)
    return min(beside, key=lambda each: (each == state.party_came_from, each not in onward))


def _move_by_hand(table: Table[MissionState], figure: Counter) -> None:
    table.emit(MOVING, figure)
    spaces = [*_nearest_first(figure.place), Choice(OFF_MAP, "Off the board")]
    figure.place = table.ask.choice("to", f"Where does the {figure.name} go?", spaces, next(iter(figure.route), None))
    table.log(
        f"The {figure.name} "
        + ("leaves the board" if figure.place == OFF_MAP else f"moves to {board.SPACES[figure.place]}")
    )
    table.emit(MOVED, figure)


@RULES.when(lambda s: s.party_place != board.TOWER_ISLAND and not s.party_has_moved)
def the_party_is_put_somewhere(table: Table[MissionState]) -> None:
    table.state.party_has_moved = True


@RULES.on(DAMAGING)
@RULES.on(HEALING)
def hp_is_learned(table: Table[MissionState], figure: Counter) -> None:
    if not figure.full_life:
        figure.full_life = table.ask.number(
            "hp", f"How many HP does {figure.name} have when unhurt?", range(1, 100), 10
        )
        figure.hp = figure.full_life if figure.standing else 0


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

"""Counters that move by themselves, one space at a time along a shortest route."""

from collections.abc import Mapping

from gm_assistant.api.game import Event, Rules, Table, series

from . import board
from .levels import lower_town
from .state import Counter, MissionState

RULES: Rules[MissionState] = Rules()
ARRIVED: Event[Counter] = Event("arrived")
"""A counter has moved into a space, whether by itself or by hand."""


RULES.section(
    "Moving Epic Monsters",
    "We move a counter one space a turn by the shortest route; each road or path is a space. If your rules say "
    "otherwise, press the counter's number and then m. One whose space the party has just entered stays to be fought. "
    "An Epic Monster entering a Town lowers its Town Level.",
    basis="ruling",
)


def break_tie(table: Table[MissionState], name: str, text: str, options: Mapping[str, str]) -> str:
    """One of several equal options: chosen, or rolled for."""
    if len(options) == 1:
        return next(iter(options))
    chosen = table.ask.choice(name, text, {**options, "roll": "Roll for it"})
    return table.ask.draw(f"{name}-roll", list(options)) if chosen == "roll" else chosen


def move_counter(table: Table[MissionState], figure_id: str, goal: str | None = None) -> None:
    """Move a counter one space towards `goal`, or else where it is heading, unless it is waiting."""
    state = table.state
    table.fire_triggers()
    figure = state.figures.get(figure_id)
    if not figure or not figure.standing or not figure.route or figure.waits_through >= state.round:
        return
    if state.party_last_travelled == state.round and state.party_place == figure.place and state.must_be_fought(figure):
        table.tell(f"The party has caught the {figure.name}, who stays to be fought.", basis="ruling")
        return
    onward = board.next_spaces(figure.place, goal or figure.route[-1], state.ports)
    if not onward:
        return
    ways = {each: board.step_name(figure.place, each) for each in onward}
    # A Clue arrives as soon by any of them and lowers no Town on the way, so its tie is not worth a question.
    space = break_tie(table, "route", f"Which way does the {figure.name} go?", ways) if figure.epic else onward[0]
    others = [] if figure.epic else [ways[each] for each in onward[1:]]
    figure.place = _confirm(table, figure, space)
    table.log(f"the {figure.name} moves to {board.SPACES[figure.place]}")
    table.tell(f"Move {state.piece(figure)} to {board.SPACES[figure.place]}.", basis="ruling")
    if others:
        keys = f"{state.figure_digits[figure.id]} and then m" if figure.id in state.figure_digits else "m in its menu"
        table.tell(f"The {series(others, 'or')} is just as short. To go that way, press {keys}.", basis="ruling")
    table.fire_triggers()


def _confirm(table: Table[MissionState], figure: Counter, space: str) -> str:
    """Moving a counter back by hand would not take back what its arrival did, so such a step is asked first."""
    question = f"Does the {figure.name} move into {board.SPACES[space]}?"
    if table.state.is_eventful(figure, space) and not table.ask.yes("confirm-move", question, True):
        return table.ask.choice("to", "Where does it go instead?", board.SPACES, figure.place)
    return space


def _newcomer(state: MissionState) -> Counter | None:
    return next((f for f in state.figures.values() if f.standing and f.place != f.last_place), None)


@RULES.when(lambda s: _newcomer(s) is not None)
def counter_arrives(table: Table[MissionState]) -> None:
    if figure := _newcomer(table.state):
        figure.last_place = figure.place
        table.emit(ARRIVED, figure)


@RULES.on(ARRIVED)
def epic_monster_enters_a_town(table: Table[MissionState], figure: Counter) -> None:
    if table.state.lowers_town(figure):
        lower_town(table, figure.place)


def _course(state: MissionState, figure: Counter) -> tuple[str, list[str]]:
    heading = state.heading(figure) if figure.standing else None
    return (heading[0], board.route(figure.place, heading[1], state.ports)) if heading else ("", [])


@RULES.when(lambda s: any((f.target, f.route) != _course(s, f) for f in s.figures.values()), last=True)
def courses_are_plotted(table: Table[MissionState]) -> None:
    for figure in table.state.figures.values():
        figure.target, figure.route = _course(table.state, figure)


def _clues(state: MissionState) -> dict[str, str]:
    return {space: name for space, name in state.tokens() if "clue" in name.lower()}


@RULES.when(lambda s: s.clues_laid != _clues(s), last=True, rule="Setup")
def spent_clues_are_lifted(table: Table[MissionState]) -> None:
    state = table.state
    for space, name in state.clues_laid.items():
        if space not in _clues(state):
            table.tell(f"Remove {name if name[0].isupper() else 'the clue'} from {board.SPACES[space]}.")
    state.clues_laid = _clues(state)

"""The three phases of a turn. Play stops in the later two only when the mission has something to say."""

from collections.abc import Iterator
from typing import Any

from gm_assistant.engine import Cycle, Rules, Table

from .state import DANGER, ENCOUNTER, MAP_ACTION, MissionState

RULES: Rules[MissionState] = Rules()


class Turns(Cycle):
    def advance(self, table: Table[Any]) -> None:
        super().advance(table)
        while not _worth_a_stop(table.state):
            super().advance(table)


def _worth_a_stop(state: MissionState) -> bool:
    if state.phase == DANGER.id:
        return bool(state.told)
    return state.phase == MAP_ACTION.id or bool(state.encounters_due)


TURNS = Turns((MAP_ACTION, DANGER, ENCOUNTER))


def encounter_later(table: Table[MissionState], what: str) -> None:
    """Put a card from the Mission deck into this turn's Encounter Phase."""
    if what not in table.state.encounters_due:
        table.state.encounters_due.append(what)
    table.tell(f"In the Encounter Phase: {what}")


@RULES.reminder(ENCOUNTER, rule="Encounter Phase")
def encounters(state: MissionState) -> Iterator[str]:
    yield from (f"Now {each}" for each in state.encounters_due)


@RULES.on(ENCOUNTER.end, rule="Encounter Phase")
def encounters_are_over(table: Table[MissionState]) -> None:
    table.state.encounters_due = []

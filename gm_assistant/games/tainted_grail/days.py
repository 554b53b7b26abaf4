"""The order of the day, with the Coffin Dance rules that touch it."""

from collections.abc import Iterator, Sequence
from typing import Any

from gm_assistant.engine import Cycle, Rules, Table, TurnRow

from . import miasma
from .state import DAY, JOINED, RedDeathState

RULES: Rules[RedDeathState] = Rules()
COFFIN = "Coffin Dance"


class Days(Cycle):
    """One phase to a day. Once the players act in turn, the panel shows their seats instead."""

    def rows(self, state: Any) -> Sequence[TurnRow]:
        if state.danse_stage < JOINED:
            return [TurnRow(f"Day {max(1, state.round)}", "current", "one action each, in any order, until all pass")]
        return [TurnRow(each.name, "current" if each.id == state.acting else "waiting") for each in state.party]


@RULES.on(DAY.start, rule="Start of the Day")
def dawn(table: Table[RedDeathState]) -> None:
    state = table.state
    if state.round > 1:
        guardians = "roll for Guardians" + " (Discard means Nothing)" * state.coffin_guardians
        table.tell(f"Lower Time dials, reveal an Event, {guardians}, pick active Items. No Location is removed.")


@RULES.reminder(DAY, rule="End of the Day")
def dusk(state: RedDeathState) -> Iterator[str]:
    if not state.in_encounter and state.danse_stage < JOINED:
        yield "When all pass: eat and rest, restore Energy, spend Exp, adjust decks, dream."


@RULES.reminder(DAY, rule=COFFIN)
def coffin_dance(state: RedDeathState) -> Iterator[str]:
    if state.coffin_decks and not state.in_encounter:
        yield "Place 1 random Event fewer than told. Build Encounter decks as for Low Miasma."
    if state.coffin_items and not state.in_encounter:
        yield "At most 5 Items, 2 equipped Ancient ones, and 20 of any Resource but Exp."


@RULES.on(DAY.end, rule=COFFIN)
def exhaustion(table: Table[RedDeathState]) -> None:
    if table.state.coffin_exhaustion and table.ask.yes("exhausted", "Does anyone end the day Exhausted?"):
        miasma.shift(table, 1)

"""The Miasma dial, which runs from 1 to 8 in each of three levels."""

from gm_assistant.engine import Rules, Table

from .state import DIAL, LEVELS, RedDeathState

RULES: Rules[RedDeathState] = Rules()
Position = tuple[int, int]
"""A level, counted from 0, and the dial."""

_TOP = len(LEVELS) - 1


def shifted(position: Position, points: int, *, free_crossing: bool) -> Position:
    """Where the dial stands after a gain or a loss. It stops at both ends."""
    level, dial = position
    dial += points
    while dial > DIAL and level < _TOP:
        level, dial = level + 1, dial - DIAL + free_crossing
    while dial < 1 and level > 0:
        level, dial = level - 1, dial + DIAL - free_crossing
    return level, max(1, min(DIAL, dial))


def shift(table: Table[RedDeathState], points: int) -> None:
    state = table.state
    if not state.miasma_revealed:
        if not table.ask.yes("start-miasma", "The Miasma card has not been revealed. Start its dial now?"):
            return
        state.miasma_revealed = True
    free = state.miasma_track == "example" and (points > 0 or state.miasma_loss == "mirror")
    was = state.miasma_level
    level, state.miasma_dial = shifted((list(LEVELS).index(was), state.miasma_dial), points, free_crossing=free)
    state.miasma_level = list(LEVELS)[level]
    where = f"{LEVELS[state.miasma_level]} {state.miasma_dial}"
    if state.miasma_level != was:
        table.record(f"Miasma reaches {where}")
        table.tell(f"Miasma is {where}: that level's rules on the card now apply instead.", rule="Miasma Levels")
    else:
        table.tell(f"Miasma is {where}.", rule="Miasma Levels")
    if points > 0 and (level, state.miasma_dial) == (_TOP, DIAL):
        table.tell("It can rise no further. Resolve the special rule on the Miasma card.", rule="Miasma Levels")


def _amount(table: Table[RedDeathState], verb: str) -> int:
    return table.ask.number("amount", f"How much Miasma is {verb}?", range(1, 25), usual_most=9)


@RULES.action("r", "Miasma card revealed", rule="Miasma", offered=lambda s: not s.miasma_revealed)
def reveal_miasma(table: Table[RedDeathState]) -> None:
    table.state.miasma_revealed = True
    table.tell("Put a Dial with a Quest Token on Low Miasma, set to 1. The card says when it rises.")


@RULES.action("g", "Gain Miasma", rule="Miasma", footer=lambda s: s.miasma_revealed)
def gain_miasma(table: Table[RedDeathState]) -> None:
    shift(table, _amount(table, "gained"))


@RULES.action("l", "Lose Miasma", rule="Miasma", footer=lambda s: s.miasma_revealed)
def lose_miasma(table: Table[RedDeathState]) -> None:
    shift(table, -_amount(table, "lost"))

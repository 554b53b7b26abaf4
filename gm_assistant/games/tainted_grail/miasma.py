"""The Miasma dial, which runs from 1 to 8 in each of three levels."""

from gm_assistant.api.game import Rules, Table

from .state import DIAL, LEVELS, RedDeathState

RULES: Rules[RedDeathState] = Rules()
Position = tuple[int, int]
"""A level, counted from 0, and the dial."""

_TOP = len(LEVELS) - 1


RULES.section(
    "Miasma",
    "Only the rules of the dial's own level apply. High Miasma makes the city easier, but some secrets and the best "
    "endings need it low.",
)


@RULES.action(
    "o",
    "Reveal Miasma",
    log="The Miasma card is revealed",
    offered=lambda s: not s.miasma_revealed,
    footer=lambda s: not s.in_encounter,
)
def reveal_miasma(table: Table[RedDeathState]) -> None:
    table.state.miasma_revealed = True
    table.tell("Put a Dial with a Quest Token on Low Miasma, set to 1. The card says when Miasma rises.")


@RULES.action("g", "Gain Miasma", log="", footer=lambda s: s.miasma_revealed and not s.in_encounter)
def gain_miasma(table: Table[RedDeathState]) -> None:
    shift(table, _ask_for_points(table, "gain", 1))


@RULES.action("f", "Lose Miasma", log="", footer=lambda s: s.miasma_revealed, minor=True)
def lose_miasma(table: Table[RedDeathState]) -> None:
    shift(table, _ask_for_points(table, "lose", -1))


def _ask_for_points(table: Table[RedDeathState], verb: str, sign: int) -> int:
    state = table.state
    question = f"How much Miasma does the party {verb}?"
    with table.ask.form(question, dice=False) as form:
        amount = table.ask.number("amount", question, range(1, 25), label="Miasma")
        if state.miasma_revealed:
            before, after = _reading(_position(state)), _reading(_after(state, sign * amount))
            form.show(f"{before} {'+' if sign > 0 else '−'} {amount} = {after}")
    return sign * amount


LEVEL_RULES = "Miasma Levels"
RULES.section(
    LEVEL_RULES,
    "The dial runs from 1 to 8 in each of Low, Medium and High. Past 8 it moves up a level, to 1, and the leftover is "
    "added: Medium 6 plus 3 is High 2. Below 1 it moves down a level, to 8, and the rest is taken off. It stops at "
    "Low 1, and at High 8, where the card's special rule applies.",
)


def shifted(position: Position, points: int, *, free_crossing: bool) -> Position:
    """Where the dial stands after a gain or a loss. It stops at both ends."""
    level, dial = position
    dial += points
    while dial > DIAL and level < _TOP:
        level += 1
        dial = dial - DIAL + free_crossing
    while dial < 1 and level > 0:
        level -= 1
        dial = dial + DIAL - free_crossing
    return level, max(1, min(DIAL, dial))


def _position(state: RedDeathState) -> Position:
    return list(LEVELS).index(state.miasma_level), state.miasma_dial


def _after(state: RedDeathState, points: int) -> Position:
    free = state.miasma_track == "example" and (points > 0 or state.miasma_loss == "mirror")
    return shifted(_position(state), points, free_crossing=free)


def _reading(position: Position) -> str:
    level, dial = position
    return f"{list(LEVELS.values())[level]} {dial}"


def shift(table: Table[RedDeathState], points: int) -> None:
    state = table.state
    if not state.miasma_revealed:
        if not table.ask.yes("start-miasma", "Reveal the Miasma card and start its dial now?"):
            return
        state.miasma_revealed = True
    was = state.miasma_level
    has_room = (was, state.miasma_dial) != (("high", DIAL) if points > 0 else ("low", 1))
    level, state.miasma_dial = _after(state, points)
    state.miasma_level = list(LEVELS)[level]
    where = _reading(_position(state))
    if state.miasma_level != was:
        table.record(f"Miasma reaches {where}")
        table.tell(f"Move the Miasma dial to {where}. Only that level's rules now apply.", rule=LEVEL_RULES)
    else:
        moves = "rises to" if points > 0 else "falls to"
        table.log(f"Miasma {moves if has_room else 'stays at'} {where}")
        table.tell(f"Set the Miasma dial to {where}.", rule=LEVEL_RULES)
    if points > 0 and (level, state.miasma_dial) == (_TOP, DIAL):
        table.tell("Miasma can rise no further. Resolve the special rule on the Miasma card.", rule=LEVEL_RULES)

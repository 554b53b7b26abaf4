"""The two kinds of die, and a Test that the whole party takes."""

from gm_assistant.api.game import Die, Roll, Table

from .state import MissionState

SIX_SIDED = Die("d6", [{"total": pips} for pips in range(1, 7)])
THREE_SIDED = Die("d3", [{"total": (pips + 1) // 2} for pips in range(1, 7)])
D6 = Roll([SIX_SIDED], "total")
"""One six-sided die, for `table.ask.roll`."""


def most_pass(table: Table[MissionState]) -> bool:
    """Whether more adventurers pass a Test than fail it. Some may sit it out."""
    adventurers = table.state.heroes
    with table.ask.form("How many adventurers pass the Test, and how many fail?") as form:
        passed = table.ask.number("passed", "How many pass?", range(adventurers + 1), deliberate=True, label="pass")
        others = adventurers - passed
        failed = table.ask.number("failed", "How many fail?", range(others + 1), others, label="fail")
        form.show(f"The party {'succeeds' if passed > failed else 'fails'}: more must pass than fail.")
    return passed > failed

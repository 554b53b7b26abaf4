"""The two kinds of die."""

from gm_assistant.engine import Die, Roll

SIX_SIDED = Die("d6", [{"total": pips} for pips in range(1, 7)])
THREE_SIDED = Die("d3", [{"total": (pips + 1) // 2} for pips in range(1, 7)])
D6 = Roll([SIX_SIDED], "total")

"""The command line: its arguments, its subcommands, and the plain and JSON ways to play."""

import gc
from collections.abc import Sequence

OBJECTS_AT_START = 200_000
"""More than starting makes. Searching them for garbage, as Python would every 700, takes a tenth of the start."""


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(OBJECTS_AT_START)
    from .running import run  # Only now, since importing is most of the start.

    return run(arguments)

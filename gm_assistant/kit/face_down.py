"""Face-down tokens. Nobody may know them, so only those that have been turned over are recorded."""

from collections.abc import Mapping
from typing import Any

from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.run.table import Table


def turn_over(
    table: Table[Any],
    name: str,
    text: str,
    copies: Mapping[str, int],
    turned: list[str],
    labels: Mapping[str, str] | None = None,
) -> str:
    """Ask what a token shows, and add it to `turned`. A face that is used up draws a warning.

    The default is the first of `copies` that is left, so the most harmless should come first.
    """
    left = [face for face, number in copies.items() if turned.count(face) < number]
    choices = [
        Choice(face, label, warning=None if face in left else f"By our count no {label} is still face down.")
        for face, label in (labels or {each: each for each in sorted(copies)}).items()
    ]
    face = table.ask.choice(name, text, choices, left[0] if left else None)
    turned.append(face)
    return face

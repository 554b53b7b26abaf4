"""Names that the table types."""

from typing import Any

from gm_assistant.engine.model.questions import LONGEST_NAME
from gm_assistant.engine.run.table import Table


def ask_for_a_name(table: Table[Any], question: str, default: str) -> str:
    """Ask the question `name`, and refuse an answer that is too long to show."""
    name = table.ask.text("name", question, default)
    if len(name) > LONGEST_NAME:
        table.refuse(f"A name takes at most {LONGEST_NAME} characters, not {len(name)}.")
    return name

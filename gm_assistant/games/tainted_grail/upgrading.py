"""What has changed in a Red Death save since format 1."""

from typing import Any

from .state import UNNAMED_ITEM

_MOST_LISTED = 100


def upgrade(document: dict[str, Any]) -> None:
    state = document.get("state", {})
    for beneath in state.get("covered", ()):
        # An Encounter under a Mini-Encounter had no Ferocity of its own.
        if "ferocity" in beneath.get("traits", ()) and not beneath.get("ferocity"):
            beneath["ferocity"] = state.get("ferocity", 0)
    for character in document.get("figures", {}).values():
        # Items were only counted, until one was named.
        if counted := min(_MOST_LISTED, int(character.pop("items", 0))):
            character["belongings"] = [*character.get("belongings", ()), *[UNNAMED_ITEM] * counted]

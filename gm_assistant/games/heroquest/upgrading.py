"""What has changed in a HeroQuest save since format 1."""

from typing import Any

from gm_assistant.api.game import neighbours, square_in, square_name

from .board.fixtures import SIDES


def upgrade(document: dict[str, Any]) -> None:
    """Format 1 gave the side on which a large figure had its second square, or said that it was squeezed."""
    for figure in document.get("figures", {}).values():
        lies = figure.pop("lies", "")
        first = square_in(figure.get("square", ""))
        if lies and first and figure.get("large"):
            second = [neighbours(first)[SIDES.index(lies)]] if lies in SIDES else []
            figure["squares"] = " ".join(map(square_name, [first, *second]))

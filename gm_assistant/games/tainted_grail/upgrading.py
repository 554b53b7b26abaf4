"""What a Red Death save of an earlier format lacks."""

from typing import Any

from gm_assistant.api.game import State

from .state import RedDeathState


def upgrade(state: State[Any]) -> None:
    """An Encounter under a Mini-Encounter had no Ferocity of its own."""
    if isinstance(state, RedDeathState):
        for beneath in state.covered:
            if "ferocity" in beneath.traits and not beneath.ferocity:
                beneath.ferocity = state.ferocity

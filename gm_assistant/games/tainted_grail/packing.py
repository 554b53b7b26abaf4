"""What is written down when the game is packed away. What the map shows is in the list already."""

from gm_assistant.api.game import PackingStep

from .state import RedDeathState


def _has_no_map(state: RedDeathState) -> bool:
    return not state.map_in_use


def _resources(state: RedDeathState) -> str:
    return "; ".join(f"{each.name} has {held}" for each in state.party if (held := each.resources()))


PACKING = (
    PackingStep("locations", "Locations", "Which Locations are on the table?", wanted=_has_no_map),
    PackingStep("models", "Models", "Where are the Characters and the Guardians?", wanted=_has_no_map),
    PackingStep(
        "dial-values",
        "Dials",
        "Which dials are out, and what do they show?",
        wanted=lambda s: bool(s.dials) or not s.location_dials,
        known=lambda s: s.dials,
    ),
    PackingStep("resources", "Resources", "", wanted=lambda s: bool(_resources(s)), known=_resources),
    PackingStep("events", "Events", "Which chapter and Event cards are in play?"),
)

"""What is written down when the game is packed away, and how much of it the assistant knows."""

from collections.abc import Iterator

from gm_assistant.api.game import PackingStep, joined, neighbours

from .locations import SIDES
from .state import JOINED, RedDeathState


def _layout(state: RedDeathState) -> str:
    return "; ".join(_attachments(state)) if state.map_in_use else ""


def _attachments(state: RedDeathState) -> Iterator[str]:
    """Each Location is attached to one that has been named before it, so the list can be followed in order."""
    waiting = {spot: name for name, spot in sorted(state.laid_out.items())}
    while waiting:
        first = next(iter(waiting))
        district = [(first, waiting.pop(first))]
        yield f"start a district with {district[0][1]}"
        for spot, name in district:
            for side, beside in zip(SIDES, neighbours(spot), strict=True):
                if beside in waiting:
                    district.append((beside, waiting.pop(beside)))
                    yield f"{district[-1][1]} {side} of {name}"


def _models(state: RedDeathState) -> str:
    if not state.map_in_use:
        return ""
    characters = [(each.name, each.location) for each in state.party if state.danse_stage < JOINED]
    return "; ".join(f"{name} in {at}" for name, at in (*characters, *state.guardians.items())) or "no Guardians"


def _dials(state: RedDeathState) -> str:
    on_the_map = (f"{each.name} at {each.number} on {each.location}" for each in state.location_dials)
    return joined(*on_the_map, state.dials, between="; ")


def _resources(state: RedDeathState) -> str:
    return "; ".join(f"{each.name} has {held}" for each in state.party if (held := each.resources()))


PACKING = (
    PackingStep("locations", "Locations", "Which Locations are on the table?", known=_layout),
    PackingStep("models", "Models", "Where are the Characters and the Guardians?", known=_models),
    PackingStep("dial-values", "Dials", "Which dials are out, and what do they show?", known=_dials),
    PackingStep("resources", "Resources", "", wanted=lambda s: bool(_resources(s)), known=_resources),
    PackingStep("events", "Events", "Which chapter and Event cards are in play?"),
)

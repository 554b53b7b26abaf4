"""What is written down when the game is packed away. What the map shows is in the list already."""

from collections.abc import Callable

from gm_assistant.api.game import PackingStep, entries, joined, series

from .journal import notes_in_words
from .state import JOINED, TRAITS, RedDeathState


def _has_no_map(state: RedDeathState) -> bool:
    return not state.map_in_use


def _resources(state: RedDeathState) -> str:
    return "; ".join(f"{each.name} has {held}" for each in state.party if (held := each.resources()))


def _on_the_trays(state: RedDeathState) -> str:
    held = {
        each.name: joined(each.attributes, each.skills, _secrets(each.secrets), between=", ") for each in state.party
    }
    return "; ".join(f"{name} has {words}" for name, words in held.items() if words)


def _secrets(numbers: str) -> str:
    return series(f"Secret {each}" for each in entries(numbers))


def _who_chooses(state: RedDeathState) -> str:
    is_dancing = state.danse_stage == JOINED and state.acting in state.figures
    return f"{state.figures[state.acting].name} chooses next" if is_dancing else ""


def _known(id: str, label: str, words: Callable[[RedDeathState], str]) -> PackingStep:
    return PackingStep(id, label, "", wanted=lambda state: bool(words(state)), known=words)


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
    _known("resources", "Resources", _resources),
    _known("trays", "Trays", _on_the_trays),
    _known("statuses", "Statuses", lambda s: s.statuses),
    _known("secrets", "The party's Secrets", lambda s: s.secrets),
    _known("traits", "The Encounter's traits", lambda s: series(TRAITS[each] for each in s.traits)),
    _known("procession", "The dance", _who_chooses),
    _known("notes", "Notes", notes_in_words),
    _known("chapter", "Chapter", lambda s: s.chapter),
    PackingStep("events", "Events", "Which chapter and Event cards are in play?"),
)

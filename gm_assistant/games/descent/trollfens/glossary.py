"""Bol'Goreth's cards and the relics, for the look-up."""

from gm_assistant.api.game import Rules
from gm_assistant.games.descent.data.cards import ACTS
from gm_assistant.games.descent.glossary import PARTY_SIZES, describe_cards

from .rewards import RELICS, RelicFace
from .state import BOLGORETH_ATTRIBUTES, DescentState, bolgoreth_stats

RULES: Rules[DescentState] = Rules()


def _bolgoreth() -> str:
    cards = {f"{ACTS[act]}, {heroes} heroes": bolgoreth_stats(act, heroes) for act in ACTS for heroes in PARTY_SIZES}
    attributes = ", ".join(f"{name.capitalize()} {value}" for name, value in BOLGORETH_ATTRIBUTES.items())
    return f"The troll lieutenant is melee, on 4 spaces. {attributes}. {describe_cards(cards)}"


def _relic_face(face: RelicFace, side: str, back: RelicFace) -> str:
    also = f" Also called {face.also}." if face.also else ""
    return f"A relic for the {side}: {face.effect}. Its other face is the {back.name}.{also}"


RULES.explain(_bolgoreth(), rule="Bol'Goreth")
for _front, _back in RELICS:
    RULES.explain(_relic_face(_front, "heroes", _back), rule=_front.name)
    RULES.explain(_relic_face(_back, "overlord", _front), rule=_back.name)

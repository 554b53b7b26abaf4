"""The round: every hero in any order, then the overlord. Also the set-up steps that all quests share."""

from collections.abc import Iterator

from gm_assistant.engine import Cycle, Phase, Rules

from .monsters import active_groups
from .state import HEROES, OVERLORD, DescentState

RULES: Rules[DescentState] = Rules()


def _who_acts(state: DescentState, phase: Phase) -> str:
    return ", ".join(active_groups(state)) if phase is OVERLORD else "any order"


TURNS = Cycle((HEROES, OVERLORD), _who_acts)


@RULES.checklist
def common_set_up(state: DescentState) -> Iterator[str]:
    yield (
        f"Search tokens for {state.heroes} heroes, as on the map. In the Search deck, Secret Passage replaces Nothing."
    )
    yield f"Use Act {'I' * state.act} cards. The overlord draws {state.heroes} cards; the heroes start at the entrance."


@RULES.reminder(HEROES, rule="Hero turn")
def hero_turn(state: DescentState) -> Iterator[str]:
    yield "Each hero, in any order: refresh cards, equip, take 2 actions."
    if state.heroes == 2:
        yield "With two heroes, each also gets a free attack, or else recovers 2 health."


@RULES.reminder(OVERLORD, rule="Overlord turn")
def overlord_turn(state: DescentState) -> Iterator[str]:
    yield "Draw 1 Overlord card, then activate each group once."

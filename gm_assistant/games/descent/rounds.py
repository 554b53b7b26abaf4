"""The round: every hero in any order, then the overlord. Also the set-up steps that all quests share."""

from collections.abc import Iterator

from gm_assistant.engine import Cycle, Phase, Rules

from .cards import ACTS
from .monsters import active_groups
from .state import HEROES, OVERLORD, DescentState

RULES: Rules[DescentState] = Rules()


def _who_acts(state: DescentState, phase: Phase) -> str:
    return ", ".join(active_groups(state)) if phase is OVERLORD else "any order"


TURNS = Cycle((HEROES, OVERLORD), _who_acts)


@RULES.checklist
def common_set_up(state: DescentState) -> Iterator[str]:
    yield f"Place search tokens for {state.heroes} heroes. In the Search deck, replace Nothing with Secret Passage."
    yield f"Use {ACTS[state.act]} cards. Deal {state.heroes} Overlord cards. Put the heroes on the entrance."


RULES.section(
    "Hero turn",
    "Timed effects end, conditions are tested and cards refresh. The hero equips, then takes 2 actions: move, attack, "
    "skill, rest, search, stand up, revive, door or special. Each fatigue taken willingly buys 1 movement point. A "
    "hero who rested recovers all fatigue as the turn ends.",
)


@RULES.reminder(HEROES)
def hero_turn(state: DescentState) -> Iterator[str]:
    yield "Each hero, in any order: refresh cards, equip, take 2 actions."
    if state.heroes == 2:
        yield "With two heroes, each also gets a free attack, or else recovers 2 health."


RULES.section(
    "Overlord turn",
    "Start-of-turn effects, 1 Overlord card, refresh. Then each group activates once, a whole group at a time. A "
    "monster has 2 actions, and at most 1 may be an attack.",
)


@RULES.reminder(OVERLORD)
def overlord_turn(state: DescentState) -> Iterator[str]:
    yield "Draw 1 Overlord card, then activate each group once."

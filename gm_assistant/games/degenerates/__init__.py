"""Dungeon Degenerates, with the Scroglin King's missions."""

from pathlib import Path

from gm_assistant.api.game import REWARD_KINDS, SIDES, Game, Place, RewardKind, Words, reference

from . import adventurers, board, chances, danger_phase, fights, levels, movement, party, service, turns
from .dice import SIX_SIDED, THREE_SIDED
from .odds import ODDS
from .state import CONDITIONS, DEFEAT, ESTABLISH_A_BASE, VICTORY, Counter
from .wurstreich import wurstreich

DEGENERATES = Game(
    id="degenerates",
    title="Dungeon Degenerates",
    order=5,
    words=Words(round="turn", quest="mission", hero="adventurer", heroes="adventurers"),
    sides={**SIDES, "heroes": "Adventurers", "each-hero": "Each adventurer"},
    reward_kinds={**REWARD_KINDS, "quest": RewardKind("Mission")},
    template=Path(__file__).with_name("template.py"),
    turns=turns.TURNS,
    outcomes=(VICTORY, DEFEAT, ESTABLISH_A_BASE),
    figure=Counter,
    graph=wurstreich,
    rules=(
        adventurers.SETTING_UP,
        service.RULES,
        party.RULES,
        levels.RULES,
        danger_phase.RULES,
        fights.RULES,
        chances.RULES,
        movement.RULES,
        turns.RULES,
        reference(__file__),
    ),
    sheets=adventurers.SHEETS,
    places=[*(Place(name, id=id) for id, name in board.SPACES.items()), adventurers.THE_PARTY],
    tokens=lambda state, place: [token for space, token in state.tokens() if space == place.id],
    conditions=CONDITIONS,
    dice=(SIX_SIDED, THREE_SIDED),
    odds=ODDS,
    combat_first=False,
    open_rules=True,
)
"""The game. It supplies the board, the King and the turn order."""

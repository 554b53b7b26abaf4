"""Descent: Journeys in the Dark (second edition). The base game is here, and each expansion is a package inside."""

from pathlib import Path

from gm_assistant.api.game import Game, reference

from . import activations, attacks, conditions, glossary, groups, monsters, party, rounds, sheets
from .cards import DICE
from .maps import editor, positions
from .maps.drawing import quest_grid
from .model import BaseFigure
from .odds import ODDS
from .state import ENTRANCE, HEROES_WIN, ON_THE_MAP, OVERLORD_WINS
from .upgrading import upgrade

REFERENCE = reference(__file__)

BASE_GAME = Game(
    id="descent",
    title="Descent",
    order=1,
    turns=rounds.TURNS,
    outcomes=(HEROES_WIN, OVERLORD_WINS),
    figure=BaseFigure,
    sheets=sheets.sheets_for(BaseFigure.BOX),
    rules=(
        party.PARTY_SIZE,
        party.RULES,
        sheets.IN_PLAY,
        conditions.RULES,
        activations.RULES,
        attacks.RULES,
        groups.RULES,
        monsters.RULES,
        rounds.RULES,
        positions.RULES,
        editor.RULES,
        REFERENCE,
        glossary.RULES,
    ),
    places=(ENTRANCE, ON_THE_MAP),
    grid=quest_grid,
    grid_in_use=positions.has_a_map,
    tokens=monsters.open_group_tokens,
    conditions=conditions.CONDITIONS,
    dice=tuple(DICE.values()),
    odds=ODDS,
    open_rules=True,
    template=Path(__file__).with_name("template.py"),
    upgrade=upgrade,
)
"""The game with no expansion, for a quest whose state is a `BaseState`."""

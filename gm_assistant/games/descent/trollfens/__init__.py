"""The Trollfens: what the expansion adds to the base game."""

from dataclasses import replace
from functools import partial

from gm_assistant.api.game import reference
from gm_assistant.games.descent.state import ENTRANCE, ON_THE_MAP

from .. import BASE_GAME, REFERENCE, party, rules_with, sheets
from .. import glossary as base_glossary
from ..maps import editor
from ..overlord import monsters
from ..upgrading import upgrade
from . import abilities as abilities
from . import class_tokens, glossary, lieutenant, options, rewards, secret_rooms
from .state import SECRET_ROOM, Model

DESCENT = replace(
    BASE_GAME,
    title="Descent: The Trollfens",
    figure=Model,
    sheets=sheets.sheets_for(Model.BOX),
    rules=rules_with(
        {
            party.PARTY_SIZE: [options.RULES],
            party.RULES: [secret_rooms.RULES],
            monsters.RULES: [lieutenant.RULES, class_tokens.RULES],
            editor.RULES: [rewards.RULES],
            REFERENCE: [reference(__file__)],
            base_glossary.RULES: [glossary.RULES],
        }
    ),
    places=(ENTRANCE, SECRET_ROOM, ON_THE_MAP),
    rewarded=lambda state: state.play != "standalone",
    upgrade=partial(upgrade, Model.HERO_SHEETS),
)
"""The game with the expansion, for a quest whose state is a `DescentState`."""

"""Descent: Journeys in the Dark (second edition) with The Trollfens."""

from gm_assistant.engine import Game
from gm_assistant.games.data import reference

from . import class_tokens, conditions, glossary, monsters, party, rewards, rounds, secret_rooms
from .cards import DICE
from .model import Model
from .odds import ODDS
from .state import ENTRANCE, HEROES_WIN, OVERLORD_WINS, SECRET_ROOM

DESCENT = Game(
    id="descent",
    title="Descent: The Trollfens",
    order=1,
    turns=rounds.TURNS,
    outcomes=(HEROES_WIN, OVERLORD_WINS),
    figure=Model,
    rules=(
        party.RULES,
        secret_rooms.RULES,
        conditions.RULES,
        monsters.RULES,
        class_tokens.RULES,
        rounds.RULES,
        rewards.RULES,
        reference(__file__),
        glossary.RULES,
    ),
    places=(ENTRANCE, SECRET_ROOM),
    tokens=monsters.open_group_tokens,
    conditions=conditions.CONDITIONS,
    dice=tuple(DICE.values()),
    odds=ODDS,
    open_rules=True,
    rewarded=lambda state: state.play != "standalone",
)
"""The game, to give to `Quest`."""

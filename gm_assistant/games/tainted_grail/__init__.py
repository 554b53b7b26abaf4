"""Tainted Grail with the Red Death campaign."""

from gm_assistant.engine import Die, Game, Outcome
from gm_assistant.games.data import reference

from . import characters, danse, days, encounters, miasma
from .state import DAY, Character

VICTORY = Outcome("victory", "The party", "The story ends well")
"""The outcome when the party succeeds."""
DEFEAT = Outcome("defeat", "The plague", "The story ends badly")
"""The outcome when it fails."""

TAINTED_GRAIL = Game(
    id="tainted-grail",
    title="Tainted Grail",
    order=4,
    turns=days.Days((DAY,)),
    outcomes=(VICTORY, DEFEAT),
    figure=Character,
    rules=(danse.RULES, miasma.RULES, encounters.RULES, characters.RULES, days.RULES, reference(__file__)),
    places=(characters.PARTY, danse.PROCESSION),
    dice=(Die("dial", [{"skull": 1}, {"grail": 1}]),),
    combat_first=False,
    open_rules=True,
)
"""The game to give a quest. Its set-up asks how many Characters there are, and adds them."""

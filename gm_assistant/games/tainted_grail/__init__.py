"""Tainted Grail with the Red Death campaign."""

from gm_assistant.engine import Die, Game, Outcome, Place
from gm_assistant.games.data import reference

from . import characters, danse, days, encounters, miasma
from .state import DAY, Character

VICTORY = Outcome("victory", "The party", "The story ends well")
DEFEAT = Outcome("defeat", "The plague", "The story ends badly")
PARTY = Place("Party", lambda s: ["in Ruins"] * s.in_ruins)

TAINTED_GRAIL = Game(
    id="tainted-grail",
    title="Tainted Grail",
    order=4,
    turns=days.Days((DAY,)),
    outcomes=(VICTORY, DEFEAT),
    figure=Character,
    rules=(danse.RULES, miasma.RULES, encounters.RULES, characters.RULES, days.RULES, reference(__file__)),
    places=(PARTY, danse.PROCESSION),
    dice=(Die("dial", [{"skull": 1}, {"grail": 1}]),),
    combat_first=False,
    open_rules=True,
)

"""Tainted Grail with the Red Death campaign."""

from pathlib import Path

from gm_assistant.api.game import SIDES, Die, Game, Outcome, Words, reference

from . import characters, danse, days, encounters, hazard, items, journal, locations, miasma, resting, save_sheet, trays
from .camlann import camlann
from .state import DAY, Character
from .upgrading import upgrade

VICTORY = Outcome("victory", "The party", "The story ends well", "victory")
"""The outcome when the party succeeds."""
DEFEAT = Outcome("defeat", "The plague", "The story ends badly", "defeat")
"""The outcome when it fails."""

TAINTED_GRAIL = Game(
    id="tainted-grail",
    title="Tainted Grail",
    order=4,
    words=Words(round="day", quest="game", hero="Character", heroes="Characters"),
    sides={**SIDES, "heroes": "Characters", "each-hero": "Each Character"},
    template=Path(__file__).with_name("template.py"),
    turns=days.Days((DAY,)),
    outcomes=(VICTORY, DEFEAT),
    figure=Character,
    rules=(
        danse.RULES,
        miasma.RULES,
        encounters.RULES,
        characters.RULES,
        trays.RULES,
        items.RULES,
        resting.RULES,
        days.RULES,
        locations.RULES,
        journal.RULES,
        hazard.RULES,
        reference(__file__),
    ),
    sheets=save_sheet.SHEETS,
    places=(characters.PARTY, danse.PROCESSION),
    dice=(Die("dial", [{"skull": 1}, {"grail": 1}]),),
    graph=camlann,
    combat_first=False,
    open_rules=True,
    upgrade=upgrade,
)
"""The game to give a quest. Its set-up asks how many Characters there are, and adds them."""

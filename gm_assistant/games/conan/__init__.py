"""Conan, with the Hidden Chambers scenarios."""

from dataclasses import replace
from pathlib import Path

from gm_assistant.api.game import Cycle, Game, Words, reference

from . import (
    activations,
    attack,
    conditions,
    deeds,
    gems,
    glossary,
    minions,
    moving,
    party,
    procedure,
    river,
    schematic,
    sheets,
    tracks,
)
from .character import Character
from .dice import DICE
from .odds import ODDS
from .state import HEROES, HEROES_WIN, OVERLORD, OVERLORD_WINS

CONAN = Game(
    id="conan",
    title="Conan: The Hidden Chambers",
    order=3,
    words=Words(quest="scenario"),
    template=Path(__file__).with_name("template.py"),
    turns=Cycle((HEROES, OVERLORD)),
    outcomes=(HEROES_WIN, OVERLORD_WINS),
    figure=Character,
    rules=(
        party.RULES,
        attack.RULES,
        deeds.RULES,
        gems.RULES,
        tracks.RULES,
        river.RULES,
        procedure.RULES,
        activations.RULES,
        minions.RULES,
        conditions.RULES,
        moving.RULES,
        schematic.RULES,
        reference(__file__),
        glossary.RULES,
    ),
    sheets=sheets.SHEETS,
    places=(*schematic.PLACES, river.BOOK),
    tokens=schematic.tokens_in,
    graph=schematic.schematic,
    conditions=conditions.CONDITIONS,
    dice=tuple(DICE.values()),
    odds=ODDS,
    open_rules=True,
    rewarded=lambda state: state.in_campaign,
)
"""The game, for a scenario in which the heroes go first."""
CONAN_OVERLORD_FIRST = replace(CONAN, turns=Cycle((OVERLORD, HEROES)))
"""The game, for a scenario in which the overlord goes first."""

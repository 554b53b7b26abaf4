"""The plugin API: all that a quest may import, and all that later releases keep working.

This module serves every game. Each game has a module beside it, and `testing` plays a quest in a test.
"""

from gm_assistant.engine.declare.campaign import BEGUN, BETWEEN, Campaign, Sheet
from gm_assistant.engine.declare.place import Place
from gm_assistant.engine.declare.quest import Encounter, Quest
from gm_assistant.engine.declare.rule_kinds import Outcome
from gm_assistant.engine.declare.turns import TurnRow
from gm_assistant.engine.declare.who import MenuEntry, Who
from gm_assistant.engine.dice.die import Die, Roll
from gm_assistant.engine.maps.squares import square_name
from gm_assistant.engine.model.events import (
    AFFLICTING,
    AFTERWARDS,
    ANY_TIME,
    CORRECTED,
    DAMAGED,
    DAMAGING,
    DEFEATED,
    ENDED,
    FALLING,
    GAINING,
    HEALING,
    MOVED,
    MOVING,
    NEXT_ENCOUNTER,
    REVIVED,
    REWARD_CORRECTED,
    SETUP,
    Phase,
)
from gm_assistant.engine.model.figure import OFF_MAP
from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.model.roster import Roster
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.values import (
    choice,
    counter,
    derived,
    flag,
    listing,
    material,
    option,
    pool,
    ruling,
    tags,
    text,
)
from gm_assistant.engine.model.visibility import ALL, GM, after, gm_until, never
from gm_assistant.engine.run.builtin.figure_actions import fall, hurt, revive
from gm_assistant.engine.run.builtin.sheet_actions import give, share_out, take
from gm_assistant.engine.run.table import Table
from gm_assistant.engine.words import count, series, slug
from gm_assistant.kit.campaign.between_quests import keep_a_checklist
from gm_assistant.kit.campaign.purse import PurseSheet, keep_a_purse, pay, quest_played, record_result
from gm_assistant.kit.campaign.shop import keep_a_shop
from gm_assistant.kit.defaults import Reward
from gm_assistant.kit.face_down import turn_over
from gm_assistant.kit.lists import adding, counted_in
from gm_assistant.kit.map_tokens import TokenKind
from gm_assistant.kit.party import LEAVING, let_the_party_change

__all__ = [
    "AFFLICTING",
    "AFTERWARDS",
    "ALL",
    "ANY_TIME",
    "BEGUN",
    "BETWEEN",
    "CORRECTED",
    "DAMAGED",
    "DAMAGING",
    "DEFEATED",
    "ENDED",
    "FALLING",
    "GAINING",
    "GM",
    "HEALING",
    "LEAVING",
    "MOVED",
    "MOVING",
    "NEXT_ENCOUNTER",
    "OFF_MAP",
    "REVIVED",
    "REWARD_CORRECTED",
    "SETUP",
    "Campaign",
    "Choice",
    "Die",
    "Encounter",
    "MenuEntry",
    "Outcome",
    "Phase",
    "Place",
    "PurseSheet",
    "Quest",
    "Reward",
    "Roll",
    "Roster",
    "Sheet",
    "State",
    "Table",
    "TokenKind",
    "TurnRow",
    "Who",
    "adding",
    "after",
    "choice",
    "count",
    "counted_in",
    "counter",
    "derived",
    "fall",
    "flag",
    "give",
    "gm_until",
    "hurt",
    "keep_a_checklist",
    "keep_a_purse",
    "keep_a_shop",
    "let_the_party_change",
    "listing",
    "material",
    "never",
    "option",
    "pay",
    "pool",
    "quest_played",
    "record_result",
    "revive",
    "ruling",
    "series",
    "share_out",
    "slug",
    "square_name",
    "tags",
    "take",
    "text",
    "turn_over",
]

"""What a whole game may import: all of `gm_assistant.api`, and the parts that a game is built from."""

from gm_assistant.engine.declare.campaign import BEGUN, BETWEEN, Campaign, Sheet
from gm_assistant.engine.declare.game import Importer, Words
from gm_assistant.engine.declare.place import Place
from gm_assistant.engine.declare.quest import Encounter, Quest
from gm_assistant.engine.declare.rewards import RewardKind
from gm_assistant.engine.declare.rule_kinds import Ending, Outcome
from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.declare.turns import Cycle, TurnOrder, TurnRow, TurnStatus
from gm_assistant.engine.dice.die import MISS, Die, Face, Roll
from gm_assistant.engine.dice.distributions import beyond, chance, combine, regroup, spread, tally, totals
from gm_assistant.engine.dice.inputs import Inputs, NumberInput, PoolInput, SwitchInput
from gm_assistant.engine.dice.odds import LIFE, Odds, Role, RollKind
from gm_assistant.engine.errors import CommandError, DataError
from gm_assistant.engine.maps.grid import Barrier, Grid, Ink, Square
from gm_assistant.engine.maps.squares import Edge, Point, edge, neighbours, read_square, square_name
from gm_assistant.engine.model.events import (
    AFFLICTING,
    AFTERWARDS,
    DAMAGED,
    DAMAGING,
    DEFEATED,
    ENDED,
    FALLING,
    HEALING,
    MOVED,
    MOVING,
    NEXT_ENCOUNTER,
    REVIVED,
    REWARD_CORRECTED,
    SETUP,
    Event,
    Phase,
)
from gm_assistant.engine.model.figure import OFF_MAP, Figure
from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.model.roster import Recruit, Roster
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.values import choice, counter, derived, flag, material, option, pool, ruling, tags, text
from gm_assistant.engine.model.visibility import ALL, GM, Visibility, after, gm_until, never
from gm_assistant.engine.run.figure_actions import fall, hurt, revive
from gm_assistant.engine.run.table import Table
from gm_assistant.engine.words import (
    clean,
    count,
    did_you_mean,
    id_for,
    joined,
    plural,
    quoted,
    require_one_of,
    sentence,
    series,
    slug,
    with_aside,
    word,
)
from gm_assistant.kit.data import Card, load_data, reference
from gm_assistant.kit.defaults import REWARD_KINDS, SIDES, Game, Reward
from gm_assistant.kit.ledger import OFF_DUTY, PurseSheet, keep_a_purse, pay, quest_played, record_result
from gm_assistant.kit.lists import adding, counted_in, entries, without
from gm_assistant.kit.tokens import turn_over

__all__ = [
    "AFFLICTING",
    "AFTERWARDS",
    "ALL",
    "BEGUN",
    "BETWEEN",
    "DAMAGED",
    "DAMAGING",
    "DEFEATED",
    "ENDED",
    "FALLING",
    "GM",
    "HEALING",
    "LIFE",
    "MISS",
    "MOVED",
    "MOVING",
    "NEXT_ENCOUNTER",
    "OFF_DUTY",
    "OFF_MAP",
    "REVIVED",
    "REWARD_CORRECTED",
    "REWARD_KINDS",
    "SETUP",
    "SIDES",
    "Barrier",
    "Campaign",
    "Card",
    "Choice",
    "CommandError",
    "Cycle",
    "DataError",
    "Die",
    "Edge",
    "Encounter",
    "Ending",
    "Event",
    "Face",
    "Figure",
    "Game",
    "Grid",
    "Importer",
    "Ink",
    "Inputs",
    "NumberInput",
    "Odds",
    "Outcome",
    "Phase",
    "Place",
    "Point",
    "PoolInput",
    "PurseSheet",
    "Quest",
    "Recruit",
    "Reward",
    "RewardKind",
    "Role",
    "Roll",
    "RollKind",
    "Roster",
    "Rules",
    "Sheet",
    "Square",
    "State",
    "SwitchInput",
    "Table",
    "TurnOrder",
    "TurnRow",
    "TurnStatus",
    "Visibility",
    "Words",
    "adding",
    "after",
    "beyond",
    "chance",
    "choice",
    "clean",
    "combine",
    "count",
    "counted_in",
    "counter",
    "derived",
    "did_you_mean",
    "edge",
    "entries",
    "fall",
    "flag",
    "gm_until",
    "hurt",
    "id_for",
    "joined",
    "keep_a_purse",
    "load_data",
    "material",
    "neighbours",
    "never",
    "option",
    "pay",
    "plural",
    "pool",
    "quest_played",
    "quoted",
    "read_square",
    "record_result",
    "reference",
    "regroup",
    "require_one_of",
    "revive",
    "ruling",
    "sentence",
    "series",
    "slug",
    "spread",
    "square_name",
    "tags",
    "tally",
    "text",
    "totals",
    "turn_over",
    "with_aside",
    "without",
    "word",
]

"""What all the quests of one rulebook share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import Struct

from gm_assistant.engine.dice.die import Die
from gm_assistant.engine.dice.odds import RollKind, any_dice
from gm_assistant.engine.maps.graph import Graph
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.walk import Walk
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.visibility import Predicate, always, never
from gm_assistant.engine.words import require_one_of

from .place import Place
from .rewards import Reward, RewardKind
from .rule_kinds import Outcome
from .rules import Rules
from .sheets import Sheets
from .turns import TurnOrder


class Words(Struct, frozen=True, kw_only=True):
    """What a game calls the things that the assistant itself speaks of, as they are written in mid-sentence."""

    round: str = "round"
    quest: str = "quest"
    encounter: str = "encounter"
    hero: str = "hero"
    heroes: str = "heroes"
    gains: str = "is now"
    loses: str = "is no longer"
    """These two go between a figure's name and a condition's."""
    team_cost: str = "cost"
    """What a team that is picked to a budget adds up to."""


class Importer(Struct, frozen=True):
    """A kind of file that a game can take a map or a quest from."""

    name: str
    suffix: str
    """How such a file's name ends, with the dot."""
    load: Callable[[Any, bytes], list[str]]
    """Puts the file into the state, and returns any warnings. It raises `DataError` for a bad file."""
    split: Callable[[bytes], list[tuple[str, bytes]]] | None = None
    """For a file that can hold several quests: the title of each, with what `load` needs for that one."""
    opening: str = ""
    """A regular expression for how its text begins, which tells it apart when a file's name does not."""


class Exporter(Struct, frozen=True):
    """A kind of file that a game can write a quest to."""

    name: str
    suffix: str
    dump: Callable[[Any, Any], tuple[str, list[str]]]
    """Given the quest and its state, returns the text of that quest unplayed, and any warnings."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """A rulebook as the engine sees it. `kit/defaults.py` gives it the usual sides and rewards."""

    id: str
    title: str
    order: int = 99
    """Its position in the list of games."""
    words: Words = field(default_factory=Words)
    turns: TurnOrder
    outcomes: Sequence[Outcome]
    figure: type[Figure] = Figure
    rules: Sequence[Rules[Any]] = ()
    places: Sequence[Place] = ()
    tokens: Callable[[Any, Place], Iterable[str]] = lambda state, place: ()
    """What the game's own mechanics have put in a place."""
    grid: Callable[[Any, bool], Grid] | None = None
    """The board as squares, given the state and whether it is for the game master."""
    grid_in_use: Predicate = never
    """Whether the table is using it, so that the Map panel draws it instead of the named places."""
    walk: Callable[[Any, Any], Walk | None] = lambda state, figure: None
    """How a figure can be walked on the grid just now, if it can."""
    graph: Callable[[Any, bool], Graph | None] | None = None
    """The board as linked places, given the same two. For a quest that has none, it gives None."""
    importers: Sequence[Importer] = ()
    exporters: Sequence[Exporter] = ()
    editor: Callable[[], Any] | None = None
    """Gives a quest whose actions draw a quest, and which has an importer and an exporter for `.toml`."""
    sheets: Sheets = field(default_factory=Sheets)
    conditions: Mapping[str, str] = field(default_factory=dict)
    dice: Sequence[Die] = ()
    odds: Sequence[RollKind] = ()
    """The rolls whose odds it can work out, with the commonest first."""
    combat_first: bool = True
    """Whether damage and defeat come before the game's own actions in the footer."""
    open_rules: bool = False
    """Whether the players may know why an action is forbidden."""
    sides: Mapping[str, str] = field(default_factory=dict)
    """Whom a reward can go to: each id with its label, in the order to list them."""
    reward_kinds: Mapping[str, RewardKind] = field(default_factory=dict)
    rewarded: Predicate = always
    """Whether rewards are in use in this way of playing."""
    onward: str | None = None
    """The id of the action that the key for the next turn runs once a quest is over, if it is offered."""
    unattended: Mapping[str, str] = field(default_factory=dict)
    """The values that have the assistant be the game master, if it can. The start screen offers them."""
    template: Path | None = None
    """The quest that `scaffold` copies."""
    upgrade: Callable[[dict[str, Any]], None] = lambda document: None
    """Changes a save of format 1, as plain data, into one of today's."""

    @property
    def roll_kinds(self) -> list[RollKind]:
        """A plain roll of its dice, and then its own kinds of roll."""
        return [any_dice(self.dice), *self.odds] if self.dice else list(self.odds)

    def check_reward(self, reward: Reward) -> None:
        require_one_of("a reward's recipient", reward.to, self.sides)
        require_one_of("a reward's kind", reward.kind, self.reward_kinds)

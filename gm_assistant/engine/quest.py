"""A game, and a quest played in it: what a plugin file declares."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from . import origin
from .dice import Die
from .grid import Grid
from .odds import Check, any_dice
from .rules import Outcome, Rules, S
from .state import Figure
from .turns import TurnOrder
from .visibility import ALL, Predicate, Visibility, always, never
from .words import slug


class Place(msgspec.Struct, frozen=True):
    """A named part of the board."""

    name: str
    tokens: Callable[[Any], Iterable[str]] = lambda state: ()
    """The tokens and doors in it, in words."""
    visible: Visibility = ALL
    where: str = msgspec.field(default_factory=origin.of_caller)

    @property
    def id(self) -> str:
        return slug(self.name)


@dataclass(frozen=True, kw_only=True)
class Game:
    """What all the quests of one rulebook share."""

    id: str
    title: str
    order: int = 99
    """Its position in the list of games."""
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
    load_map: Callable[[Any, bytes], list[str]] | None = None
    """Put a map file into the state, and return any warnings. It raises `DataError` for a bad file."""
    conditions: Mapping[str, str] = field(default_factory=dict)
    dice: Sequence[Die] = ()
    odds: Sequence[Check] = ()
    """The rolls whose odds it can work out, with the commonest first."""
    combat_first: bool = True
    """Whether damage and defeat come before the game's own actions in the footer."""
    open_rules: bool = False
    """Whether the players may know why an action is forbidden."""
    rewarded: Predicate = always
    """Whether rewards are in use in this way of playing."""

    @property
    def checks(self) -> list[Check]:
        """A plain roll of its dice, and then its own kinds of roll."""
        return [*([any_dice(self.dice)] if self.dice else []), *self.odds]


class Quest(Rules[S]):
    """A plugin file makes one of these, names it `quest`, and declares its rules on it."""

    def __init__(
        self, game: Game, title: str, state: type[S], *, about: str = "", order: int = 99, also: str = ""
    ) -> None:
        """`about` is a line for the start screen, `order` its position in the book, and `also` another title."""
        super().__init__()
        self.game, self.title, self.state = game, title, state
        self.about, self.order, self.also = about, order, also
        self.listed = True
        self.takes_imports = False
        """Whether `gm-assistant import` starts this quest."""
        self.places: list[Place] = []
        self.markers: dict[str, str] = {}

    def marker(self, label: str) -> str:
        """Declare something that a figure can bear, such as chains. Returns its id, for `figure.markers`."""
        self.markers[slug(label)] = label
        return slug(label)

    def place(
        self, name: str, tokens: Callable[[S], Iterable[str]] = lambda state: (), visible: Visibility = ALL
    ) -> Place:
        """Add a place to the map."""
        self.places.append(Place(name, tokens, visible))
        return self.places[-1]

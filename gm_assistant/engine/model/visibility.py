"""Who may see what. One type serves values, figures, actions, questions, prompts, endings and the look-up."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from msgspec import Struct

Predicate = Callable[[Any], bool]


class Audience(Enum):
    GAME_MASTER = "game-master"
    PLAYERS = "players"


def always(_: object) -> bool:
    return True


def never(_: object) -> bool:
    return False


class Visibility(Struct, frozen=True):
    """Each test is given the thing's owner: the state, or the figure for a figure's own values."""

    game_master: Predicate
    players: Predicate

    def allows(self, audience: Audience, owner: object) -> bool:
        return self.game_master(owner) if audience is Audience.GAME_MASTER else self.players(owner)


ALL = Visibility(always, always)
GM = Visibility(always, never)


def after(revealed: Predicate) -> Visibility:
    """Shown to nobody, the game master included, until `revealed` holds."""
    return Visibility(revealed, revealed)


def gm_until(revealed: Predicate) -> Visibility:
    """The game master's secret until `revealed` holds, then everybody's."""
    return Visibility(always, revealed)

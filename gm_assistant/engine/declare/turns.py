"""Turn order. A game brings its own, or uses the plain cycle of phases."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol

from msgspec import Struct

from gm_assistant.engine.model.events import SETUP, Phase

if TYPE_CHECKING:
    from gm_assistant.engine.run.table import Table


TurnStatus = Literal["done", "current", "waiting"]


class TurnRow(Struct, frozen=True):
    label: str
    status: TurnStatus
    detail: str = ""
    side: str = ""
    """Which figures act in it: those with this `side`."""


class TurnOrder(Protocol):
    @property
    def phases(self) -> Sequence[Phase]: ...

    def advance(self, table: Table[Any]) -> None:
        """Carry out `next`. The first call comes in the set-up phase."""

    def rows(self, state: Any) -> Sequence[TurnRow]:
        """What the Turn order panel draws. Everybody sees it."""


class Cycle:
    """The same phases in the same order, every round."""

    def __init__(self, phases: Sequence[Phase], detail: Callable[[Any, Phase], str] = lambda state, phase: "") -> None:
        """`detail` says who acts in a phase."""
        self.phases = phases
        self.detail = detail

    def advance(self, table: Table[Any]) -> None:
        following = self._position(table.state) + 1
        table.end_phase()
        if following in (0, len(self.phases)):
            table.state.round += 1
        table.start_phase(self.phases[following % len(self.phases)])

    def rows(self, state: Any) -> Sequence[TurnRow]:
        now = self._position(state)
        return [
            TurnRow(
                phase.label,
                _status(at, now),
                self.detail(state, phase),
                phase.id,
            )
            for at, phase in enumerate(self.phases)
        ]

    def _position(self, state: Any) -> int:
        return -1 if state.phase == SETUP.id else [each.id for each in self.phases].index(state.phase)


def _status(position: int, current: int) -> TurnStatus:
    if position == current:
        return "current"
    return "done" if position < current else "waiting"

"""What every dungeon keeps track of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from gm_assistant.api.game import Cycle, Phase, Place, TurnRow, counter, option

from ..board.state import MappedState
from ..fighter import CHALLENGERS, DEFENDERS
from ..files.quest_file import QuestFile

HEROES = Phase("heroes", "Heroes", turn="The heroes' turn")
"""The turns of all the heroes and their allies."""
ZARGON = Phase("zargon", "Zargon", turn="Zargon's turn")
"""Zargon's turn, which ends the round."""


class _Turns(Cycle):
    """The figures' sides are named for the arena's teams, and not for these phases."""

    def rows(self, state: Any) -> Sequence[TurnRow]:
        heroes, zargon = super().rows(state)
        party = ", ".join(f"{each.name} {each.body}" for each in state.members(CHALLENGERS))
        return [
            TurnRow(heroes.label, heroes.status, party, CHALLENGERS),
            TurnRow(zargon.label, zargon.status, "", DEFENDERS),
        ]


TURNS = _Turns((HEROES, ZARGON))
PARTY = Place("Party", id="party")
BOARD = Place("On the board", id="on-the-board")


@dataclass
class DungeonState(MappedState):
    """The state of a quest on the dungeon board."""

    stone_doors_opened: int = counter("Stone doors open", drawn=lambda s: s.stone_doors_opened > 0)
    safeguards: bool = option("Player safeguards", False)
    notes_read: list[str] = field(default_factory=list)
    """The latest last."""
    treasure_taken: list[str] = field(default_factory=list)

    @property
    def has_notes_in_words(self) -> bool:
        """Whether its notes may say things that the rules have not been told."""
        return False

    def take_text(self, title: str, speech: str, notes: dict[str, str], wandering: str) -> None:
        """Offered the words of a map file. A quest with notes of its own takes only the layout."""

    def take_file(self, file: QuestFile) -> None:
        """Offered all that a file holds, once its map is laid out."""
        self.take_text(
            file.title, file.speech, {letter: each.text for letter, each in file.notes.items()}, file.wandering
        )

    def arrival(self, team: str) -> Place:
        return PARTY if team == CHALLENGERS else BOARD

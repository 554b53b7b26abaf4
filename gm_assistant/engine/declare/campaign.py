"""A campaign: a sheet that outlives each quest, and rules that are laid over whichever one is being played."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from gm_assistant.engine.model.events import Event, Phase
from gm_assistant.engine.model.figure import OFF_MAP, Figure
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.values import kept_once_used, text
from gm_assistant.engine.model.visibility import always, never

from .game import Game
from .quest import Quest
from .rule_kinds import Effect
from .rules import Rules
from .turns import Cycle

if TYPE_CHECKING:
    from gm_assistant.engine.run.table import Table

BETWEEN = Phase("campaign", "Campaign")
"""The only phase of a campaign while no quest is on the table."""
BEGUN: Event[Any] = Event("begun")
"""A quest has been set up. It is given the state that came before, for carrying things over."""


@dataclass
class Sheet:
    """What a campaign carries. Its values are named `campaign.*`."""

    results: str = text("Results", drawn=never)
    answers: dict[str, str] = field(default_factory=dict)
    """Set-up answers that hold for every quest."""
    staying: list[str] = kept_once_used(list)
    """Once a player has left: the ids of the heroes who go on to the next quest, in order."""

    ticked: list[str] = kept_once_used(list)
    """The steps between two quests that are done."""

    def log_result(self, quest: str, result: str) -> None:
        entries = [*filter(None, self.results.split("; ")), f"{quest}: {result}"]
        self.results = "; ".join(entries)


@dataclass
class BetweenQuests(State[Figure]):
    """The state while no quest is on the table."""


C = TypeVar("C", bound=Sheet)


class Campaign(Rules[State[Any]], Generic[C]):
    """A plugin file makes one of these and names it `campaign`.

    Its `setup` rule runs once, and usually begins the first quest. All its other rules run in every quest, after the
    quest's own. An action with the id of one of the game's takes its place.
    """

    def __init__(
        self, game: Game, title: str, sheet: type[C], *, remembers: Sequence[str], about: str = "", order: int = 100
    ) -> None:
        """`remembers` names the set-up questions that are asked only for the first quest."""
        super().__init__()
        self.sheet_type = sheet
        self.remembers = remembers
        self.between_quests = Quest(_without_a_board(game), title, BetweenQuests, about=about, order=order)
        """What is played while no quest is on the table. It can have a checklist and endings of its own."""
        self.camp = self.between_quests
        """Another name for it, which released campaigns use."""

    def setup(self, run: Effect[State[Any]]) -> Effect[State[Any]]:
        self.between_quests.setup(run)
        return run

    def sheet(self, state: State[Any]) -> C:
        return cast(C, state.campaign)

    def quests(self, table: Table[Any]) -> dict[str, Quest[Any]]:
        """Every quest of its game on this machine, by id and in book order."""
        return dict(table.scenario.campaign.listed()) if table.scenario.campaign else {}

    def begin(self, table: Table[Any], quest: str | None, answers: Mapping[str, str] | None = None) -> None:
        """Put a quest on the table, or none. `answers` settles some of its set-up questions."""
        before = table.state
        sheet = self.sheet(table.state)
        stage = table.scenario.stage(quest)
        if quest is None:
            table.move_to(stage)
            table.state.set_up = True
            table.state.phase = BETWEEN.id
            _wait_between_quests(before, table.state)
            return
        _let_the_leavers_go(before, sheet)
        said = table.restart(stage, {**sheet.answers, **(answers or {})})
        sheet.answers |= {name: answer for name, answer in said.items() if name in self.remembers}
        table.record(f"{table.state.title() or stage.title} is next")
        if before.sheets:
            table.state.take_up_sheets()
        for earlier, hero in zip(before.sheet_holders(), table.state.sheet_holders(), strict=False):
            hero.inherit(earlier)
        table.emit(BEGUN, before)


def _let_the_leavers_go(before: State[Any], sheet: Sheet) -> None:
    if sheet.staying:
        staying = sheet.staying
        before.figures = {name: each for name, each in before.figures.items() if name in staying or not each.is_hero}
    sheet.staying = []


def _wait_between_quests(before: State[Any], state: State[Any]) -> None:
    """The heroes stay as figures that are on no board, so that their sheets can still be used."""
    state.sheets = before.sheets
    for hero in before.sheet_holders():
        state.add(replace(hero, place=OFF_MAP, status="gone", conditions=[], markers=[]))


def _without_a_board(game: Game) -> Game:
    """A game's words, dice, outcomes and sheets, with none of the rules that need a board."""
    return replace(
        game,
        turns=Cycle((BETWEEN,)),
        rules=(),
        places=(),
        grid=None,
        grid_in_use=never,
        graph=None,
        importers=(),
        exporters=(),
        editor=None,
        conditions={},
        rewarded=always,
    )

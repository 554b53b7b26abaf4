"""The players' screen: a second, read-only app that follows a save."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from gm_assistant.engine.view import Gauge

from .panels.bars import TitleBar
from .panels.gauges import CountersPanel
from .panels.map import MapPanel
from .panels.now import Moment, NowPanel
from .panels.rewards import RewardsPanel
from .panels.scoreboard import MOST_SCORES, Scoreboard
from .panels.turn_order import TurnOrderPanel
from .ports import Followed
from .shell import Shell


class PlayersScreen(Shell):
    CSS_PATH = ["app.tcss", "watch.tcss"]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,Q,ctrl+c", "quit", priority=True)]

    def __init__(self, followed: Followed, theme: str | None) -> None:
        super().__init__(theme)
        self._followed = followed
        self._bar, self._scores = TitleBar("title"), Scoreboard("scores")
        self._turns, self._others = TurnOrderPanel("turns", "Turn order"), CountersPanel("counters", "Counters")
        self._map, self._now = MapPanel("map", "Map"), NowPanel("now", "Now")
        self._rewards = RewardsPanel("rewards", "Rewards")

    def compose(self) -> ComposeResult:
        yield self._bar
        yield self._scores
        yield Horizontal(Vertical(self._turns, self._others, id="side"), self._map, id="middle")
        yield self._rewards
        yield self._now

    def on_mount(self) -> None:
        self._redraw()
        self.set_interval(self._followed.POLL_SECONDS, self.catch_up)

    def catch_up(self) -> None:
        if self._followed.poll():
            self._redraw()

    def _redraw(self) -> None:
        view, stale = self._followed.view, self._followed.stale
        gauges = [each for each in (*view.counters, *view.pools) if not each.covered]
        gauges.insert(0, Gauge("round", "Round", view.round, str(view.round), None, "", covered=False))
        large = [each for each in gauges if type(each.value) is int][:MOST_SCORES]
        others = [each for each in gauges if each not in large]
        self.screen.set_class(view.outcome is not None, "-over")
        self.screen.set_class(view.round == 0, "-waiting")
        self._bar.show((view.heading, "waiting for the save" if stale else "q quits", stale))
        self._scores.show(large)
        self._turns.show(view.turns)
        self._others.display = bool(others)
        self._others.show((others, None))
        self._map.show((view.grid, view.grid.focus) if view.grid else (view.areas, None))
        waiting = None if view.round or view.prompts else "The game master is setting up."
        self._now.show(Moment(view.prompts, notice=view.question.text if view.question else waiting))
        if view.outcome:
            self._rewards.show((view.outcome, view.rewards))

"""The players' screen: a second, read-only app that follows a save."""

from collections.abc import Iterator
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region, Size

from gm_assistant.engine.views.view import Gauge
from gm_assistant.storage.follower import Follower

from .canvas import Canvas, Placed, is_tall, rows
from .panels.bars import TITLE_BAR, TitleBar
from .panels.frame import BOXED, LIT, Frame
from .panels.gauges import CountersPanel
from .panels.map import MapPanel
from .panels.now import Moment, NowPanel
from .panels.rewards import TRIUMPHAL, RewardsPanel
from .panels.scoreboard import MOST_SCORES, Scoreboard
from .panels.turn_order import TurnOrderPanel
from .shell import Shell

_SIDE_CELLS = 28


class PlayersScreen(Shell):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,Q,ctrl+c", "quit", priority=True)]

    def __init__(self, followed: Follower, theme: str | None) -> None:
        super().__init__(theme)
        self._followed = followed
        self._table = _Table(followed)

    def get_default_screen(self) -> Canvas:
        return self._table

    def on_mount(self) -> None:
        self.set_interval(self._followed.POLL_SECONDS, self.catch_up)

    def catch_up(self) -> None:
        if self._followed.poll():
            self._table.repaint()


class _Table(Canvas):
    LEAST = Size(44, 14)

    def __init__(self, followed: Follower) -> None:
        super().__init__()
        self._followed = followed
        self._bar = TitleBar()
        self._scores = Scoreboard()
        self._turns = TurnOrderPanel("Turn order")
        self._others = CountersPanel("Counters")
        self._map = MapPanel("Map")
        self._now = NowPanel("Now")
        self._rewards = RewardsPanel("Rewards")

    def lay_out(self, area: Region) -> Iterator[Placed]:
        view = self._followed.view
        stale = self._followed.stale
        waiting = None if view.round or view.prompts else "The game master is setting up."
        self._bar.show((view.heading, "waiting for the save" if stale else "q quits", stale))
        self._now.show(Moment(view.prompts, notice=view.question.text if view.question else waiting))
        wanted = min(self._now.height(area.width, LIT), area.height * (42 if view.outcome else 30) // 100)
        now_height = max(6 if is_tall(area) else 4, wanted) if view.round or view.outcome else area.height - 1
        bar, middle, now = rows(area, 1, None, now_height)
        yield self._bar, bar, TITLE_BAR
        yield self._now, now, BOXED if view.outcome else LIT
        if view.outcome:
            self._rewards.show((view.outcome, view.rewards_by_side))
            yield self._rewards, middle, TRIUMPHAL
        elif view.round:
            yield from self._play(middle)

    def _play(self, area: Region) -> Iterator[Placed]:
        view = self._followed.view
        gauges = [each for each in (*view.counters, *view.pools) if not each.covered]
        gauges.insert(0, Gauge("round", "Round", view.round, str(view.round), None, "", covered=False))
        large = [each for each in gauges if type(each.value) is int][:MOST_SCORES]
        others = [each for each in gauges if each not in large]
        self._scores.show(large)
        self._turns.show(view.turns)
        self._others.show((others, None))
        self._map.show((view.grid, view.grid.focus) if view.grid else (view.areas, None))
        scores, below = rows(area, 5, None)
        side, board = below.split_vertical(_SIDE_CELLS)
        wanted = self._others.height(_SIDE_CELLS, BOXED) if others else 0
        turns, counters = rows(side, None, min(wanted, side.height * 55 // 100))
        yield self._scores, scores, Frame("", headroom=1)
        yield self._turns, turns, BOXED
        yield self._others, counters, BOXED
        yield self._map, board, BOXED

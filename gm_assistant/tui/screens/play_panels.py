"""The panels of the play screen, and where each goes during set-up, play and the rewards."""

from collections.abc import Iterator
from typing import Literal

from textual.geometry import Region

from gm_assistant.tui.canvas import Placed, columns, is_tall, is_wide, rows
from gm_assistant.tui.panels.bars import FOOTER, TITLE_BAR, Footer, Notice, TitleBar
from gm_assistant.tui.panels.frame import BARE, BOXED, LIT, Frame
from gm_assistant.tui.panels.gauges import CountersPanel, PoolsPanel
from gm_assistant.tui.panels.goals import GoalsPanel
from gm_assistant.tui.panels.map import MapPanel
from gm_assistant.tui.panels.now import NowPanel
from gm_assistant.tui.panels.recent import RecentPanel
from gm_assistant.tui.panels.rewards import TRIUMPHAL, RewardsPanel
from gm_assistant.tui.panels.turn_order import TurnOrderPanel

Mode = Literal["questions", "checklist", "no-map", "places", "grid", "full-grid", "over"]
_ROOMY = Frame(colour="$primary", margin=2, headroom=1)


class PlayPanels:
    def __init__(self) -> None:
        self.bar = TitleBar()
        self.footer = Footer()
        self.turns = TurnOrderPanel("Turn order")
        self.counters = CountersPanel("Counters")
        self.pools = PoolsPanel("Token pools")
        self.map = MapPanel("Map")
        self.goals = GoalsPanel("To win")
        self.now = NowPanel("Now")
        self.recent = RecentPanel("Log")
        self.rewards = RewardsPanel("Rewards")

    def lay_out(self, screen: Region, mode: Mode, reserved: int) -> Iterator[Placed]:
        """`reserved` is a number of rows to leave free at the bottom, above the footer."""
        in_play = mode in ("no-map", "places", "grid", "full-grid")
        keys = 2 if in_play and not reserved else self.footer.height(screen.width, FOOTER)
        bar, body, free, footer = rows(screen, 1, None, reserved, keys)
        yield self.bar, bar, TITLE_BAR
        yield Notice(), free, BARE
        yield self.footer, footer, FOOTER
        if mode in ("questions", "checklist"):
            now, goals = rows(body, None, self.goals.height(body.width, BOXED) if mode == "checklist" else 0)
            yield self.now, now, _ROOMY
            yield self.goals, goals, BOXED
        elif mode == "over":
            rewards, now = rows(body, None, self._now_height(screen, body.width, 11 if is_tall(screen) else 7, 42))
            yield self.rewards, rewards, TRIUMPHAL
            yield self.now, now, BOXED
        elif mode == "full-grid":
            board, now = rows(body, None, self._now_height(screen, body.width, 3, 46 if self.now.is_asking else 36))
            yield self.map, board, BARE
            yield self.now, now, LIT
        else:
            yield from self._table(screen, body, mode)

    def _table(self, screen: Region, body: Region, mode: Mode) -> Iterator[Placed]:
        """The Map takes whatever the rows above and below it leave."""
        wide = is_wide(screen)
        tall = is_tall(screen)
        lower = (2, 1) if wide else (1, 0)
        least = 4 if mode == "grid" else 11 if tall else 7
        above, bottom = rows(body, None, self._now_height(screen, columns(body, *lower)[0].width, least, 46))
        top, middle = rows(above, 8 if tall else 6, None)
        upper = (23, 36, 21) if wide else (23, 30, 27)
        turns, counters, pools = columns(top, *upper)
        board, goals = columns(middle, sum(upper[:2]), upper[2])
        if mode == "no-map":
            _, counters, pools = columns(above, *upper)
            board = Region()
            goals = columns(middle, *upper)[0]
        now, recent = columns(bottom, *lower)
        yield self.turns, turns, BOXED
        yield self.counters, counters, BOXED
        yield self.pools, pools, BOXED
        yield self.map, board, BOXED
        yield self.goals, goals, BOXED
        yield self.now, now, LIT
        yield self.recent, recent, BOXED

    def _now_height(self, screen: Region, width: int, least: int, most_percent: int) -> int:
        return max(least, min(self.now.height(width, LIT), screen.height * most_percent // 100))

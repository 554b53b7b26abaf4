"""The players' screen: a second, read-only app that follows a save, and can be read from across a table."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen

from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.views.view import Gauge, Piece, View
from gm_assistant.engine.words import joined, sentence
from gm_assistant.storage.follower import Follower
from gm_assistant.tui.drawing.bars import Title
from gm_assistant.tui.drawing.board import ShownMap, board_in
from gm_assistant.tui.drawing.figures import life_colour
from gm_assistant.tui.drawing.gauges import Gauges, is_number
from gm_assistant.tui.drawing.now import Moment
from gm_assistant.tui.drawing.places import Places
from gm_assistant.tui.drawing.rewards import Result
from gm_assistant.tui.drawing.scoreboard import Score, draw_scores
from gm_assistant.tui.drawing.text import CURSOR, styled
from gm_assistant.tui.drawing.turn_order import WhoIsInPlay
from gm_assistant.tui.shell import Shell
from gm_assistant.tui.widgets.panel import Panel
from gm_assistant.tui.widgets.play import MapPanel, NowPanel, RewardsPanel, TitleBar, TurnOrderPanel
from gm_assistant.tui.widgets.side import CountersPanel

from .base import WholeScreen


class Scoreboard(Panel[Sequence[Score]]):
    draw = staticmethod(draw_scores)


class Lives(Scoreboard):
    pass


class Clock(Scoreboard):
    pass


class PlayersScreen(Shell):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,Q,ctrl+c", "quit", priority=True)]

    def __init__(self, follower: Follower, theme: str | None) -> None:
        super().__init__(theme)
        self._follower = follower

    def get_default_screen(self) -> Screen[None]:
        return WatchScreen(self._follower)

    def on_mount(self) -> None:
        self.set_interval(self._follower.POLL_SECONDS, self.catch_up)

    def catch_up(self) -> None:
        if self._follower.poll() and isinstance(self.screen, WatchScreen):
            self.screen.redraw()


class WatchScreen(WholeScreen):
    def __init__(self, follower: Follower) -> None:
        super().__init__()
        self._follower = follower
        self._whole_map: bool | None = None
        """Until B is pressed, a short window gives itself to a map that is being played on."""

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Lives()
        with Horizontal(id="table"):
            with Vertical(id="side"):
                yield Clock()
                yield CountersPanel()
            with Vertical(id="main"):
                yield TurnOrderPanel()
                yield MapPanel()
        yield RewardsPanel()
        yield NowPanel()

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("b", "B"):
            self._whole_map = not self.has_class("-mode-whole-map")
            self.redraw()
        elif event.key in ("pageup", "pagedown"):
            self.page(1 if event.key == "pagedown" else -1)

    def start_afresh(self) -> None:
        super().start_afresh()
        self._whole_map = None

    def redraw(self) -> None:
        view = self._follower.view
        self.follow_the_stage(view)
        is_in_play = not view.outcome and view.phase != SETUP.id
        whose_turn = styled(f" ▶ {view.whose_turn.upper()} ", CURSOR) if is_in_play else None
        self.query_one(NowPanel).entitle("Now", whose_turn)
        stale = self._follower.stale
        keys = "b map · q quits" if view.map else "q quits"
        self.query_one(TitleBar).show(Title(view.heading, "waiting for the save" if stale else keys, stale))
        if view.outcome:
            self.set_mode("over")
            self.query_one(RewardsPanel).show(Result(view.outcome, view.rewards_by_side))
            self.query_one(NowPanel).show(Moment(view.prompts))
        elif view.phase == SETUP.id:
            self.set_mode("questions")
            self.query_one(NowPanel).show(
                Moment([], notice=joined(view.about, "The game master is setting up.", between="\n"))
            )
        elif view.map and (self.is_short and view.map.is_played_on if self._whole_map is None else self._whole_map):
            self.set_mode("whole-map")
            self._show_the_whole_map(view, board_in(view, view.map, "always"))
        else:
            self.set_mode("map" if view.map else "places")
            self._show_the_table(view)

    def _show_the_whole_map(self, view: View, board: ShownMap) -> None:
        self.query_one(TurnOrderPanel).remove_class("-empty")
        self.query_one(TurnOrderPanel).show(WhoIsInPlay(view.turns, view.units, is_brief=self.is_short))
        self.query_one(MapPanel).show(board)
        self._show_now(view, self.rows_under(board, view.units, bars=1) if self.is_short else None)

    def _show_the_table(self, view: View) -> None:
        tracked = [unit for unit in view.units if unit.is_hero and unit.members[0].full_life]
        self.query_one(Lives).set_class(not tracked, "-empty")
        self.query_one(Lives).show([_life(each.members[0]) for each in tracked])
        others = [each for each in view.units if each not in tracked]
        self.query_one(TurnOrderPanel).set_class(not others, "-empty")
        self.query_one(TurnOrderPanel).show(WhoIsInPlay([replace(each, detail="") for each in view.turns], others))

        gauges = [each for each in (*view.counters, *view.pools) if not each.covered]
        clock = next((each for each in gauges if each.limit and is_number(each)), None)
        self.query_one(Clock).show([_clock(clock) if clock else Score(sentence(view.words.round), view.round)])
        self.query_one(CountersPanel).set_class(all(each is clock for each in gauges), "-empty")
        self.query_one(CountersPanel).show(Gauges([each for each in gauges if each is not clock]))

        if view.map:
            self.query_one(MapPanel).show(board_in(view, view.map, "if it reads truly"))
        else:
            self.query_one(MapPanel).show(Places(view.areas, view.units))

        self._show_now(view)

    def _show_now(self, view: View, spare_rows: int | None = None) -> None:
        self.query_one(NowPanel).show(
            Moment(
                view.prompts_for_the_heroes, notice=view.question.text if view.question else None, spare_rows=spare_rows
            )
        )


def _life(hero: Piece) -> Score:
    return Score(hero.name, hero.life, hero.full_life, ", ".join(hero.marks), life_colour(hero))


def _clock(gauge: Gauge) -> Score:
    return Score(gauge.label, int(gauge.value), gauge.limit, gauge.hint)

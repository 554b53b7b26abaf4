"""The play screen: set-up, the quest and its rewards. It passes keys and clicks on, and shows each view."""

from copy import copy
from itertools import islice
from typing import Any, cast

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input

from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.views.rule_search import topics
from gm_assistant.engine.views.view import Piece, View
from gm_assistant.engine.words import joined
from gm_assistant.library import Library
from gm_assistant.storage.session_file import SessionFile
from gm_assistant.tui.answering import Answering, ChoiceList
from gm_assistant.tui.controller import Controller
from gm_assistant.tui.drawing.bars import Title
from gm_assistant.tui.drawing.board import Board
from gm_assistant.tui.drawing.cards import AtHand, cards_of
from gm_assistant.tui.drawing.figures import digits_by_figure
from gm_assistant.tui.drawing.gauges import Gauges
from gm_assistant.tui.drawing.goals import Goals
from gm_assistant.tui.drawing.map import Places
from gm_assistant.tui.drawing.now import Moment
from gm_assistant.tui.drawing.rewards import Result
from gm_assistant.tui.drawing.text import styled
from gm_assistant.tui.drawing.turn_order import WhoIsInPlay
from gm_assistant.tui.footer import footer_for
from gm_assistant.tui.keys import key_name
from gm_assistant.tui.messages import Clicked, PageWanted
from gm_assistant.tui.play import Play
from gm_assistant.tui.widgets.panel import Panel, SideBySide, Stacked
from gm_assistant.tui.widgets.play import (
    AtHandPanel,
    CountersPanel,
    GoalsPanel,
    MapPanel,
    Notice,
    NowPanel,
    PoolsPanel,
    RecentPanel,
    RewardsPanel,
    TitleBar,
    TurnOrderPanel,
)

from ..widgets.play import Footer
from .base import TALL_ROWS, TOO_SMALL, WholeScreen

SECRET_QUESTION = "The game master has a question to answer. H shows it."
RECENT_STEPS = 40
_WHILE_TYPING = ("escape", "ctrl+p")


class PlayScreen(WholeScreen):
    def __init__(self, library: Library, game: SessionFile) -> None:
        super().__init__()
        self.play = Play(self.app, library, game)
        self.controller = Controller(self.play)
        self._asked: Answering | None = None
        self.set_mode(self._mode)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with SideBySide(id="table"):
            with Stacked(id="main"):
                yield TurnOrderPanel()
                yield MapPanel()
                yield AtHandPanel()
            with Stacked(id="side"):
                yield CountersPanel()
                yield PoolsPanel()
                yield GoalsPanel()
                yield RecentPanel()
        yield RewardsPanel()
        yield NowPanel()
        yield Footer()
        yield Notice(TOO_SMALL)

    def on_mount(self) -> None:
        self.play.on_change = self.redraw
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        key = key_name(event)
        if self.focused and key not in _WHILE_TYPING:
            return  # It is on its way to one of the answer box's own bindings.
        event.stop()
        event.prevent_default()
        if not self.is_too_small or key == "Q":
            self.controller.press(key)

    def on_clicked(self, message: Clicked) -> None:
        self.controller.perform(message.action, message.argument)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.play.typed_text = event.value
        if self.play.insistence:
            self.play.insistence = None
            self.play.say()

    def on_input_submitted(self) -> None:
        self.controller.perform("accept")

    def on_descendant_blur(self) -> None:
        """A click elsewhere must not turn the rest of a name into commands."""
        for box in self.query(Input):
            if box.display:
                self.set_focus(box)

    def on_page_wanted(self, message: PageWanted) -> None:
        kinds = (NowPanel, RewardsPanel, MapPanel, TurnOrderPanel, AtHandPanel, CountersPanel, PoolsPanel, GoalsPanel)
        panels = [cast(Panel[Any], self.query_one(each)) for each in kinds]
        if not any(each.page(message.by) for each in panels[:: message.by] if each.size):
            self.play.say("There is no more that way.")

    def redraw(self) -> None:
        play = self.play
        view = play.view
        self.set_mode(self._mode)
        self.query_one(TitleBar).show(Title(view.heading, self._status, bool(play.game.unsaved)))
        self.query_one(Footer).show(footer_for(play))
        self._show_now(view)
        self._follow_the_question()
        if view.outcome:
            self.query_one(RewardsPanel).show(Result(view.outcome, view.rewards_by_side))
        else:
            self._show_the_table(view)

    @property
    def _status(self) -> str:
        if self.play.game.unsaved:
            return "NOT SAVED"
        return "secrets hidden" if self.play.game.hide_secrets else "saved"

    @property
    def _mode(self) -> str:
        play = self.play
        if play.view.is_packed_away:
            return "questions"
        if play.view.outcome:
            return "over"
        if not play.in_play:
            return "questions" if play.is_waiting else "checklist"
        if play.grid:
            return "full-grid" if play.pointer.full_screen else "grid"
        return "places" if play.view.areas else "no-map"

    def _show_the_table(self, view: View) -> None:
        play = self.play
        selected = play.selection.name if play.selected else None
        self.query_one(TurnOrderPanel).show(
            WhoIsInPlay(view.turns, view.units, selected, self.app.size.height * 3 // 10)
        )
        if grid := play.grid:
            self.query_one(MapPanel).show(Board(grid, self._lit_square(grid), digits_by_figure(view.units)))
        else:
            self.query_one(MapPanel).show(Places(view.areas, view.units, selected))
        for kind, gauges in ((CountersPanel, view.counters), (PoolsPanel, view.pools)):
            self.query_one(kind).set_class(not gauges, "-empty")
            self.query_one(kind).show(Gauges(gauges, selected))
        self.query_one(GoalsPanel).set_class(not view.goals, "-empty")
        self.query_one(GoalsPanel).show(Goals(view.goals, play.goals_before or view.goals))
        if self.app.size.height >= TALL_ROWS:
            cited = [each for each in topics(play.viewer, view) if each.current]
            self.query_one(AtHandPanel).show(AtHand(view.units, cited))
            lines = ((each.round, each.line(play.audience)) for each in reversed(play.game.session.history.done))
            self.query_one(RecentPanel).show(list(islice(((at, line) for at, line in lines if line), RECENT_STEPS)))

    def _lit_square(self, grid: Grid) -> Point:
        """That of the figure which a list has marked, or else the cursor's."""
        answering = self.play.answering
        marked = answering.marked_choice if isinstance(answering, ChoiceList) else None
        squares = (at for at, square in grid.squares.items() if marked and square.figure == marked.id)
        return next(squares, self.play.pointer.at(grid))

    def _show_now(self, view: View) -> None:
        play = self.play
        panel = self.query_one(NowPanel)
        title = {"questions": "Set-up", "checklist": "Set-up checklist"}.get(self._mode, "Now")
        if view.is_packed_away:
            title = "Laying the table out"
        # A short notice goes in the border, where it takes no line from the map. So does the start of an echo.
        notice = play.reply.notice or ""
        in_border = notice.startswith("✓") or ("\n" not in notice and len(title + notice) < self.app.size.width - 10)
        panel.entitle(title, styled(notice, "not bold $secondary") if in_border else None)
        unsaved = play.game.unsaved and f"{play.game.unsaved} S saves somewhere else."
        secret = SECRET_QUESTION if play.is_waiting and not view.question else None
        panel.show(
            Moment(
                prompts=view.prompts,
                error=joined(unsaved, play.reply.error, between="\n"),
                notice=joined(None if in_border else notice, secret, between="\n"),
                unread=play.unread,
                cards=self._cards(view),
                answering=copy(play.answering),
                team_cost=view.words.team_cost,
                setting_up=view.is_packed_away or (view.phase == SETUP.id and not view.outcome),
                about="" if view.is_packed_away else view.about,
            )
        )

    def _cards(self, view: View) -> list[tuple[str, str]]:
        """Those of whoever is selected, or of the digit that was pressed."""
        if isinstance(selected := self.play.selected, Piece):
            return [(selected.name, selected.card)] if selected.card else []
        return cards_of(each for each in view.units if each.digit == self.play.card_of)

    def _follow_the_question(self) -> None:
        """A question that takes free text gets a box, which has the focus for as long as it is there."""
        answering = self.play.answering
        typing = answering if answering and answering.question.is_free_text else None
        if typing is self._asked:
            return
        self._asked = typing
        for old in self.query(Input):
            old.display = False
            old.remove()
        self.set_focus(None)
        if typing:
            self.play.typed_text = str(typing.question.default)
            box = Input(self.play.typed_text, placeholder="Type, then enter", compact=True)
            self.call_next(self._open, box)

    async def _open(self, box: Input) -> None:
        await self.mount(box, before=self.query_one(Footer))
        self.set_focus(box)

"""The play screen: set-up, the quest and its rewards. It passes keys and clicks on, and shows each view."""

from copy import copy
from itertools import islice

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.views.rule_search import cited_topics
from gm_assistant.engine.views.view import View
from gm_assistant.engine.words import joined
from gm_assistant.library.saves import Library
from gm_assistant.storage.session_file import SessionFile
from gm_assistant.tui.drawing.bars import Title
from gm_assistant.tui.drawing.board import ShownMap
from gm_assistant.tui.drawing.cards import AtHand, cards_of
from gm_assistant.tui.drawing.gauges import Gauges
from gm_assistant.tui.drawing.goals import Goals
from gm_assistant.tui.drawing.now import Moment
from gm_assistant.tui.drawing.places import Places
from gm_assistant.tui.drawing.question import draw_question
from gm_assistant.tui.drawing.rewards import Result
from gm_assistant.tui.drawing.text import styled
from gm_assistant.tui.drawing.turn_order import WhoIsInPlay
from gm_assistant.tui.keys import key_name
from gm_assistant.tui.messages import Clicked, PageWanted
from gm_assistant.tui.play.answering import Answering, ChoiceList, FormEntry
from gm_assistant.tui.play.board import board_of, gives_way_to_the_cards
from gm_assistant.tui.play.controller import Controller
from gm_assistant.tui.play.footer import footer_for, keys_by_rule
from gm_assistant.tui.play.hosting import Hosting
from gm_assistant.tui.play.shown_menu import shown_menu
from gm_assistant.tui.play.state import PlayState
from gm_assistant.tui.widgets.play import (
    AtHandPanel,
    Footer,
    MapPanel,
    MenuPanel,
    Notice,
    NowPanel,
    RecentPanel,
    RewardsPanel,
    TitleBar,
    TurnOrderPanel,
)
from gm_assistant.tui.widgets.side import CountersPanel, GoalsPanel, PoolsPanel

from .base import TOO_SMALL, WholeScreen

SECRET_QUESTION = "The game master has a question to answer. H shows it."
NO_MORE = "There is no more that way."
RECENT_STEPS = 40
_USUAL_NOW_LINES = 9
_WHILE_TYPING = ("escape", "ctrl+p", "pageup", "pagedown")


class PlayScreen(WholeScreen):
    def __init__(self, library: Library, game: SessionFile, hosting: Hosting) -> None:
        super().__init__()
        self.play = PlayState(self.app, library, game, hosting)
        self.controller = Controller(self.play)
        self._asked: Answering | None = None
        self.set_mode(self._mode)
        self.set_class(self.play.is_editing, "-editing")

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal(id="table"):
            with Vertical(id="main"):
                yield TurnOrderPanel()
                yield MapPanel()
                yield AtHandPanel()
            with Vertical(id="side"):
                yield CountersPanel()
                yield PoolsPanel()
                yield GoalsPanel()
                yield AtHandPanel()
                yield RecentPanel()
        yield RewardsPanel()
        yield NowPanel()
        yield MenuPanel()
        yield Footer()
        yield Notice(TOO_SMALL)

    def on_mount(self) -> None:
        self.play.on_change = self.redraw
        self.redraw()
        if self.play.hosting.at_once:
            self.play.hosting.at_once = False
            self.controller.perform("phones")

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

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(self.play.answering, FormEntry) and self.play.answering.is_in_rows:
            self.play.answering.paste(event.text)
            self.play.say()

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
        now = self.query_one(NowPanel)
        if now.has_a_long_list:  # What the list has pushed out of sight comes first, and then its other pages.
            if not now.page(message.by):
                now.turn_the_list(message.by)
        elif not self.page(message.by):
            reply = self.play.reply
            if not (now.lines_out_of_sight and (reply.error or reply.notice)):  # It would replace a long message.
                self.play.say(NO_MORE)
        elif self.play.reply.notice == NO_MORE:
            self.play.say()

    def redraw(self) -> None:
        play = self.play
        view = play.view
        self.follow_the_stage(view)
        self.set_mode(self._mode)
        board = board_of(play, is_cramped=self.is_short)
        is_bare = board is not None and self._mode == "whole-map" and self.is_short
        pointed = board.pointed if board and is_bare else ""
        heading = joined(view.title, view.phase_label) if play.is_editing else view.heading
        self.query_one(TitleBar).show(Title(heading, self._status, bool(play.game.unsaved), pointed))
        self.query_one(Footer).show(footer_for(play))
        self._show_now(
            view, self.rows_under(board, view.units, 3 if play.is_editing else 2) if board and is_bare else None
        )
        self._follow_the_question()
        self.set_class(play.menu is not None, "-menu-open")
        self.set_class(play.game.session.is_unattended and any(each.stays for each in view.prompts), "-orders")
        self.set_class(_is_a_long_list(play.answering, self.app.size.width), "-long-list")
        self.set_class(play.in_play and not view.is_packed_away, "-in-play")
        if play.menu:
            self.query_one(MenuPanel).show(shown_menu(play, play.menu))
        if view.outcome:
            self.query_one(RewardsPanel).show(Result(view.outcome, view.rewards_by_side))
        else:
            self._show_the_table(view, board, is_bare=is_bare)

    @property
    def _status(self) -> str:
        if self.play.game.unsaved:
            return "NOT SAVED"
        return joined(self.play.hosting.status, "secrets hidden" if self.play.hides_secrets else "saved")

    @property
    def _mode(self) -> str:
        play = self.play
        if play.view.is_packed_away and not (play.map and play.pointer.full_screen):
            return "questions"
        if play.view.outcome:
            return "over"
        if play.map and (play.pointer.full_screen or (play.asks_for_a_square and not play.in_play)):
            return "whole-map"
        if not play.in_play and play.is_waiting:
            return "questions"
        if not play.in_play:
            return "checklist-and-map" if play.map and not self.is_short else "checklist"
        if play.map:
            return "cards" if gives_way_to_the_cards(play) else "map"
        return "places" if play.view.areas else "no-map"

    def _show_the_table(self, view: View, board: ShownMap | None, *, is_bare: bool) -> None:
        play = self.play
        selected = play.selected.name if play.selected else (play.menu and play.menu.member) or None
        self.query_one(TurnOrderPanel).show(
            WhoIsInPlay(view.turns, view.units, selected, self.app.size.height * 3 // 10, is_bare)
        )
        self.query_one(MapPanel).show(board or Places(view.areas, view.units, selected))
        for kind, gauges in ((CountersPanel, view.counters), (PoolsPanel, view.pools)):
            self.query_one(kind).set_class(not gauges, "-empty")
            self.query_one(kind).show(Gauges(gauges, selected))
        self.query_one(GoalsPanel).set_class(not view.goals, "-empty")
        self.query_one(GoalsPanel).show(Goals(view.goals, play.goals_before or view.goals))
        if not self.is_short or self._mode == "cards":
            cited = cited_topics(play.viewer, view)
            has_cards = bool(cited or cards_of(view.units))
            self.query_one(MapPanel).set_class(has_cards, "-above-cards")
            for panel in self.query(AtHandPanel):
                panel.set_class(not has_cards, "-empty")
                panel.show(AtHand(view.units, cited))
        if not self.is_short:
            lines = ((each.round, each.line(play.audience)) for each in reversed(play.game.session.history.done))
            self.query_one(RecentPanel).show(list(islice(((at, line) for at, line in lines if line), RECENT_STEPS)))

    def _show_now(self, view: View, spare_rows: int | None) -> None:
        play = self.play
        panel = self.query_one(NowPanel)
        title = "Now" if play.in_play or view.outcome else "Set-up" if play.is_waiting else "Set-up checklist"
        if view.is_packed_away:
            title = "Packing away" if play.is_waiting else "Laying the table out"
        # A short notice goes in the border, where it takes no line from the map.
        notice = play.reply.notice or ""
        in_border = "\n" not in notice and len(title + notice) < self.app.size.width - 8
        in_border &= spare_rows is None
        panel.entitle(title, styled(notice, "not bold $secondary") if in_border else None)
        unsaved = play.game.unsaved and f"{play.game.unsaved} S saves somewhere else."
        secret = SECRET_QUESTION if play.is_waiting and not view.question else None
        panel.show(
            Moment(
                prompts=[] if spare_rows is not None and view.question and not play.in_play else view.prompts,
                error=joined(unsaved, play.reply.error, between="\n"),
                notice=joined(None if in_border else notice, secret, between="\n"),
                unread=play.unread,
                folded=[each for each in view.prompts if each in play.read and play.in_play],
                is_unattended=play.game.session.is_unattended,
                keys=keys_by_rule(view),
                cards=self._cards(view),
                answering=copy(play.answering),
                team_cost=view.words.team_cost,
                setting_up=view.is_packed_away
                or (view.phase == SETUP.id and not view.outcome and not (view.question and self._mode == "whole-map")),
                about="" if view.is_packed_away else view.about,
                spare_rows=spare_rows,
            )
        )

    def _cards(self, view: View) -> list[tuple[str, str]]:
        """Those of whoever is acting, unless the news has them already. A question has more need of the room."""
        acting = (unit for unit in view.units if any(each.id == view.acting for each in unit.members))
        cards = cards_of(acting) if self.play.in_play and not (self.play.answering or view.is_packed_away) else []
        return [(name, card) for name, card in cards if not any(card in each.text for each in view.prompts)]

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


def _is_a_long_list(answering: Answering | None, width: int) -> bool:
    """Whether Now must be taller than usual, or the list would push its own question out of sight."""
    return isinstance(answering, ChoiceList) and len(draw_question(answering, width - 4)) > _USUAL_NOW_LINES

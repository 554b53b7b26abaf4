"""The play screen: set-up, the quest and its rewards. It sends commands, and shows each view in its panels."""

from __future__ import annotations

import asyncio
import shlex
from collections.abc import Iterator
from functools import partial
from itertools import islice
from textwrap import shorten
from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Region

from gm_assistant.dispatch import Reply, run_line
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import square_name
from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.views.view import Piece, View
from gm_assistant.engine.views.viewer import Viewer
from gm_assistant.library import Library
from gm_assistant.storage.session_file import SessionFile
from gm_assistant.tui.answering import Answering
from gm_assistant.tui.canvas import Canvas, Placed
from gm_assistant.tui.footer import footer_keys
from gm_assistant.tui.panels.now import Moment
from gm_assistant.tui.pointer import Pointer
from gm_assistant.tui.selection import Selection
from gm_assistant.tui.typeahead import PAINTING_S

from .play_panels import Mode, PlayPanels

if TYPE_CHECKING:
    from .answer_box import AnswerBox

SECRET_QUESTION = "The game master has a question to answer. H shows it."
SHORT_NOTICE = 66


class PlayScreen(Canvas):
    def __init__(self, library: Library, game: SessionFile) -> None:
        super().__init__()
        self.library = library
        self.game = game
        self.selection = Selection()
        self.pointer = Pointer()
        self._reply = Reply(notice=None if game.hide_secrets else game.opening_notice)
        self.answering: Answering | None = None
        self._panels = PlayPanels()
        self._box: AnswerBox | None = None

    @property
    def audience(self) -> Audience:
        return Audience.PLAYERS if self.game.hide_secrets else Audience.GAME_MASTER

    @property
    def viewer(self) -> Viewer:
        return self.game.session.viewer(self.audience)

    @property
    def view(self) -> View:
        return self.game.session.view(self.audience)

    @property
    def grid(self) -> Grid | None:
        """The grid on the screen, if there is one. A question about a square brings it up."""
        view = self.view
        if view.outcome or not view.round:
            return None
        wanted = self.pointer.full_screen or (view.question and view.question.squares is not None)
        return view.grid or (self.viewer.grid() if wanted else None)

    @property
    def in_play(self) -> bool:
        return not self.view.outcome and self.view.phase != SETUP.id

    def on_mount(self) -> None:
        # Flushing the folder and making a backup can wait until the key that caused them has been answered.
        self.game.defer = partial(asyncio.get_running_loop().call_later, PAINTING_S)
        self.redraw()

    def send(self, *words: str) -> Reply:
        """Run a command, and show what came of it."""
        return self.send_line(shlex.join(words))

    def send_line(self, line: str) -> Reply:
        reply = self._run(line)
        self.redraw()
        return reply

    def _run(self, line: str) -> Reply:
        done = self.game.session.history.done
        steps = len(done)
        reply = run_line(self.game, line, self.audience)
        self.answering = None
        # A step that changes nothing in sight must still be seen to have happened.
        echo = done[-1].line(self.audience) if len(done) > steps and reply == Reply() else None
        self._reply = (
            Reply(notice=shorten(f"✓ {echo}", SHORT_NOTICE, placeholder="…")) if echo and self.view.round else reply
        )
        return reply

    def say(self, reply: Reply) -> None:
        self._reply = reply
        self.redraw()

    def act(self, action: str) -> None:
        """Start an action. What is selected or pointed at answers its first question, if it can."""
        selected = self.selection.item(self.view)
        grid = self.grid
        figure = selected.id if isinstance(selected, Piece) else self.pointer.figure(grid) if grid else None
        pointed = grid and any(each.id == action and each.grid_key for each in self.view.actions)
        given = [f"square={square_name(self.pointer.at(grid))}"] if grid and pointed else []
        self._run(shlex.join(["do", action, *given]))
        question = self.view.question
        if not given and question and figure and any(each.id == figure for each in question.choices):
            self.send("answer", figure)
        else:
            self.redraw()

    def on_key(self, event: events.Key) -> None:
        from gm_assistant.tui.keyboard import press  # It brings in every dialog, and the first frame needs none.

        key = event.character if event.is_printable and event.character and event.key != "space" else event.key
        if key in ("escape", "ctrl+p") or not (self._box or key.startswith("ctrl+")):
            event.stop()
            event.prevent_default()
            press(self, key)

    def on_input_submitted(self, event: AnswerBox.Submitted) -> None:
        if self.view.question and self.view.question.kind == "text":
            self.send("answer", event.value)

    def page(self, by: int) -> None:
        """Scroll the first panel that has further to go."""
        panels = self._panels
        scrolled = (panels.now, panels.rewards, panels.map, panels.goals)[::by]
        any(panel.page(by) for panel in scrolled if panel in self.placed)
        self.repaint()

    # Drawing

    def redraw(self) -> None:
        view = self.view
        game = self.game
        panels = self._panels
        grid = self.grid
        self._follow_question(view)
        selected = self.selection.item(view) if self.in_play else None
        if selected is None:
            self.selection.name = None
        status = "NOT SAVED" if game.unsaved else "secrets hidden" if game.hide_secrets else "saved"
        panels.bar.show((view.heading, status, bool(game.unsaved)))
        panels.turns.show(view.turns)
        panels.counters.show((view.counters, self.selection.name))
        panels.pools.show((view.pools, self.selection.name))
        panels.map.show((grid, self.pointer.at(grid)) if grid else (view.areas, self.selection.name))
        panels.goals.show(view.goals)
        panels.now.show(self._moment(view, selected.card if isinstance(selected, Piece) else ""))
        panels.now.title = {"questions": "Set-up", "checklist": "Set-up checklist"}.get(self._mode, "Now")
        panels.now.aside = self._short_notice
        lines = ((each.round, each.line(self.audience)) for each in reversed(game.session.history.done))
        panels.recent.show(list(islice(((number, line) for number, line in lines if line), 20)))
        if view.outcome:
            panels.rewards.show((view.outcome, view.rewards_by_side))
        waiting = game.session.pending is not None
        full_screen = self.pointer.full_screen
        panels.footer.show(footer_keys(view, selected, waiting=waiting, on_grid=bool(grid), full_screen=full_screen))
        self.repaint()

    def lay_out(self, area: Region) -> Iterator[Placed]:
        return self._panels.lay_out(area, self._mode, reserved=3 if self._box else 0)

    @property
    def _mode(self) -> Mode:
        if self.view.outcome:
            return "over"
        if not self.in_play:
            return "questions" if self.game.session.pending else "checklist"
        if self.grid:
            return "full-grid" if self.pointer.full_screen else "grid"
        return "places" if self.view.areas else "no-map"

    def _follow_question(self, view: View) -> None:
        question = view.question
        box = self._open_box() if question and question.is_free_text else None
        if self._box and not box:
            self._box.remove()
            self.set_focus(None)
        self._box = box
        if question is None:
            self.answering = None
        elif not self.answering or self.answering.question != question:
            self.answering = Answering(question)
            self.selection.name = None
            if box and not self._reply.error:
                box.value = str(question.default)
                box.select_all()

    def _open_box(self) -> AnswerBox:
        from .answer_box import AnswerBox  # Few questions need it, and the first frame should not wait.

        if self._box:
            return self._box
        self.mount(box := AnswerBox())
        self.call_next(self.refocus)
        return box

    def refocus(self) -> None:
        """Give the focus to the answer box, if there is one. A stray drag of the mouse takes it away."""
        if self._box and not self.focused:
            self.set_focus(self._box)

    @property
    def _short_notice(self) -> str:
        """A notice that fits in the Now panel's border, where it takes no line from the map."""
        notice = self._reply.notice or ""
        return notice if len(notice) <= SHORT_NOTICE and "\n" not in notice else ""

    def _moment(self, view: View, card: str) -> Moment:
        answering = self.answering
        game = self.game
        unsaved = f"{game.unsaved} S saves somewhere else." if game.unsaved else None
        secret = SECRET_QUESTION if game.session.pending and not view.question else None
        return Moment(
            prompts=view.prompts,
            error="\n".join(filter(None, [unsaved, self._reply.error])),
            notice="\n".join(filter(None, [None if self._short_notice else self._reply.notice, secret, card])),
            question=view.question,
            choices=answering.choices if answering else (),
            typed=answering.typed if answering else "",
            team=answering.team if answering else {},
            marked=answering.marked if answering else 0,
            checklist=view.phase == SETUP.id and not view.outcome,
            about=view.about,
            team_cost=view.words.team_cost,
        )

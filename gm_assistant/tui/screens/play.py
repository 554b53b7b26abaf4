"""The play screen: set-up, the quest and its rewards. Keys become commands here, and views become panels."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from itertools import islice
from textwrap import shorten
from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Region

from gm_assistant.engine.events import SETUP
from gm_assistant.engine.grid import Grid
from gm_assistant.engine.grid import name as square_name
from gm_assistant.engine.session import Reply
from gm_assistant.engine.view import Gauge, Piece, View
from gm_assistant.engine.visibility import Audience
from gm_assistant.tui.answering import Answering
from gm_assistant.tui.canvas import Canvas, Placed
from gm_assistant.tui.footer import footer_keys, quick_picks
from gm_assistant.tui.keys import BY_KEY
from gm_assistant.tui.menus import Menus
from gm_assistant.tui.panels.now import Moment
from gm_assistant.tui.pointer import STEPS, Pointer
from gm_assistant.tui.ports import OpenGame, Shelf
from gm_assistant.tui.selection import Selection

from .play_panels import Mode, PlayPanels

if TYPE_CHECKING:
    from .answer_box import AnswerBox

SECRET_QUESTION = "The game master has a question to answer. H shows it."
SHORT_NOTICE = 66
_ARROWS = {"up": -1, "left": -1, "down": 1, "right": 1}


class PlayScreen(Canvas):
    def __init__(self, shelf: Shelf, game: OpenGame) -> None:
        super().__init__()
        self.game, self.selection, self.menus = game, Selection(), Menus(self, shelf)
        self.pointer = Pointer()
        self._reply = Reply(notice=None if game.hide_secrets else game.opening_notice)
        self._answering: Answering | None = None
        self._panels = PlayPanels()
        self._box: AnswerBox | None = None
        game.defer = self.call_after_refresh

    @property
    def audience(self) -> Audience:
        return Audience.PLAYERS if self.game.hide_secrets else Audience.GAME_MASTER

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
        return view.grid or (self.game.session.viewer(self.audience).grid() if wanted else None)

    @property
    def _in_play(self) -> bool:
        return not self.view.outcome and self.view.phase != SETUP.id

    def on_mount(self) -> None:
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
        steps, reply = len(done), self.game.run(line, self.audience)
        self._answering = None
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
        selected, grid = self.selection.item(self.view), self.grid
        figure = selected.id if isinstance(selected, Piece) else self.pointer.figure(grid) if grid else None
        pointed = grid and any(each.id == action and each.grid_key for each in self.view.actions)
        given = [f"square={square_name(self.pointer.at(grid))}"] if grid and pointed else []
        self._run(shlex.join(["do", action, *given]))
        question = self.view.question
        if not given and question and figure and any(each.id == figure for each in question.choices):
            self.send("answer", figure)
        else:
            self.redraw()

    # Keys

    def on_key(self, event: events.Key) -> None:
        key = event.character if event.is_printable and event.character and event.key != "space" else event.key
        if self._box and key not in ("escape", "ctrl+p"):
            return
        if key.startswith("ctrl+") and key not in BY_KEY:
            return
        event.stop()
        event.prevent_default()
        if not (self._point(key) or self._navigate(key)):
            self._command(key)

    def on_input_submitted(self, event: AnswerBox.Submitted) -> None:
        if self.view.question and self.view.question.kind == "text":
            self.send("answer", event.value)

    def _point(self, key: str) -> bool:
        """Handle the keys of a grid that is on the screen. Returns whether this was one."""
        grid, question = self.grid, self.view.question
        if grid is None or (question and question.squares is None) or isinstance(self.selection.item(self.view), Gauge):
            return False
        if key in STEPS:
            self.pointer.move(grid, key)
            self.selection.name = None
            self.redraw()
        elif question and key == "enter":
            self.send("answer", square_name(self.pointer.at(grid)))
        elif action := next((each for each in self.view.actions if each.grid_key == key), None):
            self.act(action.id)
        else:
            if key in "=+-":
                self.selection.name = self.pointer.figure(grid) or self.selection.name
            return False
        return True

    def _navigate(self, key: str) -> bool:
        """Handle the keys that move or use the cursor. Returns whether this was one."""
        view, selection = self.view, self.selection
        if key in ("pageup", "pagedown"):
            panels, by = self._panels, 1 if key == "pagedown" else -1
            scrolled = (panels.now, panels.rewards, panels.map, panels.goals)[::by]
            any(panel.page(by) for panel in scrolled if panel in self.placed)
            self.repaint()
            return True
        if not self._in_play or (self._answering and self._answering.takes(key) and not selection.name):
            return False
        if key in ("tab", "shift+tab"):
            on_figures = self.grid and isinstance(selection.item(view), Piece)
            (selection.step if on_figures else selection.hop)(view, 1 if key == "tab" else -1)
            if self.grid and selection.name:
                self.pointer.go_to(self.grid, selection.name)
        elif key in _ARROWS and (selection.name or not view.question):
            selection.step(view, _ARROWS[key])
        elif key == "escape" and selection.name:
            selection.name = None
        elif key in ("+", "-") and selection.name:
            self.menus.adjust(1 if key == "+" else -1)
            return True
        elif key == "+" or (key == "-" and not view.question):
            selection.step(view, 1)
        else:
            return False
        self.say(Reply())
        return True

    def _command(self, key: str) -> None:
        answering = self._answering
        if key in BY_KEY and not (answering and answering.takes(key)):
            getattr(self.menus, BY_KEY[key].command)()
        elif key == "escape" and answering and answering.typed:
            self._answering = None
            self.redraw()
        elif key == "escape" and self.game.session.pending:
            self.send("back")
        elif answering:
            if (answer := answering.press(key)) is not None:
                self.send("answer", answer)
            else:
                self.say(Reply())
        elif action := next((each for each in self.view.actions if each.key == key), None):
            self.act(action.id)
        elif pick := quick_picks(self.view).get(key):
            self.send("do", pick[0].id)
            if self.view.question and pick[1].id in [each.id for each in self.view.question.choices]:
                self.send("answer", pick[1].id)
        elif key == "enter" and self.selection.name:
            self.menus.set_value()

    # Drawing

    def redraw(self) -> None:
        view, game, panels, grid = self.view, self.game, self._panels, self.grid
        self._follow_question(view)
        selected = self.selection.item(view) if self._in_play else None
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
            panels.rewards.show((view.outcome, view.rewards))
        waiting = game.session.pending is not None
        panels.footer.show(footer_keys(view, selected, waiting=waiting, on_grid=grid is not None))
        self.repaint()

    def lay_out(self, area: Region) -> Iterator[Placed]:
        return self._panels.lay_out(area, self._mode, reserved=3 if self._box else 0)

    @property
    def _mode(self) -> Mode:
        if self.view.outcome:
            return "over"
        if not self._in_play:
            return "questions" if self.game.session.pending else "checklist"
        return "places" if self.grid is None else "full-grid" if self.pointer.full_screen else "grid"

    def _follow_question(self, view: View) -> None:
        question = view.question
        typed = question is not None and question.is_free_text
        if typed != (self._box is not None):
            self._toggle_box()
        if question is None:
            self._answering = None
        elif not self._answering or self._answering.question != question:
            self._answering, self.selection.name = Answering(question), None
            if self._box and not self._reply.error:
                self._box.value = str(question.default)

    def _toggle_box(self) -> None:
        from .answer_box import AnswerBox  # Few questions need it, and the first frame should not wait.

        if self._box:
            self._box.remove()
        self._box = None if self._box else AnswerBox()
        if self._box:
            self.mount(self._box)
        self.call_next(self.set_focus, self._box)

    @property
    def _short_notice(self) -> str:
        """A notice that fits in the Now panel's border, where it takes no line from the map."""
        notice = self._reply.notice or ""
        return notice if len(notice) <= SHORT_NOTICE and "\n" not in notice else ""

    def _moment(self, view: View, card: str) -> Moment:
        answering, game = self._answering, self.game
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
        )

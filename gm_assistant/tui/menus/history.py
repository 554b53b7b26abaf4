"""Moving through the game: turns, undo, the log, notes and the recap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gm_assistant.dispatch import Reply
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.session.recap import recap
from gm_assistant.tui.screens.dialogs import Picker, Prompt, Row, pick
from gm_assistant.tui.screens.recap import RecapScreen

if TYPE_CHECKING:
    from gm_assistant.tui.screens.play import PlayScreen


def next_turn(screen: PlayScreen) -> None:
    if screen.game.session.pending:
        screen.say(Reply(notice="Answer first, or go back with esc."))
    elif screen.view.onward:
        screen.act(screen.view.onward.id)
    else:
        screen.selection.name = None
        screen.send("next")


def undo(screen: PlayScreen) -> None:
    screen.send("undo")


def redo(screen: PlayScreen) -> None:
    screen.send("redo")


def log(screen: PlayScreen) -> None:
    history = screen.game.session.history
    audience = screen.audience
    rows = [
        Row(
            str(step),
            line,
            f"round {entry.round}" if entry.round else "set-up",
            about=line,
            faint=step > len(history.done),
        )
        for step, entry in enumerate([*history.done, *reversed(history.undone)], 1)
        if (line := entry.line(audience))
    ]
    now = next((row.id for row in reversed(rows) if not row.faint), None)
    picker = Picker("Log, newest first", rows[::-1], verb="jump to just after it", start=now)
    pick(screen.app, picker, lambda step: step == now or screen.send("jump", step))


def note(screen: PlayScreen) -> None:
    def write(text: str) -> str | None:
        error = screen.send("note", text).error
        screen.say(Reply(notice=None if error else "Noted in the game master's log."))
        return error

    screen.app.push_screen(Prompt("Note", "It goes in the game master's log.", "", write))


def show_recap(screen: PlayScreen) -> None:
    game = screen.game
    app = screen.app
    markdown = recap(game.session, screen.audience)
    app.copy_to_clipboard(markdown)
    try:
        written = f"It is also in {game.export('.recap.md', markdown)}."
    except AssistantError as problem:
        written = str(problem)
    app.push_screen(RecapScreen(markdown, f"Sent to the clipboard, if this terminal allows that. {written}"))

"""Moving through the game: turns, undo, the log, notes and the recap."""

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.session.recap import recap
from gm_assistant.engine.words import joined
from gm_assistant.tui.dialogs.picker import Picker, Row, pick
from gm_assistant.tui.dialogs.recap import RecapDialog
from gm_assistant.tui.dialogs.text import TextDialog
from gm_assistant.tui.play.state import PlayState


def next_turn(play: PlayState) -> None:
    if play.is_waiting:
        play.say("Answer first, or go back with esc.")
    elif play.view.onward and not play.view.is_packed_away:
        play.go_onward(play.view.onward.id)
    elif play.has_just_gone_onward and not play.in_play:
        play.say("Press space when the board is laid out.")
    else:
        play.selection.name = None
        play.pass_the_turn()


def undo(play: PlayState) -> None:
    pending = play.game.session.pending
    if play.is_half_made or (pending and len(pending.answers) > 1):
        warning = "That would drop every answer so far. Press u again to do so, or esc to take back one."
        play.insist(warning, "u", lambda: play.send("undo"))
    else:
        play.send("undo")


def redo(play: PlayState) -> None:
    play.send("redo")


def log(play: PlayState) -> None:
    history = play.game.session.history
    audience = play.audience
    steps = [*history.done, *reversed(history.undone)]
    rows = [
        Row(
            str(step),
            line,
            joined(f"{play.view.words.round} {entry.round}" if entry.round else "set-up", f"step {step}"),
            about=line,
            faint=step > len(history.done) or (entry.is_void and not entry.replaced),
        )
        for step, entry in enumerate(steps, 1)
        if (line := entry.line(audience))
    ]
    now = next((row.id for row in reversed(rows) if int(row.id) <= len(history.done)), None)
    picker = Picker("Log, newest first", rows[::-1], verb="take it out, or enter it again", start=now)
    pick(play.app, picker, lambda step: _offer_to_mend(play, int(step)))


def _offer_to_mend(play: PlayState, step: int) -> None:
    done = play.game.session.history.done
    if step > len(done) or play.is_waiting:
        play.send("jump", str(step))
        return
    entry = done[step - 1]
    choices = [Choice("take-back", "Take it out", "The later steps stay")]
    if entry.input and entry.input.answers:
        choices.append(Choice("re-enter", "Enter it again", "The later steps stay"))
    if step < len(done):
        choices.append(Choice("jump", "Go back to just after it", "The later steps are undone"))
    question = f"{entry.line(play.audience)}. What should happen to that step?"
    play.list_briefly(question, choices, lambda verb: play.send(verb, str(step)), is_deliberate=True)


def note(play: PlayState) -> None:
    def write(text: str) -> str | None:
        error = play.send("note", text).error
        play.say(None if error else "Noted in the game master's log.")
        return error

    play.app.push_screen(TextDialog("Note", "It goes in the game master's log.", "", write))


def show_recap(play: PlayState) -> None:
    game = play.game
    app = play.app
    markdown = recap(game.session, play.audience)
    app.copy_to_clipboard(markdown)
    try:
        written = f"It is also in {game.export('.recap.md', markdown)}."
    except AssistantError as problem:
        written = str(problem)
    app.push_screen(RecapDialog(markdown, f"Sent to the clipboard, if this terminal allows that. {written}"))

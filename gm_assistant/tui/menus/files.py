"""Files, and leaving the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gm_assistant.dispatch import Reply
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.words import typed_path
from gm_assistant.tui.messages import BackToStart
from gm_assistant.tui.screens.dialogs import Picker, Prompt, Row, pick

if TYPE_CHECKING:
    from gm_assistant.tui.screens.play import PlayScreen


def attach_map(screen: PlayScreen) -> None:
    game = screen.game

    def attach(typed: str) -> str | None:
        try:
            warnings = screen.library.attach_map(game.session, typed_path(typed))
        except AssistantError as problem:
            return str(problem)
        game.save()
        screen.say(Reply(notice=warnings or "The map is attached."))
        return None

    about = "The path of a quest file. Its layout is used, with this quest's own notes and rules."
    screen.app.push_screen(Prompt("Attach a map", about, "", attach))


def save_copy(screen: PlayScreen) -> None:
    game = screen.game

    def write(typed: str) -> str | None:
        error = screen.send("save", str(typed_path(typed)) if typed.strip() else "").error
        if error:
            screen.say(Reply())
        return error

    about = f"A name in {game.path.parent}, or a whole path."
    screen.app.push_screen(Prompt("Save a copy", about, screen.library.name_for(game.session).name, write))


def open_another(screen: PlayScreen) -> None:
    _leave(screen, lambda: screen.post_message(BackToStart()))


def leave(screen: PlayScreen) -> None:
    _leave(screen, screen.app.exit)


def _leave(screen: PlayScreen, go: Callable[[], object]) -> None:
    """Every command is saved as it happens, so leaving needs a question only if that has failed."""
    game = screen.game
    if game.unsaved:
        game.save()
    if not game.unsaved:
        go()
        return
    rows = [Row("save", "Save it somewhere else"), Row("lose", "Leave, and lose what is not saved")]
    pick(screen.app, Picker("This game is not saved", rows), lambda row: save_copy(screen) if row == "save" else go())

"""Files, and leaving the game."""

from collections.abc import Callable
from pathlib import Path
from typing import cast

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.words import typed_path
from gm_assistant.library import editing
from gm_assistant.storage.draft_file import DraftFile
from gm_assistant.tui.dialogs.picker import Picker, Row, pick
from gm_assistant.tui.dialogs.quest_file import ask_for_a_quest_file
from gm_assistant.tui.dialogs.text import TextDialog
from gm_assistant.tui.messages import BackToStart, GameChosen
from gm_assistant.tui.play.state import PlayState


def attach_map(play: PlayState) -> None:
    """Use a file's layout, with this quest's own notes and rules."""

    def attach(path: Path, pick: int) -> None:
        play.say(play.library.attach_map(play.game, path, pick) or "The map is attached.")

    scenario = play.game.session.scenario
    ask_for_a_quest_file(play.app, "Attach a map", lambda path: scenario, attach, lambda error: play.say(error=error))


def play_the_draft(play: PlayState) -> None:
    draft = cast(DraftFile, play.game)
    game = editing.game_of(play.library, draft)

    def begin(enemy: str) -> None:
        given = game.unattended if enemy == "assistant" else {}
        try:
            play.app.post_message(GameChosen(editing.play(play.library, draft, given)))
        except AssistantError as problem:
            play.say(error=str(problem))

    rows = [Row("table", "Somebody at the table"), Row("assistant", "The assistant")]
    picker = Picker("Who plays the enemy?", rows[::-1] if play.library.is_unattended(game) else rows)
    _go(play, lambda: pick(play.app, picker, begin) if game.unattended else begin("table"))


def edit_the_quest(play: PlayState) -> None:
    """The game keeps the quest that it began with, so the editor's G begins a new one."""

    def begin() -> None:
        try:
            play.app.post_message(GameChosen(editing.edit_the_quest_of(play.library, play.game)))
        except AssistantError as problem:
            play.say(error=str(problem))

    if play.game.session.is_unattended or play.game.hide_secrets:
        play.insist(
            "The editor shows all of the quest's secrets. Press D again to open it.", "D", lambda: _go(play, begin)
        )
    else:
        _go(play, begin)


def save_copy(play: PlayState) -> None:
    game = play.game

    def write(typed: str) -> str | None:
        error = play.send("save", str(typed_path(typed)) if typed.strip() else "").error
        if error:
            play.say()
        return error

    about = f"A name in {game.path.parent}, or a whole path."
    play.app.push_screen(TextDialog("Save a copy", about, play.library.name_for(game.session).name, write))


def name_game(play: PlayState) -> None:
    def write(typed: str) -> str | None:
        try:
            play.game.rename(typed)
        except AssistantError as problem:
            return str(problem)
        play.say(f"This game is now called {play.game.name}." if play.game.name else "This game now has no name.")
        return None

    play.app.push_screen(
        TextDialog("Name this game", "The start screen lists it under this name.", play.game.name, write)
    )


def open_another(play: PlayState) -> None:
    _leave(play, "O", lambda: play.app.post_message(BackToStart()))


def leave(play: PlayState) -> None:
    _leave(play, "Q", play.app.exit)


def _leave(play: PlayState, key: str, go: Callable[[], object]) -> None:
    if play.is_half_made:
        play.insist(f"What you have entered is not saved yet. Press {key} again to leave.", key, lambda: _go(play, go))
    else:
        _go(play, go)


def _go(play: PlayState, go: Callable[[], object]) -> None:
    """Every command is saved as it happens, so leaving needs a question only if that has failed."""
    game = play.game
    if game.unsaved:
        game.save()
    if not game.unsaved:
        go()
        return
    rows = [Row("save", "Save it somewhere else"), Row("lose", "Leave, and lose what is not saved")]
    pick(play.app, Picker("This game is not saved", rows), lambda row: save_copy(play) if row == "save" else go())


def keep_map(play: PlayState) -> None:
    play.send_line("keep-map")

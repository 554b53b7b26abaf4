"""The subcommands that put a game on the screen."""

import argparse
import sys

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.words import clean
from gm_assistant.library import editing
from gm_assistant.library.saves import Library
from gm_assistant.storage import Follower, SessionFile
from gm_assistant.tui.app import Assistant
from gm_assistant.tui.play.hosting import Hosting
from gm_assistant.tui.screens.watch import PlayersScreen

from . import line_modes


def start(options: argparse.Namespace, library: Library) -> None:
    _need_terminal(options)
    _run_app(options, library, None)


def new(options: argparse.Namespace, library: Library) -> None:
    _need_terminal(options)
    _play(options, library, library.new(options.scenario, dict(options.set), options.save))


def import_quest(options: argparse.Namespace, library: Library) -> None:
    _need_terminal(options)
    file = library.import_quest(options.file, options.quest, dict(options.set), options.save, options.pick)
    _play(options, library, file)


def edit(options: argparse.Namespace, library: Library) -> None:
    _need_terminal(options)
    _play(options, library, editing.edit_file(library, options.file, options.pick))


def resume(options: argparse.Namespace, library: Library) -> None:
    path = library.locate(options.file)
    file = None if options.backup else library.open(path)
    _need_terminal(options)
    _play(options, library, file or library.open_backup(path))


def watch(options: argparse.Namespace, library: Library) -> None:
    follower = Follower(library.locate(options.file), library.plugins.find)
    if options.mode == "plain" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        line_modes.watch_text(follower)
    else:
        PlayersScreen(follower, library.theme).run()


def _need_terminal(options: argparse.Namespace) -> None:
    if options.mode == "app" and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise AssistantError(
            "The app needs a terminal. In a pipe, use `new`, `import` or `open` with --plain or --json."
        )


def _play(options: argparse.Namespace, library: Library, file: SessionFile) -> None:
    if options.mode == "app":
        _run_app(options, library, file)
        return
    mode = line_modes.JsonMode(file) if options.mode == "json" else line_modes.TextMode(file)
    if options.phones:
        from .with_phones import play  # It imports aiohttp, which is slow and which most tables never need.

        play(mode, options.host, options.port)
    else:
        line_modes.play(mode)


def _run_app(options: argparse.Namespace, library: Library, file: SessionFile | None) -> None:
    app = Assistant(library, file, Hosting(options.host, options.port, at_once=options.phones))
    app.run()
    if app.game and (app.game.unsaved or app.game.path.exists()):
        print(app.game.unsaved or clean(f"Saved in {app.game.path}"))
    if app.return_code:
        raise AssistantError("The app stopped unexpectedly.")

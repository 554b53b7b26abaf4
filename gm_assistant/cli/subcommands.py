"""What each subcommand does, once its arguments have been read."""

import argparse
import json
import os
import sys
from pathlib import Path

from gm_assistant import quest_files, workshop
from gm_assistant.dispatch import Reply
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.session.printed_sheets import printed_sheets
from gm_assistant.engine.session.recap import recap
from gm_assistant.engine.views.json_view import as_data
from gm_assistant.engine.words import clean, clean_lines, joined
from gm_assistant.library import Library
from gm_assistant.storage import Follower, SessionFile

from . import line_modes, odds, plain_view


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


def add_quests(options: argparse.Namespace, library: Library) -> None:
    for source in options.files:
        for quest, warnings in workshop.add(library, source):
            print(joined(f"Added {quest}.", warnings, between=" "))


def edit(options: argparse.Namespace, library: Library) -> None:
    _need_terminal(options)
    _play(options, library, workshop.edit_file(library, options.file, options.pick))


def export(options: argparse.Namespace, library: Library) -> None:
    viewer = library.read(_locate(options.file, library)).session.viewer()
    warnings = quest_files.export(viewer.scenario, viewer.state, options.out)
    print(clean(joined(f"Wrote {options.out}.", *warnings, between=" ")))


def resume(options: argparse.Namespace, library: Library) -> None:
    path = _locate(options.file, library)
    file = None if options.backup else library.open(path)
    _need_terminal(options)
    _play(options, library, file or library.open_backup(path))


def list_quests(options: argparse.Namespace, library: Library) -> None:
    catalogue = library.catalogue()
    for warning in catalogue.warnings:
        print(f"gm-assistant: warning: {clean_lines(warning)}", file=sys.stderr)
    if options.json:
        rows = [
            {"id": s.id, "title": s.title, "game": s.game.id, "campaign": s.is_between_quests}
            for s in catalogue.scenarios
        ]
        print(json.dumps(rows))
        return
    width = max((len(each.id) for each in catalogue.scenarios), default=0)
    game = None
    for scenario in catalogue.scenarios:
        if scenario.game.title != game:
            game = scenario.game.title
            print(game)
        print(f"  {scenario.id:{width}}  {scenario.title}")


def show(options: argparse.Namespace, library: Library) -> None:
    file = library.read(_locate(options.file, library))
    view = file.session.view(Audience.PLAYERS if options.players else Audience.GAME_MASTER)
    reply = Reply(notice=None if options.players else file.opening_notice)
    print(
        json.dumps(as_data(view, notice=reply.notice, saved=True)) if options.json else plain_view.render(view, reply)
    )


def print_recap(options: argparse.Namespace, library: Library) -> None:
    session = library.read(_locate(options.file, library)).session
    print(recap(session, Audience.PLAYERS if options.players else Audience.GAME_MASTER), end="")


def print_sheets(options: argparse.Namespace, library: Library) -> None:
    session = library.read(_locate(options.file, library)).session
    print(printed_sheets(session, Audience.PLAYERS if options.players else Audience.GAME_MASTER), end="")


def watch(options: argparse.Namespace, library: Library) -> None:
    follower = Follower(_locate(options.file, library), library.plugins.find)
    if options.mode == "plain" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        line_modes.watch_text(follower)
    else:
        from gm_assistant.tui.screens.watch import PlayersScreen

        PlayersScreen(follower, library.theme).run()


def print_odds(options: argparse.Namespace, library: Library) -> None:
    odds.run(options, (each.game for each in library.catalogue().scenarios))


def scaffold(options: argparse.Namespace, library: Library) -> None:
    from .authoring import run_scaffold

    run_scaffold(library.plugins, options.game, options.name, new_game=options.new_game)


def check(options: argparse.Namespace, library: Library) -> None:
    from .authoring import run_check

    run_check(library.plugins, options.path)


def _locate(path: Path, library: Library) -> Path:
    """A bare file name may be in the folder of saves."""
    in_folder = library.folder / path
    return in_folder if not os.path.lexists(path) and os.path.lexists(in_folder) else path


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
        from .with_phones import play  # Slow to import, and most tables never need it.

        play(mode, options.host, options.port)
    else:
        line_modes.play(mode)


def _run_app(options: argparse.Namespace, library: Library, file: SessionFile | None) -> None:
    from gm_assistant.tui.app import Assistant  # Textual is slow to import, and the line modes never need it.
    from gm_assistant.tui.hosting import Hosting

    app = Assistant(library, file, Hosting(options.host, options.port, at_once=options.phones))
    app.run()
    if app.game and (app.game.unsaved or app.game.path.exists()):
        print(app.game.unsaved or clean(f"Saved in {app.game.path}"))
    if app.return_code:
        raise AssistantError("The app stopped unexpectedly.")

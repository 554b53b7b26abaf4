"""The `gm-assistant` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from gm_assistant import __version__
from gm_assistant.engine.commands import pairs
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.recap import recap
from gm_assistant.engine.session import Reply
from gm_assistant.engine.visibility import Audience
from gm_assistant.library import Library
from gm_assistant.lines import as_json, as_text, loop, odds
from gm_assistant.plugins import Plugins
from gm_assistant.storage import Follower, SessionFile, saves_folder


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    defaults = argparse.Namespace(saves=None, scenarios=None, seed=None, mode="app", run=_start)
    options = _parser().parse_args(arguments, defaults)
    try:
        plugins = Plugins(options.scenarios, may_be_new=options.run is _scaffold)
        options.run(options, Library(plugins, saves_folder(options.saves), options.seed))
    except AssistantError as problem:
        print(f"gm-assistant: {problem}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Point stdout nowhere, or Python reports it again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    # These may come before or after the command, so neither parser sets a default over the other's value.
    folders = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    folders.add_argument("--saves", type=Path, metavar="DIR", help="where sessions are kept")
    folders.add_argument("--scenarios", type=Path, metavar="DIR", help="a folder of your own quests")
    playing = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    playing.add_argument("--seed", type=int, metavar="N", help="make the assistant's dice repeatable")
    modes = playing.add_mutually_exclusive_group()
    modes.add_argument("--plain", dest="mode", action="store_const", const="plain", help="play as lines of text")
    modes.add_argument("--json", dest="mode", action="store_const", const="json", help="play as JSON lines")
    starting = argparse.ArgumentParser(add_help=False)
    starting.add_argument("--save", type=Path, metavar="FILE", help="where to save it; never an existing file")
    starting.add_argument(
        "--set",
        action="append",
        default=[],
        type=_pair,
        metavar="NAME=VALUE",
        help="answer a set-up question or pick a ruling",
    )

    parser = argparse.ArgumentParser(
        prog="gm-assistant",
        description="Sits beside a board game and does the game master's remembering. With no command, opens the app.",
        parents=[folders],
    )
    parser.add_argument("--version", action="version", version=f"gm-assistant {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    new = commands.add_parser("new", parents=[folders, playing, starting], help="start a quest")
    new.add_argument("scenario", metavar="SCENARIO", help="an id from the list, such as descent/ghost-town")
    new.set_defaults(run=_new)

    imported = commands.add_parser("import", parents=[folders, playing, starting], help="start from a HeroScribe file")
    imported.add_argument("file", type=Path, metavar="FILE.xml")
    imported.add_argument("--quest", metavar="SCENARIO", help="use only its map, with this quest's notes and rules")
    imported.set_defaults(run=_import)

    resume = commands.add_parser("open", parents=[folders, playing], help="resume a session")
    resume.add_argument("file", type=Path, metavar="FILE")
    resume.add_argument("--backup", action="store_true", help="play on from its newest good backup, in a new file")
    resume.set_defaults(run=_open)

    listing = commands.add_parser("list", parents=[folders], help="list the quests")
    listing.add_argument("--json", action="store_true", help="as JSON")
    listing.set_defaults(run=_list)

    show = commands.add_parser("show", parents=[folders], help="print where a session stands")
    show.add_argument("file", type=Path, metavar="FILE")
    show.add_argument("--players", action="store_true", help="only what the players may see")
    show.add_argument("--json", action="store_true", help="as JSON")
    show.set_defaults(run=_show)

    watch = commands.add_parser("watch", parents=[folders], help="a live players' screen, for a second terminal")
    watch.add_argument("file", type=Path, metavar="FILE")
    watch.add_argument("--plain", dest="mode", action="store_const", const="plain", help="as lines of text")
    watch.set_defaults(run=_watch)

    story = commands.add_parser("recap", parents=[folders], help="print the quest's story as Markdown")
    story.add_argument("file", type=Path, metavar="FILE")
    story.add_argument("--players", action="store_true", help="only what the players may see")
    story.set_defaults(run=_recap)

    chances = commands.add_parser("odds", parents=[folders], help="work out the exact odds of a roll")
    odds.add_arguments(chances)
    chances.set_defaults(run=_odds)

    starter = commands.add_parser("scaffold", parents=[folders], help="write a small quest for you to build on")
    starter.add_argument("game", metavar="GAME", help="the first part of an id in the list, such as descent")
    starter.add_argument("name", metavar="NAME", help="such as my-quest")
    starter.set_defaults(run=_scaffold)

    check = commands.add_parser("check", parents=[folders], help="look for mistakes in quests, and play them at random")
    check.add_argument("path", type=Path, nargs="?", metavar="PATH", help="a file or a folder; otherwise every quest")
    check.set_defaults(run=_check)
    return parser


def _pair(text: str) -> tuple[str, str]:
    try:
        return pairs([text]).popitem()
    except AssistantError as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None


def _start(options: argparse.Namespace, library: Library) -> None:
    _need_terminal(options)
    _run_app(library, None)


def _new(options: argparse.Namespace, library: Library) -> None:
    _need_terminal(options)
    _play(options, library, library.new(options.scenario, dict(options.set), options.save))


def _import(options: argparse.Namespace, library: Library) -> None:
    _need_terminal(options)
    _play(options, library, library.import_quest(options.file, options.quest, dict(options.set), options.save))


def _open(options: argparse.Namespace, library: Library) -> None:
    path = _locate(options.file, library)
    file = None if options.backup else library.open(path)
    _need_terminal(options)
    _play(options, library, file or library.open_backup(path))


def _list(options: argparse.Namespace, library: Library) -> None:
    catalogue = library.catalogue()
    for warning in catalogue.warnings:
        print(f"gm-assistant: warning: {warning}", file=sys.stderr)
    if options.json:
        rows = [{"id": s.id, "title": s.title, "game": s.game.id, "campaign": s.is_camp} for s in catalogue.scenarios]
        print(json.dumps(rows))
        return
    width, game = max((len(each.id) for each in catalogue.scenarios), default=0), None
    for scenario in catalogue.scenarios:
        if scenario.game.title != game:
            print(game := scenario.game.title)
        print(f"  {scenario.id:{width}}  {scenario.title}")


def _show(options: argparse.Namespace, library: Library) -> None:
    file = library.read(_locate(options.file, library))
    view = file.session.view(Audience.PLAYERS if options.players else Audience.GAME_MASTER)
    reply = Reply(notice=None if options.players else file.opening_notice)
    print(as_json.render(view, reply) if options.json else as_text.render(view, reply))


def _recap(options: argparse.Namespace, library: Library) -> None:
    session = library.read(_locate(options.file, library)).session
    print(recap(session, Audience.PLAYERS if options.players else Audience.GAME_MASTER), end="")


def _watch(options: argparse.Namespace, library: Library) -> None:
    follower = Follower(_locate(options.file, library), library.plugins.find)
    if options.mode == "plain" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        loop.watch_text(follower)
    else:
        from gm_assistant.tui.watch import PlayersScreen

        PlayersScreen(follower, library.theme).run()


def _odds(options: argparse.Namespace, library: Library) -> None:
    odds.run(options, (each.game for each in library.catalogue().scenarios))


def _scaffold(options: argparse.Namespace, library: Library) -> None:
    from gm_assistant.authoring.commands import run_scaffold

    run_scaffold(library.plugins, options.game, options.name)


def _check(options: argparse.Namespace, library: Library) -> None:
    from gm_assistant.authoring.commands import run_check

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
    if options.mode == "json":
        loop.play_json(file)
    elif options.mode == "plain":
        loop.play_text(file)
    else:
        _run_app(library, file)


def _run_app(library: Library, file: SessionFile | None) -> None:
    from gm_assistant.tui.app import Assistant  # Textual is slow to import, and the line modes never need it.

    app = Assistant(library, file)
    app.run()
    if app.game:
        print(app.game.unsaved or f"Saved in {app.game.path}")
    if app.return_code:
        raise AssistantError("The app stopped unexpectedly.")

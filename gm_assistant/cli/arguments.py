"""The arguments of the `gm-assistant` command."""

import argparse
from pathlib import Path

from gm_assistant import __version__
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.run.commands import pairs

from . import authoring, odds, playing, printing


def build_parser() -> argparse.ArgumentParser:
    # These may come before or after the command, so neither parser sets a default over the other's value.
    folders = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    folders.add_argument("--saves", type=Path, metavar="DIR", help="where sessions are kept")
    folders.add_argument("--scenarios", type=Path, metavar="DIR", help="a folder of your own quests")
    play_options = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    play_options.add_argument("--seed", type=int, metavar="N", help="make the assistant's dice repeatable")
    modes = play_options.add_mutually_exclusive_group()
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

    serving = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    serving.add_argument("--phones", action="store_true", help="also serve the players' page")
    serving.add_argument("--host", metavar="H", help="the address to serve it at; otherwise all of this machine's")
    serving.add_argument("--port", type=_port, metavar="N", help="the port to serve it on; 0 picks a free one")

    picking = argparse.ArgumentParser(add_help=False)
    picking.add_argument("--pick", type=int, metavar="N", help="which of the file's quests, from 1")

    parser = argparse.ArgumentParser(
        prog="gm-assistant",
        description="Sits beside a board game and does the game master's remembering. With no command, opens the app.",
        parents=[folders],
    )
    parser.add_argument("--version", action="version", version=f"gm-assistant {__version__}")
    parser.set_defaults(run=playing.start, writes_quests=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    new = commands.add_parser("new", parents=[folders, play_options, starting, serving], help="start a quest")
    new.add_argument("scenario", metavar="SCENARIO", help="an id from the list, such as descent/ghost-town")
    new.set_defaults(run=playing.new)

    imported = commands.add_parser(
        "import",
        parents=[folders, play_options, starting, picking, serving],
        help="start from a quest file made in an editor",
    )
    imported.add_argument("file", type=Path, metavar="FILE")
    imported.add_argument("--quest", metavar="SCENARIO", help="use only its map, with this quest's notes and rules")
    imported.set_defaults(run=playing.import_quest)

    added = commands.add_parser("add", parents=[folders], help="put the quests of some files in the list, as your own")
    added.add_argument("files", type=Path, nargs="+", metavar="FILE")
    added.set_defaults(run=authoring.add_quests, writes_quests=True)

    editor = commands.add_parser("edit", parents=[folders, play_options, picking], help="draw a quest, or change one")
    editor.add_argument("file", type=Path, nargs="?", metavar="FILE", help="its .toml, or a file to start from")
    editor.set_defaults(run=playing.edit, writes_quests=True)

    exported = commands.add_parser("export", parents=[folders], help="write a session's quest, unplayed, to a new file")
    exported.add_argument("file", type=Path, metavar="FILE")
    exported.add_argument("out", type=Path, metavar="OUT", help="a .toml, or an .xml for HeroScribe")
    exported.set_defaults(run=authoring.export)

    resume = commands.add_parser("open", parents=[folders, play_options, serving], help="resume a session")
    resume.add_argument("file", type=Path, metavar="FILE")
    resume.add_argument("--backup", action="store_true", help="play on from its newest good backup, in a new file")
    resume.set_defaults(run=playing.resume)

    listing = commands.add_parser("list", parents=[folders], help="list the quests")
    listing.add_argument("--json", action="store_true", help="as JSON")
    listing.set_defaults(run=printing.list_quests)

    show = commands.add_parser("show", parents=[folders], help="print where a session stands")
    show.add_argument("file", type=Path, metavar="FILE")
    show.add_argument("--players", action="store_true", help="only what the players may see")
    show.add_argument("--json", action="store_true", help="as JSON")
    show.set_defaults(run=printing.show)

    watch = commands.add_parser("watch", parents=[folders], help="a live players' screen, for a second terminal")
    watch.add_argument("file", type=Path, metavar="FILE")
    watch.add_argument("--plain", dest="mode", action="store_const", const="plain", help="as lines of text")
    watch.set_defaults(run=playing.watch)

    story = commands.add_parser("recap", parents=[folders], help="print the quest's story as Markdown")
    story.add_argument("file", type=Path, metavar="FILE")
    story.add_argument("--players", action="store_true", help="only what the players may see")
    story.set_defaults(run=printing.print_recap)

    sheet = commands.add_parser("sheet", parents=[folders], help="print the sheets and the table's layout as Markdown")
    sheet.add_argument("file", type=Path, metavar="FILE")
    sheet.add_argument("--players", action="store_true", help="only what the players may see")
    sheet.set_defaults(run=printing.print_sheets)

    chances = commands.add_parser("odds", parents=[folders], help="work out the exact odds of a roll")
    _add_odds_arguments(chances)
    chances.set_defaults(run=odds.run)

    starter = commands.add_parser("scaffold", parents=[folders], help="write a small quest for you to build on")
    starter.add_argument("game", metavar="GAME", help="the first part of an id in the list, such as descent")
    starter.add_argument("name", metavar="NAME", help="such as my-quest")
    starter.add_argument("--new-game", action="store_true", help="GAME is a new one: write it too")
    starter.set_defaults(run=authoring.run_scaffold, writes_quests=True)

    check = commands.add_parser("check", parents=[folders], help="look for mistakes in quests, and play them at random")
    check.add_argument("path", type=Path, nargs="?", metavar="PATH", help="a file or a folder; otherwise every quest")
    check.set_defaults(run=authoring.run_check)
    return parser


def _add_odds_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="such as descent; on its own, it lists the game's rolls")
    words = parser.add_argument(
        "words",
        nargs="+",
        default=[],
        metavar="TERM",
        help="ATTACK DEFENCE, such as blue,red grey, or another roll's name and numbers; then any NAME=VALUE",
    )
    words.required = False  # With nargs="*", a flag straight after GAME would end the list before it began.
    parser.add_argument("--json", action="store_true", help="as JSON, in exact fractions")
    parser.usage = "%(prog)s GAME [ROLL] ATTACK DEFENCE [NAME=VALUE]... [--json]"


def _pair(text: str) -> tuple[str, str]:
    try:
        return pairs([text]).popitem()
    except AssistantError as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)

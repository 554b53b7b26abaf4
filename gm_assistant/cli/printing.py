"""The subcommands that print something and change nothing."""

import argparse
import json
import sys

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.session.printed_sheets import printed_sheets
from gm_assistant.engine.session.recap import recap
from gm_assistant.engine.views.json_view import as_data
from gm_assistant.engine.words import clean_lines
from gm_assistant.library.dispatch import Reply
from gm_assistant.library.saves import Library

from . import plain_view


def list_quests(options: argparse.Namespace, library: Library) -> None:
    catalogue = library.plugins.catalogue(with_maps=True)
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
    file = library.read(library.locate(options.file))
    view = file.session.view(Audience.PLAYERS if options.players else Audience.GAME_MASTER)
    reply = Reply(notice=None if options.players else file.opening_notice)
    print(
        json.dumps(as_data(view, notice=reply.notice, saved=True)) if options.json else plain_view.render(view, reply)
    )


def print_recap(options: argparse.Namespace, library: Library) -> None:
    session = library.read(library.locate(options.file)).session
    print(recap(session, Audience.PLAYERS if options.players else Audience.GAME_MASTER), end="")


def print_sheets(options: argparse.Namespace, library: Library) -> None:
    session = library.read(library.locate(options.file)).session
    print(printed_sheets(session, Audience.PLAYERS if options.players else Audience.GAME_MASTER), end="")

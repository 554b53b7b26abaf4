"""Runs the `gm-assistant` command, and says in one line why it failed."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence

from gm_assistant.engine.errors import AssistantError
from gm_assistant.library import Library
from gm_assistant.plugins.finding import Plugins
from gm_assistant.storage.folder import saves_folder

from . import subcommands
from .arguments import build_parser

COLLECT_EVERY = 50_000
"""Objects. At Python's default of 700, searching for garbage takes a tenth of the time to the first frame."""


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(COLLECT_EVERY)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    defaults = argparse.Namespace(saves=None, scenarios=None, seed=None, mode="app", run=subcommands.start)
    options = build_parser().parse_args(arguments, defaults)
    try:
        plugins = Plugins(options.scenarios, may_be_new=options.run is subcommands.scaffold)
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

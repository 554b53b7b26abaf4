"""Runs the `gm-assistant` command, and says in one line why it failed."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.words import clean, joined
from gm_assistant.library.saves import Library
from gm_assistant.plugins.finding import Plugins
from gm_assistant.storage.errors import cause
from gm_assistant.storage.folder import saves_folder

from .arguments import build_parser


def run(arguments: Sequence[str] | None) -> int:
    _prepare_streams()
    defaults = argparse.Namespace(saves=None, scenarios=None, seed=None, mode="app", phones=False, host=None, port=None)
    options = build_parser().parse_args(arguments, defaults)
    try:
        plugins = Plugins(options.scenarios, may_be_new=options.writes_quests)
        options.run(options, Library(plugins, saves_folder(options.saves), options.seed))
        sys.stdout.flush()
    except AssistantError as problem:
        print(f"gm-assistant: {problem}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_the_output()
    except OSError as problem:
        what = joined(problem.filename and str(problem.filename), cause(problem), between=": ")
        print(f"gm-assistant: {clean(what)}.", file=sys.stderr)
        _drop_the_output()
        return 1
    return 0


def _prepare_streams() -> None:
    """Pipes are UTF-8 on every system, and a stream that is closed is taken to be empty."""
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="surrogateescape")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _drop_the_output() -> None:
    """If it cannot be written, point stdout nowhere, or Python reports that again on the way out."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

"""The subcommands for those who write quests, and pass them round."""

import argparse
import shlex
import subprocess
import sys
from glob import glob
from itertools import chain
from pathlib import Path

from gm_assistant.authoring.check import check, files_at
from gm_assistant.authoring.scaffold import scaffold_game, scaffold_quest
from gm_assistant.engine.errors import PluginError
from gm_assistant.engine.words import clean, count, joined
from gm_assistant.library import editing, quest_files
from gm_assistant.library.saves import Library
from gm_assistant.plugins import id_of


def add_quests(options: argparse.Namespace, library: Library) -> None:
    for source in chain.from_iterable(map(_matching, options.files)):
        for added in editing.add(library, source):
            print(added)


def _matching(pattern: Path) -> list[Path]:
    """The files that a name with a wildcard stands for. Windows' shells leave that to the program."""
    found = [] if pattern.exists() else sorted(glob(str(pattern)))  # noqa: PTH207 - Path's own takes no whole path
    return [Path(each) for each in found] or [pattern]


def export(options: argparse.Namespace, library: Library) -> None:
    viewer = library.read(library.locate(options.file)).session.viewer()
    warnings = quest_files.export(viewer.scenario, viewer.state, options.out)
    print(clean(joined(f"Wrote {options.out}.", *warnings, between=" ")))


def run_scaffold(options: argparse.Namespace, library: Library) -> None:
    if options.new_game:
        written = scaffold_game(library.plugins, options.game, options.name)
    else:
        written = [scaffold_quest(library.plugins, options.game, options.name)]
    for path in written:
        print(f"Wrote {path}")
    quest = written[-1]
    folder = ["--scenarios", str(options.scenarios)] if options.scenarios else []
    play = _as_typed(["gm-assistant", "new", id_of(quest), *folder])
    test = _as_typed(["gm-assistant", "check", str(quest), *folder])
    print(f"Play it with `{play}`, and test it with `{test}`.")


def _as_typed(command: list[str]) -> str:
    """A command as this system's shell takes it."""
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def run_check(options: argparse.Namespace, library: Library) -> None:
    """Without a path, every quest that is installed."""
    plugins = library.plugins
    paths = files_at(options.path) if options.path else list(dict.fromkeys(each for _, each in plugins.files()))
    faulty = 0
    for each in paths:
        report = check(plugins, each)
        if report.faults:
            faulty += 1
            print(f"FAILED {id_of(each)} ({each})", flush=True)
        else:
            print(f"ok     {id_of(each)}", flush=True)
        for line in (*report.faults, *(f"Never reached: {ending}" for ending in report.unreached)):
            print(f"       {line}")
    if faulty:
        raise PluginError(f"{faulty} of {count(len(paths), 'quest')} failed the check.")

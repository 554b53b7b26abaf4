"""What `gm-assistant scaffold` and `gm-assistant check` print."""

from pathlib import Path

from gm_assistant.engine.errors import PluginError
from gm_assistant.engine.words import count
from gm_assistant.plugins import Plugins, id_of

from .check import check, files_at
from .scaffold import scaffold


def run_scaffold(plugins: Plugins, game: str, name: str) -> None:
    quest_id, path = scaffold(plugins, game, name)
    print(f"Wrote {path}\nPlay it with `gm-assistant new {quest_id}`, and test it with `gm-assistant check {path}`.")


def run_check(plugins: Plugins, path: Path | None) -> None:
    """Without a path, every quest that is installed."""
    paths = files_at(path) if path else list(dict.fromkeys(each for _, each in plugins.files()))
    faulty = 0
    for each in paths:
        report = check(plugins, each)
        faulty += bool(report.faults)
        print(f"{'FAILED' if report.faults else 'ok':6} {id_of(each)}" + f" ({each})" * bool(report.faults), flush=True)
        for line in (*report.faults, *(f"Never reached: {ending}" for ending in report.unreached)):
            print(f"       {line}")
    if faulty:
        raise PluginError(f"{faulty} of {count(len(paths), 'quest')} failed the check.")

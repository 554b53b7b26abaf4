"""What `gm-assistant scaffold` and `gm-assistant check` print."""

from pathlib import Path

from gm_assistant.authoring.check import check, files_at
from gm_assistant.authoring.scaffold import scaffold_game, scaffold_quest
from gm_assistant.engine.errors import PluginError
from gm_assistant.engine.words import count
from gm_assistant.plugins import Plugins, id_of


def run_scaffold(plugins: Plugins, game: str, name: str, *, new_game: bool) -> None:
    written = scaffold_game(plugins, game, name) if new_game else [scaffold_quest(plugins, game, name)]
    for path in written:
        print(f"Wrote {path}")
    quest = written[-1]
    print(f"Play it with `gm-assistant new {id_of(quest)}`, and test it with `gm-assistant check {quest}`.")


def run_check(plugins: Plugins, path: Path | None) -> None:
    """Without a path, every quest that is installed."""
    paths = files_at(path) if path else list(dict.fromkeys(each for _, each in plugins.files()))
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

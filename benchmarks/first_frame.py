"""Time and memory to the first frame of a quest and of the start screen: `python -m benchmarks.first_frame`."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gm_assistant.engine.words import count

from . import games
from .terminal import Terminal

MOST_RATIO = 1.35
BASELINE = "Stock Textual"
MANY_SAVES = 1000
MOST_MIB = 60
_LIST_IMPORTS = """
import sys
from pathlib import Path
from gm_assistant.library import Library
from gm_assistant.plugins import Plugins
from gm_assistant.tui import app
Library(Plugins(), Path()).open(Path(sys.argv[1]))
print(*sys.modules)
"""


def _imported(save: Path) -> tuple[list[str], list[str]]:
    """The plugins and the game packages that opening a save imports."""
    names = subprocess.check_output([sys.executable, "-c", _LIST_IMPORTS, save], text=True).split()
    packages = {name.split(".")[2] for name in names if name.startswith("gm_assistant.games.") and name.count(".") > 2}
    return [name for name in names if name.startswith("gm_assistant_scenario_") and "." in name], sorted(packages)


def _copies(save: Path, folder: Path, number: int) -> Path:
    folder.mkdir()
    for each in range(number):
        shutil.copy(save, folder / f"game-{each}.toml")
    return folder


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40)
    runs = parser.parse_args().runs
    with TemporaryDirectory() as folder:
        home = Path(folder)
        saves = {name: game(home) for name, game in games.EVERY_KIND.items()}
        cases = {BASELINE: (["benchmarks.stock", str(home / "stock")], "Undo")}
        cases |= {name: (["gm_assistant", "open", str(save)], "Undo") for name, save in saves.items()}
        for number in (1, MANY_SAVES):
            shelf = _copies(saves["Descent"], home / str(number), number)
            cases[f"Start, {count(number, 'save')}"] = (["gm_assistant", "--saves", str(shelf)], "Carry on")
        samples: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
        for _ in range(runs + 1):
            for name, (command, wanted) in cases.items():
                with Terminal(home, *command) as terminal:
                    samples[name].append((terminal.first_frame(wanted), terminal.peak_mib))
        imports = {name: _imported(save) for name, save in saves.items()}

    # The first run of each only compiles bytecode.
    times = {name: median(seconds for seconds, _ in each[1:]) for name, each in samples.items()}
    held = True
    print(f"Median of {runs} runs. Targets: at most {MOST_RATIO}× stock, under {MOST_MIB} MiB, one plugin.")
    for name, seconds in times.items():
        ratio = seconds / times[BASELINE]
        mib = max(mib for _, mib in samples[name][1:])
        line = f"{name:18} {seconds * 1000:5.0f} ms  {ratio:.2f}×  {mib:.1f} MiB"
        if name in imports:
            plugins, packages = imports[name]
            holds = ratio <= MOST_RATIO and mib < MOST_MIB and len(plugins) == len(packages) == 1
            line += f"  plugins: {len(plugins)}, games: {len(packages)}  {'holds' if holds else 'MISSED'}"
            held &= holds
        print(line)
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())

"""Time and memory to the first frame of a quest and of the start screen: `python -m benchmarks.first_frame`."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from . import games
from .terminal import Terminal

BASELINE = "Stock Textual"
MOST_FOR_A_GAME = 2.25
MOST_FOR_THE_START = 3
MOST_FOR_OWN_QUESTS = 1.5
MOST_MIB = 100
MANY_SAVES = 1000
MANY_QUESTS = 200
_QUEST = Path(__file__).with_name("the_mill.toml")


@dataclass(frozen=True)
class Case:
    command: Sequence[str]
    wanted: str
    """What the finished screen says."""
    most_ratio: float = 1
    against: str = BASELINE
    """The case that it is compared with."""


def _copies(save: Path, folder: Path, number: int) -> Path:
    folder.mkdir()
    for each in range(number):
        shutil.copy(save, folder / f"game-{each}.toml")
    return folder


def _own_quests(folder: Path, number: int) -> Path:
    text = _QUEST.read_text(encoding="utf-8")
    (folder / "heroquest").mkdir(parents=True)
    for each in range(number):
        renamed = text.replace("Under the Mill", f"Under Mill {each}")
        (folder / "heroquest" / f"mill-{each}.toml").write_text(renamed, encoding="utf-8")
    return folder


def _cases(home: Path) -> dict[str, Case]:
    saves = {name: game(home) for name, game in games.EVERY_KIND.items()}
    one = ["gm_assistant", "--saves", str(_copies(saves["Descent"], home / "one", 1))]
    many = ["gm_assistant", "--saves", str(_copies(saves["Descent"], home / "many", MANY_SAVES))]
    own = [*one, "--scenarios", str(_own_quests(home / "quests", MANY_QUESTS))]
    return {
        BASELINE: Case(["benchmarks.stock", str(home / "stock")], "Undo"),
        **{name: Case(["gm_assistant", "open", str(save)], "Undo", MOST_FOR_A_GAME) for name, save in saves.items()},
        "Start, 1 save": Case(one, "Carry on", MOST_FOR_THE_START),
        f"Start, {MANY_SAVES} saves": Case(many, "Carry on", MOST_FOR_THE_START),
        f"Start, {MANY_QUESTS} quests": Case(own, "Carry on", MOST_FOR_OWN_QUESTS, against="Start, 1 save"),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40)
    runs = parser.parse_args().runs
    with TemporaryDirectory() as folder:
        home = Path(folder)
        cases = _cases(home)
        samples: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
        for _ in range(runs + 1):
            for name, case in cases.items():
                with Terminal(home, *case.command) as terminal:
                    samples[name].append((terminal.first_frame(case.wanted), terminal.peak_mib))

    # The first run of each only compiles bytecode.
    times = {name: median(seconds for seconds, _ in each[1:]) for name, each in samples.items()}
    held = True
    print(f"Median of {runs} runs. Each has its rail for time, and must stay under {MOST_MIB} MiB.")
    for name, case in cases.items():
        ratio = times[name] / times[case.against]
        mib = max(mib for _, mib in samples[name][1:])
        line = f"{name:18} {times[name] * 1000:5.0f} ms  {mib:5.1f} MiB"
        if name != BASELINE:
            holds = ratio <= case.most_ratio and mib < MOST_MIB
            line += f"  {ratio:.2f}× {case.against} (at most {case.most_ratio})  {'holds' if holds else 'MISSED'}"
            held &= holds
        print(line)
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())

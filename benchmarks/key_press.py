"""Time from a key press to the repainted screen, save included: `python -m benchmarks.key_press`."""

import argparse
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from . import games
from .terminal import Terminal

MOST_RATIO = 1.25
BASELINE = "Stock Textual"
UP = "\x1b[A"
DOWN = "\x1b[B"
RIGHT = "\x1b[C"
LEFT = "\x1b[D"


@dataclass(frozen=True)
class Case:
    name: str
    game: Callable[[Path], Path]
    keys: Sequence[str]
    """Pressed in turn, over and over."""
    first: Sequence[str] = ()
    saves: bool = True


ANSWERS = {"Degenerates": "4", "Red Death": "\r"}
"""For the games whose next turn asks something: which Danger card is drawn, and whether all eat."""

CASES = (
    *(Case(f"{name}: next turn, undo", game, f" {ANSWERS.get(name, '')}u") for name, game in games.EVERY_KIND.items()),
    *(Case(f"{name}: a wound, undo", game, "d2\ru") for name, game in games.EVERY_KIND.items()),
    Case("HeroQuest: cursor", games.heroquest, [*[RIGHT, DOWN] * 8, *[LEFT, UP] * 8], first="B", saves=False),
    Case("Degenerates: cursor", games.degenerates, [RIGHT, UP, LEFT, DOWN], first="B", saves=False),
)


def _measure(home: Path, presses: int) -> dict[str, list[float]]:
    made = {game: game(home) for game in {case.game for case in CASES}}
    with ExitStack() as running:
        stock = running.enter_context(Terminal(home, "benchmarks.stock", str(home / "stock")))
        stock.first_frame("Undo")
        playing = []
        for number, case in enumerate(CASES):
            save = Path(shutil.copy(made[case.game], home / f"{number}.toml"))
            terminal = running.enter_context(Terminal(home, "gm_assistant", "open", str(save)))
            terminal.first_frame("Undo")
            for key in case.first:
                terminal.press(key)
            playing.append((case, terminal, save))
        samples: dict[str, list[float]] = {name: [] for name in (BASELINE, *(case.name for case in CASES))}
        for press in range(presses):
            samples[BASELINE].append(stock.press(" u"[press % 2]))
            for case, terminal, save in playing:
                before = save.read_bytes()
                samples[case.name].append(terminal.press(case.keys[press % len(case.keys)]))
                if (save.read_bytes() != before) != case.saves:
                    raise RuntimeError(f"{case.name} did not do what it is meant to:\n{terminal.screen.text}")
    return samples


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=200)
    presses = parser.parse_args().presses
    with TemporaryDirectory() as folder:
        samples = _measure(Path(folder), presses)
    slow = {name: quantiles(each, n=20, method="inclusive")[-1] for name, each in samples.items()}
    ratios = {name: each / slow[BASELINE] for name, each in slow.items()}
    print(f"{presses} presses each. The rail: a 95th percentile of at most {MOST_RATIO}× stock.")
    for name, ratio in ratios.items():
        verdict = "holds" if ratio <= MOST_RATIO else "MISSED"
        timings = f"median {median(samples[name]) * 1000:5.1f} ms  p95 {slow[name] * 1000:5.1f} ms"
        print(f"{name:30} {timings}  {ratio:5.2f}×  {'' if name == BASELINE else verdict}")
    return int(any(ratios[case.name] > MOST_RATIO for case in CASES))


if __name__ == "__main__":
    sys.exit(main())

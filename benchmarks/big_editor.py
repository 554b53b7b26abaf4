"""The editor's peak memory on 4 by 4 boards, in the real app: `python -m benchmarks.big_editor`."""

import argparse
import sys
import tomllib
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .terminal import Terminal

MOST_MIB = 150
RIGHT = "\x1b[C"
DOWN = "\x1b[B"
LEFT = "\x1b[D"
BRIDGES = [
    *(f"Bridge {x} {y}" for x in (27, 54, 81) for y in (10, 30, 50, 70)),
    *(f"Bridge {x} {y}" for x in (13, 40, 67, 94) for y in (20, 40, 60)),
]
MAP = ["Stairway 2 2", "Door 3 1", *BRIDGES]
"""Every board can be walked to, so the check that follows each step has the most to do."""


def _measure(home: Path, steps: int) -> tuple[float, list[float]]:
    """The peak in MiB, and the seconds of each step. A step blocks one more square of the first board's rooms."""
    quest = home / "sixteen.toml"
    quest.write_text(f"quest-format = 1\ntitle = 'Sixteen Boards'\nboards = [4, 4]\nmap = {MAP}\n", "utf-8")
    with Terminal(home, "gm_assistant", "edit", str(quest)) as editor:
        editor.first_frame("Sixteen Boards")
        for key in [*[RIGHT] * 5, *[DOWN] * 2]:
            editor.press(key)
        times = []
        for step in range(steps):
            times.append(editor.press("b"))
            row, column = divmod(step, 18)
            editor.press(DOWN if column == 17 else LEFT if row % 2 else RIGHT)
        drawn = len(tomllib.loads(quest.read_text("utf-8"))["map"]) - len(MAP)
        if drawn != steps:
            raise RuntimeError(f"{steps} steps drew {drawn} pieces:\n{editor.screen.text}")
        return editor.peak_mib, times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=120)
    steps = parser.parse_args().steps
    with TemporaryDirectory() as folder:
        peak, times = _measure(Path(folder), steps)
    print(f"The median of {steps} steps takes {median(times) * 1000:.0f} ms.")
    print(f"The peak is {peak:.0f} MiB, and the rail is {MOST_MIB}: {'holds' if peak <= MOST_MIB else 'MISSED'}")
    return int(peak > MOST_MIB)


if __name__ == "__main__":
    sys.exit(main())

"""What a long history costs: a step with its save, a load, and memory. Run `python -m benchmarks.long_game`."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gm_assistant.engine.run.commands import parse
from gm_assistant.library.dispatch import run_line
from gm_assistant.library.saves import Library
from gm_assistant.plugins import Plugins
from gm_assistant.storage import SessionFile

LENGTHS = (10, 2000, 20_000)
SAMPLES = 200
_PEAK_MEMORY = (
    "import re, sys; from gm_assistant.cli import main; main(['open', sys.argv[1], '--json']);"
    "print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])"
)


def game(library: Library, steps: int) -> SessionFile:
    file = library.new("descent/food-for-worms", {"heroes": "3"})
    while question := file.session.view().question:
        run_line(file, f'answer "{question.default}"')
    run_line(file, "next")
    for step in range(steps):
        file.session.run(parse(f"set clock {step % 5 + 1}"))
    file.save()
    return file


def milliseconds(run: Callable[..., object], argument: object) -> float:
    start = time.perf_counter()
    run(argument)
    return (time.perf_counter() - start) * 1000


def peak_mebibytes(path: Path) -> float:
    """Of a process that opens a copy of the save for play. Linux only."""
    copy = path.with_suffix(".copy")
    copy.write_bytes(path.read_bytes())
    command = [sys.executable, "-c", _PEAK_MEMORY, str(copy)]
    return int(subprocess.run(command, input="", capture_output=True, text=True, check=True).stdout.split()[-1]) / 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Plugins(), Path(folder))
        games = [game(library, steps) for steps in LENGTHS]
        # The games take turns, so that a slow moment on the machine falls on all of them.
        rounds = [
            [milliseconds(partial(run_line, each), f"set clock {at % 5 + 1}") for each in games]
            for at in range(SAMPLES)
        ]
        steps = [statistics.median(each) for each in zip(*rounds, strict=True)]
        for length, file, step in zip(LENGTHS, games, steps, strict=True):
            load = statistics.median(milliseconds(library.read, file.path) for _ in range(5))
            print(
                f"after {length:>6} steps: step {step:.1f} ms ({step / steps[0]:.2f} times), load {load:.0f} ms, "
                f"peak {peak_mebibytes(file.path):.0f} MiB, file {file.path.stat().st_size / 1e6:.2f} MB"
            )


if __name__ == "__main__":
    main()

"""Runs a Python module on a pseudo-terminal, and times when its screen stops changing. Linux only."""

import codecs
import os
import pty
import re
import select
import subprocess
import sys
import termios
from pathlib import Path
from time import perf_counter
from typing import Self

COLUMNS = 80
ROWS = 24
PATIENCE_S = 20
_ROOT = Path(__file__).parent.parent
_TOKEN = re.compile(r"\x1b\[([0-?]*)[ -/]*([@-~])|\x1b\][^\a\x1b]*(?:\a|\x1b\\)|([^\x1b])")


class Screen:
    """Just enough of a terminal to tell new content from a repaint of the old."""

    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], tuple[str, str]] = {}
        self._row = 1
        self._column = 1
        self._style = ""
        self._unfinished = ""
        self._decoder = codecs.getincrementaldecoder("utf-8")()

    @property
    def text(self) -> str:
        rows = range(1, ROWS + 1)
        columns = range(1, COLUMNS + 1)
        return "\n".join("".join(self.cells.get((row, column), " ")[0] for column in columns) for row in rows)

    def feed(self, data: bytes) -> bool:
        """Returns whether any cell's character or style changed."""
        before = dict(self.cells)
        text = self._unfinished + self._decoder.decode(data)
        at = 0
        while token := _TOKEN.match(text, at):
            at, (numbers, command, character) = token.end(), token.groups()
            if command == "H":
                self._row, self._column = map(int, (numbers or "1;1").split(";"))
            elif command == "m":
                self._style = "" if numbers == "0" else numbers
            elif character == "\n":
                self._row += 1
                self._column = 1
            elif character and character >= " ":
                self.cells[self._row, self._column] = (character, self._style)
                self._column += 1
        self._unfinished = text[at:]
        return self.cells != before


class Terminal:
    def __init__(self, home: Path, module: str, *arguments: str) -> None:
        """Everything that the process writes goes under `home`, bytecode included."""
        inherited = {name: each for name, each in os.environ.items() if name in ("PATH", "PYTHONPATH", "HOME")}
        folders = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "GM_ASSISTANT_SAVES", "PYTHONPYCACHEPREFIX")
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        environment = inherited | terminal | {name: str(home / name.lower()) for name in folders}
        self.screen = Screen()
        self._master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (ROWS, COLUMNS))
        self._started = perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, "-m", module, *arguments],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=_ROOT,
            env=environment,
            start_new_session=True,
        )
        os.close(slave)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._master)

    def first_frame(self, wanted: str) -> float:
        """Seconds from starting the process to a finished screen that says `wanted`."""
        return self._settled(wanted, quiet_s=0.25) - self._started

    def press(self, key: str) -> float:
        """Seconds from sending `key` to the last change that it makes to the screen."""
        sent = perf_counter()
        os.write(self._master, key.encode())
        return self._settled("", quiet_s=0.06) - sent

    @property
    def peak_mib(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def _settled(self, wanted: str, quiet_s: float) -> float:
        """When the last new content arrived. Output is only stamped as it comes, and is read in the silence after."""
        changed = None
        while changed is None or wanted not in self.screen.text:
            chunks: list[tuple[bytes, float]] = []
            while select.select([self._master], [], [], quiet_s if chunks else PATIENCE_S)[0]:
                chunks.append((os.read(self._master, 65536), perf_counter()))
            if not chunks:
                raise TimeoutError(f"The screen did not change as expected:\n{self.screen.text}")
            for data, arrived in chunks:
                changed = arrived if self.screen.feed(data) else changed
        return changed

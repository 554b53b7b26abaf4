"""The real program on a pseudo-terminal, told to stop from outside."""

import os
import signal
import subprocess
import sys

import pytest

termios = pytest.importorskip("termios")
LEAVE_FULL_SCREEN = b"\x1b[?1049l"


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_the_terminal_and_the_game_sound(library, tmp_path, name):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    before, path, seen = termios.tcgetattr(ours), tmp_path / "game.toml", b""
    command = [sys.executable, "-m", "gm_assistant", "new", "descent/ghost-town", "--save", str(path)]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as app:
        os.close(theirs)
        while b"Ghost Town" not in seen:
            seen += os.read(ours, 65536)
        app.send_signal(getattr(signal, name))
        while b"Saved in" not in seen:
            seen += os.read(ours, 65536)
    assert LEAVE_FULL_SCREEN in seen
    assert termios.tcgetattr(ours) == before
    assert library.open(path).session.view().phase == "setup"
    os.close(ours)

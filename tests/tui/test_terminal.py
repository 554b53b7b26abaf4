"""The real program on a pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from random import Random

import pytest

from gm_assistant.library.dispatch import run_line
from tests.tui.driver import playing

termios = pytest.importorskip("termios")
LEAVE_FULL_SCREEN = b"\x1b[?1049l"
ENTER_FULL_SCREEN = b"\x1b[?1049h"
PATIENCE_S = 30
KEYPAD_PLUS = "\x1b[57413u"
KEYPAD_4 = "\x1b[57403u"
SHIFT_ALONE = "\x1b[57441;2u"


class Pty:
    def __init__(self, end, process):
        self.end = end
        self.process = process
        self.opening = b""

    def wait_for(self, words):
        """Everything that is printed from now until `words` is."""
        seen = b""
        while words.encode() not in seen:
            assert select.select([self.end], [], [], PATIENCE_S)[0], seen[-2000:]
            seen += os.read(self.end, 65536)
            assert b"Traceback" not in seen
        return seen

    def send(self, keys):
        os.write(self.end, keys.encode())

    def click(self, column, row):
        self.send(f"\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")

    def resize(self, columns, rows):
        termios.tcsetwinsize(self.end, (rows, columns))
        self.process.send_signal(signal.SIGWINCH)
        while select.select([self.end], [], [], 0)[0]:
            assert b"Traceback" not in os.read(self.end, 65536)

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.end)[3] & termios.ECHO)

    def wait_until_stopped(self):
        deadline = time.monotonic() + PATIENCE_S
        while not os.WIFSTOPPED(os.waitpid(self.process.pid, os.WUNTRACED | os.WNOHANG)[1]):
            assert time.monotonic() < deadline
            if select.select([self.end], [], [], 0.05)[0]:
                os.read(self.end, 65536)

    def carry_on(self):
        """As `fg` does. The screen must be set up again, and painted whole."""
        self.process.send_signal(signal.SIGCONT)
        seen = self.wait_for(ENTER_FULL_SCREEN.decode()).partition(ENTER_FULL_SCREEN)[2]
        if b"Food for Worms" not in seen:
            self.wait_for("Food for Worms")
        assert not self.echoes

    def quit(self):
        self.send("Q")
        self.wait_for(LEAVE_FULL_SCREEN.decode())
        assert self.process.wait(PATIENCE_S) == 0


@contextmanager
def running(*arguments, term="xterm-256color", until="Food for Worms"):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [sys.executable, "-m", "gm_assistant", *map(str, arguments)]
    environment = {name: each for name, each in os.environ.items() if name not in ("COLUMNS", "LINES")} | {"TERM": term}
    # A process group of its own makes it a job, which ctrl+z can stop without stopping the tests.
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, process_group=0
    ) as process:
        try:
            terminal = Pty(ours, process)
            terminal.opening = terminal.wait_for(until)
            yield terminal
        finally:
            process.kill()
            os.close(theirs)
            os.close(ours)


@pytest.fixture
def save(library):
    path = playing(library).app.game.path
    library.close()
    return path


def values(library, save):
    return library.read(save).session.view().values


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_the_terminal_and_the_game_sound(library, save, name):
    with running("open", save) as terminal:
        terminal.process.send_signal(getattr(signal, name))
        assert LEAVE_FULL_SCREEN in terminal.wait_for("Saved in")
        assert terminal.echoes
    assert library.open(save).session.view().round == 1


@pytest.mark.parametrize("command", ["open", "watch"])
def test_a_process_that_was_stopped_and_continued_still_quits(library, save, command):
    with running(command, save) as terminal:
        terminal.process.send_signal(signal.SIGSTOP)
        terminal.wait_until_stopped()
        terminal.carry_on()
        terminal.quit()
        assert terminal.echoes
    assert library.open(save).session.view().round == 1


@pytest.mark.parametrize("command", ["open", "watch"])
def test_ctrl_z_suspends_and_fg_resumes(save, command):
    with running(command, save) as terminal:
        for _ in range(2):
            terminal.send("\x1a")
            terminal.wait_until_stopped()
            assert terminal.echoes
            terminal.carry_on()
        terminal.quit()
        assert terminal.echoes


def test_a_suspended_game_can_be_killed(library, save):
    with running("open", save) as terminal:
        terminal.process.send_signal(signal.SIGTSTP)
        terminal.wait_until_stopped()
        terminal.process.terminate()
        terminal.process.send_signal(signal.SIGCONT)
        assert terminal.process.wait(PATIENCE_S) == -signal.SIGTERM
        assert terminal.echoes
    assert library.open(save).session.view().round == 1


@pytest.mark.parametrize("command", ["open", "watch"])
def test_a_storm_of_resizes(save, command):
    rng = Random(command)
    with running(command, save) as terminal:
        for _ in range(60):
            terminal.resize(rng.randint(5, 200), rng.randint(2, 60))
            time.sleep(rng.uniform(0.01, 0.04))
        terminal.resize(80, 24)
        terminal.quit()


def test_a_dumb_terminal(library, save):
    with running("open", save, term="dumb") as terminal:
        terminal.send(" n")
        terminal.quit()
    assert values(library, save)["clock"] == 1


def test_a_click_on_the_footer():
    with running("new", "descent/food-for-worms") as terminal:
        terminal.wait_for("Help")
        terminal.click(76, 24)
        assert b"Everywhere" in terminal.wait_for("Everywhere")


def test_caps_lock(library, save):
    with running("open", save) as terminal:
        terminal.send(" ND")
        terminal.wait_for("Caps Lock")
    assert values(library, save)["clock"] == 1


def test_keypad_keys_count_and_modifiers_do_not(library, save):
    with running("open", save) as terminal:
        terminal.send(f"d{KEYPAD_4}{KEYPAD_4}\r\t{KEYPAD_PLUS}{SHIFT_ALONE}\x1bu")
        terminal.wait_for("alt+u does nothing")
    assert (values(library, save)["lock.health"], values(library, save)["clock"]) == (2, 1)


def test_the_first_frame_already_has_every_phase(save):
    with running("open", save, until="Counters") as terminal:
        assert b"Overlord" in terminal.opening.partition(b"Counters")[0]


def test_a_figure_then_its_action_in_one_burst_of_keys(library):
    game = library.new("descent/ghost-town", {"heroes": "2", "names": "Grisban, Jain"})
    while question := game.session.view().question:
        run_line(game, f'answer "{question.default}"')
    for line in ("do choose-class hero=hero-1 class=berserker", "next"):
        assert run_line(game, line).error is None
    library.close()
    with running("open", game.path, until="Ghost Town") as terminal:
        terminal.send("1a40311\r2t+\r1d3\rd13\r")
        terminal.quit()
    found = values(library, game.path)
    assert (found["elite-harpy.health"], found["hero-2.fatigue"], found["hero-1.health"]) == (2, 1, 8)

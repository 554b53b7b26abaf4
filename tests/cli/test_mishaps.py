"""Trouble with the streams or the folders gives one line, and never a traceback."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gm_assistant.cli import main

pytestmark = pytest.mark.skipif(os.name != "posix", reason="It needs a POSIX shell.")
PLAY = "new descent/ghost-town --json"


def shell(arguments, given=b"", before=""):
    command = f"{before} '{sys.executable}' -m gm_assistant {arguments}"
    done = subprocess.run(command, shell=True, input=given, capture_output=True, check=False)
    assert b"Traceback" not in done.stderr
    return done


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs /dev/full.")
def test_a_full_disk_under_the_output():
    done = shell("list >/dev/full")
    assert (done.returncode, done.stderr) == (1, b"gm-assistant: no space left on device.\n")


def test_closed_input_is_empty_input():
    assert shell(f"{PLAY} <&-").returncode == 0


def test_a_byte_order_mark_and_an_ascii_locale_change_nothing():
    lines = "\ufeffanswer 2\nanswer rumor\nanswer no\nanswer Zoë\n".encode()
    last = shell(PLAY, lines, before="PYTHONIOENCODING=ascii").stdout.splitlines()[-1]
    assert json.loads(last)["values"]["hero-1.name"] == "Zoë"


def test_a_line_that_is_not_utf_8_is_refused():
    assert json.loads(shell(PLAY, b"note Ren\xe9\n").stdout.splitlines()[-1])["error"] == "That line is not UTF-8."


def test_the_home_of_an_unknown_user(capsys):
    assert main(["--saves", "~nobody9/x", "list"]) == 1
    assert "no home folder for ~nobody9/x" in capsys.readouterr().err


def test_a_current_folder_that_has_gone(tmp_path):
    (tmp_path / "gone").mkdir()
    before = f"cd '{tmp_path}/gone' && rmdir ../gone && PYTHONPATH='{Path.cwd()}'"
    assert shell(f"{PLAY} --save here.toml", before=before).stderr.count(b"\n") == 1


def test_no_home_at_all(monkeypatch, capsys):
    def homeless(name):
        raise RuntimeError("could not determine home directory")

    monkeypatch.delenv("GM_ASSISTANT_SAVES")
    monkeypatch.chdir(Path(os.sep))
    for module in ("storage.folder", "plugins.finding"):
        monkeypatch.setattr(f"gm_assistant.{module}.user_data_path", homeless)
    assert main(["list"]) == 1
    assert "--saves" in capsys.readouterr().err
    assert main(["--saves", "elsewhere", "list"]) == 0


@pytest.mark.parametrize("arguments", ["show 'a\x1b[2J.toml'", "new descent/ghost-town --plain --save '{}/a\x1b[2J'"])
def test_an_escape_in_a_file_name_does_not_reach_the_terminal(arguments, tmp_path):
    done = shell(arguments.format(tmp_path))
    assert b"a[2J" in done.stdout + done.stderr
    assert b"\x1b" not in done.stdout + done.stderr

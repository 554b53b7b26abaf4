"""Plays, tests or lints this checkout on any system: `python scripts/run.py play|test|lint [ARGUMENT]...`.

The first run of each installs what it needs into .venv.
"""

from __future__ import annotations

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
LEAST_PYTHON = (3, 11)


def install(extra: str = "") -> None:
    """Install the project with that extra. A copy of pyproject.toml marks it done, so a second run starts at once."""
    # A .venv holds absolute paths, so one that was moved with its checkout is made again.
    if not (PYTHON.exists() and _holds(VENV / ".root", bytes(ROOT) + b"\n")):
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32", with_pip=True)
        (VENV / ".root").write_bytes(bytes(ROOT) + b"\n")
    project = (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f".installed-{extra or 'app'}"
    if _holds(stamp, project):
        return
    print("Installing gm-assistant into .venv (first run only)...", file=sys.stderr)
    wanted = f"{ROOT}[{extra}]" if extra else str(ROOT)
    _aside(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", wanted)
    # pip compiles nothing in an editable install, and Python may be set never to do so by itself.
    _aside(PYTHON, "-m", "compileall", "-q", ROOT / "gm_assistant", ROOT / "scenarios", check=False)
    for each in (stamp, VENV / ".installed-app"):
        each.write_bytes(project)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _aside(*command: str | Path, check: bool = True) -> None:
    """Run a command away from standard input and output, which belong to the game."""
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=check)


def _hand_over(*arguments: str) -> None:
    """Run the .venv's Python in place of this one, so that signals reach it. Windows can only start another."""
    if sys.platform == "win32":
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [str(PYTHON), *arguments])


def play(arguments: list[str]) -> None:
    install()
    os.environ["GM_ASSISTANT_SAVES"] = os.environ.get("GM_ASSISTANT_SAVES") or str(ROOT / "saves")
    _hand_over("-P", "-m", "gm_assistant", *arguments)


def test(arguments: list[str]) -> None:
    install("test")
    os.chdir(ROOT)
    _hand_over("-m", "pytest", *(arguments or ["--numprocesses", "auto", "--maxprocesses", "4"]))


def lint(arguments: list[str]) -> None:
    install("lint")
    for program, *options in map(str.split, ("ruff check", "ruff format --check", "lint-imports --no-cache", "mypy")):
        subprocess.run([PROGRAMS / program, *options], cwd=ROOT, check=True)


if __name__ == "__main__":
    JOBS = {"play": play, "test": test, "lint": lint}
    if sys.version_info < LEAST_PYTHON:
        sys.exit("gm-assistant needs Python 3.11 or newer.")
    if sys.argv[1:2] not in ([name] for name in JOBS):
        sys.exit(__doc__)
    try:
        JOBS[sys.argv[1]](sys.argv[2:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)

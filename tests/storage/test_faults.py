"""Kills, rival writers, outside edits and damage. None may lose an acknowledged command."""

import json
import os
import signal
import subprocess
import sys
from random import Random

import pytest

from gm_assistant.cli import main
from gm_assistant.library.dispatch import run_line
from gm_assistant.library.saves import Library
from gm_assistant.storage import SaveError, backups, disk
from tests.tui.driver import Terminal, in_the_app, playing

KILLS = 200


@pytest.fixture
def file(library):
    return playing(library, "descent/ghost-town").app.game


@pytest.fixture
def rival(library):
    return Library(library.plugins, library.folder)


def next_round(file):
    started = file.session.view().round
    while file.session.view().round == started or file.session.pending:
        question = file.session.view().question
        assert run_line(file, f'answer "{question.default}"' if question else "next").error is None


def position(session):
    return f"{session.view().step} {session.pending is not None}"


def play_until_killed(path, library, calls, pipe):
    """In a child process: acknowledge each command down `pipe`, and die on entering or leaving a system call."""

    def count(frame, event, function):
        nonlocal calls
        if event in ("c_call", "c_return") and frame.f_globals["__name__"].endswith(("disk", "pathlib", "_local")):
            calls -= 1
            if not calls:
                os.kill(os.getpid(), signal.SIGKILL)

    file = Library(library.plugins, library.folder).open(path)
    sys.setprofile(count)
    while True:
        run_line(file, "answer yes" if file.session.pending else "note a step")
        os.write(pipe, f"{position(file.session)}\n".encode())
        run_line(file, "do end")
        os.write(pipe, f"{position(file.session)}\n".encode())
        run_line(file, "cancel")
        os.write(pipe, f"{position(file.session)}\n".encode())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_moment_loses_nothing_and_leaves_no_lock(library, file):
    path, clean, rng = library.folder / "killed.toml", file.path.read_bytes(), Random(1)
    start = file.session.view().step
    course = [f"{start} False", *(f"{start + n} {asking}" for n in range(1, 99) for asking in (False, True, False))]
    reached = set()
    for _ in range(KILLS):
        path.write_bytes(clean)
        calls, (reader, writer) = rng.randint(1, 500), os.pipe()
        if not (child := os.fork()):
            try:
                play_until_killed(path, library, calls, writer)
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader) as lines:
            acknowledged = len(lines.readlines())
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        # The command in flight may have reached the disk without being acknowledged.
        reached.add(found := position(library.read(path).session))
        assert found in course[acknowledged : acknowledged + 2]
    assert {f"{start + 1} True", f"{start + 1} False"} <= reached


def test_a_second_writer_is_refused_until_the_first_moves_on(library, file, rival):
    with pytest.raises(SaveError, match=r"open in another gm-assistant.*watch"):
        rival.open(file.path)
    assert rival.read(file.path).session.view() == file.session.view()
    library.new("conan/on-the-edge")
    assert run_line(rival.open(file.path), "note mine now").error is None


def test_a_file_changed_from_outside_is_kept_and_so_is_the_game(library, file):
    theirs, edited = file.path, file.path.read_text(encoding="utf-8") + "# mine\n"
    theirs.write_text(edited, encoding="utf-8")
    assert "changed by something else" in run_line(file, "note ours").notice
    assert theirs.read_text(encoding="utf-8") == edited
    assert library.read(file.path).session.history.done[-1].log == "Note: ours"


def test_a_file_that_was_only_touched_or_removed_is_written_again(file):
    path = file.path
    for disturb in (lambda: os.utime(path, (1, 1)), path.unlink):
        disturb()
        assert run_line(file, "note again").notice is None
        assert (file.path, path.exists()) == (path, True)


def test_a_write_that_the_system_cuts_short_leaves_the_old_save_whole(library, file):
    resource = pytest.importorskip("resource")
    before, limits = file.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))
    try:
        reply = run_line(file, "note no room for this")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert reply.error is None
    assert "NOT SAVED" in file.unsaved
    assert file.path.read_bytes() == before
    run_line(file, "view")
    assert library.read(file.path).session.history.done[-1].log == "Note: no room for this"


def test_a_line_mode_can_move_a_game_that_cannot_be_saved(library, file, tmp_path):
    library.folder.rename(tmp_path / "unplugged")
    run_line(file, "note kept")
    assert "NOT SAVED" in file.unsaved
    assert "Play goes on" in run_line(file, f"save {tmp_path / 'rescued'}").notice
    assert library.read(tmp_path / "rescued.toml").session.history.done[-1].log == "Note: kept"


def test_backups_are_made_each_round_and_at_the_end_and_rotate(library, file):
    for _ in range(6):
        next_round(file)
        run_line(file, "note within the round")
    run_line(file, "do end result=heroes confirm-outcome=yes")
    views = [library.read(each).session.view() for each in backups.newest_first(file.path)]
    assert [(each.round, bool(each.outcome)) for each in views] == [(7, True), *((n, False) for n in (7, 6, 5, 4))]


def test_a_damaged_save_offers_its_newest_good_backup_and_is_left_alone(library, file, capsys):
    next_round(file)
    next_round(file)
    for each in (file.path, backups.newest_first(file.path)[0]):
        each.write_text("format = 1\nscen", encoding="utf-8")
    assert main(["show", str(file.path)]) == 1
    assert "backup from round 2" in capsys.readouterr().err
    command = [sys.executable, "-m", "gm_assistant", "open", str(file.path), "--backup", "--json"]
    assert (
        json.loads(subprocess.run(command, input="", capture_output=True, text=True, check=True).stdout)["round"] == 2
    )
    assert file.path.read_text(encoding="utf-8") == "format = 1\nscen"


@in_the_app
async def test_the_start_screen_restores_a_damaged_save(library, file):
    next_round(file)
    file.path.write_text("", encoding="utf-8")
    async with Terminal(library) as terminal:
        assert "backup from round 2" in " ".join((await terminal.press("tab tab")).replace("│", "").split())
        assert "Ghost Town · 3 heroes · Round 2" in await terminal.press("R")


def test_a_new_file_has_its_name_only_once_it_is_whole(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda handle: seen.append((tmp_path / "quest.toml").exists()))
    disk.create(tmp_path / "quest.toml", "whole")
    assert (seen[0], [each.name for each in tmp_path.iterdir()]) == (False, ["quest.toml"])


def test_a_new_file_replaces_none_where_there_are_no_hard_links(tmp_path, monkeypatch):
    def unsupported(path, target):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr(type(tmp_path), "hardlink_to", unsupported)
    disk.create(tmp_path / "quest.toml", "first")
    with pytest.raises(FileExistsError):
        disk.create(tmp_path / "quest.toml", "second")
    assert [each.read_text(encoding="utf-8") for each in tmp_path.iterdir()] == ["first"]

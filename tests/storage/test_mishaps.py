"""An ordinary mishap with a file gives a message, and never changes text in silence."""

import os
import stat
from pathlib import Path
from unittest.mock import Mock

import pytest

from gm_assistant.engine.run.commands import parse
from gm_assistant.engine.words import count, typed_path
from gm_assistant.library.dispatch import run_line
from gm_assistant.storage import Follower, backups, bounded_toml, disk, layout, settings
from tests.tui.driver import playing

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs links and file modes.")


@pytest.fixture
def file(library):
    return playing(library, "descent/ghost-town", names="Zoë").app.game


@pytest.mark.parametrize("path", [r"C:\Users\me\copy", r"\\server\share\copy"])
def test_a_windows_path_keeps_its_backslashes(path):
    assert parse(f"save {path}").words == (path,)


def test_a_backslash_still_escapes_a_space_and_a_quote():
    assert parse(r'note a\ b "c\"d"').words == ("a b", 'c"d')


@posix_only
def test_a_dragged_path_loses_its_escapes():
    assert typed_path(r"/quests/My\ Quest\ \(2\).xml ") == Path("/quests/My Quest (2).xml")


def test_a_save_that_was_not_utf_8_is_announced_and_kept_as_it_was(library, file):
    damaged = file.path.read_bytes().replace(b"Hero 2", b"Ren\xe9")
    file.path.write_bytes(damaged)
    library.close()
    opened = library.open(file.path)
    assert "not UTF-8" in opened.opening_notice
    run_line(opened, "next")
    assert damaged in [each.read_bytes() for each in file.path.parent.glob(".*.backups/*")]


@pytest.mark.parametrize(("largest", "cause"), [(8000, "over its limit"), (10**6, "than can be opened again")])
def test_the_command_that_would_make_a_save_unreadable_is_refused(library, monkeypatch, largest, cause):
    file = playing(library, "heroquest/beyond-the-gate").app.game
    monkeypatch.setattr(bounded_toml, "MOST_STRUCTURE", 5000)
    monkeypatch.setattr(layout, "LARGEST_FILE", largest)
    errors = [run_line(file, "do wandering-monster").error for _ in range(40)]
    assert errors[0] is None
    assert cause in errors[-1]
    assert not file.unsaved
    assert library.read(file.path).session.view() == file.session.view()


@posix_only
def test_a_link_in_the_drafts_place_is_not_followed(file, tmp_path):
    victim = tmp_path / "victim"
    victim.write_bytes(b"precious")
    file.path.with_name(f".{file.path.name}.tmp").symlink_to(victim)
    run_line(file, "next")
    assert (victim.read_bytes(), file.unsaved) == (b"precious", None)


def test_a_read_only_save_is_not_replaced(file):
    before = file.path.read_bytes()
    file.path.chmod(0o444)
    run_line(file, "next")
    assert ("read-only" in file.unsaved, file.path.read_bytes()) == (True, before)


def test_a_read_only_draft_does_not_block_saving(file):
    draft = file.path.with_name(f".{file.path.name}.tmp")
    draft.touch(0o444)
    run_line(file, "next")
    assert file.unsaved is None


@posix_only
def test_a_recap_is_as_private_as_its_save_and_the_lock_is_open_to_all(file):
    file.path.chmod(0o600)
    assert stat.S_IMODE(file.export(".recap.md", "secrets").stat().st_mode) == 0o600
    assert stat.S_IMODE(file.path.with_name(f".{file.path.name}.lock").stat().st_mode) == 0o666


@posix_only
def test_a_linked_save_has_the_backups_of_its_real_path(file, tmp_path):
    link = tmp_path / "link.toml"
    link.symlink_to(file.path)
    backups.keep(link, "kept")
    assert backups.newest_first(file.path)[0].read_bytes() == b"kept"


def test_a_save_with_another_suffix_is_listed_and_a_recap_is_not(library, file):
    file.export(".recap.md", "# A recap")
    odd = library.new("descent/ghost-town", path=library.folder / "x.json").path
    assert {each.path for each in library.saves()} == {file.path, odd}


def test_a_replacement_that_is_refused_for_a_moment_is_tried_again(file, monkeypatch):
    refusals = [PermissionError(13, "In use")] * 2
    real = Path.replace

    def busy(draft, target):
        if refusals:
            raise refusals.pop()
        return real(draft, target)

    monkeypatch.setattr(Path, "replace", busy)
    run_line(file, "next")
    assert (file.unsaved, refusals) == (None, [])


def test_the_follower_recovers_from_one_failed_read(library, file, monkeypatch):
    follower = Follower(file.path, library.plugins.find)
    run_line(file, "set round 4")
    with monkeypatch.context() as patched:
        patched.setattr(Path, "read_bytes", Mock(side_effect=PermissionError(13, "In use")))
        follower.poll()
    assert follower.stale
    follower.poll()
    assert (follower.stale, follower.view.round) == (False, 4)


def test_macos_is_asked_to_empty_the_drives_cache(file, monkeypatch):
    fcntl = pytest.importorskip("fcntl")
    calls = []
    monkeypatch.setattr(disk.sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda handle, command: calls.append(command))
    run_line(file, "note kept")
    assert calls == [51]


def test_settings_with_a_huge_number_are_ignored():
    settings.write("theme", "light")
    settings._path().write_bytes(b"theme = " + b"9" * 5000)
    assert settings.read() == {}


@pytest.mark.parametrize(("one", "two"), [("giant wolf", "giant wolves"), ("mummy", "mummies"), ("lich", "liches")])
def test_plurals(one, two):
    assert count(2, one) == f"2 {two}"

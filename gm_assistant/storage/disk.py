"""Reading and writing whole files. A write either happens completely or not at all."""

import contextlib
import errno
import os
import stat
import sys
import time
from functools import partial
from pathlib import Path

from gm_assistant.engine.errors import DataError

from .decoding import decode
from .errors import cause

LARGEST_FILE = 16_000_000
REPLACE_TRIES = 10
REPLACE_PAUSE_S = 0.02
Stamp = tuple[int, int, int]


def read_bytes(path: Path, most: int = LARGEST_FILE) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise DataError("It is not a file.")
        if status.st_size > most:
            raise DataError(f"It is over the limit of {most / 10**6:.0f} MB.")
        return path.read_bytes()
    except OSError as problem:
        raise DataError(f"{cause(problem).capitalize()}.") from None


def stamp(path: Path) -> Stamp | None:
    """Something that changes whenever the file does. None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def read(path: Path) -> str:
    return decode(read_bytes(path)).text


def write(path: Path, content: str | bytes, *, as_private_as: Path | None = None) -> None:
    """Replace the file, so that a crash or a power cut leaves either the old one or the new."""
    path = path.resolve() if path.is_symlink() else path  # Write through a link, not over it.
    if (own := _mode(path)) is not None and not (own & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only")
    mode = _mode(as_private_as) if as_private_as else own
    draft = path.with_name(f".{path.name}.tmp")
    try:
        _write_draft(draft, content, mode)
        _replace(draft, path)
    finally:
        _discard(draft)
    _sync_folder(path.parent)


def create(path: Path, text: str) -> None:
    """Write a new file, which is whole from the moment that it is there. Raises `FileExistsError` for a taken name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        _write_draft(draft, text, None)
        _give_name(draft, path)
    finally:
        _discard(draft)
    _sync_folder(path.parent)


def _write_draft(draft: Path, content: str | bytes, mode: int | None) -> None:
    _discard(draft)
    # Opened exclusively, so that a link which someone has put in the draft's place is never followed.
    with open(draft, "xb", opener=partial(os.open, mode=0o666 if mode is None else 0o600)) as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        _sync(file.fileno())
    if mode is not None:
        with contextlib.suppress(OSError):
            draft.chmod(mode | stat.S_IWUSR)


def _give_name(draft: Path, path: Path) -> None:
    """Unlike a rename, a hard link never replaces a file. A memory stick has no such links, so there we look first."""
    try:
        path.hardlink_to(draft)
    except OSError:
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "File exists") from None
        draft.rename(path)


def _mode(path: Path) -> int | None:
    try:
        return stat.S_IMODE(path.stat().st_mode)
    except OSError:
        return None


def _discard(draft: Path) -> None:
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            draft.chmod(stat.S_IWRITE)  # Windows does not delete a read-only file.
        draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while the players' screen is reading the file, which takes a moment."""
    for _ in range(REPLACE_TRIES - 1):
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(REPLACE_PAUSE_S)
    draft.replace(path)


def _sync(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There a plain fsync leaves the data in the drive's cache.
        with contextlib.suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    """Make the rename itself durable. Windows and some file systems cannot, and need not."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

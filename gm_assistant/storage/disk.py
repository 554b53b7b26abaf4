"""Reading and writing whole files. A write either happens completely or not at all."""

import contextlib
import json
import os
import stat
from pathlib import Path

from gm_assistant.engine.errors import DataError

from .errors import cause

LARGEST_FILE = 16_000_000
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
    """Text as any common editor saves it: UTF-8, UTF-16 or Windows' own code page, with any line ending."""
    data = read_bytes(path)
    for encoding in (json.detect_encoding(data), "cp1252"):
        with contextlib.suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    raise DataError("It is not text. If you edited it, save it again as UTF-8.")


def write(path: Path, text: str) -> None:
    """Replace the file, so that a crash or a power cut leaves either the old one or the new."""
    path = path.resolve() if path.is_symlink() else path  # Write through a link, not over it.
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def create(path: Path, text: str) -> None:
    """Write a new file. Raises `FileExistsError` rather than replace one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(exist_ok=False)
    try:
        write(path, text)
    except OSError:
        path.unlink(missing_ok=True)
        raise


def _sync_folder(folder: Path) -> None:
    """Make the rename itself durable. Windows and some file systems cannot, and need not."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

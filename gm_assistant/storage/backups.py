"""Numbered copies of a save, in a hidden folder beside it. Only the newest few are kept."""

import contextlib
import os
import zlib
from pathlib import Path

from . import disk

KEPT = 5


def newest_first(save: Path) -> list[Path]:
    try:
        found = [each for each in _folder(save).glob("*.toml") if each.stem.isdecimal()]
    except (OSError, ValueError):
        return []
    return sorted(found, key=lambda each: int(each.stem), reverse=True)


def keep(save: Path, text: str) -> None:
    """A backup that cannot be written is not worth stopping for: the save itself reports a failing disk."""
    older = newest_first(save)
    with contextlib.suppress(OSError):
        _folder(save).mkdir(mode=0o700, exist_ok=True)
        disk.write(_folder(save) / f"{int(older[0].stem) + 1 if older else 1}.toml", text)
        for each in older[KEPT - 1 :]:
            each.unlink()


def keep_as_it_was(save: Path) -> Path:
    """Keep the very bytes of a save that will be written differently. Such a copy is never thrown away."""
    data = save.read_bytes()
    copy = _folder(save) / f"as-it-was-{zlib.crc32(data):08x}.toml"
    copy.parent.mkdir(mode=0o700, exist_ok=True)
    disk.write(copy, data)
    return copy


def move(save: Path, moved: Path) -> None:
    with contextlib.suppress(OSError):
        _folder(save).rename(_folder(moved))


def _folder(save: Path) -> Path:
    real = Path(os.path.realpath(save))
    return real.with_name(f".{real.name}.backups")

"""Who sits where, kept beside a save so that the phones find their way back after a restart."""

import contextlib
import secrets
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from . import disk


class Seating(Struct):
    """It is no part of the game: undo leaves it alone, and a copy of the save goes without it."""

    token: Annotated[str, Meta(pattern=r"^[\w-]{16}$")]
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    seats: dict[str, str] = {}
    """By each hero's identity, the key that the phone in that seat made up for itself."""
    read_only: bool = False


def path_for(save: Path) -> Path:
    return save.with_name(f".{save.name}.phones")


def load(save: Path) -> Seating:
    """One that is missing or damaged only means that everybody scans a new code."""
    try:
        return msgspec.json.decode(path_for(save).read_bytes(), type=Seating)
    except (OSError, msgspec.DecodeError):
        return Seating(secrets.token_urlsafe(12))


def keep(save: Path, seating: Seating) -> None:
    """If it cannot be written, the phones still work until the app is closed."""
    with contextlib.suppress(OSError):
        path_for(save).touch(mode=0o600)
        disk.write(path_for(save), msgspec.json.encode(seating))


def forget(save: Path) -> None:
    with contextlib.suppress(OSError):
        path_for(save).unlink()

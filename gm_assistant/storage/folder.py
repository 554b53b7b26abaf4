"""The folder of saves: where it is, what is in it, and what to call a new one."""

import contextlib
import itertools
import os
from datetime import date, datetime
from pathlib import Path

from msgspec import Struct
from platformdirs import user_data_path

from gm_assistant.engine.errors import DataError

from . import backups, disk, layout, seating
from .errors import SaveError, cause
from .lock import WriterLock


class Listing(Struct, frozen=True):
    """What is known of a save without reading it."""

    path: Path
    modified: datetime
    is_example: bool


DELETED = "deleted"
"""The folder, among the saves, that deleted ones are moved to."""


def saves_folder(chosen: Path | None) -> Path:
    named = chosen or os.environ.get("GM_ASSISTANT_SAVES")
    if not named and os.path.isdir("saves"):  # noqa: PTH112 - Path's own raises in a folder that cannot be read
        return Path("saves")
    try:
        return Path(named or user_data_path("gm-assistant") / "saves").expanduser()
    except RuntimeError:
        raise SaveError(f"There is no home folder for {named or 'the saves'}. Name a folder with --saves.") from None


def fresh_path(folder: Path, name: str) -> Path:
    stem = f"{name}-{date.today()}"
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for each in stems if not os.path.lexists(path := folder / f"{each}.toml"))


def list_saves(folder: Path) -> list[Listing]:
    """The newest first, and examples last."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder.iterdir():
            with contextlib.suppress(OSError):
                if _is_a_save(path):
                    found.append(Listing(path, datetime.fromtimestamp(path.stat().st_mtime), _is_example(path)))
    return sorted(found, key=lambda each: (not each.is_example, each.modified), reverse=True)


def _is_a_save(path: Path) -> bool:
    """`--save` takes any name, so a file with another suffix is known by its first line."""
    if path.name.startswith("."):
        return False
    if path.suffix == ".toml":
        return True
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(layout.BANNER)) == layout.BANNER.encode()


def _is_example(path: Path) -> bool:
    """An example says so inside, since a user's own save may have any name."""
    try:
        return path.name.startswith("example-") and layout.head_of(disk.read(path)).get("example") is True
    except DataError:
        return False


def move_save(save: Path, folder: Path) -> Path:
    """Move a save to another folder, with its backups. It never replaces one, and never takes one that is in play."""
    target = folder / save.name
    if os.path.lexists(target):
        target = fresh_path(folder, save.stem)
    lock = WriterLock()
    lock.move_to(save)
    try:
        folder.mkdir(exist_ok=True)
        save.rename(target)
    except OSError as problem:
        raise SaveError(f"Cannot move {save} to {folder}: {cause(problem)}.") from None
    finally:
        lock.release()
    backups.move(save, target)
    seating.forget(save)
    return target

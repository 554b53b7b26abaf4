"""The folder of saves: where it is, what is in it, and what to call a new one."""

import contextlib
import itertools
import os
from datetime import date, datetime
from pathlib import Path

from msgspec import Struct
from platformdirs import user_data_path

from gm_assistant.engine.errors import DataError

from . import disk, layout


class Listing(Struct, frozen=True):
    """What a list of saves shows, read without loading the quest or the history."""

    path: Path
    modified: datetime
    scenario: str | None
    """None if the file is not a save that can be read."""
    round: int = 0
    over: bool = False

    @property
    def is_example(self) -> bool:
        return self.path.name.startswith("example-")


def saves_folder(chosen: Path | None) -> Path:
    if named := chosen or os.environ.get("GM_ASSISTANT_SAVES"):
        return Path(named).expanduser()
    return Path("saves") if Path("saves").is_dir() else user_data_path("gm-assistant") / "saves"


def fresh_path(folder: Path, name: str) -> Path:
    stem = f"{name}-{date.today()}"
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for each in stems if not os.path.lexists(path := folder / f"{each}.toml"))


def list_saves(folder: Path) -> list[Listing]:
    """The newest first, and examples last."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder.glob("*.toml"):
            with contextlib.suppress(OSError):
                found.append(_listing(path))
    return sorted(found, key=lambda each: (not each.is_example, each.modified), reverse=True)


def _listing(path: Path) -> Listing:
    modified = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        head = layout.parse(disk.read(path).partition(layout.HISTORY)[0])
        played = layout.played(head)
    except DataError:
        return Listing(path, modified, None)
    match head.get("state"):
        case {"round": int(round_number), "outcome": outcome}:
            return Listing(path, modified, played, round_number, outcome != "none" and "campaign" not in head)
    return Listing(path, modified, played)

"""The maps that a table has drawn, kept beside its saves for every later game of the same quest."""

from contextlib import suppress
from pathlib import Path

import tomli_w

from gm_assistant.engine.errors import DataError
from gm_assistant.engine.model.schema import Data

from . import backups, bounded_toml, disk

FOLDER = "maps"
FORMAT = 1
_BANNER = "# A map drawn in gm-assistant. Each new game of this quest starts with it. Delete this file to forget it.\n"


def path_of(saves: Path, name: str) -> Path:
    return saves / FOLDER / f"{name.replace('/', '-')}.toml"


def keep(path: Path, drawn: Data, *, is_afresh: bool) -> None:
    """It is in the game's own save too, so a failure here loses nothing.

    A map that is drawn afresh is not a change to the one that was kept, so that one is backed up.
    """
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if is_afresh and path.is_file():
            backups.keep_as_it_was(path)
        disk.write(path, text_of(drawn))


def text_of(drawn: Data) -> str:
    return _BANNER + tomli_w.dumps({"map-format": FORMAT, **drawn})


def read(path: Path) -> Data:
    """Nothing, if none has been kept."""
    if not path.is_file():
        return {}
    drawn = bounded_toml.loads(disk.read(path))
    if drawn.pop("map-format", None) != FORMAT:
        raise DataError(f"It is not a map of format {FORMAT}.")
    return drawn

"""The maps that a table has drawn, kept beside its saves for every later game of the same quest."""

from pathlib import Path

import tomli_w

from gm_assistant.engine.errors import DataError
from gm_assistant.engine.model.schema import Data

from . import bounded_toml, disk

FOLDER = "maps"
FORMAT = 1
_BANNER = "# A map drawn in gm-assistant. Each new game of this quest starts with it. Delete this file to forget it.\n"


def path_of(saves: Path, name: str) -> Path:
    return saves / FOLDER / f"{name.replace('/', '-')}.toml"


def write(path: Path, drawn: Data) -> None:
    """A blank map has no file."""
    if drawn:
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write(path, text_of(drawn))
    else:
        path.unlink(missing_ok=True)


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

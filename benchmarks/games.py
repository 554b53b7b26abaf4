"""The saves that the benchmarks resume."""

import shutil
from pathlib import Path

from gm_assistant.dispatch import run_line
from gm_assistant.engine.words import word
from gm_assistant.library import Library
from gm_assistant.plugins import Plugins
from gm_assistant.storage import SessionFile

NOTES = 100
"""Steps added to each history, since every save writes the whole of it."""
_OBJECTS = (
    ("Stairway", 2, 2, "downward"),
    ("Door", 5, 3, "rightward"),
    ("Fimir", 7, 3, "downward"),
    ("Orc", 7, 2, "downward"),
    ("TreasureChest", 8, 2, "downward"),
    ("PitTrap", 9, 3, "downward"),
    ("SecretDoor", 9, 4, "upward"),
    ("Goblin", 3, 7, "downward"),
    ("Skeleton", 13, 9, "downward"),
    ("Table", 12, 10, "downward"),
    # The far half of the board brings it up to the size of a published quest.
    *(("Orc", x, y, "downward") for x in (16, 19, 23) for y in (3, 7, 11, 15, 17)),
    *(("Door", x, y, "downward") for x in (3, 7, 16, 19, 23) for y in (9, 13, 18)),
    *(("Bookcase", x, y, "downward") for x in (15, 22) for y in (2, 6, 12, 16)),
    *(("PitTrap", x, 19, "downward") for x in (4, 8, 12, 16, 20)),
    *(("SingleBlockedSquare", 26, y, "downward") for y in (2, 6, 10, 14, 18)),
    *((f"Letter{letter}", x, 14, "downward") for letter, x in zip("ABCDE", (3, 7, 11, 17, 24), strict=True)),
)


def descent(home: Path) -> Path:
    return _under_way(Library(Plugins(), home, seed=1).new("descent/food-for-worms", {"heroes": "4"}))


def heroquest(home: Path) -> Path:
    objects = "".join(
        f'<object id="{name}" left="{x}.0" top="{y}.0" rotation="{turn}" zorder="0.0"/>'
        for name, x, y, turn in _OBJECTS
    )
    source = home / "cellar.xml"
    source.write_text(f'<quest name="The Cellar" version="1.5" width="1" height="1"><board>{objects}</board></quest>')
    return _under_way(Library(Plugins(), home, seed=1).import_quest(source, None, {"heroes": "4"}))


def _under_way(file: SessionFile) -> Path:
    for line in ("view", "next", *["note The heroes talk it over."] * NOTES):
        reply = run_line(file, line)
        while not reply.error and (question := file.session.view().question):
            reply = run_line(file, f'answer "{word(question.default)}"')
        if reply.error:
            raise RuntimeError(reply.error)
    # The original stays locked for as long as this process holds it.
    return Path(shutil.copy(file.path, file.path.with_stem(f"{file.path.stem}-copy")))

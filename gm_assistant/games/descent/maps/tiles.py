"""A map tile, and one that has been laid. A laid one is saved as a line: `7,11 6A 180`."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property

from gm_assistant.api.game import Card, CommandError, DataError, Point, load_data, neighbours, quoted, square_name

SIDES = ("north", "east", "south", "west")
TERRAIN = {".": "", "~": "water", "#": "obstacle", "o": "pit"}
LONGEST_SIDE = 12
_BASE_SIZES = {
    "8x6": (1,),
    "6x6": (2, 4),
    "6x4": (3, 5),
    "4x4": (10, 11, 15),
    "6x3": (19, 21),
    "6x2": (22, 24),
    "4x3": (26,),
}
"""Those of which we have measured neither face. docs/games/descent.md credits the source."""
_LINE = re.compile(r"(-?[0-9]{1,3}),(-?[0-9]{1,3}) (\S+) (0|90|180|270)(?: (\S+))?")

Joint = frozenset[tuple[Point, Point]]
"""Its two squares, each with the one beyond it."""


class Tile(Card, frozen=True):
    rows: tuple[str, ...]
    joints: tuple[tuple[str, int, int], ...] | None = None
    """None for a tile that is known only by its shape, which joins whatever it touches."""


@cache
def measured() -> dict[str, Tile]:
    return load_data(__file__, "tiles.toml", dict[str, Tile])


def usual_shape(name: str) -> str:
    """For a tile that we have not measured: the outline of its other face, or else the size of a base tile."""
    face = re.fullmatch("([0-9]+)([AB])", name.upper())
    other = face and measured().get(face[1] + ("A" if face[2] == "B" else "B"))
    if other:
        width = max(map(len, other.rows))
        return "/".join(re.sub("[^ ]", ".", row.ljust(width))[::-1].replace(" ", "_") for row in other.rows)
    return next((size for size, tiles in _BASE_SIZES.items() if face and int(face[1]) in tiles), "2x2")


def read_shape(typed: str) -> str:
    """From `4x3`, or from rows with a slash between them, to the form that a line has."""
    if size := re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[x×*]|by)\s*([0-9]{1,3})\s*", typed.lower()):
        rows = ["." * int(size[1])] * int(size[2])
    else:
        rows = [each.strip().replace(" ", "_") for each in typed.lower().split("/")]
    if odd := set("".join(rows)) - {*TERRAIN, "_"}:
        raise CommandError(
            f"A shape is a size such as 4x3, or rows of . ~ # o and _ with / between, and has no {quoted(min(odd))}."
        )
    if not set("".join(rows)) & TERRAIN.keys():
        raise CommandError("That shape has no squares.")
    if max(len(rows), *map(len, rows)) > LONGEST_SIDE:
        raise CommandError(f"A tile may be at most {LONGEST_SIDE} squares a side.")
    return "/".join(rows)


@dataclass(frozen=True)
class Laid:
    name: str
    at: Point
    """The top left of its box, once it is turned."""
    turn: int = 0
    """Clockwise, in degrees."""
    shape: str = ""
    """For a tile that we have not measured."""

    @classmethod
    def read(cls, line: str) -> "Laid":
        found = _LINE.fullmatch(line)
        if not found or not (found[5] or found[3] in measured()):
            raise DataError(f"The map's line {quoted(line)} is not a square, a known tile and a turn.")
        return cls(found[3], (int(found[1]), int(found[2])), int(found[4]), read_shape(found[5]) if found[5] else "")

    def __str__(self) -> str:
        return f"{square_name(self.at)} {self.name} {self.turn} {self.shape}".strip()

    @property
    def title(self) -> str:
        """`6A`, or `entrance A`."""
        return re.sub(r"(?<=[a-z])(?=[AB]$)", " ", self.name)

    @property
    def tile(self) -> Tile:
        return Tile(tuple(self.shape.split("/"))) if self.shape else measured()[self.name]

    def _put(self, x: int, y: int) -> Point:
        """Where a square of the unturned tile ends up."""
        width, height = max(map(len, self.tile.rows)), len(self.tile.rows)
        for _ in range(self.turn // 90):
            x, y = height - 1 - y, x
            width, height = height, width
        return self.at[0] + x, self.at[1] + y

    @cached_property
    def squares(self) -> dict[Point, str]:
        """Each with its terrain."""
        marks = ((x, y, mark) for y, row in enumerate(self.tile.rows) for x, mark in enumerate(row))
        return {self._put(x, y): TERRAIN[mark] for x, y, mark in marks if mark in TERRAIN}

    @cached_property
    def joints(self) -> list[Joint]:
        joints = []
        for side, x, y in self.tile.joints or ():
            pair = [(x, y), (x + 1, y) if side in ("north", "south") else (x, y + 1)]
            joints.append(frozenset((self._put(*at), self._put(*neighbours(at)[SIDES.index(side)])) for at in pair))
        return joints

    def opens(self, inside: Point, beyond: Point) -> bool:
        return self.tile.joints is None or any((inside, beyond) in each for each in self.joints)

    def moved_by(self, across: int, down: int) -> "Laid":
        return replace(self, at=(self.at[0] + across, self.at[1] + down))

"""The things on a quest map. Each is saved as one short line: `Door 7 1 rightward`."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from gm_assistant.api.game import Card, Edge, Point, edge, joined, load_data


class Kind(Card, frozen=True):
    kind: str
    size: tuple[int, int] = (1, 1)
    name: str = ""
    trapped: bool = False


class _Boards(Card, frozen=True):
    dungeon: list[str]
    arena: list[str]
    objects: dict[str, Kind]


BOARDS = load_data(__file__, "boards.toml", _Boards)
ROTATIONS = ("downward", "rightward", "upward", "leftward")
_SECRET_SIDES = {"downward": (0, -1), "upward": (0, 1), "rightward": (-1, 0), "leftward": (1, 0)}
_MARK = re.compile(r"(?:Letter|Number)([A-Z]|[0-9-]+)")
_LINE = re.compile(
    rf"(\S+) ([0-9]{{1,3}}) ([0-9]{{1,3}})(?: ([0-9]{{1,2}})x([0-9]{{1,2}}))?(?: ({'|'.join(ROTATIONS)}))?"
)


@dataclass(frozen=True)
class Fixture:
    """Every step draws the whole board again, so what is worked out from a fixture's id is kept."""

    id: str
    """HeroScribe's name for it."""
    at: Point
    rotation: str = "downward"
    extent: tuple[int, int] | None = None
    """The size of a stretch of rock."""

    @classmethod
    def read(cls, line: str) -> "Fixture":
        if not (found := _LINE.fullmatch(line)):
            raise ValueError(f"the plan's line {line!r} is not an object, a column and a row")
        extent = (int(found[4]), int(found[5])) if found[4] else None
        return cls(found[1], (int(found[2]), int(found[3])), found[6] or "downward", extent)

    def __str__(self) -> str:
        return self.line

    @cached_property
    def line(self) -> str:
        extent = f"{self.extent[0]}x{self.extent[1]}" if self.extent else ""
        rotation = "" if self.rotation == "downward" else self.rotation
        return joined(self.id, str(self.at[0]), str(self.at[1]), extent, rotation, between=" ")

    def is_known(self, found: Collection[str]) -> bool:
        """Whether heroes who have found these would see it if they saw its square."""
        if self.kind in ("trap", "secret-door"):
            return str(self) in found
        return self.kind not in ("mark", "monster", "hero")

    @cached_property
    def _kind(self) -> Kind:
        return BOARDS.objects.get(self.id) or Kind("mark" if self.label else "unknown")

    @property
    def kind(self) -> str:
        return self._kind.kind

    @property
    def trapped(self) -> bool:
        return self._kind.trapped or self.kind == "trap"

    @cached_property
    def label(self) -> str:
        """The letter or number of a mark."""
        return found[1] if (found := _MARK.fullmatch(self.id)) else ""

    @cached_property
    def name(self) -> str:
        if self.label:
            return f"note {self.label}"
        return self._kind.name or re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", self.id).lower()

    @cached_property
    def squares(self) -> list[Point]:
        if self.doorway:
            return list(self.doorway)
        width, height = self.extent or self._kind.size
        if not self.extent and self.rotation in ("rightward", "leftward"):
            width, height = height, width
        return [(self.at[0] + x, self.at[1] + y) for y in range(height) for x in range(width)]

    @cached_property
    def doorway(self) -> Edge | None:
        """The edge that a door stands on."""
        x, y = self.at
        if self.kind == "door":
            return edge(self.at, (x, y + 1) if self.rotation in ("downward", "upward") else (x + 1, y))
        dx, dy = _SECRET_SIDES[self.rotation]
        return edge(self.at, (x + dx, y + dy)) if self.kind == "secret-door" else None

"""Tiles laid together. It answers questions of geometry."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product

from msgspec import Struct

from gm_assistant.api.game import DataError, Edge, Point, edge, neighbours, square_name

from .tiles import Joint, Laid

MOST_A_SIDE = 60
_BOXES = {2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""The shape of a monster that covers so many squares."""


class QuestMap(Struct, frozen=True):
    """A map from the quest guide. Both parts are entries with a semicolon or a new line between them."""

    tiles: str
    """Each is the square of its top left corner, its name and its turn: `7,11 6A 180`."""
    marks: str = ""
    """Each is a square and a kind of token, or a square on a tile and the place that it is: `7,11 place stream`."""


def entries_of(part: str) -> list[str]:
    return [each.strip() for each in re.split("[;\n]", part) if each.strip()]


class Layout:
    def __init__(self, tiles: Sequence[Laid]) -> None:
        self.tiles = tiles
        self.tile_at: dict[Point, Laid] = {}
        for tile in tiles:
            if clash := self.clash_with(tile):
                raise DataError(clash)
            self.tile_at |= dict.fromkeys(tile.squares, tile)
        self.terrain = {at: terrain for tile in tiles for at, terrain in tile.squares.items()}
        self.width = max((x for x, _ in self.terrain), default=0)
        self.height = max((y for _, y in self.terrain), default=0)
        self.walls: set[Edge] = set()
        self.seams: set[Edge] = set()
        """Where one tile leads on to another."""
        for at, tile in self.tile_at.items():
            for beyond in (each for each in neighbours(at) if each not in tile.squares):
                other = self.tile_at.get(beyond)
                is_open = other is not None and tile.opens(at, beyond) and other.opens(beyond, at)
                (self.seams if is_open else self.walls).add(edge(at, beyond))

    def clash_with(self, tile: Laid) -> str | None:
        """Why a tile cannot be added."""
        for at in tile.squares:
            if at in self.tile_at:
                return f"Tile {tile.title} would overlap tile {self.tile_at[at].title} at square {square_name(at)}."
            if max(at) > MOST_A_SIDE:
                return (
                    f"Tile {tile.title} would reach square {square_name(at)}, and a map ends at {MOST_A_SIDE} a side."
                )
        return None

    def open_joints(self) -> list[Joint]:
        return [
            each for tile in self.tiles for each in tile.joints if all(beyond not in self.terrain for _, beyond in each)
        ]

    def fits(self, tile: Laid, joint: Joint) -> list[Laid]:
        """Every way of joining a tile to an open joint."""
        wanted = frozenset((beyond, inside) for inside, beyond in joint)
        (x, y), _ = min(wanted)
        if tile.shape:
            # It has no joints of its own, so any side will do. It is centred on this one as nearly as it can be.
            shifted = (tile.moved_by(x - i, y - j) for i, j in tile.squares)
            joining = [
                each for each in shifted if all(at in each.squares for at, _ in wanted) and not self.clash_with(each)
            ]
            return sorted(joining, key=lambda each: sum(abs(i - x - 0.5) + abs(j - y - 0.5) for i, j in each.squares))
        found = []
        for turned in (Laid(tile.name, (0, 0), turn) for turn in (0, 90, 180, 270)):
            for (i, j), _ in map(min, turned.joints):
                moved = turned.moved_by(x - i, y - j)
                if wanted in moved.joints and not self.clash_with(moved):
                    found.append(moved)
        return found

    def stances(self, at: Point, spaces: int) -> list[list[Point]]:
        """Every way for a figure of that size to stand with one of its squares there. Each starts with that square."""
        short, long = _BOXES.get(spaces, (1, 1))
        found = []
        for width, height in dict.fromkeys([(short, long), (long, short)]):
            for up, back in product(range(height), range(width)):
                box = [(at[0] - back + x, at[1] - up + y) for y in range(height) for x in range(width)]
                is_free = all(self.terrain.get(each, "obstacle") != "obstacle" for each in box)
                if is_free and not any(edge(one, other) in self.walls for one, other in combinations(box, 2)):
                    found.append([at, *(each for each in box if each != at)])
        return found

    def gap_for(self, width: int, height: int) -> Point:
        """The top left of a box that touches no tile: inside the map's own bounds if it can be, or else beside them."""
        for top, left in product(range(self.height - height + 1, 0, -1), range(1, self.width - width + 2)):
            box = product(range(left - 1, left + width + 1), range(top - 1, top + height + 1))
            if self.terrain.keys().isdisjoint(box):
                return left, top
        return self.width + 2, 1


@lru_cache(maxsize=8)
def layout_of(lines: tuple[str, ...]) -> Layout:
    """Rules and views ask for it many times in one step."""
    return Layout([Laid.read(each) for each in lines])

"""A quest's map: one or more printed boards with fixtures on them. It answers questions of geometry."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache

from gm_assistant.api.game import Edge, Point, edge, neighbours

from .fixtures import BOARDS, Fixture

COLUMNS = 26
ROWS = 19
CORRIDOR = "corridor"


def origin(column: int, row: int) -> Point:
    """What to add to a board's own coordinates. A strip of one square lies between boards."""
    return column * (COLUMNS + 1), row * (ROWS + 1)


def board_of(point: Point) -> Point:
    return (point[0] - 1) // (COLUMNS + 1), (point[1] - 1) // (ROWS + 1)


class Plan:
    def __init__(self, across: int, down: int, lines: tuple[str, ...]) -> None:
        self.width = across * (COLUMNS + 1) - 1
        self.height = down * (ROWS + 1) - 1
        self.fixtures = [Fixture.read(each) for each in lines]
        self.printed: dict[Point, str] = {
            (left + x, top + y): CORRIDOR if letter == "." else f"{letter} {left} {top}"
            for left, top in (origin(column, row) for column in range(across) for row in range(down))
            for y, letters in enumerate(BOARDS.dungeon, 1)
            for x, letter in enumerate(letters, 1)
        }
        self.regions = dict(self.printed)
        """The room or corridor of each square. An overlay tile replaces the walls under it."""
        self.rock: set[Point] = set()
        self.doors: dict[Edge, Fixture] = {}
        self.things: dict[Point, list[Fixture]] = defaultdict(list)
        for fixture in self.fixtures:
            self._lay(fixture)
        self.things = dict(self.things)
        self._rooms: dict[str, list[Point]] = {}
        for square, region in self.regions.items():
            self._rooms.setdefault(region, []).append(square)

        self.rock -= {square for each in self.fixtures if each.kind == "tile" for square in each.squares}

    def _lay(self, fixture: Fixture) -> None:
        if fixture.doorway:
            self.doors[fixture.doorway] = fixture
        elif fixture.kind == "rock":
            self.rock.update(fixture.squares)
        elif fixture.kind == "bridge":
            self.regions[fixture.at] = CORRIDOR
        else:
            for square in fixture.squares:
                self.things[square].append(fixture)
                if fixture.kind == "tile" and square in self.printed:
                    self.regions[square] = str(fixture)

    def at(self, square: Point) -> list[Fixture]:
        return self.things.get(square, [])

    def is_blocked(self, square: Point) -> bool:
        return square in self.rock or any(each.kind == "blocked" for each in self.at(square))

    def in_sight(self, start: Point, open_doors: Collection[Edge]) -> set[Point]:
        """The whole of a room, or as much corridor as can be seen along its row and column."""
        region = self.regions.get(start)
        if region != CORRIDOR:
            room = set(self._rooms.get(region or "", ()))
            return room - self.rock or room
        lanes = {start, *(each for step in range(4) for each in self._ray(start, step, open_doors))}
        # One square to each side takes in the other lane of a wide corridor, and the mouth of a turning.
        sides = {
            each
            for at in lanes
            if not self.is_blocked(at)
            for each in neighbours(at)
            if self._passes(at, each, open_doors)
        }
        return lanes | sides

    def _ray(self, at: Point, direction: int, open_doors: Collection[Edge]) -> Iterator[Point]:
        while not self.is_blocked(at) and self._passes(at, onward := neighbours(at)[direction], open_doors):
            yield (at := onward)

    def _passes(self, at: Point, onward: Point, open_doors: Collection[Edge]) -> bool:
        """A door can stand in mid-corridor, so it has to block its edge by itself."""
        between = edge(at, onward)
        return self.regions.get(onward) == CORRIDOR and (between not in self.doors or between in open_doors)

    def start(self) -> list[Point]:
        """Where the heroes begin. The format has no field for it, so it is read from the furniture."""
        for wanted in ("Barbarian Dwarf Elf Wizard", "DoorIn", "Stairway", "Surface"):
            found = [each for each in self.fixtures if each.id in wanted.split()]
            chosen = found if len(wanted.split()) > 1 else found[:1]
            if squares := [square for each in chosen for square in each.squares if square in self.regions]:
                return squares
        return []


@lru_cache(maxsize=8)
def plan_of(across: int, down: int, lines: tuple[str, ...]) -> Plan:
    """Rules ask for the plan many times in one step, and laying one out takes as long as a whole step."""
    return Plan(across, down, lines)

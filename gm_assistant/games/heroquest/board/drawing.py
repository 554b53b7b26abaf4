"""The dungeon and the arena as grids, for Zargon or for the players."""

from collections.abc import Iterable, Mapping, Set
from functools import lru_cache

from msgspec.structs import replace

from gm_assistant.engine import grid
from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.grid import Barrier, Edge, Grid, Ink, Point, Square, edge, neighbours

from ..state import CHALLENGERS, Fighter, HeroQuestState
from .fixtures import BOARDS, Fixture
from .plan import COLUMNS, ROWS, Plan, board_of, origin
from .state import MappedState

_WALL, _FAINT_WALL = Barrier(), Barrier(ink="faint")
_FLOOR, _UNSEEN, _ROCK = (
    Square(" ·", "faint"),
    Square("  ", "faint", "not revealed"),
    Square("██", "faint", "solid rock"),
)
_GLYPHS = {"treasure chest": "$$", "supply crate": "$+", "stairway": "≡≡", "falling block square": "->"}
_LAYERS = ("tile", "furniture", "unknown", "blocked", "mark", "trap", "monster")
"""Of several things in a square, the last is drawn."""


@lru_cache(maxsize=256)
def _initials(name: str) -> str:
    words = ["".join(filter(lambda each: each.isascii() and each.isalnum(), word)) for word in name.split()]
    words = [each for each in words if each and not each.isdigit()] or ["??"]
    return (words[0][0] + words[1][0] if len(words) > 1 else words[0][:2]).ljust(2)


def _look(fixture: Fixture) -> tuple[str, Ink]:
    looks: dict[str, tuple[str, Ink]] = {
        "tile": ("::", "faint"),
        "blocked": ("▓▓", "wall"),
        "mark": (_GLYPHS.get(fixture.name) or f"{fixture.label:>2}"[:2], "mark"),
        "trap": ("^" + fixture.name[0], "danger"),
        "monster": (_initials(fixture.name), "foe"),
        "unknown": (_initials(fixture.name).capitalize(), "thing"),
    }
    return looks.get(fixture.kind) or (_GLYPHS.get(fixture.name) or "▒" + fixture.name[0], "thing")


@lru_cache(maxsize=1024)
def _furnished(plan: Plan, at: Point, found: frozenset[str], for_gm: bool) -> Square | None:
    """`found` holds only what is in this square, so that a find elsewhere does not have it drawn again."""
    shown = [
        each
        for each in plan.at(at)
        if each.kind in _LAYERS and (each.is_known(found) or (for_gm and str(each) not in found))
    ]
    if not shown:
        return None
    names = [
        each.name
        + " (trapped)" * (each.trapped and each.kind != "trap" and (for_gm or str(each) in found))
        + " (hidden)" * (each.kind == "trap" and str(each) not in found)
        for each in shown
    ]
    return Square(*_look(max(shown, key=lambda each: _LAYERS.index(each.kind))), ", ".join(names))


@lru_cache(maxsize=256)
def _door(door: Fixture, found: bool, opened: bool, for_gm: bool) -> Barrier:
    trapped = " (trapped)" * (door.trapped and (for_gm or found))
    if door.id == "OpenDoor" or opened:
        return Barrier("/", "door", f"open {door.name.removeprefix('open ')}")
    if door.kind == "secret-door":
        return Barrier("s", "door", "secret door") if found else Barrier("?", "danger", "hidden door")
    return Barrier("#" if door.id == "StoneDoorway" else "+", "door", door.name + trapped)


class _Dark:
    """A map with nothing revealed. It is worked out once, and lit afresh at each step."""

    def __init__(self, regions: Mapping[Point, str], rock: Iterable[Point] = ()) -> None:
        self.squares = dict.fromkeys(regions, _UNSEEN) | {at: _ROCK for at in rock if at in regions}
        self.corner = (max(x for x, _ in regions), max(y for _, y in regions))
        self._walls = {}
        self._beside: dict[Point, list[Edge]] = {}
        for at, region in regions.items():
            for other in (each for each in neighbours(at) if regions.get(each) != region):
                self._walls[edge(at, other)] = _FAINT_WALL
                self._beside.setdefault(at, []).append(edge(at, other))

    def walls(self, lit: Set[Point]) -> dict[Edge, Barrier]:
        return self._walls | {wall: _WALL for at in lit for wall in self._beside.get(at, ())}


@lru_cache(maxsize=8)
def _as_zargon_knows_it(plan: Plan) -> _Dark:
    return _Dark(plan.regions, plan.rock)


def _as_the_players_know_it(plan: Plan, seen: Set[Point]) -> _Dark:
    """Built from the printed board and the revealed squares alone."""
    visited = {(0, 0), *map(board_of, seen)}
    printed = {at: each for at, each in plan.printed.items() if board_of(at) in visited}
    return _Dark(printed | {at: plan.regions[at] for at in seen}, plan.rock.intersection(seen))


def dungeon(state: MappedState, for_gm: bool) -> Grid:
    seen = frozenset(state.seen & state.plan.regions.keys())
    empty = _without_figures(state.plan, seen, frozenset(state.found), frozenset(state.opened), for_gm)
    squares = dict(empty.squares)
    return replace(empty, squares=squares, focus=_place_figures(state, squares, for_gm, seen) or empty.focus)


@lru_cache(maxsize=1)
def _without_figures(
    plan: Plan, seen: frozenset[Point], found: frozenset[str], opened: frozenset[str], for_gm: bool
) -> Grid:
    """Most steps leave this as it was."""
    dark = _as_zargon_knows_it(plan) if for_gm else _as_the_players_know_it(plan, seen)
    squares, barriers = dark.squares | dict.fromkeys(seen - plan.rock, _FLOOR), dark.walls(seen)
    for at in plan.things.keys() & (squares.keys() if for_gm else seen):
        squares[at] = _furnished(plan, at, plan.lines_at[at] & found, for_gm) or squares[at]
    for doorway, door in plan.doors.items():
        if for_gm or (door.is_known(found) and seen.intersection(doorway)):
            barriers[doorway] = _door(door, str(door) in found, str(door) in opened, for_gm)
    right, bottom = origin(*board_of(dark.corner))
    return Grid(right + COLUMNS, bottom + ROWS, squares, barriers, min(seen, default=(1, 1)))


def arena(state: HeroQuestState, for_gm: bool) -> Grid:
    marks = {(x, y): mark for y, row in enumerate(BOARDS.arena, 1) for x, mark in enumerate(row, 1) if mark != " "}
    looks = {
        "T": Square(" T", "thing", "trophy square"),
        "#": Square("▓▓", "wall", "blocked"),
        "C": Square(" ·", "faint", "Challenger tile"),
        "D": Square(" ·", "faint", "Defender tile"),
    }
    barriers = _Dark({at: mark if mark in "CD" else "hall" for at, mark in marks.items()}).walls(set(marks))
    barriers |= {((x, y), (x + 1, y)): Barrier("/", "door", "double doors") for x in (4, 13) for y in (4, 5)}
    squares = {at: looks.get(mark, _FLOOR) for at, mark in marks.items()}
    party = _place_figures(state, squares, for_gm, set(marks))
    return Grid(len(BOARDS.arena[0]), len(BOARDS.arena), squares, barriers, party or (4, 4))


def square_of(figure: Fighter) -> Point | None:
    try:
        return grid.point(figure.square)
    except CommandError:
        return None


def _place_figures(state: HeroQuestState, squares: dict[Point, Square], for_gm: bool, seen: Set[Point]) -> Point | None:
    """Draw the figures into `squares`. Returns where the first of the party stands."""
    party = []
    for figure in state.fighters:
        at, friend = square_of(figure), figure.team == CHALLENGERS
        if at in squares and at and (for_gm or (not figure.secret and (friend or at in seen))):
            life = f" {figure.body}/{figure.full_life}" * (for_gm or not figure.veiled)
            about = ", ".join(filter(None, [figure.name + life, squares[at].about]))
            glyph = _initials(figure.name).upper() if friend else _initials(figure.name).lower()
            squares[at] = Square(glyph, "friend" if friend else "foe", about, figure.id)
            party += [at] * friend
    return next(iter(party), None)

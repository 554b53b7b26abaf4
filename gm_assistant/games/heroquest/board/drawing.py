"""The dungeon and the arena as grids, for Zargon or for the players."""

from collections.abc import Collection, Mapping, Set
from functools import lru_cache

from gm_assistant.api.game import (
    Barrier,
    CommandError,
    Edge,
    Grid,
    Ink,
    Point,
    Square,
    edge,
    joined,
    neighbours,
    read_square,
)

from ..state import CHALLENGERS, Fighter, HeroQuestState
from .fixtures import BOARDS, Fixture
from .plan import COLUMNS, ROWS, Plan, board_of, origin
from .state import MappedState

_WALL = Barrier()
_FAINT_WALL = Barrier(ink="faint")
_FLOOR = Square(" ·", "faint")
_UNSEEN = Square("  ", "faint", "not revealed")
_ROCK = Square("██", "faint", "solid rock")
_GLYPHS = {"treasure chest": "$$", "supply crate": "$+", "stairway": "≡≡", "falling block square": "->"}
_LAYERS = ("tile", "furniture", "unknown", "blocked", "mark", "trap", "monster")
"""Of several things in a square, the last is drawn."""


def _initials(name: str) -> str:
    words = ["".join(filter(lambda each: each.isascii() and each.isalnum(), word)) for word in name.split()]
    words = [each for each in words if each and not each.isdigit()] or ["??"]
    return (words[0][0] + words[1][0] if len(words) > 1 else words[0][:2]).ljust(2)


# The benchmark of a key on the board misses its target without the two caches in this file.
@lru_cache(maxsize=1024)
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


def _furnished(plan: Plan, at: Point, found: Collection[str], for_gm: bool) -> Square | None:
    shown = [
        each
        for each in plan.at(at)
        if each.kind in _LAYERS and (each.is_known(found) or (for_gm and str(each) not in found))
    ]
    if not shown:
        return None
    topmost = max(shown, key=lambda each: _LAYERS.index(each.kind))
    return Square(*_look(topmost), ", ".join(_described(each, str(each) in found, for_gm) for each in shown))


def _described(fixture: Fixture, found: bool, for_gm: bool) -> str:
    if fixture.kind == "trap":
        return fixture.name if found else f"{fixture.name} (hidden)"
    return f"{fixture.name} (trapped)" if fixture.trapped and (found or for_gm) else fixture.name


def _door(door: Fixture, found: bool, opened: bool, for_gm: bool) -> Barrier:

    if door.id == "OpenDoor" or opened:
        return Barrier("/", "door", f"open {door.name.removeprefix('open ')}")
    if door.kind == "secret-door":
        return Barrier("s", "door", "secret door") if found else Barrier("?", "danger", "hidden door")
    return Barrier("#" if door.id == "StoneDoorway" else "+", "door", _described(door, found, for_gm))


def _walls(regions: Mapping[Point, str]) -> dict[Edge, Barrier]:
    """A faint one between each two regions."""
    return {
        edge(at, other): _FAINT_WALL
        for at, region in regions.items()
        for other in neighbours(at)
        if regions.get(other) != region
    }


@lru_cache(maxsize=8)
def _every_wall(plan: Plan) -> Mapping[Edge, Barrier]:
    return _walls(plan.regions)


def _lit(walls: Mapping[Edge, Barrier], seen: Set[Point]) -> dict[Edge, Barrier]:
    """Those beside a revealed square are drawn in full."""
    beside = (edge(at, other) for at in seen for other in neighbours(at))
    return {**walls, **{each: _WALL for each in beside if each in walls}}


def _as_the_players_know_it(plan: Plan, seen: Set[Point]) -> dict[Point, str]:
    """The region of each square, from the printed board and the revealed squares alone."""
    visited = {(0, 0), *map(board_of, seen)}
    printed = {at: each for at, each in plan.printed.items() if board_of(at) in visited}
    return printed | {at: plan.regions[at] for at in seen}


def dungeon(state: MappedState, for_gm: bool) -> Grid:
    plan = state.plan
    seen = state.seen & plan.regions.keys()
    regions = plan.regions if for_gm else _as_the_players_know_it(plan, seen)
    known = regions.keys() if for_gm else seen

    squares = dict.fromkeys(regions, _UNSEEN) | dict.fromkeys(seen, _FLOOR) | dict.fromkeys(known & plan.rock, _ROCK)
    for at in known & plan.things.keys():
        squares[at] = _furnished(plan, at, state.found, for_gm) or squares[at]
    party = _place_figures(state, squares, for_gm, seen)

    barriers = _lit(_every_wall(plan) if for_gm else _walls(regions), seen)
    for doorway, door in plan.doors.items():
        if for_gm or (state.knows_of(door) and seen.intersection(doorway)):
            barriers[doorway] = _door(door, str(door) in state.found, str(door) in state.opened, for_gm)

    right, bottom = origin(*board_of((max(x for x, _ in regions), max(y for _, y in regions))))
    return Grid(right + COLUMNS, bottom + ROWS, squares, barriers, party or min(seen, default=(1, 1)))


def arena(state: HeroQuestState, for_gm: bool) -> Grid:
    marks = {(x, y): mark for y, row in enumerate(BOARDS.arena, 1) for x, mark in enumerate(row, 1) if mark != " "}
    looks = {
        "T": Square(" T", "thing", "trophy square"),
        "#": Square("▓▓", "wall", "blocked"),
        "C": Square(" ·", "faint", "Challenger tile"),
        "D": Square(" ·", "faint", "Defender tile"),
    }
    barriers = _lit(_walls({at: mark if mark in "CD" else "hall" for at, mark in marks.items()}), set(marks))
    barriers |= {((x, y), (x + 1, y)): Barrier("/", "door", "double doors") for x in (4, 13) for y in (4, 5)}
    squares = {at: looks.get(mark, _FLOOR) for at, mark in marks.items()}
    party = _place_figures(state, squares, for_gm, set(marks))
    return Grid(len(BOARDS.arena[0]), len(BOARDS.arena), squares, barriers, party or (4, 4))


def square_of(figure: Fighter) -> Point | None:
    try:
        return read_square(figure.square)
    except CommandError:
        return None


def _place_figures(state: HeroQuestState, squares: dict[Point, Square], for_gm: bool, seen: Set[Point]) -> Point | None:
    """Draw the figures into `squares`. Returns where the first of the party stands."""
    party = []
    for figure in state.fighters:
        at = square_of(figure)
        friend = figure.team == CHALLENGERS
        if at in squares and at and (for_gm or (not figure.secret and (friend or at in seen))):
            life = f" {figure.body}/{figure.full_life}" if for_gm or not figure.veiled else ""
            about = joined(figure.name + life, squares[at].about, between=", ")
            glyph = _initials(figure.name).upper() if friend else _initials(figure.name).lower()
            squares[at] = Square(glyph, "friend" if friend else "foe", about, figure.id)
            if friend:
                party.append(at)
    return next(iter(party), None)

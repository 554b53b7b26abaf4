"""The dungeon and the arena as grids, for Zargon or for the players."""

from collections.abc import Collection, Mapping, Set
from functools import lru_cache

from msgspec.structs import replace

from gm_assistant.api.game import (
    Barrier,
    Edge,
    Grid,
    Point,
    Square,
    Tint,
    edge,
    joined,
    neighbours,
    read_square,
    sentence,
)

from ..fighter import CHALLENGERS, DEFENDERS, Fighter
from ..state import HeroQuestState
from .fixtures import BOARDS, Fixture
from .floor import ARENA, ARENA_MARKS, CORRIDOR
from .glyphs import glyphs, initials
from .knowledge import known_regions
from .plan import Plan
from .state import MappedState

_WALL = Barrier()
_FAINT_WALL = Barrier(ink="faint")
_DARK = Square("  ", "faint", "not revealed")
_ROCK = Square("██", "rock", "solid rock", blocks_way=True, blocks_sight=True)
_ROOMS: dict[Tint, str] = {"brown": "ADJLOR", "blue": "BEKNTV", "green": "CGIMPS", "plum": "FHQU"}
"""The letters of the printed rooms in each tint, so that no two neighbours match."""
_LAYERS = ("tile", "hazard", "start", "furniture", "unknown", "blocked", "mark", "trap", "monster")
"""Of several things in a square, the last is drawn."""


@lru_cache(maxsize=1024)
def _look(fixture: Fixture) -> Square:
    glyph = glyphs().get(fixture.name)
    match fixture.kind:
        case "tile":
            return Square("::", "faint", kind="a room tile")
        case "blocked":
            return Square("▓▓", "wall", kind="blocked square", blocks_way=True, blocks_sight=True)
        case "hazard":
            return Square(glyph or "~?", "danger", kind=fixture.name, blocks_way=True)
        case "mark" | "start":
            return Square(glyph or f"{fixture.label:>2}"[:2], "mark", kind=fixture.name)
        case "trap":
            return Square(glyph or "^?", "danger", kind=fixture.name)
        case "monster":
            return Square(glyph or initials(fixture.name), "sleeper", kind=f"{fixture.name}, not yet placed")
        case "unknown":
            return Square(initials(fixture.name).capitalize(), "thing", kind=fixture.name)
    return Square(glyph or "▒?", "thing", kind=fixture.name, blocks_way=fixture.is_in_the_way)


def _tint(region: str) -> Tint:
    """An overlay tile's region is named for the tile."""
    if region == CORRIDOR:
        return "bare"
    return next((tint for tint, rooms in _ROOMS.items() if region.partition(" ")[0] in list(rooms)), "water")


@lru_cache(maxsize=1024)
def _floor(region: str, is_seen: bool) -> Square:
    return (
        Square(" ·", "faint", tint=_tint(region))
        if is_seen
        else Square("  ", "faint", "not revealed", tint=_tint(region))
    )


def _furnished(plan: Plan, at: Point, found: Collection[str], for_gm: bool) -> Square | None:
    shown = [
        each
        for each in plan.at(at)
        if each.kind in _LAYERS and (each.is_known(found) or (for_gm and str(each) not in found))
    ]
    if not shown:
        return None
    topmost = max(shown, key=lambda each: _LAYERS.index(each.kind))
    about = ", ".join(_described(each, str(each) in found, for_gm) for each in shown)
    look = _look(topmost)
    if topmost.letter and (under := [each for each in shown if each.kind == "furniture"]):
        look = replace(_look(under[0]), glyph=_look(under[0]).glyph[0] + topmost.label, ink="mark", kind=topmost.name)
    return replace(look, about=about, tint=_tint(plan.regions.get(at, CORRIDOR)))


def _described(fixture: Fixture, found: bool, for_gm: bool) -> str:
    if fixture.kind == "trap":
        return fixture.name if found else f"{fixture.name} (hidden)"
    return f"{fixture.name} (trapped)" if fixture.trapped and (found or for_gm) else fixture.name


def _door(door: Fixture, found: bool, opened: bool, for_gm: bool) -> Barrier:
    if door.id == "OpenDoor" or opened:
        return Barrier("/", "door", f"open {door.name.removeprefix('open ')}", is_open=True)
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


@lru_cache(maxsize=1)
def _every_wall(plan: Plan) -> Mapping[Edge, Barrier]:
    return _walls(plan.regions)


def _lit(walls: Mapping[Edge, Barrier], seen: Set[Point]) -> dict[Edge, Barrier]:
    """Those beside a revealed square are drawn in full."""
    beside = (edge(at, other) for at in seen for other in neighbours(at))
    return {**walls, **{each: _WALL for each in beside if each in walls}}


@lru_cache(maxsize=2)
def _furniture(plan: Plan, found: frozenset[str], for_gm: bool) -> dict[Point, Square]:
    squares = {at: _furnished(plan, at, found, for_gm) for at in plan.things if at in plan.regions}
    return {at: square for at, square in squares.items() if square}


@lru_cache(maxsize=2)
def _ground(plan: Plan, seen: frozenset[Point], for_gm: bool) -> tuple[dict[Point, Square], Mapping[Edge, Barrier]]:
    """The floors and the walls, with nothing on them. They are large, so only one for each audience is kept."""
    regions = plan.regions if for_gm else known_regions(plan, seen)
    floors = {at: _ROCK if at in plan.rock else _floor(region, at in seen) for at, region in regions.items()}
    if for_gm:
        return floors, _lit(_every_wall(plan), seen)
    return floors | dict.fromkeys(floors.keys() - seen, _DARK), _lit(_walls(regions), seen)


def dungeon(state: MappedState, for_gm: bool) -> Grid:
    return _dungeon(state, for_gm, frozenset(state.seen & state.plan.regions.keys()))


def whole_dungeon(state: MappedState, for_gm: bool) -> Grid:
    """As if every square were revealed, for the editor."""
    return _dungeon(state, for_gm, frozenset(state.plan.regions.keys() - state.plan.rock))


def _dungeon(state: MappedState, for_gm: bool, seen: frozenset[Point]) -> Grid:
    plan = state.plan
    floors, walls = _ground(plan, seen, for_gm)
    furniture = _furniture(plan, frozenset(state.found), for_gm)
    squares = floors | (furniture if for_gm else {at: furniture[at] for at in seen & furniture.keys()})
    party = _place_figures(state, squares, for_gm, seen)
    barriers = dict(walls)
    for doorway, door in plan.doors.items():
        if for_gm or (state.knows_of(door) and seen.intersection(doorway)):
            barriers[doorway] = _door(door, door.line in state.found, door.line in state.opened, for_gm)
    width, height = (plan.width, plan.height) if for_gm else map(max, zip(*floors, strict=True))
    focus = party or min(seen, default=(1, 1))
    spotlight = next((at for at in map(read_square, reversed(state.proposed_path)) if at in squares), None)
    lit = tuple(sorted(state.lit & seen))
    return Grid(width, height, squares, barriers, focus, is_played_on=True, spotlight=spotlight, lit=lit)


def arena(state: HeroQuestState, for_gm: bool) -> Grid:
    marks = ARENA_MARKS
    looks = {
        "T": Square(" T", "thing", "trophy square", kind="trophy square", tint="brown"),
        "#": Square("▓▓", "wall", "blocked", kind="blocked square", tint="brown", blocks_way=True, blocks_sight=True),
        "C": Square(" ·", "faint", "Challenger tile", tint="green"),
        "D": Square(" ·", "faint", "Defender tile", tint="plum"),
        ".": Square(" ·", "faint", tint="brown"),
    }
    barriers = _lit(_walls(ARENA.regions), set(marks))
    barriers |= dict.fromkeys(ARENA.doors, Barrier("/", "door", "double doors", is_open=True))
    prizes = state.prize_squares()
    squares = {at: looks["." if mark == "T" and at not in prizes else mark] for at, mark in marks.items()}
    party = _place_figures(state, squares, for_gm, set(marks))
    for team, tile in ((CHALLENGERS, "C"), (DEFENDERS, "D")):
        waiting = [
            each for each in state.fighters if each.place == team and not each.square and (for_gm or not each.secret)
        ]
        free = [at for at, mark in marks.items() if mark == tile and not squares[at].figure]
        for figure, at in zip(waiting, sorted(free, key=lambda at: abs(at[0] - 9)), strict=False):
            squares[at] = replace(_standing(figure, squares[at], for_gm), faint=state.round > 0, blocks_sight=False)
    is_played_on = any(each.square for each in state.fighters if for_gm or not each.secret)
    return Grid(
        len(BOARDS.arena[0]),
        len(BOARDS.arena),
        squares,
        barriers,
        party or (4, 4),
        is_played_on=is_played_on,
        lit=tuple(sorted(state.lit)),
    )


def _place_figures(state: HeroQuestState, squares: dict[Point, Square], for_gm: bool, seen: Set[Point]) -> Point | None:
    """Draw the figures into `squares`. Returns where the first of the party stands."""
    for at in (each for each in map(read_square, state.proposed_path) if each in squares and (for_gm or each in seen)):
        squares[at] = replace(squares[at], glyph=" •", ink="mark", kind="the proposed move")
    for owner in (state.figures[each] for each in state.dropped if each in state.figures):
        for at in squares.keys() & owner.covers:
            squares[at] = replace(
                squares[at], glyph=" †", ink="thing", kind="a dead hero's things", about=f"{owner.name}'s things"
            )
    # One who is passing through another's square is drawn on top.
    for figure in sorted(state.fighters, key=lambda each: each.id == state.last_to_act):
        for at in squares.keys() & figure.covers:
            if for_gm or not figure.secret:
                squares[at] = _standing(figure, squares[at], for_gm)
            elif figure.miniature and at in seen:
                squares[at] = _in_disguise(figure, squares[at])
    party = (each for each in state.members(CHALLENGERS) if for_gm or not each.secret)
    return next((at for each in party for at in each.covers if at in squares), None)


def _in_disguise(figure: Fighter, floor: Square) -> Square:
    """The players see the miniature of a monster whose name is still a secret."""
    name = sentence(figure.piece)
    about = joined(name, floor.about, between=", ")
    return Square(initials(name).lower(), "foe", about, kind=name, tint=floor.tint, blocks_sight=True)


def _standing(figure: Fighter, floor: Square, for_gm: bool) -> Square:
    life = f" {figure.body}/{figure.full_life}" if for_gm or not figure.veiled else ""
    about = joined(figure.name + life, floor.about, between=", ")
    friend = figure.team == CHALLENGERS
    glyph = (
        initials(figure.name).upper() if friend else initials(figure.miniature.replace("-", " ") or figure.name).lower()
    )
    return Square(glyph, "friend" if friend else "foe", about, figure.id, figure.name, floor.tint, blocks_sight=True)

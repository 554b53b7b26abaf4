"""The board as the heroes know it. What they have not seen is taken to be the printed board, with nothing on it."""

from collections.abc import Set
from functools import lru_cache

from gm_assistant.api.game import Point

from .floor import Floor
from .plan import Plan, board_of


def known_regions(plan: Plan, seen: Set[Point]) -> dict[Point, str]:
    """The region of each square, from the printed board and the revealed squares alone."""
    visited = {(0, 0), *map(board_of, seen)}
    printed = {at: each for at, each in plan.printed.items() if board_of(at) in visited}
    return printed | {at: plan.regions[at] for at in seen if at in plan.regions}


@lru_cache(maxsize=2)
def as_it_is_known(plan: Plan, floor: Floor, seen: Set[Point], found: Set[str]) -> Floor:
    doors = (at for at, door in plan.doors.items() if door.is_known(found) and not seen.isdisjoint(at))
    return Floor(
        known_regions(plan, seen),
        {each: floor.doors[each] for each in doors},
        floor.solid & seen,
        floor.furniture & seen,
        floor.hazards & seen,
        floor.known_traps,
    )

"""The ways that a figure can walk. A hero's rest only on what the heroes have seen."""

from dataclasses import replace

from gm_assistant.api.game import Point
from gm_assistant.api.internal import taken_by

from ..fighter import CHALLENGERS, Fighter
from ..state import HeroQuestState
from .floor import Floor
from .standing import opponents

Path = tuple[Point, ...]
LONGEST_ROLL = 12


def underfoot(figure: Fighter, floor: Floor) -> Floor:
    """The floor as it is for that figure, whom a spell may take through walls and rock."""
    if "pass-through-rock" not in figure.conditions:
        return floor
    return replace(floor, regions=dict.fromkeys(floor.regions, ""), doors={}, solid=frozenset())


def floor_known_to(state: HeroQuestState, figure: Fighter) -> Floor:
    return underfoot(figure, state.known_floor if figure.team == CHALLENGERS else state.floor)


def in_the_way_of(state: HeroQuestState, figure: Fighter) -> list[Fighter]:
    """The foes that it knows of, and cannot pass."""
    if "veil-of-mist" in figure.conditions:
        return []
    return [each for each in opponents(state, figure.team) if each.targetable and "in-smoke" not in each.conditions]


def routes_for(state: HeroQuestState, figure: Fighter) -> dict[Point, Path]:
    """To each square that it can reach. A hero goes round the traps that are known, if its move could get there."""
    if not figure.covers:
        return {}
    floor = floor_known_to(state, figure)
    barred = taken_by(in_the_way_of(state, figure))
    direct = floor.paths(figure.covers[0], barred)
    if figure.team != CHALLENGERS or not floor.known_traps:
        return direct
    left = LONGEST_ROLL if figure.squares_left is None else figure.squares_left
    detours = floor.paths(figure.covers[0], barred | floor.known_traps)
    return direct | {goal: path for goal, path in detours.items() if len(path) <= max(len(direct[goal]), left)}


def is_the_only_way(state: HeroQuestState, figure: Fighter, path: Path) -> bool:
    """Whether no other is as short."""
    floor = floor_known_to(state, figure)
    out, back = floor.distances(figure.covers[:1]), floor.distances(path[-1:])
    return sum(out[at] + back[at] <= len(path) for at in out.keys() & back.keys()) <= len(path) + 1

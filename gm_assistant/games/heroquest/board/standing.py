"""Figures on the floor: where one fits, and whom it can see and strike."""

from collections.abc import Iterable, Iterator
from itertools import product

from gm_assistant.api.game import Point, Table, neighbours
from gm_assistant.api.internal import taken_by

from ..fighter import Fighter
from ..state import HeroQuestState, picked_hero
from .floor import least_apart


def taken_by_others(state: HeroQuestState, one: Fighter, another: Fighter | None = None) -> set[Point]:
    """The squares of every figure but one or two."""
    return taken_by(
        [each for each in state.figures.values() if each.standing and each is not one and each is not another]
    )


def opponents(state: HeroQuestState, team: str) -> list[Fighter]:
    """Everybody who is not of that team, seen or not."""
    return [each for each in state.figures.values() if each.team != team and each.standing]


def stand(state: HeroQuestState, figure: Fighter, square: Point, trailing: Point | None = None) -> None:
    """Put a figure on a square. A large one takes a free one beside it too: `trailing`, if that will do."""
    second = _second_square(state, figure, square, trailing) if figure.large else None
    figure.cover([square, second] if second else [square], is_large=figure.large)


def _second_square(state: HeroQuestState, figure: Fighter, square: Point, trailing: Point | None) -> Point | None:
    """None if the figure is squeezed into one."""
    floor = state.floor
    taken = taken_by_others(state, figure) | floor.hazards
    north, east, south, west = beside = neighbours(square)
    wanted = [each for each in (trailing, east, south, west, north) if each and each in beside]
    return next((at for at in wanted if floor.joins(square, at) and floor.is_clear(at) and at not in taken), None)


def free_squares(state: HeroQuestState, near: Point) -> Iterator[Point]:
    """Where somebody could be put, by the length of the walk from `near`."""
    floor = state.floor
    unfit = taken_by(state.fighters) | floor.hazards | floor.known_traps
    return (at for at in floor.paths(near) if floor.is_clear(at) and at not in unfit)


def are_tracked(state: HeroQuestState, one: Fighter, other: Fighter) -> bool:
    """Whether the board can be believed about two figures. Positions are optional, so they go stale."""
    if state.is_unattended:
        return bool(one.covers and other.covers)
    is_known = all(each.covers and (each.placed_in_round or not each.is_hero) for each in (one, other))
    return is_known and max(one.placed_in_round, other.placed_in_round) >= state.round > 0


def ask_where_a_hero_acts(table: Table[HeroQuestState], question: str) -> Point:
    """From a hero's own menu it is that hero's square, if the board can be believed about it."""
    state = table.state
    hero = None if table.ask.is_given("square") else picked_hero(table)
    if hero and hero.covers and (state.is_unattended or hero.placed_in_round >= state.round):
        return hero.covers[0]
    return table.ask.square("square", question)


def distance(one: Fighter, other: Fighter) -> float:
    """With nothing in the way. It is infinite unless both have a square."""
    return least_apart(one.covers, other.covers)


def is_in_sight(state: HeroQuestState, one: Fighter, other: Fighter) -> bool:
    """For an attack or a spell, which other figures block."""
    floor = state.floor
    between = taken_by_others(state, one, other)
    return any(floor.sees(here, there, between) for here, there in product(one.covers, other.covers))


def is_beside(state: HeroQuestState, one: Fighter, other: Fighter, *, diagonally: bool = False) -> bool:
    floor = state.floor
    pairs = product(one.covers, other.covers)
    return any(floor.touches(here, there) and (diagonally or there in neighbours(here)) for here, there in pairs)


def is_in_reach(state: HeroQuestState, attacker: Fighter, target: Fighter) -> bool:
    """A hero whose gear is not on a sheet may have any weapon."""
    gear = attacker.gear if state.sheets else []
    might_have_anything = attacker.is_hero and not state.sheets
    if might_have_anything or attacker.ranged or any(each.ranged or each.thrown for each in gear):
        return is_in_sight(state, attacker, target)
    has_long_arms = attacker.large or attacker.strikes_diagonally or attacker.kind == "wolf"
    return is_beside(state, attacker, target, diagonally=has_long_arms or any(each.diagonal for each in gear))


def out_of_sight(state: HeroQuestState, caster: Fighter, targets: Iterable[Fighter]) -> dict[str, str]:
    """A warning for each that a spell cannot be cast on, for `table.ask.figure`."""
    known = (each for each in targets if each is not caster and are_tracked(state, caster, each))
    return {each.id: f"{caster.name} cannot see {each.name}." for each in known if not is_in_sight(state, caster, each)}

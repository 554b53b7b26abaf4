"""What a monster would do. Nothing here changes the board."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import product

from msgspec import Struct

from gm_assistant.api.game import Point, around, beyond, neighbours, totals
from gm_assistant.api.internal import taken_by

from ..board.floor import Floor, steps_apart
from ..board.standing import opponents, taken_by_others
from ..data.cards import combat_dice
from ..effects import attack_dice, defend_dice
from ..fighter import DEFENDERS, Fighter
from ..state import HeroQuestState

Path = tuple[Point, ...]
USUAL_ROLL = 7
"""The move of a figure that rolls two red dice. With one, it is half that."""


class Worth(Struct, frozen=True, order=True):
    """Compared in this order."""

    kill: float = 0
    """The chance of one."""
    harm: float = 0
    """The Body that it is expected to cost, or what is thought as bad."""


class Proposal(Struct, frozen=True):
    path: Path
    reason: str
    target: Fighter | None = None
    dice: int = 0
    spell: str = ""
    worth: Worth = Worth()


class Stance(Struct, frozen=True):
    """Somewhere that a move can end."""

    path: Path
    covers: tuple[Point, ...]
    is_in_a_pit: bool = False


def allowance(figure: Fighter) -> int:
    usual = USUAL_ROLL if figure.is_hero else figure.move
    return min(usual, USUAL_ROLL // 2) if figure.shock else usual


def foes_of(state: HeroQuestState, figure: Fighter) -> list[Fighter]:
    """A hero under Zargon's spell turns on the party."""
    is_possessed = figure.is_possessed
    opposed = [each for each in state.figures.values() if (each.team == figure.team) == is_possessed]
    return [each for each in opposed if each.standing and not each.secret and each is not figure and each.covers]


def stances(state: HeroQuestState, figure: Fighter, most: int, *, among_friends: bool = False) -> list[Stance]:
    """It may pass its own side, but never a foe. It clears any pit, or climbs into one. Staying put comes first.

    With `among_friends`, the squares that its own side has yet to leave are counted too.
    """
    floor = state.floor
    start = figure.covers[0]
    barred = taken_by(opponents(state, figure.team)) | state.out_of_bounds()
    unfit = floor.hazards | (set() if among_friends else taken_by_others(state, figure))
    pits = state.pit_squares()
    if figure.team != DEFENDERS:
        unfit |= floor.known_traps
    found = [Stance((), tuple(figure.covers), "in-a-pit" in figure.conditions)]
    for goal, path in floor.paths(start, barred | taken_by(foes_of(state, figure)), most).items():
        covers = (goal, (start, *path)[-2]) if path and figure.large else (goal,)
        if path and unfit.isdisjoint(covers):
            found.append(Stance(path, covers, goal in pits))
    return found


def sees_from(state: HeroQuestState, figure: Fighter, foe: Fighter, among: Iterable[Stance]) -> Iterator[Stance]:
    """Walls rule out most lines, so the figures are looked at only for those that are left."""
    floor = state.floor
    theirs = foe.covers

    def has_a_line(stance: Stance, between: Collection[Point] = ()) -> bool:
        return any(floor.sees(here, there, between) for here, there in product(stance.covers, theirs))

    if unwalled := list(filter(has_a_line, among)):
        figures = taken_by_others(state, figure, foe)
        yield from (each for each in unwalled if has_a_line(each, figures))


def strikes_from(
    state: HeroQuestState, figure: Fighter, foe: Fighter, among: list[Stance], *, shoots: bool
) -> Iterator[tuple[Stance, bool]]:
    """Each stance that it can attack from, with whether that is a shot."""
    floor = state.floor
    is_diagonal = figure.large or figure.strikes_diagonally
    reach = {
        at for there in foe.covers for at in (around if is_diagonal else neighbours)(there) if floor.touches(at, there)
    }
    yield from ((each, False) for each in among if reach.intersection(each.covers))
    if shoots:
        yield from ((each, True) for each in sees_from(state, figure, foe, among) if reach.isdisjoint(each.covers))


@cache
def _odds(attack: int, defence: int, shield: str, body: int) -> Worth:
    ways = beyond(totals(combat_dice(attack)), totals(combat_dice(defence, shield)))
    return worth_of({damage: number / ways.total() for damage, number in ways.items()}, body)


def worth_of(chances: dict[int, float], body: int) -> Worth:
    """From the chance of each amount of damage."""
    kill = sum(each for damage, each in chances.items() if damage >= body)
    return Worth(round(kill, 6), round(sum(min(damage, body) * each for damage, each in chances.items()), 6))


def blow_worth(dice: int, foe: Fighter) -> Worth:
    return _odds(dice, defend_dice(foe), foe.shield, foe.body)


def standing_off(stance: Stance, foes: Iterable[Fighter]) -> int:
    return min(steps_apart(here, there) for foe in foes for here, there in product(stance.covers, foe.covers))


def best_attack(
    state: HeroQuestState,
    figure: Fighter,
    among: list[Stance],
    dice: int | None = None,
    *,
    only: Fighter | None = None,
    wanted: Mapping[Point, float] | None = None,
) -> Proposal | None:
    """At the foe that it is likeliest to kill, then the one that it expects to hurt most, then the nearest.

    `dice` is for a basic maneuver, which is never a shot. `wanted` is how much its friends need each square.
    """
    foes = foes_of(state, figure)
    prizes = state.prize_squares()
    ranked = []
    for foe in [only] if only else foes:
        options = list(strikes_from(state, figure, foe, among, shoots=figure.ranged and dice is None))
        nearness = -min((len(stance.path) for stance, _ in options), default=0), -standing_off(among[0], [foe])
        for stance, is_shot in options:
            armed_with = dice or (1 if figure.ranged and not is_shot else None)
            number = attack_dice(figure, armed_with, is_in_a_pit=stance.is_in_a_pit)
            need = sum((wanted or {}).get(each, 0) for each in stance.covers)
            liking = (
                -need,
                bool(prizes.intersection(stance.covers)),
                standing_off(stance, foes) * is_shot,
                -len(stance.path),
            )
            ranked.append(((blow_worth(number, foe), nearness, liking), stance, foe, number))
    if not ranked:
        return None
    (worth, _, _), stance, target, number = max(ranked, key=lambda each: each[0])
    rivals = [each for (each, _, _), _, foe, _ in ranked if foe is not target]
    return Proposal(stance.path, _why(worth, max(rivals, default=None)), target, number, worth=worth)


def _why(best: Worth, next_best: Worth | None) -> str:
    if next_best is None:
        return "the only one in reach"
    if best.kill > next_best.kill:
        return "the likeliest to fall"
    return "the easiest to hurt" if best > next_best else "the nearest"


@lru_cache(maxsize=2)
def _distances(floor: Floor, foes: frozenset[Point]) -> Mapping[Point, int]:
    """The foes stand still through Zargon's turn, so all his monsters share one search of the floor."""
    return floor.distances(foes)


def approach(state: HeroQuestState, figure: Fighter, among: list[Stance], *, only: Fighter | None = None) -> Proposal:
    """As near to a foe as it can get, by the way that it would have to walk."""
    distances = _distances(state.floor, frozenset(taken_by([only] if only else foes_of(state, figure))))
    prizes = state.prize_squares()
    ways = [each for each in among if each.covers[0] in distances]
    if not ways:
        return Proposal((), "it cannot reach anybody")
    best = min(
        ways,
        key=lambda each: (each.is_in_a_pit, distances[each.covers[0]], prizes.isdisjoint(each.covers), len(each.path)),
    )
    return Proposal(best.path, "nobody is in reach")


def retreat(state: HeroQuestState, figure: Fighter, among: list[Stance]) -> Proposal:
    """As far from every foe as it can get."""
    distances = _distances(state.floor, frozenset(taken_by(foes_of(state, figure))))
    best = max(among, key=lambda each: (not each.is_in_a_pit, distances.get(each.covers[0], 0), -len(each.path)))
    return Proposal(best.path, "it flees")

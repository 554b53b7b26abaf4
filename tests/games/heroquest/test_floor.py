"""Paths and sight on random floors, each checked against a slower way of working it out."""

from fractions import Fraction
from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from gm_assistant.api.game import edge, neighbours
from gm_assistant.games.heroquest.board.floor import Floor, steps_apart
from gm_assistant.games.heroquest.board.plan import Plan

SQUARES = list(product(range(1, 11), range(1, 11)))
REGIONS = {at: region for at, region in Plan(1, 1, ()).regions.items() if max(at) <= 10}
EDGES = sorted({edge(at, other) for at in SQUARES for other in neighbours(at) if other in REGIONS})
WALLS = [each for each in EDGES if REGIONS[each[0]] != REGIONS[each[1]]]

squares = st.sampled_from(SQUARES)
some = st.frozensets(squares, max_size=8)
doors = st.dictionaries(st.sampled_from(WALLS) | st.sampled_from(EDGES), st.booleans(), max_size=40)
floors = st.builds(Floor, st.just(REGIONS), doors, some, some)


def is_shut(floor, one, other):
    between = edge(one, other)
    return not floor.doors[between] if between in floor.doors else between in WALLS


@given(floors, squares, some)
def test_a_path_is_made_of_open_steps_and_none_is_shorter(floor, start, barred):
    paths = floor.paths(start, barred)
    closed = floor.solid | floor.furniture | barred
    for goal, path in paths.items():
        assert closed.isdisjoint(path)
        assert (start, *path)[-1] == goal
        assert all(steps_apart(*step) == 1 and not is_shut(floor, *step) for step in pairwise((start, *path)))
        for onward in (each for each in neighbours(goal) if each in REGIONS and each not in closed):
            assert is_shut(floor, goal, onward) or len(paths[onward]) <= len(path) + 1


@given(floors, squares, squares, some)
def test_sight_is_the_same_both_ways_and_a_figure_never_helps(floor, one, other, figures):
    assert floor.sees(one, other, figures) == floor.sees(other, one, figures)
    assert floor.sees(one, other) or not floor.sees(one, other, figures)


def sampled_line(one, other):
    """Points that fall between the edges, since no edge is crossed at an odd share of this many."""
    parts = 4 * max(1, abs(other[0] - one[0])) * max(1, abs(other[1] - one[1]))
    shares = (Fraction(each, parts) for each in range(1, parts, 2))
    points = (tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True)) for share in shares)
    return list(dict.fromkeys([one, *points, other]))


@given(floors, squares, squares, some)
def test_sight_stops_at_whatever_the_line_really_crosses(floor, one, other, figures):
    line = sampled_line(one, other)
    steps = list(pairwise(line))
    is_stopped = not (floor.solid | figures).isdisjoint(line[1:-1])
    is_stopped |= any(is_shut(floor, *each) for each in steps if steps_apart(*each) == 1)
    grazes_a_corner = any(steps_apart(*each) == 2 for each in steps)
    if is_stopped or not grazes_a_corner:
        assert floor.sees(one, other, figures) != is_stopped


@given(floors, squares)
def test_no_room_is_revealed_unless_part_of_it_is_seen(floor, start):
    seen = {at for at in SQUARES if floor.sees(start, at)}
    rooms = {REGIONS[at] for at in seen} - {"corridor"}
    assert floor.in_sight(start) == seen | {at for at in SQUARES if REGIONS[at] in rooms and at not in floor.solid}

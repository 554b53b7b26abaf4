"""Paths and sight on a grid, and the checks on both kinds of map."""

from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace

from gm_assistant.api.game import Barrier, DataError, Graph, Grid, Link, Node, Square, edge, neighbours
from gm_assistant.engine.maps import sight
from gm_assistant.engine.session.queries import measure


def grid(*rows, walls=(), **rules):
    looks = {".": Square(" ·", "faint"), "#": Square("##", "wall", blocks_way=True, blocks_sight=True)}
    squares = {(x, y): looks[mark] for y, row in enumerate(rows, 1) for x, mark in enumerate(row, 1) if mark != " "}
    return Grid(len(rows[0]), len(rows), squares, {edge(*each): Barrier() for each in walls}, (1, 1), **rules)


def random_grid(rng, **rules):
    rows = ["".join(rng.choices(".#", (6, 1), k=7)) for _ in range(6)]
    walls = [(at, rng.choice(neighbours(at))) for at in product(range(1, 8), range(1, 7)) if rng.random() < 0.15]
    return grid(*rows, walls=walls, **rules)


def test_a_line_crosses_just_the_squares_that_it_passes_inside():
    rng = Random(1)
    for _ in range(60):
        one, other = ((rng.randint(1, 7), rng.randint(1, 7)) for _ in range(2))
        steps = (Fraction(2 * n + 1, 1000) for n in range(500))
        points = ([a + (b - a) * step for a, b in zip(one, other, strict=True)] for step in steps)
        inside = [tuple(map(round, each)) for each in points if all(part.denominator != 2 for part in each)]
        assert sight.between_centres(one, other) == list(dict.fromkeys(inside))


@pytest.mark.parametrize("sight_from", ["centres", "corners"])
def test_sight_is_the_same_from_both_ends(sight_from):
    rng = Random(2)
    for _ in range(25):
        board = random_grid(rng, sight_from=sight_from)
        for one, other in (rng.sample(sorted(board.squares), 2) for _ in range(12)):
            assert board.sees(one, other) == board.sees(other, one)


def test_a_measured_path_passes_no_wall_or_obstacle_and_is_as_long_both_ways():
    rng = Random(3)
    for _ in range(40):
        board = random_grid(rng)
        one, other = rng.sample([at for at, each in board.squares.items() if not each.blocks_way], 2)
        path = board.survey(one, other).lit
        assert len(path) == len(board.survey(other, one).lit)
        for here, there in pairwise([one, *path]):
            assert there in neighbours(here)
            assert edge(here, there) not in board.barriers
            assert not board.squares[there].blocks_way


def test_corners_see_what_centres_do_not():
    rows = (".#.", "...")
    assert not grid(*rows).sees((1, 1), (3, 2))
    assert grid(*rows, sight_from="corners").sees((1, 1), (3, 2))
    # Along the edge of the obstacle is no better than through it.
    assert not grid(*rows, sight_from="corners").sees((1, 1), (3, 1))


def test_a_line_may_graze_a_corner_but_not_cross_a_wall():
    assert grid(".#", "#.").sees((1, 1), (2, 2))
    assert not grid("..", "..", walls=[((1, 1), (2, 1)), ((1, 1), (1, 2))]).sees((1, 1), (2, 2))


def test_diagonals_count_once_where_a_game_allows_them():
    rows = ("...", "...", "...")
    assert grid(*rows).survey((1, 1), (3, 3)).text == "4 squares, in sight"
    assert grid(*rows, diagonals=True).survey((1, 1), (3, 3)).text == "2 squares, in sight"
    assert grid(". .").survey((1, 1), (3, 1)).text == "no way through, out of sight"


def node(name, x, y):
    return Node(name.lower(), name, (x, y), name)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Graph([node("Mill", 3, 1), node("Ford", 3, 1)], []), "Ford lies on top of Mill"),
        (lambda: Graph([node("Mill", 9000, 1)], []), "Mill is off the map"),
        (lambda: Graph([node("Mill", 3, 1)], [Link(("mill", "ford"))]), "leads to ford"),
        (lambda: Grid(500, 2, {}, {}, (1, 1)), "square 500,2"),
        (lambda: Grid(2, 2, {(3, 1): Square("  ", "plain")}, {}, (1, 1)), "Square 3,1 is outside"),
    ],
)
def test_a_map_that_overlaps_or_is_too_large_names_the_place(build, message):
    with pytest.raises(DataError, match=message):
        build()


def with_figures(board, **covers):
    squares = {at: Square("xx", "foe", figure=name) for name, points in covers.items() for at in points}
    return replace(board, squares={**board.squares, **squares})


def test_a_large_figure_is_measured_from_and_to_its_nearest_square():
    giant, troll = list(product((1, 2), (1, 2))), list(product((6, 7), (1, 2)))
    board = with_figures(grid(".......", "......."), giant=giant, troll=troll)
    assert measure(board, "giant", "troll") == "From giant to troll: 4 squares, in sight."
    assert {board.survey(one, other).text for one, other in product(troll, giant)} == {"4 squares, in sight"}
    assert board.survey((1, 1), (3, 2)).lit == ((3, 2),)


def test_a_large_figure_is_in_sight_if_any_of_its_squares_is():
    board = with_figures(grid("..#.", "...."), giant=[(1, 1), (1, 2)], elf=[(4, 2)])
    board = replace(board, barriers={edge((1, 1), (2, 1)): Barrier()})
    assert not board.sees((1, 1), (4, 2))
    assert measure(board, "elf", "giant") == "From elf to giant: 3 squares, in sight."

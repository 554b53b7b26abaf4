from random import Random

import pytest

from gm_assistant.api import Table
from gm_assistant.api.degenerates import move_counter
from gm_assistant.engine.run.answers import Answers
from gm_assistant.games.degenerates import board
from tests.support import Play


def test_the_board_is_whole():
    assert (len(board.LOCATIONS), sum(len(each.ends) == 2 for each in board.LINKS.values())) == (29, 36)
    for ports in ("lake", "island", "all"):
        assert board.distances("bruttelburg", ports).keys() == board.SPACES.keys()


@pytest.mark.parametrize(
    ("start", "goal", "ports", "moves"),
    [
        ("crystal-crater", "last-chance", "lake", 4),
        ("slavers-pass", "last-chance", "lake", 3),
        ("graveyard", "ghostgate", "lake", 2),
        ("hunt-lodge", "tower-island", "island", 5),
        ("dusk-falls", "fishmonger-camp", "lake", 1),
        ("dusk-falls", "fishmonger-camp", "island", 12),
        ("east-bridge", "dusk-falls", "all", 1),
        ("dusk-falls", "east-bridge", "all", 6),
    ],
)
def test_each_road_is_a_space_and_water_follows_the_ruling(start, goal, ports, moves):
    assert len(board.route(start, goal, ports)) == moves


def test_a_counter_sent_to_where_it_stands_stays_there():
    game = Play("degenerates/blow-them-to-bits")
    state = game.session.viewer().state
    counter = next(each for each in state.figures.values() if each.route)
    before, counter.waits_through = counter.place, 0
    move_counter(Table(game.session.scenario, state, Answers({}, {}, Random(1))), counter.id, before)
    assert counter.place == before

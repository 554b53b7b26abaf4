import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_assistant.games.tainted_grail.miasma import shifted
from tests.support import Play

POSITIONS = st.tuples(st.integers(0, 2), st.integers(1, 8))
POINTS = st.integers(-30, 30)


def a_point_at_a_time(position, points):
    """The book's words: at the end of a level, move over and set the dial, then apply what is left."""
    (level, dial), step = position, 1 if points > 0 else -1
    for _ in range(abs(points)):
        if not 1 <= dial + step <= 8 and 0 <= level + step <= 2:
            level, dial = level + step, 1 if step > 0 else 8
        dial = max(1, min(8, dial + step))
    return level, dial


@given(POSITIONS, POINTS)
def test_the_dial_follows_the_books_words(position, points):
    assert shifted(position, points, free_crossing=True) == a_point_at_a_time(position, points)


@given(POSITIONS, POINTS)
def test_the_linear_reading_is_one_track_of_24(position, points):
    level, dial = shifted(position, points, free_crossing=False)
    assert level * 8 + dial == max(1, min(24, position[0] * 8 + position[1] + points))


@pytest.mark.parametrize(
    ("rulings", "action", "start", "amount", "end"),
    [
        ({}, "gain", ("medium", 6), 3, ("high", 2)),
        ({"miasma_track": "linear"}, "gain", ("medium", 6), 3, ("high", 1)),
        ({}, "lose", ("medium", 1), 1, ("low", 7)),
        ({"miasma_loss": "linear"}, "lose", ("medium", 1), 1, ("low", 8)),
        ({}, "lose", ("low", 2), 5, ("low", 1)),
        ({}, "gain", ("high", 8), 1, ("high", 8)),
    ],
)
def test_gains_and_losses(rulings, action, start, amount, end):
    game = (
        Play("tainted-grail/red-death", **rulings)
        .do("reveal-miasma")
        .set("miasma-level", start[0])
        .set("miasma-dial", start[1])
    )
    game.do(f"{action}-miasma", amount=amount)
    assert (game["miasma-level"], game["miasma-dial"]) == end
    assert ("special rule" in game.says) == (end == ("high", 8))


def test_a_gain_before_the_card_is_revealed_offers_to_start_it():
    game = Play("tainted-grail/red-death").do("gain-miasma")
    assert game["miasma-dial"] == 1
    assert game.do("gain-miasma", start_miasma=True)["miasma-dial"] == 2

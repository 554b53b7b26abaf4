"""A figure on the squares of a grid."""

from gm_assistant.kit.squares import FigureOnSquares, taken_by


def test_a_large_figure_covers_all_of_its_squares():
    ogre, orc, absent = FigureOnSquares(), FigureOnSquares(), FigureOnSquares()
    ogre.cover([(2, 4), (3, 4)], is_large=True)
    orc.cover([(7, 1)], is_large=False)
    assert (ogre.square, ogre.squares, orc.square, orc.squares) == ("2,4", "2,4 3,4", "7,1", "")
    assert taken_by([ogre, orc, absent]) == {(2, 4), (3, 4), (7, 1)}


def test_a_figure_that_is_moved_by_hand_leaves_no_square_behind():
    ogre = FigureOnSquares()
    ogre.cover([(2, 4), (3, 4)], is_large=True)
    ogre.square = "9,9"
    assert ogre.covers == [(9, 9)]
    ogre.square = ""
    assert ogre.covers == []

"""The map as the play screen shows it: with its cursor, what is marked on it, and any measurement."""

from msgspec.structs import replace

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.words import sentence
from gm_assistant.tui.drawing.board import ShownMap, board_in
from gm_assistant.tui.drawing.map_lines import Highlights

from .answering import ChoiceList
from .state import PlayState


def board_of(play: PlayState, *, is_cramped: bool) -> ShownMap | None:
    board = play.map
    if board is None:
        return None
    drawn = board_in(play.view, board)
    cursor = _marked(play, board) or (play.pointer.at(board) if play.pointed_map else None)
    if cursor is None:
        return replace(drawn, hint="B shows it all" if is_cramped else "")
    selected = play.pointer.selected
    if selected is None:
        follow = (board.spotlight if isinstance(board, Grid) else None) or cursor
        return replace(drawn, follow=follow, highlights=Highlights(cursor), pointed=f"▸ {board.about(cursor)}")
    survey = board.survey(selected, cursor)
    pointed = f"{sentence(survey.text)} ▸ {board.about(cursor)}"
    return replace(drawn, follow=cursor, highlights=Highlights(cursor, selected, tuple(survey.lit)), pointed=pointed)


def _marked(play: PlayState, board: Map) -> Point | None:
    """Where the figure or place is that a list has marked, or whose menu is open."""
    if isinstance(play.answering, ChoiceList) and (choice := play.answering.marked_choice):
        return board.find(choice.id)
    return board.find(play.menu.member) if play.menu and play.menu.member else None

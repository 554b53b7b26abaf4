"""The map as the play screen shows it: with its cursor, what is marked on it, and any measurement."""

from msgspec.structs import replace

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.words import sentence
from gm_assistant.tui.drawing.board import Drawn, ShownMap, board_in

from .answering import ChoiceList
from .handlers.walking import drawn_route
from .state import PlayState


def board_of(play: PlayState, *, is_cramped: bool) -> ShownMap | None:
    board = play.map
    if board is None:
        return None
    shown = board_in(play.view, board, _when_drawn(play, board))
    cursor = _marked(play, board) or (play.pointer.at(board) if play.pointed_map else None)
    if cursor is None:
        return replace(shown, hint="B shows it all" if is_cramped else "")
    highlights = replace(shown.highlights, cursor=cursor)
    if route := drawn_route(play):
        highlights = replace(highlights, cursor=route.squares[-1], lit=tuple(route.squares))
        pointed = f"▸ {route.about}. Click it again, or press enter, to walk there."
        return replace(shown, follow=cursor, highlights=highlights, pointed=pointed)
    if walk := play.walk:
        return replace(shown, follow=cursor, highlights=highlights, pointed=f"▸ {walk.about}")
    selected = play.pointer.selected
    if selected is None:
        follow = (board.spotlight if isinstance(board, Grid) else None) or cursor
        return replace(shown, follow=follow, highlights=highlights, pointed=f"▸ {board.about(cursor)}")
    survey = board.survey(selected, cursor)
    highlights = replace(highlights, selected=selected, lit=tuple(survey.lit))
    pointed = f"{sentence(survey.text)} ▸ {board.about(cursor)}"
    return replace(shown, follow=cursor, highlights=highlights, pointed=pointed)


def gives_way_to_the_cards(play: PlayState) -> bool:
    """Whether the table is not using the map, so that its room is better spent."""
    board = play.map
    return board is not None and play.in_play and play.pointed_map is None and board.is_untouched


def _when_drawn(play: PlayState, board: Map) -> Drawn:
    if play.pointed_map or (isinstance(board, Grid) and board.lit):
        return "always"
    return "never" if gives_way_to_the_cards(play) else "if it reads truly"


def _marked(play: PlayState, board: Map) -> Point | None:
    """Where the figure or place is that a list has marked, or whose menu is open."""
    if isinstance(play.answering, ChoiceList) and (choice := play.answering.marked_choice):
        return board.find(choice.id)
    return board.find(play.menu.member) if play.menu and play.menu.member else None

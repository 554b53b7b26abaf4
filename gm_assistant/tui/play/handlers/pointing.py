"""The map: showing all of it, pointing at it, and measuring on it."""

from gm_assistant.tui.dialogs.legend import LegendDialog
from gm_assistant.tui.drawing.map_lines import legend_lines
from gm_assistant.tui.play.state import PlayState

from . import menus, walking

NO_MAP = "There is no drawn map here, only the list of places."


def toggle_whole_map(play: PlayState) -> None:
    pointer = play.pointer
    pointer.full_screen = not pointer.full_screen
    pointer.in_hand = False
    pointer.selected = None
    if pointer.full_screen and play.map is None:
        pointer.full_screen = False
        play.say(NO_MAP)
    else:
        play.say()


def point(play: PlayState, name: str) -> None:
    """A click on a square or a place. It answers a question, or opens a figure's menu. A second one measures."""
    board = play.map
    at = board.find(name) if board else None
    if board is None or at is None:
        return
    if (walk := play.walk) and walking.click(play, walk, at):
        return
    is_second = play.pointer.in_hand and play.pointer.at(board) == at
    play.pointer.point_at(at)
    play.selection.name = None
    question = play.answering.question if play.answering else None
    figure = play.pointer.figure(board)
    if play.asks_for_a_square:
        play.send("answer", name)
    elif answer := next((it.id for it in (question.choices if question else ()) if it.id in (name, figure)), None):
        play.answer(answer)
    elif figure in play.view.menus and not play.pointer.selected:
        menus.open_a_figures(play, str(figure))
    elif is_second and not play.is_editing:
        measure(play)
    else:
        play.say()


def measure(play: PlayState) -> None:
    """Select what is under the cursor, or let go of it."""
    board = play.map
    if board is None:
        play.say(NO_MAP)
        return
    at = play.pointer.at(board)
    play.pointer.selected = None if play.pointer.selected == at else at
    play.pointer.point_at(at)
    play.say()


def let_go(play: PlayState) -> bool:
    """Drop the selected point, or else the whole map, or else the cursor. Returns whether any was held."""
    pointer = play.pointer
    if play.map is None or not (pointer.selected or pointer.full_screen or pointer.in_hand):
        return False
    if pointer.selected:
        pointer.selected = None
    elif play.is_editing:
        return False
    else:
        pointer.full_screen = False
        pointer.in_hand = False
    play.say()
    return True


def show_legend(play: PlayState) -> None:
    if board := play.map:
        play.app.push_screen(LegendDialog(legend_lines(board, play.view.digits), play.view.units))
    else:
        play.say(NO_MAP)

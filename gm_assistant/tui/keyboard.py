"""What a key does on the play screen: it points at the board, moves the selection, or gives a command."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gm_assistant.dispatch import Reply
from gm_assistant.engine.maps.squares import square_name
from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.views.view import Gauge, Piece

from .footer import quick_picks
from .menus import showing, values
from .menus.keys import BY_KEY
from .pointer import STEPS

if TYPE_CHECKING:
    from .screens.play import PlayScreen

_ARROWS = {"up": -1, "left": -1, "down": 1, "right": 1}


def press(screen: PlayScreen, key: str) -> None:
    if not (_point(screen, key) or _navigate(screen, key)):
        _command(screen, key)


def _point(screen: PlayScreen, key: str) -> bool:
    """Handle the keys of a grid that is on the screen. Returns whether this was one."""
    grid = screen.grid
    question = screen.view.question
    if grid is None or (question and question.squares is None) or isinstance(screen.selection.item(screen.view), Gauge):
        return False
    if key in STEPS:
        screen.pointer.move(grid, key)
        screen.selection.name = None
        screen.redraw()
    elif question and key == "enter":
        screen.send("answer", square_name(screen.pointer.at(grid)))
    elif action := next((each for each in screen.view.actions if each.grid_key == key), None):
        screen.act(action.id)
    else:
        if key in "=+-":
            screen.selection.name = screen.pointer.figure(grid) or screen.selection.name
        return False
    return True


def _navigate(screen: PlayScreen, key: str) -> bool:
    """Handle the keys that move or use the cursor. Returns whether this was one."""
    view = screen.view
    selection = screen.selection
    if key in ("pageup", "pagedown"):
        screen.page(1 if key == "pagedown" else -1)
        return True
    if not screen.in_play or (screen.answering and screen.answering.takes(key) and not selection.name):
        return False
    if key in ("tab", "shift+tab"):
        on_figures = screen.grid and isinstance(selection.item(view), Piece)
        (selection.step if on_figures else selection.hop)(view, 1 if key == "tab" else -1)
        if screen.grid and selection.name:
            screen.pointer.go_to(screen.grid, selection.name)
    elif key in _ARROWS and (selection.name or not view.question):
        selection.step(view, _ARROWS[key])
    elif key == "escape" and selection.name:
        selection.name = None
    elif key in ("+", "-") and selection.name:
        values.adjust(screen, 1 if key == "+" else -1)
        return True
    elif key == "+" or (key == "-" and not view.question):
        selection.step(view, 1)
    else:
        return False
    screen.say(Reply())
    return True


def _command(screen: PlayScreen, key: str) -> None:
    answering = screen.answering
    if key in BY_KEY and not (answering and answering.takes(key)):
        BY_KEY[key].run(screen)
    elif key == "escape" and answering and answering.typed:
        screen.answering = None
        screen.redraw()
    elif key == "escape" and screen.game.session.pending:
        screen.send("back")
    elif answering:
        if (answer := answering.press(key)) is not None:
            screen.send("answer", answer)
        else:
            screen.say(Reply())
    elif action := next((each for each in screen.view.actions if each.key == key), None):
        screen.act(action.id)
    elif pick := quick_picks(screen.view).get(key):
        screen.send("do", pick[0].id)
        if screen.view.question and pick[1].id in [each.id for each in screen.view.question.choices]:
            screen.send("answer", pick[1].id)
    else:
        _spare(screen, key)


def _spare(screen: PlayScreen, key: str) -> None:
    """A key that neither a question nor an action wants."""
    if key == "escape" and screen.pointer.full_screen:
        showing.toggle_board(screen)
    elif screen.game.hide_secrets and len(key) == 1 and key.isalpha():
        # Said of every letter alike, so that it tells the players nothing.
        screen.say(Reply(notice=showing.SECRETS_HIDDEN))
    elif key == "enter" and screen.selection.name:
        values.set_value(screen)
    elif key == "enter" and screen.view.phase == SETUP.id and not screen.view.outcome:
        # Enter has been accepting defaults, and one too many must not skip the checklist.
        screen.say(Reply(notice="Press space when the board is laid out."))

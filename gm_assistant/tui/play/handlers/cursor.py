"""Moving about the screen, and answering the open question."""

import math

from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.views.view import Gauge, Offer, Piece, Unit, View
from gm_assistant.tui.play.answering import ChoiceList, TeamPicker
from gm_assistant.tui.play.state import PlayState

from . import pointing, sheets, values

_ARROWS = {"up": -1, "left": -1, "down": 1, "right": 1}


def type_key(play: PlayState, key: str) -> None:
    if not (play.answering and play.answering.takes(key)):
        return
    answer = play.answering.press(key)
    if answer is None:
        play.say()
    else:
        play.send("answer", answer)


def answer(play: PlayState, value: str) -> None:
    if play.view.question:
        play.send("answer", value)


def turn_page(play: PlayState, length: str) -> None:
    """On to the next page of a long list of choices, or back if `length` is negative. The first follows the last."""
    if isinstance(choices := play.answering, ChoiceList):
        per_page = abs(int(length))
        pages = max(1, math.ceil(len(choices.shown) / per_page))
        choices.marked = (choices.marked + int(length)) // per_page % pages * per_page
        play.say()


def recruit(play: PlayState, kind: str) -> None:
    """Add one more of a kind to the team that is being picked."""
    if isinstance(play.answering, TeamPicker):
        play.answering.marked = play.answering.kinds.index(kind)
        type_key(play, "+")


def move(play: PlayState, key: str) -> None:
    board = play.pointed_map or (play.map if play.in_play and not play.selected else None)
    if board and not isinstance(play.selected, Gauge):
        play.pointer.move(board, key)
        play.selection.name = None
        play.say()
    elif play.in_play and key in _ARROWS:
        play.selection.step(play.view, _ARROWS[key])
        play.say()
    else:
        play.say("There is nothing to move here.")


def hop(play: PlayState, key: str) -> None:
    """To the next panel or, among the figures on a map that is pointed at, to the next figure."""
    if not play.in_play:
        play.say("There is nothing to select now. = sets any value.")
        return
    by = -1 if key == "shift+tab" else 1
    board = play.pointed_map
    if board and isinstance(play.selected, Piece):
        play.selection.step(play.view, by)
    else:
        play.selection.hop(play.view, by)
    if board and play.selection.name:
        play.pointer.go_to(board, play.selection.name)
    play.say()


def select(play: PlayState, name: str) -> None:
    """A click on a counter or a figure. It answers a question about that figure, and a second click sets it."""
    question = play.view.question
    if question and any(each.id == name for each in question.choices):
        play.send("answer", name)
    elif play.selection.name == name:
        values.set_value(play)
    else:
        play.selection.name = name
        if board := play.map:
            play.pointer.go_to(board, name)
        play.say()


def accept(play: PlayState) -> None:
    board = play.pointed_map
    question = play.view.question
    if board and play.asks_for_a_square:
        play.send("answer", board.name_of(play.pointer.at(board)))
    elif question and question.is_free_text:
        play.send("answer", play.typed_text)
    elif play.selected:
        values.set_value(play)
    elif question and question.kind == "number":
        play.say("Type the number first." + (" r rolls it for you." if question.roll else ""))
    elif question:
        play.say("This one takes y or n." if question.kind == "yes-no" else "Nothing matches. esc clears the filter.")
    elif board:
        pointing.measure(play)
    elif play.view.phase == SETUP.id and not play.view.outcome:
        # Enter has been accepting defaults, and one too many must not skip the checklist.
        play.say("Press space when the board is laid out.")
    elif play.view.outcome:
        play.say("There is nothing to accept.")
    else:
        play.say("There is nothing to accept. space is the next turn.")


def back(play: PlayState) -> None:
    if play.selected:
        play.selection.name = None
        play.say()
    elif play.is_half_made:
        play.insist(
            "That would throw away what you have entered. Press esc again to do so.",
            "escape",
            lambda: play.send("back"),
        )
    elif play.is_waiting:
        play.send("back")
    elif not pointing.let_go(play):
        play.say("There is nothing to go back from. u undoes a step.")


def digit(play: PlayState, key: str) -> None:
    """A quest's one-key pick, or else the cards of whoever has that digit."""
    if picked := quick_picks(play.view).get(key):
        play.act(picked[0].id, picked[1].id)
    elif unit := next((each for each in play.view.units if each.digit == key), None):
        _show_the_card(play, unit)
    else:
        play.say(f"Nobody has the digit {key}.")


def _show_the_card(play: PlayState, unit: Unit) -> None:
    if any(each.card for each in unit.members):
        play.card_of = unit.digit
        play.say()
    elif unit.is_hero and play.viewer.state.sheets:
        sheets.open_sheets(play, unit.members[0].id)
    else:
        play.say(f"No card is known for {unit.name}.")


def quick_picks(view: View) -> dict[str, tuple[Offer, Choice]]:
    """By digit. A figure has its own or its squad's, and anything else its position's. One with no id is a gap."""
    digits = {piece.id: unit.digit for unit in view.units for piece in unit.members}
    offered = [(action, pick) for action in view.actions for pick in action.picks]
    picks: dict[str, tuple[Offer, Choice]] = {}
    for position, (action, pick) in enumerate(offered, 1):
        key = digits.get(pick.id, str(position))
        if pick.id and len(key) == 1:
            picks.setdefault(key, (action, pick))
    return picks

"""The open menu as its panel shows it."""

from gm_assistant.engine.views.cards import card_of
from gm_assistant.tui.drawing.bars import Hint
from gm_assistant.tui.drawing.cards import cards_of
from gm_assistant.tui.drawing.figures import after_its_key
from gm_assistant.tui.drawing.menu import ShownMenu

from .actions import actions_of
from .footer import letter_hints
from .menus import OpenMenu
from .state import PlayState

_IN_THE_QUESTS = (
    "log",
    "set",
    "sheet",
    "roll",
    "note",
    "look-up",
    "rulings",
    "board",
    "phones",
    "pack",
    "edit",
    "palette",
)


def shown_menu(play: PlayState, menu: OpenMenu) -> ShownMenu:
    unit, pieces = menu.unit(play.view), menu.pieces(play.view)
    if unit is None:
        own = {each.name: each for each in actions_of(play)}
        also = [Hint(own[it].key_label, own[it].short, it) for it in _IN_THE_QUESTS if it in own]
        also[:0] = [each for each in letter_hints(play) if each.key not in {it.key for it in play.menu_entries}]
        return ShownMenu("", play.view.title, play.menu_entries, menu.marked, also=also)
    card = card_of(play.viewer, pieces[-1])
    if menu.member:
        number = " ".join(filter(None, (unit.digit, pieces[0].member_key)))
        named = pieces[0] if unit.is_hero else after_its_key(pieces[0])
        return ShownMenu(number, named.name, play.menu_entries, menu.marked, card)
    return ShownMenu(unit.digit, unit.name, play.menu_entries, menu.marked, card, pieces, cards_of([unit]))

"""Decides which keys the footer offers."""

from gm_assistant.engine.model.digits import DIGITS
from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.views.view import Offer, Piece, View
from gm_assistant.tui.drawing.bars import FooterKeys, Hint

from .actions import ACTIONS, quest_keys
from .handlers.cursor import quick_picks
from .state import PlayState

_BEFORE_THE_MAPS = 3


def _hints(*names: str) -> list[Hint]:
    return [Hint(ACTIONS[name].key_label, ACTIONS[name].short, name) for name in names]


def _quest_hint(key: str, offer: Offer) -> Hint:
    return Hint(key, offer.label, "do", offer.id)


def footer_for(play: PlayState) -> FooterKeys:
    question = play.view.question
    if play.insistence:
        key = "esc" if play.insistence.key == "escape" else play.insistence.key
        return FooterKeys([Hint(key, "Yes, go ahead", "insist")], [])
    if question and question.is_free_text:
        return FooterKeys(_hints("accept", "back"), [Hint("ctrl+p", "More", "palette")])
    if play.is_editing and not play.is_waiting:
        drawing = [_quest_hint(each.grid_key or each.key or ":", each) for each in play.view.actions]
        return FooterKeys(drawing, _hints("play", "help"))
    if play.pointer.full_screen:
        return FooterKeys(_likeliest(play), _hints("help"))
    return FooterKeys(_likeliest(play), _hints("undo", "look-up", "palette", "help"))


def _likeliest(play: PlayState) -> list[Hint]:
    view = play.view
    setting_up = view.phase == SETUP.id
    if play.selected:
        return _for_the_selection(play)
    if play.is_waiting:
        return _hints("back", "rulings") if setting_up else _hints("back")
    quests = [_quest_hint(each.key, each) for each in view.actions if each.key and each.in_footer]
    if view.is_packed_away:
        return [Hint("space", "Play on", "next"), *(_hints("board") if view.map else []), *_hints("sheet", "quit")]
    if setting_up or view.values.get("sheets") or (view.campaign and (view.outcome or not view.areas)):
        quests += _hints("sheet")
    if view.outcome:
        onward = [Hint("space", view.onward.label, "next")] if view.onward else []
        return [*onward, *quests, *_hints("recap", "log", "open", "quit")]
    if setting_up and not play.pointed_map:
        return [
            Hint("space", "Start", "next"),
            *(_hints("board") if view.map or play.game.session.scenario.game.grid else []),
            *quests,
            *_hints("rulings", "phones"),
            *([] if play.game.session.is_unattended else _hints("secrets")),
        ]
    picks = _picks(view)
    if play.pointed_map:
        return [*_hints("next"), *_with_the_maps(play, [*picks, *quests])]
    return [*_hints("next"), *picks, *quests, *_hints("hop")]


def _picks(view: View) -> list[Hint]:
    """The digits that pick a figure for an action share one hint, since the turn order shows whose digit is which."""
    allowed = {key: picked for key, picked in quick_picks(view).items() if not picked[1].warning}
    hints = [Hint(key, pick.label, "digit", key) for key, (action, pick) in allowed.items() if action.key]
    keyless = {key: action for key, (action, _) in allowed.items() if not action.key}
    if keyless:
        digits = "".join(sorted(keyless, key=DIGITS.index))
        action = keyless[digits[0]]
        is_a_run = len(digits) > 2 and digits in DIGITS
        hints.append(Hint(f"{digits[0]}-{digits[-1]}" if is_a_run else ",".join(digits), action.label, "do", action.id))
    return hints


def _for_the_selection(play: PlayState) -> list[Hint]:
    hints = [
        Hint("+", "Up", "adjust", "+"),
        Hint("-", "Down", "adjust", "-"),
        *_hints("set"),
        Hint("esc", "Done", "back"),
    ]
    if isinstance(play.selected, Piece):
        hints += [_quest_hint(key, each) for key, each in quest_keys(play).items() if each.takes_figure]
    return hints


def _with_the_maps(play: PlayState, quests: list[Hint]) -> list[Hint]:
    """Beside the other panels, the quest's first few keys must not be crowded out by the map's."""
    pointed = {each.grid_key: _quest_hint(each.grid_key, each) for each in play.view.actions if each.grid_key}
    others = [each for each in quests if each.key not in pointed]
    measure = Hint("V" if "enter" in pointed else "enter", "Measure", "measure")
    if play.pointer.full_screen:
        return [Hint("B", "Back", "board"), *pointed.values(), measure, *_hints("legend"), *others]
    first, rest = others[:_BEFORE_THE_MAPS], others[_BEFORE_THE_MAPS:]
    return [*_hints("board"), *first, *pointed.values(), measure, *_hints("legend"), *rest]

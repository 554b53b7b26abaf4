"""The one table of named actions. It feeds the keys, the mouse, the footer, the palette and the help.

A quest's own actions come in its view, and all go through the one called `do`.
"""

from collections.abc import Callable

from msgspec import Struct

from gm_assistant.engine.run.commands import VERBS
from gm_assistant.engine.views.view import Offer
from gm_assistant.engine.words import joined
from gm_assistant.tui.dialogs.help import HelpDialog
from gm_assistant.tui.dialogs.picker import Picker, Row, pick

from .handlers import cursor, files, history, phones, pointing, sheets, showing, values
from .pointer import STEPS
from .state import PlayState


class NamedAction(Struct, frozen=True):
    name: str
    run: Callable[[PlayState, str], None]
    """The handler. It is given the key that was pressed, or what was clicked."""
    keys: tuple[str, ...] = ()
    label: str = ""
    """For the help, and for the palette if it is `listed`."""
    short: str = ""
    """For the footer."""
    listed: bool = True

    @property
    def key_label(self) -> str:
        return _KEY_LABELS.get(self.name) or "".join(self.keys[:1])


_KEY_LABELS = {"move": "arrows", "adjust": "+ -", "digit": "0-9", "back": "esc", "scroll": "pgup pgdn"}


def _plain(handler: Callable[[PlayState], None]) -> Callable[[PlayState, str], None]:
    return lambda play, argument: handler(play)


def quest_keys(play: PlayState) -> dict[str, Offer]:
    """The quest's actions, by key. While the map's cursor is showing, its keys take over."""
    actions = play.view.actions
    keys = {each.key: each for each in actions if each.key}
    if play.pointed_map:
        keys |= {each.grid_key: each for each in actions if each.grid_key}
    return keys


def _palette(play: PlayState) -> None:
    keys = {each.id: key for key, each in quest_keys(play).items()}
    rows = [
        Row(
            f"do {each.id}",
            each.label,
            joined("forbidden now" if each.warning else "", keys.get(each.id), between="  "),
        )
        for each in play.view.actions
    ]
    rows += [Row(each.name, each.label, each.key_label) for each in actions_of(play) if each.listed]

    def typed_row(typed: str, found: bool) -> Row | None:
        verb, _, rest = typed.strip().partition(" ")
        whole = verb in VERBS and (rest or verb in ("cancel", "back", "keep-map"))
        if whole or not found:
            return Row(f"command {typed}", typed, VERBS[verb].usage if verb in VERBS else "no match")
        return None

    def chosen(row: str) -> None:
        name, _, argument = row.partition(" ")
        ACTIONS[name].run(play, argument)

    pick(play.app, Picker("Palette: pick, or type a command", rows, verb="run", typed_row=typed_row), chosen)


def _help(play: PlayState) -> None:
    keys = {each.id: key for key, each in quest_keys(play).items()}
    quests = [(keys[each.id], each.label) for each in play.view.actions if each.id in keys]
    if others := len(play.view.actions) - len(quests):
        quests.append((":", f"{others} more, in the palette"))
    everywhere = [(each.key_label, each.label) for each in actions_of(play) if each.keys]
    play.app.push_screen(HelpDialog({play.view.title: quests, "Everywhere": everywhere}))


def _command(play: PlayState, line: str) -> None:
    play.send_line(line)


_TABLE = (
    NamedAction("next", _plain(history.next_turn), ("space",), "Next turn or phase", "Next"),
    NamedAction("accept", _plain(cursor.accept), ("enter",), "Take the marked answer", "Accept", listed=False),
    NamedAction("back", _plain(cursor.back), ("escape",), "Take back one answer", "Back", listed=False),
    NamedAction("digit", cursor.digit, tuple("1234567890"), "Answer, or show a card", listed=False),
    NamedAction("hop", cursor.hop, ("tab", "shift+tab"), "Select a value or figure", "Select", listed=False),
    NamedAction("move", cursor.move, tuple(STEPS), "Move the selection", listed=False),
    NamedAction("adjust", values.adjust, ("+", "-"), "Adjust what is selected", listed=False),
    NamedAction("scroll", showing.scroll, ("pageup", "pagedown"), "Scroll a full panel", listed=False),
    NamedAction("undo", _plain(history.undo), ("u",), "Undo", "Undo"),
    NamedAction("redo", _plain(history.redo), ("U",), "Redo"),
    NamedAction("set", _plain(values.set_value), ("=",), "Set a value by hand", "Set"),
    NamedAction("secrets", _plain(showing.toggle_secrets), ("H",), "Hide or show secrets", "Secrets"),
    NamedAction("board", _plain(pointing.toggle_whole_map), ("B",), "The whole map", "Map"),
    NamedAction("measure", _plain(pointing.measure), ("V",), "Distance and sight from here", "Measure"),
    NamedAction("legend", _plain(pointing.show_legend), ("K",), "The map's legend", "Legend"),
    NamedAction("attach-map", _plain(files.attach_map), (), "Attach a map file to this quest"),
    NamedAction("keep-map", _plain(files.keep_map), (), "Keep this map for later games"),
    NamedAction("sheet", _plain(sheets.open_sheets), ("C",), "Character and campaign sheets", "Sheets"),
    NamedAction("pack", _plain(sheets.pack_away), ("P",), "Pack away", listed=False),
    NamedAction("phones", _plain(phones.show), ("W",), "The players' phones", "Phones"),
    NamedAction("rulings", _plain(values.rulings), ("T",), "The table's rulings", "Rulings"),
    NamedAction("log", _plain(history.log), ("L",), "Log, and jump to a step", "Log"),
    NamedAction("note", _plain(history.note), ("N",), "Write a note"),
    NamedAction("roll", _plain(showing.roll), ("R",), "Roll dice"),
    NamedAction("mute", _plain(values.mute), ("M",), "Mute or unmute a reminder"),
    NamedAction("recap", _plain(history.show_recap), ("E",), "Recap, as Markdown", "Recap"),
    NamedAction("name", _plain(files.name_game), (), "Name this game"),
    NamedAction("open", _plain(files.open_another), ("O",), "Open another game", "Another game"),
    NamedAction("save-copy", _plain(files.save_copy), ("S",), "Save a copy"),
    NamedAction("theme", _plain(showing.toggle_theme), (), "Light or dark theme"),
    NamedAction("palette", _plain(_palette), (":", "ctrl+p"), "Palette (also ctrl+p)", "More", listed=False),
    NamedAction("look-up", _plain(showing.look_up), ("/",), "Look up a rule", "Rule"),
    NamedAction("help", _plain(_help), ("?",), "Help", "Help"),
    NamedAction("quit", _plain(files.leave), ("Q",), "Quit", "Quit"),
    # These have no key of their own: the controller works out when a key means one, and a click names one.
    NamedAction("do", PlayState.act, listed=False),
    NamedAction("command", _command, listed=False),
    NamedAction("type", cursor.type_key, listed=False),
    NamedAction("answer", cursor.answer, listed=False),
    NamedAction("turn-page", cursor.turn_page, listed=False),
    NamedAction("recruit", cursor.recruit, listed=False),
    NamedAction("select", cursor.select, listed=False),
    NamedAction("point", pointing.point, listed=False),
)
_PLAY_THE_DRAFT = NamedAction("play", _plain(files.play_the_draft), ("G",), "Begin a game of this quest", "Play")
ACTIONS = {each.name: each for each in (*_TABLE, _PLAY_THE_DRAFT)}
_FOR_PLAY_ONLY = {
    "next", "digit", "hop", "adjust", "set", "secrets", "board", "attach-map", "keep-map", "sheet", "pack", "rulings",
    "note", "roll", "mute", "recap", "name", "look-up", "phones",
}  # fmt: skip


def actions_of(play: PlayState) -> list[NamedAction]:
    """The editor has fewer than a game, and one of its own."""
    if play.is_editing:
        return [_PLAY_THE_DRAFT, *(each for each in _TABLE if each.name not in _FOR_PLAY_ONLY)]
    return list(_TABLE)

"""The app's own keys. This one table feeds the keyboard, the palette and the help; a quest's keys come in its view."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from gm_assistant.engine.run.commands import VERBS
from gm_assistant.tui.footer import action_keys
from gm_assistant.tui.screens.dialogs import Picker, Row, pick
from gm_assistant.tui.screens.help import HelpScreen

from . import files, history, showing, values

if TYPE_CHECKING:
    from gm_assistant.tui.screens.play import PlayScreen


class Key(Struct, frozen=True):
    key: str | None
    run: Callable[[PlayScreen], None]
    label: str


def palette(screen: PlayScreen) -> None:
    keys = action_keys(screen.view, on_grid=bool(screen.grid))
    rows = [
        Row(f"do {a.id}", a.label, f"{'forbidden now  ' * bool(a.warning)}{keys.get(a.id, '')}")
        for a in screen.view.actions
    ]
    rows += [Row(f"app {each.run.__name__}", each.label, each.key or "") for each in APP_KEYS if each.key != ":"]

    def typed_row(typed: str, found: bool) -> Row | None:
        verb, _, rest = typed.strip().partition(" ")
        whole = verb in VERBS and (rest or verb in ("cancel", "back"))
        if whole or not found:
            return Row(f"run {typed}", typed, VERBS[verb].usage if verb in VERBS else "no match")
        return None

    def chosen(row: str) -> None:
        kind, _, rest = row.partition(" ")
        runners: dict[str, Callable[[str], object]] = {
            "do": screen.act,
            "run": screen.send_line,
            "app": lambda name: next(each.run for each in APP_KEYS if each.run.__name__ == name)(screen),
        }
        runners[kind](rest)

    pick(screen.app, Picker("Palette: pick, or type a command", rows, verb="run", typed_row=typed_row), chosen)


def show_help(screen: PlayScreen) -> None:
    screen.app.push_screen(
        HelpScreen(screen.view, [*MOVEMENT, *((k.key, k.label) for k in APP_KEYS if k.key)], on_grid=bool(screen.grid))
    )


APP_KEYS: tuple[Key, ...] = (
    Key("space", history.next_turn, "Next turn or phase"),
    Key("u", history.undo, "Undo"),
    Key("U", history.redo, "Redo"),
    Key("=", values.set_value, "Set a value by hand"),
    Key("H", showing.toggle_secrets, "Hide or show secrets"),
    Key("B", showing.toggle_board, "The board, full screen"),
    Key(None, files.attach_map, "Attach a map file to this quest"),
    Key("C", values.campaign_sheet, "Campaign sheet"),
    Key("T", values.rulings, "The table's rulings"),
    Key("L", history.log, "Log, and jump to a step"),
    Key("N", history.note, "Write a note"),
    Key("R", showing.roll, "Roll dice"),
    Key("M", values.mute, "Mute or unmute a reminder"),
    Key("E", history.show_recap, "Recap, as Markdown"),
    Key("O", files.open_another, "Open another game"),
    Key("S", files.save_copy, "Save a copy"),
    Key(None, showing.toggle_theme, "Light or dark theme"),
    Key(":", palette, "Palette (also ctrl+p)"),
    Key("/", showing.look_up, "Look up a rule"),
    Key("?", show_help, "Help"),
    Key("Q", files.leave, "Quit"),
)
BY_KEY = {each.key: each for each in APP_KEYS if each.key}
BY_KEY["ctrl+p"] = BY_KEY[":"]

MOVEMENT = (
    ("tab", "Select a value or figure"),
    ("arrows", "Move the selection"),
    ("+ -", "Adjust what is selected"),
    ("y n 0-9", "Answer; letters filter"),
    ("enter", "Take the marked answer"),
    ("esc", "Take back one answer"),
    ("pgup pgdn", "Scroll a full panel"),
)

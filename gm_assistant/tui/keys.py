"""The app's own keys. This one table feeds the keyboard, the palette and the help; a quest's keys come in its view."""

from msgspec import Struct


class Key(Struct, frozen=True):
    key: str | None
    command: str
    """Names the method of `Menus` that carries it out."""
    label: str


APP_KEYS = (
    Key("space", "next", "Next turn or phase"),
    Key("u", "undo", "Undo"),
    Key("U", "redo", "Redo"),
    Key("=", "set_value", "Set a value by hand"),
    Key("H", "toggle_secrets", "Hide or show secrets"),
    Key("B", "toggle_board", "The board, full screen"),
    Key(None, "attach_map", "Attach a map file to this quest"),
    Key("C", "campaign_sheet", "Campaign sheet"),
    Key("T", "rulings", "The table's rulings"),
    Key("L", "log", "Log, and jump to a step"),
    Key("N", "note", "Write a note"),
    Key("R", "roll", "Roll dice"),
    Key("M", "mute", "Mute or unmute a reminder"),
    Key("E", "recap", "Recap, as Markdown"),
    Key("O", "open", "Open another game"),
    Key("S", "save_copy", "Save a copy"),
    Key(None, "toggle_theme", "Light or dark theme"),
    Key(":", "palette", "Palette (also ctrl+p)"),
    Key("/", "look_up", "Look up a rule"),
    Key("?", "help", "Help"),
    Key("Q", "quit", "Quit"),
)
BY_KEY = {each.key: each for each in APP_KEYS if each.key}
BY_KEY["ctrl+p"] = BY_KEY[":"]

MOVEMENT = (
    ("tab", "Select a value or figure"),
    ("arrows", "Move the selection"),
    ("+ -", "Adjust what is selected"),
    ("y n 1-9", "Answer; letters filter"),
    ("enter", "Take the marked answer"),
    ("esc", "Take back one answer"),
    ("pgup pgdn", "Scroll a full panel"),
)

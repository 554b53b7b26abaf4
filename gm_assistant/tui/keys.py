"""Gives each key one name, whichever of a terminal's many ways it arrived by."""

from textual import events

_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "divide": ("slash", "/"),
    "multiply": ("asterisk", "*"),
    "equal": ("equals_sign", "="),
    "decimal": ("full_stop", "."),
    **{digit: (digit, digit) for digit in "0123456789"},
}
_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_MODIFIER_ALONE = ("ctrl+@", "ctrl+space")
"""Windows reports a bare Shift or Ctrl as the character that ctrl+space types elsewhere."""
_CHORDS = ("alt+", "ctrl+", "super+", "hyper+", "meta+")


def plain(event: events.Key) -> events.Key | None:
    """A keypad's key as the main keyboard's, and a chord without the letter that it would type. None for a modifier."""
    if event.key in _KEYPAD:
        return events.Key(*_KEYPAD[event.key])
    if event.key in _MODIFIER_ALONE or ("_" in event.key and event.key.rpartition("_")[2] in _MODIFIERS):
        return None
    return events.Key(event.key, None) if event.key.startswith(_CHORDS) else event


def key_name(event: events.Key) -> str:
    """What it types, such as `?`, or else its name, such as `space` or `alt+u`."""
    return event.character if event.is_printable and event.character and event.character != " " else event.key


def is_digit(key: str) -> bool:
    return len(key) == 1 and key in "0123456789"

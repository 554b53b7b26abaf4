"""Parses TOML of any origin in bounded time and memory."""

import re
from typing import Any

import tomli  # The same parser as tomllib, compiled, which parses in half the time.

from gm_assistant.engine.errors import DataError
from gm_assistant.engine.words import clean

from .decoding import decode

MOST_STRUCTURE = 400_000
"""Characters outside strings, comments and spaces. A step of history takes 3."""
MOST_KEY_PARTS = 16
MOST_DIGITS = 100
MOST_QUOTED = 2_500_000
"""Characters inside double quotes. The history is in single ones."""

# Every closing quote is optional, so that an unclosed string is scanned only once.
_STRING_OR_COMMENT = re.compile(
    r"""
    '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
    | ' [^'\n]*+ '?
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | \# [^\n]*+
    """,
    re.X | re.S,
)
_LONG_KEY = re.compile(rf"(?:\.[\w-]++){{{MOST_KEY_PARTS}}}")
_LONG_NUMBER = re.compile(rf"[=,\[](?:s?\n)*+[+-]?[0-9]\w{{{MOST_DIGITS}}}")
"""Where a value can start, perhaps after comments, each of which has become an `s`."""


def check(text: str, reserved: int = 0) -> None:
    """Raise if `text` is past a limit. `reserved` is the structure of whatever will follow it."""
    # The parser takes quadratic memory over a dotted key, and hundreds of bytes for each table.
    structure = _STRING_OR_COMMENT.sub("s", text, count=MOST_STRUCTURE + 1)
    for space in " \t\r":
        structure = structure.replace(space, "")
    if len(structure) + reserved > MOST_STRUCTURE:
        raise DataError("It has far more keys and values than any save.")
    if _LONG_KEY.search(structure):
        raise DataError(f"It has a dotted key of more than {MOST_KEY_PARTS} parts.")
    if _LONG_NUMBER.search(structure):
        raise DataError(f"It has a number of more than {MOST_DIGITS} digits.")
    # The parser reads a string in double quotes one character at a time.
    if len(text) > MOST_QUOTED and _quoted(text) > MOST_QUOTED:
        raise DataError("It has far more text in double quotes than any save.")


def loads(text: str) -> dict[str, Any]:
    check(text)
    try:
        return tomli.loads(text)
    except ValueError as problem:
        raise DataError(f"It is not valid TOML, or is cut short: {clean(str(problem))}.") from None
    except RecursionError:
        raise DataError("Its values are nested too deeply.") from None


def _quoted(text: str) -> int:
    return sum(each.end() - each.start() for each in _STRING_OR_COMMENT.finditer(text) if text[each.start()] == '"')


def read_toml(data: bytes) -> dict[str, Any]:
    """The TOML in a file from anywhere, for an `Importer`. It raises `DataError` for a bad or an outsize one."""
    return loads(decode(data).text)

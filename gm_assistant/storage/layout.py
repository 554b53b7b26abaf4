"""The layout of a save file, as docs/saves.md describes it."""

from functools import lru_cache
from typing import Any, TypeVar

import msgspec
import tomli_w
from msgspec import Struct
from msgspec.structs import asdict, replace

from gm_assistant.engine.errors import DataError
from gm_assistant.engine.history import Entry, History
from gm_assistant.engine.scenario import SECTIONS
from gm_assistant.engine.schema import Data
from gm_assistant.engine.session import Pending
from gm_assistant.engine.words import clean, did_you_mean, quoted

from . import bounded_toml

T = TypeVar("T")

FORMAT = 1
HISTORY = "\n[history]\n"
_BANNER = "# A gm-assistant session. You may edit the values while the game is closed.\n"
_DOCUMENT = ("scenario", "campaign", *SECTIONS, "figures")
_KEYS = ("format", "hide-secrets", *_DOCUMENT, "pending", "history")


class Contents(Struct, frozen=True):
    document: Data
    history: History
    pending: Pending | None
    hide_secrets: bool


class _HistoryTable(Struct, forbid_unknown_fields=True):
    undone: list[str]
    done: list[str]


class _PendingTable(Struct, forbid_unknown_fields=True):
    line: str
    given: dict[str, str] = {}
    answers: dict[str, str] = {}


class Encoder:
    """Remembers the text of each table and of the history, since a step changes little of either."""

    def __init__(self) -> None:
        self._done, self._undone = _Array(), _Array()
        self._tables: dict[bytes, str] = {}

    def encode(self, contents: Contents) -> str:
        head: Data = {"format": FORMAT, "hide-secrets": contents.hide_secrets, **contents.document}
        if contents.pending:
            head["pending"] = {key: each for key, each in asdict(contents.pending).items() if each}
        done, undone = self._done.lines(contents.history.done), self._undone.lines(contents.history.undone)
        # `done` comes last and is required, so a file cut short anywhere cannot pass for a whole one.
        return "".join([_BANNER, self._head(head), HISTORY, "undone = [\n", *undone, "]\ndone = [\n", *done, "]\n"])

    def _head(self, head: Data) -> str:
        parts = [{key: each for key, each in head.items() if not isinstance(each, dict)}]
        for key, each in head.items():
            if key == "figures" and each:
                parts += [{key: {name: figure}} for name, figure in each.items()]
            elif isinstance(each, dict):
                parts.append({key: each})
        # JSON is far quicker to write than TOML, so it serves to recognise a table.
        known = self._tables
        self._tables = {(seen := msgspec.json.encode(part)): known.get(seen) or tomli_w.dumps(part) for part in parts}
        return "\n".join(self._tables.values())


class _Array:
    """The text of a list of entries, in blocks, so that a step encodes only the block that it changed."""

    BLOCK = 25

    def __init__(self) -> None:
        self._blocks: list[tuple[list[Entry], str]] = []

    def lines(self, entries: list[Entry]) -> list[str]:
        blocks, known = [], iter(self._blocks)
        for start in range(0, len(entries), self.BLOCK):
            block, old = entries[start : start + self.BLOCK], next(known, None)
            blocks.append(old if old and old[0] == block else (block, "".join(map(_line, block))))
        self._blocks = blocks
        return [text for _, text in blocks]


@lru_cache(maxsize=4 * _Array.BLOCK)
def _line(entry: Entry) -> str:
    """One entry as JSON in a TOML literal string, which loads several times faster than a table."""
    text = msgspec.json.encode(entry).decode()
    return "    '''" + text.replace("''", "'\\u0027").replace("\x7f", "\\u007f") + "''',\n"


def parse(text: str) -> Data:
    """The top level of a save, checked for its format and its keys."""
    data = bounded_toml.loads(text)
    if not data:
        raise DataError("It is empty.")
    if data.get("format") == str(FORMAT):
        data["format"] = FORMAT
    if type(data.get("format")) is not int or data["format"] < 1:
        raise DataError(f"It is not a gm-assistant save: it has no line `format = {FORMAT}`.")
    if data["format"] > FORMAT:
        raise DataError(f"It has format {data['format']}, from a newer gm-assistant. Upgrade to open it.")
    for key in data:
        if key not in _KEYS:
            raise DataError(f"Unknown key {quoted(key)}.{did_you_mean(key, _KEYS)}")
    if not isinstance(data.get("scenario"), str):
        raise DataError("It names no scenario.")
    return data


def played(data: Data) -> str:
    """The id of the plugin that a parsed save needs first: its campaign, if it has one."""
    match data:
        case {"campaign": {"id": str(campaign)}}:
            return campaign
        case {"campaign": _}:
            raise DataError("Its [campaign] has no id.")
    return str(data["scenario"])


def decode(text: str) -> Contents:
    data = parse(text)
    if "history" not in data:
        raise DataError("It is cut short: the [history] that ends every save is missing.")
    history = _convert(data["history"], _HistoryTable, "history")
    pending = _convert(data["pending"], _PendingTable, "pending") if "pending" in data else None
    return Contents(
        {key: data[key] for key in _DOCUMENT if key in data},
        History(_entries(history.done, "done"), _entries(history.undone, "undone")),
        Pending(pending.line, pending.given, pending.answers) if pending else None,
        _convert(data.get("hide-secrets", False), bool, "hide-secrets"),
    )


def _convert(raw: Any, shape: type[T], key: str) -> T:
    try:
        return msgspec.convert(raw, shape, strict=False)
    except msgspec.ValidationError as problem:
        raise DataError(f"{key} is wrong, or cut short: {clean(str(problem))}.") from None


def _entries(lines: list[str], key: str) -> list[Entry]:
    decoder, entries = msgspec.json.Decoder(Entry), []
    for number, line in enumerate(lines, 1):
        try:
            entry = decoder.decode(line)
        except (msgspec.DecodeError, RecursionError) as problem:
            raise DataError(f"Entry {number} of history.{key} is damaged: {clean(str(problem))}.") from None
        if not (entry.log + (entry.public or "")).isprintable():
            entry = replace(entry, log=clean(entry.log), public=entry.public and clean(entry.public))
        entries.append(entry)
    return entries

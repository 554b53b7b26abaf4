"""The log, with enough of the past in it to undo and redo."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile
from typing import Any, Literal

from msgspec import Struct, field, json
from msgspec.structs import replace

from gm_assistant.engine.errors import DataError
from gm_assistant.engine.model.schema import Data
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.words import quoted

UNDO_DEPTH = 1000
MarkKind = Literal["event", "note", "house", "encounter"]


class Mark(Struct, frozen=True):
    """Something about a step that a recap tells."""

    kind: MarkKind
    text: str
    public: bool = False


class Input(Struct, frozen=True, omit_defaults=True):
    """What it takes to play a step again."""

    line: str
    answers: dict[str, str] = {}
    given: dict[str, str] = {}
    """What its line had apart from those answers, with the assistant's own rolls."""
    by: str = ""
    triggers: bool = True
    """False for a correction whose consequences were left to the command that it interrupted."""


class HistoryEntry(Struct, frozen=True, omit_defaults=True):
    round: int
    log: str
    public: str | None = None
    """The line that the players may read, if any."""
    swap: Data | None = None
    """By dotted path, what to put back in order to cross this step. None once it is too old to undo."""
    marks: tuple[Mark, ...] = ()
    maps_replaced: tuple[Data, ...] = ()
    """If this step changed the maps that are kept for later games: what each of them was."""
    input: Input | None = None
    """None for a step that cannot be played again."""
    is_void: bool = False
    """Whether it is only a line in the log: a step that has been taken out, or the one that took it out."""
    replaced: "tuple[HistoryEntry, ...]" = ()
    """If this step mended an earlier one: the entries just before it, as they are on its other side."""

    def line(self, audience: Audience) -> str | None:
        return self.log if audience is Audience.GAME_MASTER else self.public


class History(Struct):
    done: list[HistoryEntry] = field(default_factory=list)
    undone: list[HistoryEntry] = field(default_factory=list)
    """The last of these is the next to be redone."""

    def add(self, entry: HistoryEntry) -> None:
        """The steps that were undone are dropped, except for their notes, which go with this one."""
        if notes := self._notes_undone_in_passing():
            log = ". ".join([entry.log, *(f"Note: {each.text}" for each in notes)])
            entry = replace(entry, log=log, marks=(*notes, *entry.marks))
        self.done.append(entry)
        self.undone.clear()
        if len(self.done) > UNDO_DEPTH:
            old = self.done[-UNDO_DEPTH - 1]
            self.done[-UNDO_DEPTH - 1] = replace(old, swap=None, maps_replaced=(), input=None, replaced=())

    def exchange(self, entries: Sequence[HistoryEntry]) -> tuple[HistoryEntry, ...]:
        """Put `entries` in place of as many of the latest steps, and return those."""
        start = len(self.done) - len(entries)
        were = tuple(self.done[start:])
        self.done[start:] = entries
        return were

    def _notes_undone_in_passing(self) -> list[Mark]:
        """A note at which the undoing stopped was itself the slip."""
        passed = dropwhile(lambda each: not each.swap, reversed(self.undone))
        return [mark for entry in passed for mark in entry.marks if mark.kind == "note"]

    def last_note(self) -> str | None:
        return next((mark.text for entry in reversed(self.done) for mark in entry.marks if mark.kind == "note"), None)


def swap_between(source: Data, target: Data) -> Data:
    """What turns one step's document into another's.

    Between two quests it is the whole document, so that a value which one of them gains later never lands in the other.
    """
    if source["scenario"] == target["scenario"]:
        return changes(source, target)
    return dict.fromkeys(key for key in source if key not in target) | target


def changes(source: Data, target: Data, prefix: str = "") -> Data:
    """What turns `source` into `target`, by dotted path. None removes a key."""
    found: Data = {prefix + key: None for key in source if key not in target}
    for key, wanted in target.items():
        now = source.get(key)

        if isinstance(now, dict) and isinstance(wanted, dict):
            if _same(now, wanted):
                continue
            if _patchable(now, wanted):
                found |= changes(now, wanted, f"{prefix}{key}.")
            else:
                found[prefix + key] = wanted
        elif now != wanted:
            found[prefix + key] = wanted
    return found


def patched(document: Data, swap: Mapping[str, Any]) -> Data:
    """A copy of `document` with `changes` applied."""
    result = dict(document)
    for path, wanted in swap.items():
        *parents, key = path.split(".")
        table = result
        for parent in parents:
            if not isinstance(table.get(parent), dict):
                raise DataError(f"{quoted(path)} is no longer in the save.")
            table[parent] = dict(table[parent])
            table = table[parent]
        if wanted is None:
            table.pop(key, None)
        else:
            table[key] = wanted
    return result


def _same(one: Data, other: Data) -> bool:
    """Unlike `==`, this minds the order of keys."""
    return one == other and json.encode(one) == json.encode(other)


def _patchable(one: Data, other: Data) -> bool:
    """Whether key-by-key changes would keep the order too, which lists on the screen depend on."""
    in_step = all(mine == theirs for mine, theirs in zip(one, other, strict=False))
    return in_step and "." not in "".join((*one, *other))

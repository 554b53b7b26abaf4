"""When a note may be shown to a table that has no Zargon, and whether its words hold a rule that we do not run."""

import re

from ..quest_file import Moment, WrittenNote
from . import finds, foes
from .prose import sentences

_TREASURE = re.compile(r"\b(?:treasure|chests?|search\w*|truhe|schatz\w*)\b", re.I)
_A_FIND = re.compile(r"\b(?:finds?|potions?|artifact|artefact|contains?|holds?)\b", re.I)
_NOT_FOR_TREASURE = re.compile(r"\bsearch\w* for (?:secret doors?|traps?)|\bnormal searching\b", re.I)
_A_RULE = re.compile(
    r"\b(?:if|when|whenever|whoever|any(?:one|body)|until|unless|(?<!was )once|must|cannot"
    r"|can|may|will|should|only|rolls?|dice|die"
    r"|los(?:es?|t)|secret\w*|trap\w*|doors?|turns?|zargon|morcar|place|immune|teleport\w*|really|actually|false|hid\w+)\b",
    re.I,
)
_STOCK = re.compile(
    r"\b(?:restores?|empty|matching|cards?|sheet|armou?ry|nothing|has a trap|trap (?:on it|with)|represent)\b", re.I
)
_ENGLISH = re.compile(r"\b(?:the|an?|is|are|this|of|and|you|to|on|has|here|it|he)\b", re.I)
_SHORTEST_SENTENCE = 4


def waits_for_a_search(note: WrittenNote) -> bool:
    """A monster's note may speak of a potion or of gold that no search finds."""
    text = _NOT_FOR_TREASURE.sub("", note.text)
    may_hold_a_find = not note.monster and (_A_FIND.search(text) or finds.speaks_of_money(text))
    is_said = note.when not in ("asked", "never") and bool(_TREASURE.search(text) or may_hold_a_find)
    return note.has_a_find or note.when == "search" or is_said


def holds_a_rule(note: WrittenNote) -> bool:
    """A language that we do not read may hold anything."""
    lines = sentences(note.text)
    if len(note.text.split()) >= _SHORTEST_SENTENCE and not _ENGLISH.search(note.text):
        return not note.has_a_find
    left = (it for it, before in zip(lines, ["", *lines], strict=False) if not _is_understood(note, it, before))
    return any(map(_A_RULE.search, left))


def _is_understood(note: WrittenNote, line: str, before: str) -> bool:
    if note.monster and (foes.is_a_line_of_numbers(line) or (note.monster.spells and "spell" in line)):
        return True
    is_a_plain_find = finds.is_a_find(line) and finds.read(line).has_a_find
    return is_a_plain_find or (note.trap > 0 and finds.is_a_trap(line, before)) or bool(_STOCK.search(line))


def moment_of(note: WrittenNote, *, has_rules: bool) -> Moment:
    """`has_rules` is whether a rule of the file names its letter, and so is taken to do what it says."""
    if waits_for_a_search(note):
        return "search"
    if note.when:
        return note.when
    if note.locked:
        return "never"
    if not holds_a_rule(note) or note.opens or note.removes or note.wins:
        return "seen"
    return "never" if has_rules else "asked"


def is_left_to_the_table(note: WrittenNote, *, has_rules: bool) -> bool:
    is_run = has_rules or note.when == "never" or note.locked or note.opens or note.removes or note.wins
    return note.when == "asked" or (holds_a_rule(note) and not is_run)


def told_on_sight(note: WrittenNote) -> str:
    """A named monster's numbers and spells are Zargon's secret."""
    if not note.monster or note.when:
        return note.text
    return " ".join(it for it in sentences(note.text) if not foes.is_a_line_of_numbers(it) and "spell" not in it)

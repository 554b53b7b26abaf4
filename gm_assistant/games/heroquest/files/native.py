"""Our own quest file: TOML that a person can read and write, and that runs no code."""

import re
from textwrap import shorten
from typing import Any

import msgspec
import tomli_w

from gm_assistant.api.game import Card, DataError, clean, quoted, read_toml, slug

from ..board.fixtures import BOARDS, ROTATIONS, Fixture
from .quest_file import GENERAL, MOST_OBJECTS, QuestFile, WrittenNote, require_a_size, tidy

FORMAT = 1
_BANNER = (
    "# A HeroQuest quest for gm-assistant. Play it with `gm-assistant import FILE`, or change it with `edit FILE`.\n"
)
_PIECE = re.compile(
    rf"(\S.*?) ([0-9]{{1,3}})(?:, ?| )([0-9]{{1,3}})"
    rf"(?: ([0-9]{{1,2}})x([0-9]{{1,2}}))?(?: ({'|'.join(ROTATIONS)}))?",
    re.I,
)
_NEEDS = re.compile(r"|clear|(?:defeat|find) [a-z]", re.I)


class _File(Card, frozen=True, omit_defaults=True):
    quest_format: int
    title: str
    introduction: str = ""
    wandering: str = ""
    goal: str = ""
    needs: str = ""
    boards: tuple[int, int] = (1, 1)
    map: tuple[str, ...] = ()
    notes: dict[str, WrittenNote | str] = msgspec.field(default_factory=dict)


def read(data: bytes) -> QuestFile:
    file = _checked(read_toml(data))
    require_a_size(*file.boards)
    if not _NEEDS.fullmatch(tidy(file.needs)):
        raise DataError(f'needs takes "clear", "defeat A" or "find A", not {quoted(file.needs)}.')
    if len(file.map) > MOST_OBJECTS:
        raise DataError(f"It has more than {MOST_OBJECTS} objects.")
    quest = QuestFile(tidy(file.title) or "Untitled", list(file.boards), speech=tidy(file.introduction))
    quest.wandering = tidy(file.wandering).rstrip(".")
    quest.goal = tidy(file.goal)
    quest.needs = tidy(file.needs).lower()
    names = {slug(Fixture(each, (1, 1)).name): each for each in reversed(BOARDS.objects)}
    names |= {each.lower(): each for each in BOARDS.objects}
    quest.draw([_fixture(quest, tidy(each), names) for each in file.map])
    for key, note in file.notes.items():
        if not re.fullmatch(f"[a-z]|{GENERAL}", key.lower()) or key.lower() in quest.notes:
            raise DataError(f"Each note is under one letter of its own, or {GENERAL}, and {quoted(key)} is not.")
        written = WrittenNote(note) if isinstance(note, str) else note
        quest.notes[key.lower()] = msgspec.structs.replace(written, text=tidy(written.text))
    return quest


def _checked(document: dict[str, object]) -> _File:
    version = document.get("quest-format")
    if version is None:
        raise DataError("It is not a quest: it has no quest-format. A saved game is opened with `open`.")
    if str(version) != str(FORMAT):
        raise DataError(f"It is of quest-format {quoted(version)}, and this release reads {FORMAT}.")
    try:
        return msgspec.convert(document, _File, strict=False)
    except msgspec.ValidationError as problem:
        raise DataError(f"{shorten(clean(str(problem)), 200, placeholder='…')}.") from None


def _fixture(quest: QuestFile, line: str, names: dict[str, str]) -> Fixture:
    """An object goes by HeroScribe's name or by ours, in any case."""
    found = _PIECE.fullmatch(line)
    if not found:
        raise DataError(f'The map has {quoted(line)}, which is not an object, a column and a row, as in "Orc 7 3".')
    run_together = re.sub(r"[^\w-]", "", found[1])
    name = names.get(run_together.lower()) or names.get(slug(found[1])) or _as_a_mark(run_together) or "Unnamed"
    square = int(found[2]), int(found[3])
    quest.require_on_a_board(square, line)
    extent = (int(found[4]), int(found[5])) if found[4] and name == "Rock" else None
    return Fixture(name, square, (found[6] or "downward").lower(), extent)


def _as_a_mark(name: str) -> str:
    mark = re.fullmatch(r"(letter|number)([a-z]|[0-9-]+)", name, re.I | re.A)
    return mark[1].capitalize() + mark[2].upper() if mark else name


def write(quest: QuestFile) -> str:
    across, down = quest.boards
    notes: dict[str, WrittenNote | str] = {
        letter if letter == GENERAL else letter.upper(): quest.notes[letter] for letter in sorted(quest.notes)
    }
    text = quest.title, quest.speech, quest.wandering, quest.goal, quest.needs
    file = _File(FORMAT, *text, (across, down), tuple(quest.lines), notes)
    return _BANNER + tomli_w.dumps(_cleaned(msgspec.to_builtins(file)))


def _cleaned(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _cleaned(each) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [_cleaned(each) for each in data]
    return clean(data) if isinstance(data, str) else data

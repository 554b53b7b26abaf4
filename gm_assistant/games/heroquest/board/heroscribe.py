"""Reads HeroScribe quest files, in the dialects of both HeroScribe and its forks."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from gm_assistant.api.game import DataError, clean, quoted, series

from .fixtures import ROTATIONS, Fixture
from .plan import COLUMNS, ROWS, origin
from .state import MOST_BOARDS

MOST_OBJECTS = 10_000
LONGEST_TEXT = 8000
_LETTERED = re.compile(r"\s*([A-Z])(?:\s*[:.)]\s*|\s+[-–]\s+|\s\s+|\t)(.*)", re.S)
_RUN_ON = re.compile(r"\s*([A-Z]) ([A-Z][a-z].*)", re.S)
"""A letter with only a space after it, which counts if that letter is on the map: "A Goblin..." may be a sentence."""
_WANDERING = re.compile(r"wandering monsters?(?:\(s\))?(?: (?:in|for) this quest)?\s*:\s*(.*)", re.I)


@dataclass
class QuestFile:
    title: str
    boards: list[int]
    lines: list[str] = field(default_factory=list)
    speech: str = ""
    notes: dict[str, str] = field(default_factory=dict)
    """By lower-case letter. Those that belong to no letter are under `general`."""
    wandering: str = ""
    warnings: list[str] = field(default_factory=list)


def read(data: bytes) -> QuestFile:
    root = _parse(data)
    across, down = (round(_number(root, side, 1)) for side in ("width", "height"))
    boards = root.findall("board")
    if not (0 < across <= MOST_BOARDS and 0 < down <= MOST_BOARDS):
        raise DataError(f"It is {across} by {down} boards, and the most is {MOST_BOARDS} by {MOST_BOARDS}.")
    if len(boards) != across * down:
        raise DataError(f"It should have {across * down} <board>, and has {len(boards)}.")
    if sum(map(len, boards)) > MOST_OBJECTS:
        raise DataError(f"It has more than {MOST_OBJECTS} objects.")
    quest = QuestFile(_tidy(root.get("name", ""))[:60] or "Imported quest", [across, down])
    fixtures = [each for at, board in enumerate(boards) for each in _fixtures(quest, board, at % across, at // across)]
    quest.lines = [str(each) for each in (*fixtures, *_bridges(root))]
    if unknown := sorted({each.id for each in fixtures if each.kind == "unknown"}):
        quest.warnings.append(f"Unknown objects are drawn by name: {series(unknown[:12])}.")
    if root.get("boardName", "Standard") not in ("", "Standard"):
        quest.warnings.append(f"It uses the board {quoted(root.get('boardName'))}, and is drawn on the standard one.")
    quest.speech = _tidy(" ".join(_text(each) for tag in ("speech", "questtext") for each in root.findall(tag)))
    _read_notes(quest, root, {each.label for each in fixtures})
    return quest


def _parse(data: bytes) -> Element:
    try:
        root = ElementTree.fromstring(data)
    except DefusedXmlException:
        raise DataError("It declares XML entities, which a quest file never needs.") from None
    except (ParseError, ValueError, LookupError) as problem:
        raise DataError(f"It is not XML, or is cut short: {clean(str(problem))}.") from None
    if root.tag != "quest":
        raise DataError(f"It is not a HeroScribe quest: its root is {quoted(root.tag)}, not quest.")
    return root


def _number(element: Element, name: str, default: float | None = None) -> float:
    raw = element.get(name)
    try:
        number = float(raw) if raw is not None else default
    except ValueError:
        number = None
    if number is None or not math.isfinite(number):
        raise DataError(f"A <{element.tag}> has {f'{quoted(raw)} for its' if raw is not None else 'no'} {name}.")
    return number


def _fixtures(quest: QuestFile, board: Element, column: int, row: int) -> Iterator[Fixture]:
    left, top = origin(column, row)
    rock: set[tuple[int, int]] = set()
    for element in (each for each in board if each.tag in ("dark", "object")):
        x, y = (math.floor(_number(element, side) + 0.5) for side in ("left", "top"))
        name = re.sub(r"[^\w-]", "", element.get("id", ""))[:40] or "Unnamed"
        if element.tag == "dark":
            wide, high = (round(_number(element, side, 1)) for side in ("width", "height"))
            rock |= {
                (i, j)
                for i in range(max(1, x), min(COLUMNS + 1, x + wide))
                for j in range(max(1, y), min(ROWS + 1, y + high))
            }
        elif 0 <= x <= COLUMNS + 1 and 0 <= y <= ROWS + 1:
            rotation = element.get("rotation", "")
            yield Fixture(name, (left + x, top + y), rotation if rotation in ROTATIONS else "downward")
        elif len(quest.warnings) < 5:
            quest.warnings.append(f"The {name} at {x},{y} is off the board, and is left out.")
    # Files list rock a square at a time. A run along a row takes one line.
    for x, y in sorted(each for each in rock if (each[0] - 1, each[1]) not in rock):
        length = next(n for n in range(1, COLUMNS + 2) if (x + n, y) not in rock)
        yield Fixture("Rock", (left + x, top + y), extent=(length, 1))


def _bridges(root: Element) -> Iterator[Fixture]:
    for bridge in root.findall("bridge")[:100]:
        column, row, position = (round(_number(bridge, each)) for each in ("column", "row", "position"))
        if 0 < column <= MOST_BOARDS and 0 < row <= MOST_BOARDS and 0 < position <= COLUMNS:
            left, top = origin(column - 1, row - 1)
            across = bridge.get("orientation") == "horizontal"
            yield Fixture(
                "Bridge", (left + COLUMNS + 1, top + position) if across else (left + position, top + ROWS + 1)
            )


def _text(element: Element) -> str:
    """All the text inside, since a note may hold an HTML table."""
    for each in element.iter():
        if each.tag in ("td", "th", "br", "p", "li"):
            each.tail = f" {each.tail or ''}"
    return "".join(element.itertext())


def _tidy(text: str) -> str:
    return clean(" ".join(text.split()))[:LONGEST_TEXT]


def _read_notes(quest: QuestFile, root: Element, on_map: set[str]) -> None:
    """An unlettered note runs on from the lettered one before it."""
    letter = "general"
    for text in map(_text, root.iter("note")):
        if wandering := _WANDERING.match(_tidy(text)):
            quest.wandering = wandering[1].rstrip(".")
            letter = "general"
            continue
        run_on = _RUN_ON.match(text)
        expected = run_on and run_on[1] in on_map and run_on[1].lower() not in quest.notes
        if lettered := _LETTERED.match(text) or (run_on if expected else None):
            letter = lettered[1].lower()
            text = lettered[2]
        if _tidy(text):
            quest.notes[letter] = _tidy(f"{quest.notes.get(letter, '')} {text}")
    quest.wandering = quest.wandering or _tidy(root.findtext("wanderingmonster", ""))

"""Reads hQuestBuilder's `.hqb` files, each of which may hold several quests."""

import json
import re
from html.parser import HTMLParser
from typing import Any
from urllib.parse import unquote

from gm_assistant.api.game import DataError, Point, clean, neighbours, quoted, sentence
from gm_assistant.api.internal import decode

from ..board.fixtures import SIDES, Fixture
from ..board.plan import COLUMNS, ROWS, printed_regions
from . import checks, questdown
from .quest_file import MOST_OBJECTS, QuestFile, tidy
from .reading import facts, paragraphs

MOST_QUESTS = 200
LONGEST_NOTES = 200_000
_FACINGS = "NESW"
_IDS = {
    "door": "Door", "secretdoor": "SecretDoor", "staircase": "Stairway",
    "goblin": "Goblin", "orc": "Orc", "skeleton": "Skeleton", "zombie": "Zombie", "mummy": "Mummy",
    "abomination": "Fimir", "abominationAlt": "Fimir", "fimir": "Fimir", "dreadwarrior": "ChaosWarrior",
    "chaoswarrior": "ChaosWarrior", "gargoyle": "Gargoyle", "chaossorcerer": "ChaosSorcerer",
    "table": "Table", "chest": "TreasureChest", "chesttrap": "TreasureChestTrap", "bookcase": "Bookcase",
    "cupboard": "Cupboard", "fireplace": "Fireplace", "throne": "Throne", "tomb": "Tomb", "rack": "Rack",
    "weaponsrack": "WeaponsRack", "alchemistsbench": "AlchemistsBench", "sorcererstable": "SorcerersTable",
    "blockedwall": "SingleBlockedSquare", "blockedwalldouble": "DoubleBlockedSquare", "pittrap": "PitTrap",
    "speartrap": "SpearTrap", "rocktrap": "FallingRock", "rock": "Rock", "arrow": "DarkArrow",
    "fancyarrow": "DarkArrow",
}  # fmt: skip

# The file names one square of a large piece. These are how far left and up of it the piece begins, when it faces
# north, east, south and west. They fit every piece of the sample file into its room.
_ANCHORS: dict[Point, tuple[Point, ...]] = {
    (3, 2): ((1, 1), (0, 1), (1, 0), (1, 1)),
    (3, 1): ((1, 0), (0, 1), (1, 0), (0, 1)),
    (2, 1): ((1, 0), (0, 1), (0, 0), (0, 0)),
}


def quests_in(data: bytes) -> list[tuple[str, bytes]]:
    """Each quest's title, with a file of that quest alone."""
    return [(_title(each), json.dumps([each]).encode()) for each in _parse(data)]


def _parse(data: bytes) -> list[dict[str, Any]]:
    text = decode(data).text
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as problem:
        raise DataError(f"It is not JSON, or is cut short: {clean(str(problem))}.") from None
    items = document if isinstance(document, list) else [document]
    quests = [each for each in items if isinstance(each, dict) and isinstance(each.get("map"), dict)]
    if not quests:
        raise DataError("It is not an hQuestBuilder file: it has no quest with a map.")
    if len(quests) > MOST_QUESTS:
        raise DataError(f"It has more than {MOST_QUESTS} quests.")
    return [
        {key: each[key] for key in ("title", "narrative", "notes", "wanderingMonster", "map") if key in each}
        for each in quests
    ]


def _title(quest: dict[str, Any]) -> str:
    return tidy(_text(quest, "title")) or "Imported quest"


def read(data: bytes) -> QuestFile:
    """The first quest in it."""
    source = _parse(data)[0]
    quest = QuestFile(_title(source), speech=tidy(_text(source, "narrative")))
    arrows = _read_the_map(quest, source["map"])
    rest = questdown.read(quest, _text(source, "notes"), arrows)
    general_parts = paragraphs.sort_notes(quest, rest.splitlines())
    wandering = questdown.read_the_wanderer(quest, tidy(_text(source, "wanderingMonster")))
    quest.wandering = quest.wandering or wandering.rstrip(".")
    paragraphs.guess_the_start(quest)
    facts.fill_in(quest, general_parts)
    return quest


class _WithoutTags(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.parts.append("\n" if tag in ("br", "p", "div", "li", "tr") else " " if tag in ("td", "th") else "")

    def handle_data(self, data: str) -> None:
        self.parts.append(data)


def _text(quest: dict[str, Any], key: str) -> str:
    raw = quest.get(key) or ""
    if not isinstance(raw, str):
        raise DataError(f"A quest's {key} is not text.")
    if len(raw) > LONGEST_NOTES:
        raise DataError(f"A quest's {key} is over the limit of {LONGEST_NOTES} characters.")
    parser = _WithoutTags()
    # Only what looks like a whole tag is one: "a < b" is prose.
    parser.feed(re.sub(r"<(?!/?[a-zA-Z][^<>]{0,500}>)", "&lt;", unquote(raw)))
    parser.close()
    return "".join(parser.parts)


def _read_the_map(quest: QuestFile, squares: dict[str, Any]) -> list[Point]:
    """Returns the squares that have an arrow."""
    if len(squares) > MOST_OBJECTS:
        raise DataError(f"It has more than {MOST_OBJECTS} squares.")
    fixtures: list[Fixture] = []
    unread = []
    for name, layers in sorted(squares.items()):
        square = questdown.square_of(name)
        if (
            square
            and isinstance(layers, dict)
            and len(layers) <= len(_IDS)
            and all(isinstance(each, str) for each in layers.values())
        ):
            fixtures += (_fixture(square, layer, layers) for layer, each in sorted(layers.items()) if each)
        elif layers:
            unread.append(quoted(name))
    if unread:
        quest.warnings.append(f"These squares could not be read, and are left out: {checks.listed(unread)}.")
    quest.draw(fixtures)
    return [each.at for each in fixtures if each.id == "DarkArrow"]


def _fixture(square: Point, layer: str, layers: dict[str, str]) -> Fixture:
    name = layers[layer]
    if layer == "homebrew":
        return Fixture("HomebrewPicture", square)  # Its address is neither fetched nor kept.
    if mark := re.fullmatch(r"(letter|number)([A-Z]|[0-9]{1,2})", name):
        return Fixture(mark[1].capitalize() + mark[2], square)
    is_turned = name[-1] in _FACINGS
    facing = _FACINGS.index(name[-1]) if is_turned else 0
    stem = name[:-1] if is_turned else name
    ours = _IDS.get(stem) or _unknown(stem)
    if ours == "Stairway":
        return _stairway(square)
    if Fixture(ours, square).doorway:
        return _door(ours, square, facing, layers.get("annotation", ""))
    return _anchored(ours, square, facing)


def _unknown(name: str) -> str:
    """In HeroScribe's style, so that a door or a trap is taken for one."""
    words = re.sub("(secret|door|trap)", lambda found: found[0].capitalize(), re.sub(r"[^A-Za-z0-9]", "", name))
    return sentence(words) if words not in ("", "bridge", "Bridge") else "UnknownPiece"


def _door(name: str, square: Point, facing: int, annotation: str) -> Fixture:
    """An arrow at a door in the board's edge makes it the way in or out."""
    x, y = neighbours(square)[facing]
    if name == "Door" and "arrow" in annotation and not (0 < x <= COLUMNS and 0 < y <= ROWS):
        name = "DoorOut" if annotation[-1] == _FACINGS[facing] else "DoorIn"
    return Fixture.door(name, square, SIDES[facing])


def _anchored(name: str, square: Point, facing: int) -> Fixture:
    """Facing north or south, a piece lies with its long side across."""
    wide, high = Fixture(name, square).size
    left, up = _ANCHORS.get((max(wide, high), min(wide, high)), [(0, 0)] * 4)[facing]
    is_turned = wide != high and (wide > high) == bool(facing % 2)
    return Fixture(name, (max(1, square[0] - left), max(1, square[1] - up)), "rightward" if is_turned else "downward")


def _stairway(square: Point) -> Fixture:
    """The sample does not settle which of its squares is named, so it goes wherever it fits its room."""
    printed = printed_regions(1, 1)
    options = [Fixture("Stairway", (square[0] - left, square[1] - up)) for left, up in ((1, 1), (1, 0), (0, 1), (0, 0))]
    return max(options, key=lambda each: sum(printed.get(at) == printed[square] for at in each.squares))

"""The file formats, as the engine is given them."""

from typing import Any

from gm_assistant.api.game import Exporter, Importer

from ..board.fixtures import Fixture
from ..board.plan import size_in
from ..dungeon.state import DungeonState
from . import checks, heroscribe, hquestbuilder, native
from .quest_file import QuestFile, require_a_size


def _take(state: DungeonState, file: QuestFile) -> list[str]:
    file.fit_in_a_save()
    state.lay_out(file.boards, file.lines)
    state.take_file(file)
    return [*file.warnings, *checks.unknown_objects(file)]


def _load_heroscribe(state: DungeonState, data: bytes) -> list[str]:
    return _take(state, heroscribe.read(data))


def _load_hquestbuilder(state: DungeonState, data: bytes) -> list[str]:
    return _take(state, hquestbuilder.read(data))


def _load_native(state: DungeonState, data: bytes) -> list[str]:
    return _take(state, native.read(data))


def _unplayed(quest: Any, state: DungeonState) -> QuestFile:
    """Play puts up with a map that overruns its boards, but a file with one could not be read again."""
    file: QuestFile = quest.as_file(state)
    require_a_size(*size_in(file.boards))
    fixtures = [Fixture.read(each) for each in file.lines]
    for fixture in (each for each in fixtures if each.kind != "rock"):
        file.require_on_a_board(fixture.at, fixture.line)
    file.draw(fixtures)
    return file


def _dump_native(quest: Any, state: DungeonState) -> tuple[str, list[str]]:
    return native.write(_unplayed(quest, state)), []


def _dump_heroscribe(quest: Any, state: DungeonState) -> tuple[str, list[str]]:
    file = _unplayed(quest, state)
    lacked = checks.listed(heroscribe.lacked_icons(file))
    return heroscribe.write(file), [f"HeroScribe needs an icon pack for {lacked}."] if lacked else []


IMPORTERS = (
    Importer("HeroScribe", ".xml", _load_heroscribe),
    Importer("hQuestBuilder", ".hqb", _load_hquestbuilder, hquestbuilder.quests_in, r'\{|\[\s*[\[{]\s*["\]]'),
    Importer("gm-assistant", ".toml", _load_native, opening=r"#|[\w\"'-]+ *="),
)
EXPORTERS = (Exporter("gm-assistant", ".toml", _dump_native), Exporter("HeroScribe", ".xml", _dump_heroscribe))
